/** Which Special Effects may be picked. */

import type { Arm } from "./arms.ts";
import type { Ailing } from "./conditions.ts";
import { ATTACKER, type Exchange } from "./exchange.ts";
import type { Wielded } from "./landing/deal.ts";
import type { Doing, Part } from "./parts.ts";

export interface SpecialEffect {
  key: string;
  offensive: boolean;
  defensive: boolean;
  /** The picker's Critical, or the other side's Fumble. */
  requires: "" | "critical" | "fumble";
  stackable: boolean;
  /** The picker's weapon must be of one of `kinds` or, with a Critical, of `criticalKinds`. With neither, any. */
  kinds: readonly string[];
  criticalKinds: readonly string[];
  parts: readonly Part[];
}

/** One side of an exchange, as anyone standing there sees it. */
export interface Side {
  /** The kinds of the weapon that they attacked or parried with. None where they used none. */
  kinds: readonly string[];
  /** Whether that weapon can be broken, and whether they hold anything that can be dropped. */
  isBreakable: boolean;
  isArmed: boolean;
  conditions: readonly string[];
}

export function isArmed(all: readonly Arm[]): boolean {
  return all.some(({ hold, stats, arms }) => hold === "wielded" && stats.kind !== "natural" && arms.length);
}

/** `weapon` is what they attacked or parried with. */
export function seenAs({ conditions }: Pick<Ailing, "conditions">, all: readonly Arm[], weapon?: Wielded): Side {
  return {
    kinds: weapon?.kinds ?? [],
    isBreakable: !!weapon?.isBreakable,
    isArmed: isArmed(all),
    conditions: conditions.map(({ id }) => id),
  };
}

export interface Opening {
  exchange: Exchange;
  /** The attacker and the defender. */
  sides: readonly [Side, Side];
  /** What has been picked so far, and how many picks there are in all. */
  picked: readonly Pick<SpecialEffect, "key" | "parts">[];
  count: number;
}

function timesPicked({ picked }: Opening, ...doings: Doing[]): number {
  return picked.filter(({ parts }) => parts.some((one) => doings.includes(one.does))).length;
}

/** Whether a part would do anything here. */
function hasUse({ does, on, when, what }: Part, opening: Opening): boolean {
  const { exchange, sides, picked, count } = opening;
  const isAttacker = exchange.winner === ATTACKER;
  const own = sides[isAttacker ? 0 : 1];
  const other = sides[isAttacker ? 1 : 0];
  const isAtHand = () => !sides[0].kinds.includes("ranged");
  const isGun = () => own.kinds.includes("firearm") && !other.kinds.includes("shield");
  switch (does) {
    case "turnBlow":
    case "divertBlow":
      // One blow goes astray only once.
      return !timesPicked(opening, "turnBlow", "divertBlow");
    case "shiftLocation":
      return !timesPicked(opening, "chooseLocation");
    case "bypassArmour":
      // Once for worn armour, and once for natural.
      return timesPicked(opening, "bypassArmour") < 2;
    case "reload":
      return (on === "self" ? own : other).kinds.includes("ranged");
    case "ignoreParry":
      return exchange.isParried;
    case "fullParry":
      return exchange.isParried && exchange.isHit;
    case "damageWeapon":
      return (
        other.isBreakable &&
        (isAttacker ? !isGun() || exchange.levels[0] === "critical" : isAtHand() && exchange.isParried)
      );
    case "disarm":
      return other.isArmed && (isAttacker || isAtHand());
    case "jam":
      return other.kinds.includes("firearm");
    case "forceFailure":
      return picked.length + 1 < count || picked.some(({ parts }) => parts.some(({ resist }) => resist.length));
    case "lift":
      return (on === "self" ? own : other).conditions.some((id) => what.includes(id));
    case "condition":
      // A defender cannot reach an archer, and wounds nobody.
      return on === "self" || isAttacker || (isAtHand() && when !== "wound");
    default:
      return true;
  }
}

/** Of a side's conditions, only these bear on what may be picked. */
export function conditionsLiftedBy(effects: readonly SpecialEffect[]): string[] {
  const lifts = effects.flatMap(({ parts }) => parts).filter(({ does }) => does === "lift");
  return [...new Set(lifts.flatMap(({ what }) => what))];
}

/** Where an effect ends a condition as well as doing something else, that only comes along with the rest. */
function isMain({ does }: Part, parts: readonly Part[]): boolean {
  return does !== "lift" || parts.every((one) => one.does === "lift");
}

function suits({ kinds, criticalKinds }: SpecialEffect, { kinds: wielded }: Side, isCritical: boolean): boolean {
  if (!kinds.length && !criticalKinds.length) return true;
  return wielded.some((kind) => kinds.includes(kind) || (isCritical && criticalKinds.includes(kind)));
}

export function isLegal(effect: SpecialEffect, opening: Opening): boolean {
  const { exchange, sides, picked, count } = opening;
  const { winner, levels } = exchange;
  if (winner === undefined || picked.length >= count) return false;
  const { requires, parts } = effect;
  const isCritical = levels[winner] === "critical";
  return (
    (winner === ATTACKER ? effect.offensive : effect.defensive) &&
    (!requires || (requires === "critical" ? isCritical : levels[1 - winner] === "fumble")) &&
    suits(effect, sides[winner === ATTACKER ? 0 : 1], isCritical) &&
    (effect.stackable || picked.every(({ key }) => key !== effect.key)) &&
    (!parts.length || parts.some((one) => isMain(one, parts) && hasUse(one, opening)))
  );
}

/** What a pick has to name: a location, or a bystander. */
export function choiceFor({ parts }: Pick<SpecialEffect, "parts">): "location" | "bystander" | undefined {
  if (parts.some(({ does }) => does === "divertBlow")) return "bystander";
  return parts.some(({ does }) => does === "chooseLocation" || does === "shiftLocation") ? "location" : undefined;
}

const PREFERRED = [
  "maximise",
  "bypassArmour",
  "ignoreParry",
  "fullParry",
  "turnBlow",
  "impale",
  "lift",
  "condition",
  "disarm",
];

/** The effects that need nobody's judgement, the most telling first. */
export function usualOrder<E extends SpecialEffect>(effects: readonly E[]): E[] {
  const plain = effects.filter((effect) => !choiceFor(effect));
  const doing = (wanted: string) =>
    plain.filter(({ parts }) => parts.some((one) => one.does === wanted && isMain(one, parts)));
  return [...new Set(PREFERRED.flatMap(doing))];
}

/** What an NPC picks by itself. */
export function usualPick<E extends SpecialEffect>(legal: readonly E[]): E | undefined {
  return usualOrder(legal)[0];
}
