/** Which Special Effects may be picked. */

import type { Level } from "../levels.ts";
import { ATTACKER, type Exchange } from "./exchange.ts";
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

export interface Opening {
  exchange: Exchange;
  /** The attacker and the defender. */
  sides: readonly [Side, Side];
  /** What has been picked so far, and how many picks there are in all. */
  picked: readonly Pick<SpecialEffect, "key" | "parts">[];
  count: number;
}

/** Whether a part would do anything here. */
function hasUse({ does, on, when, what }: Part, { exchange, sides, picked, count }: Opening): boolean {
  const isAttacker = exchange.winner === ATTACKER;
  const [attacker, defender] = sides;
  const [own, other] = isAttacker ? sides : [defender, attacker];
  const isAtHand = !attacker.kinds.includes("ranged");
  const isGun = own.kinds.includes("firearm") && !other.kinds.includes("shield");
  const timesPicked = (...doings: Doing[]) =>
    picked.filter(({ parts }) => parts.some((one) => doings.includes(one.does))).length;
  switch (does) {
    case "turnBlow":
    case "divertBlow":
      // One blow goes astray only once.
      return !timesPicked("turnBlow", "divertBlow");
    case "shiftLocation":
      return !timesPicked("chooseLocation");
    case "bypassArmour":
      // Once for worn armour, and once for natural.
      return timesPicked("bypassArmour") < 2;
    case "reload":
      return (on === "self" ? own : other).kinds.includes("ranged");
    case "ignoreParry":
      return exchange.isParried;
    case "fullParry":
      return exchange.isParried && exchange.isHit;
    case "damageWeapon":
      return (
        other.isBreakable && (isAttacker ? !isGun || exchange.levels[0] === "critical" : isAtHand && exchange.isParried)
      );
    case "disarm":
      return other.isArmed && (isAttacker || isAtHand);
    case "jam":
      return other.kinds.includes("firearm");
    case "forceFailure":
      return picked.length + 1 < count || picked.some(({ parts }) => parts.some(({ resist }) => resist.length));
    case "lift":
      return (on === "self" ? own : other).conditions.some((id) => what.includes(id));
    case "condition":
      // A defender cannot reach an archer, and wounds nobody.
      return on === "self" || isAttacker || (isAtHand && when !== "wound");
    default:
      return true;
  }
}

/** Where an effect ends a condition as well as doing something else, that only comes along with the rest. */
function mainParts({ parts }: Pick<SpecialEffect, "parts">): readonly Part[] {
  const others = parts.filter(({ does }) => does !== "lift");
  return others.length ? others : parts;
}

export function isLegal(effect: SpecialEffect, opening: Opening): boolean {
  const { exchange, sides, picked, count } = opening;
  const { winner } = exchange;
  if (winner === undefined || picked.length >= count) return false;
  const [own, other]: (Level | undefined)[] = [exchange.levels[winner], exchange.levels[1 - winner]];
  const kinds = [...effect.kinds, ...(own === "critical" ? effect.criticalKinds : [])];
  const isForAny = !effect.kinds.length && !effect.criticalKinds.length;
  return (
    (winner === ATTACKER ? effect.offensive : effect.defensive) &&
    { "": true, critical: own === "critical", fumble: other === "fumble" }[effect.requires] &&
    (isForAny || kinds.some((kind) => sides[winner]?.kinds.includes(kind))) &&
    (effect.stackable || picked.every(({ key }) => key !== effect.key)) &&
    (!effect.parts.length || mainParts(effect).some((one) => hasUse(one, opening)))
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

/** What an NPC picks by itself: the most telling effect that needs nobody's judgement. */
export function usualPick<E extends SpecialEffect>(legal: readonly E[]): E | undefined {
  const plain = legal.filter((effect) => !choiceFor(effect));
  const doing = (wanted: string) => plain.filter((effect) => mainParts(effect).some(({ does }) => does === wanted));
  return PREFERRED.flatMap(doing)[0];
}
