/** Lengths of time, in seconds. */

import { readDamage, type Damage } from "../combat/damage.ts";
import { ROUND_SECONDS } from "../combat/time.ts";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const UNITS = {
  second: 1,
  round: ROUND_SECONDS,
  minute: MINUTE,
  hour: HOUR,
  day: DAY,
  week: 7 * DAY,
  month: 30 * DAY,
  year: 365 * DAY,
};
export type Unit = keyof typeof UNITS;

/** Anything longer is a slip of the keyboard. */
export const LONGEST_YEARS = 100;

function unitFor(word: string): Unit | undefined {
  const stem = word.replace(/^hr/, "hour").replace(/s$/, "");
  const fitting = (Object.keys(UNITS) as Unit[]).filter((unit) => stem && unit.startsWith(stem));
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** Reads `1d6+6 hours` or `2 days`. A blank is no time at all. Nothing for what cannot be read. */
export function readDuration(typed: string): { count: Damage; unit: number } | undefined {
  if (!typed.trim()) return { count: { dice: [], bonus: 0 }, unit: 1 };
  const [, formula, word = ""] = /^(.*\d)\s*([a-z]+)\.?$/.exec(typed.trim().toLowerCase()) ?? [];
  const [count, unit] = [readDamage(formula), unitFor(word)];
  const isNegative = count && !count.dice.length && count.bonus < 0;
  return count && unit && !isNegative ? { count, unit: UNITS[unit] } : undefined;
}

const SPOKEN = ["year", "day", "hour", "minute", "second"] as const;

/** The two largest units of a time, the second of them rounded up. */
export function inUnits(seconds: number): { unit: Unit; count: number }[] {
  const index = SPOKEN.findIndex((unit) => seconds >= UNITS[unit]);
  const [large = "second", small = "second"] = index < 0 ? [] : SPOKEN.slice(index);
  const rounded = Math.ceil(seconds / UNITS[small]) * UNITS[small];
  const parts = [
    { unit: large, count: Math.floor(rounded / UNITS[large]) },
    { unit: small, count: (rounded % UNITS[large]) / UNITS[small] },
  ];
  return parts.filter(({ count }, at) => count || !at);
}
