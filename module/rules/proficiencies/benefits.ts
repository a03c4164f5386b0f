/** What a proficiency's margin and its perks add to a success. */

import { added, needDamage, writeDamage } from "../combat/damage.ts";
import { part, type Part } from "../combat/parts.ts";
import { sum } from "../steps.ts";

/** It adds to the damage, takes from the saving throw, or adds to the duration. A blank is left to the table. */
export const BENEFITS = ["", "damage", "save", "duration"] as const;

/** One that a card of format 1 holds has only its words. */
export interface Benefit {
  does?: (typeof BENEFITS)[number];
  amount?: number;
  text: string;
}

export interface MarginEffect extends Benefit {
  over: number;
  /** Whether it is earned again for each further `over`. */
  every: boolean;
}

export interface Perk extends Benefit {
  level: number;
}

export const RESULT_DOINGS = ["condition", "lift", "damage", "aid", "disarm"] as const;

/** One thing that a success does, from an actual level and a margin. */
export interface SuccessResult extends Pick<Part, "on" | "what" | "amount" | "lasts"> {
  does: (typeof RESULT_DOINGS)[number];
  level: number;
  over: number;
}

/** What a proficiency can earn, and the actual level at which it is used. */
export interface Earning {
  level: number;
  marginEffects: readonly MarginEffect[];
  perks?: readonly Perk[];
  results?: readonly SuccessResult[];
}

/** Perks look at the actual level alone. */
export function perksAt<T extends { level: number }>(perks: readonly T[], actualLevel: number): T[] {
  return perks.filter((perk) => perk.level <= actualLevel);
}

export function earnedEffects(effects: readonly MarginEffect[], margin: number): (MarginEffect & { times: number })[] {
  return effects
    .filter(({ over }) => margin >= over)
    .map((effect) => ({ ...effect, times: effect.every ? Math.floor(margin / effect.over) : 1 }));
}

function earned(kind: Benefit["does"], { level, marginEffects, perks = [] }: Earning, margin: number): number {
  const benefits = [
    ...earnedEffects(marginEffects, margin),
    ...perksAt(perks, level).map((perk) => ({ ...perk, times: 1 })),
  ];
  return sum(benefits.filter(({ does }) => does === kind).map(({ amount = 0, times }) => amount * times));
}

export function extraDamage(earning: Earning, margin: number): number {
  return earned("damage", earning, margin);
}

export function savePenalty(earning: Earning, margin: number): number {
  return earned("save", earning, margin);
}

function raised(formula: string, amount: number): string {
  return amount ? writeDamage(added(needDamage(formula || 1), needDamage(amount))) : formula;
}

/** What a success does, with its durations lengthened. An attack's extra damage goes to its blow, and is not here. */
export function partsEarned(earning: Earning, margin: number, { isAttack = false } = {}): Part[] {
  const more = ({ does, lasts }: SuccessResult) => {
    if (does === "damage") return isAttack ? 0 : extraDamage(earning, margin);
    return does === "condition" && lasts ? earned("duration", earning, margin) : 0;
  };
  return perksAt(earning.results ?? [], earning.level)
    .filter(({ over }) => margin >= over)
    .map((result) => {
      const { does, on, what, amount, lasts } = result;
      return part(does, { on, what, lasts, amount: raised(amount, more(result)) });
    });
}

/** Whether a wider margin would change what a success does, so that even a sure one has to be rolled. */
export function isMarginNeeded({ marginEffects, results = [] }: Earning): boolean {
  return marginEffects.some(({ does }) => does) || results.some(({ over }) => over);
}
