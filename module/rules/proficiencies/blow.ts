/** A blow with a martial proficiency: from the two rolls to its margin. */

import { ATTACKER, type Exchange } from "../combat/exchange.ts";
import type { Strike } from "../combat/landing/deal.ts";
import { succeeds } from "../levels.ts";
import { extraDamage, partsEarned } from "./benefits.ts";
import { taskOf, type ProficiencyCheck } from "./check.ts";
import { proficiencyOutcome, type Task } from "./proficiencies.ts";

/** Its `target` is what it has to meet where there is no defence. */
export interface Attack extends Task {
  /** The damage that its margin effects add at a margin. */
  extraAt(margin: number): number;
}

export function attackOf(check: ProficiencyCheck): Attack {
  return { ...taskOf(check), extraAt: (margin) => extraDamage(check, margin) };
}

/** `defence` is the total of the defence roll, if one was made. Unlike a contest, an attack wins on an equal total. */
export function resolveAttack(attack: Attack, die: number, defence?: number): Exchange {
  const { modifier, dice, extraAt } = attack;
  const target = defence ?? attack.target;
  const level = proficiencyOutcome(die, { modifier, dice, target, attack: true });
  const isHit = succeeds(level);
  const margin = Math.max(0, die + modifier - target);
  return {
    values: [],
    levels: [level, isHit || defence === undefined ? "failure" : "success"],
    isHit,
    isParried: false,
    winner: isHit ? ATTACKER : undefined,
    effects: 0,
    force: isHit ? { margin, extra: extraAt(margin), isMaximised: level === "critical" } : undefined,
  };
}

/** An attack's whole outcome: the blow, and what else its margin earns. */
export function exchangeOf(
  check: ProficiencyCheck,
  die: number,
  defence: number | undefined,
  strike: Strike,
): Exchange {
  const exchange = resolveAttack(attackOf(check), die, defence);
  const parts = exchange.force ? partsEarned(check, exchange.force.margin, { isAttack: true }) : [];
  return { ...exchange, earned: parts.map((part) => ({ part, source: strike.weapon.name })) };
}
