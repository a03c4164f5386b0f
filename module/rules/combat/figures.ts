/** What a body's characteristics come to in a fight. */

import { needObject, needWhole } from "../guards.ts";
import { LIMITS } from "../limits.ts";
import { meanOf, needDamage } from "./damage.ts";

export const ACTION_POINTS = 2;
export const MOVE = 6;

const PENALTIES = ["-1d8", "-1d6", "-1d4", "-1d2", "+0"];
const BONUSES = ["1d2", "1d4", "1d6", "1d8", "1d10", "1d12", "2d6", "1d8+1d6", "2d8", "1d10+1d8", "2d10"];

/** Past its top, the ladder starts again on top of 2d10. */
function modifierAt(rung: number): string {
  const above = rung - PENALTIES.length;
  const laps = Math.floor(above / BONUSES.length);
  return PENALTIES[Math.max(0, rung)] ?? `${laps ? `+${2 * laps}d10` : ""}+${BONUSES[above % BONUSES.length]}`;
}

/** A rung for each 5 of STR+SIZ up to 50, and for each 10 after that. */
function rungAt(total: number): number {
  return total <= 50 ? Math.ceil(total / 5) - 1 : Math.ceil(total / 10) + 4;
}

export function damageModifier(strPlusSiz: number): string {
  needWhole("STR+SIZ", strPlusSiz, 0, 2 * LIMITS.score);
  return modifierAt(rungAt(strPlusSiz));
}

const TOP_RUNG = rungAt(2 * LIMITS.score);

/** A Damage Modifier some steps along the ladder. One that is not on it starts from the rung below. */
export function stepped(modifier: string, steps: number): string {
  if (!steps) return modifier;
  const mean = meanOf(needDamage(modifier));
  let rung = 0;
  while (rung < TOP_RUNG && meanOf(needDamage(modifierAt(rung + 1))) <= mean) rung++;
  return modifierAt(Math.min(rung + steps, TOP_RUNG));
}

export function hitPoints(conPlusSiz: number) {
  needWhole("CON+SIZ", conPlusSiz, 0);
  const head = Math.max(1, Math.ceil(conPlusSiz / 5));
  return { head, chest: head + 2, abdomen: head + 1, arm: Math.max(1, head - 1), leg: head };
}

export function healingRate(con: number): number {
  needWhole("CON", con, 0);
  return Math.max(1, Math.ceil(con / 6));
}

/** From mildest to worst. */
export const WOUNDS = ["none", "minor", "serious", "major"] as const;
export type Wound = (typeof WOUNDS)[number];

export function woundAt(value: number, max: number): Wound {
  if (value > 0) return value < max ? "minor" : "none";
  return value > -max ? "serious" : "major";
}

export function woundLevel(location: { value: number; max: number }): Wound {
  needObject("A location", location);
  needWhole("A location's Hit Points", location.value);
  needWhole("A location's maximum", location.max, 1);
  return woundAt(location.value, location.max);
}

export function isAtLeast(wound: Wound, level: Wound): boolean {
  return WOUNDS.indexOf(wound) >= WOUNDS.indexOf(level);
}
