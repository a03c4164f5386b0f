import { needWhole } from "./guards.ts";

/** Levels of Success, from best to worst. */
export const LEVELS = ["critical", "success", "failure", "fumble"] as const;
export type Level = (typeof LEVELS)[number];

export type Chances = Record<Level, number>;

export const D100 = Array.from({ length: 100 }, (_, index) => index + 1);

export function needD100(die: unknown): void {
  needWhole("A d100", die, 1, 100);
}

export function succeeds(level: Level): boolean {
  return level === "critical" || level === "success";
}

/** The highest die that is a Critical. A value of 0 has none, and 96 or more always fails. */
export function criticalRange(value: number): number {
  return Math.min(95, Math.ceil(value / 10));
}

/** The highest die that succeeds. 5 or less always does. */
export function successRange(value: number): number {
  return Math.max(5, Math.min(95, value));
}

/** The Level of Success of a d100, on which 00 is 100. */
export function levelOfSuccess(die: number, value: number): Level {
  needD100(die);
  needWhole("A value", value);
  if (die >= (value > 100 ? 100 : 99)) return "fumble";
  if (die <= criticalRange(value)) return "critical";
  return die <= successRange(value) ? "success" : "failure";
}

/** The exact chance of each level, given the level of every equally likely roll. */
export function chancesOf(levels: readonly Level[]): Chances {
  const chance = (level: Level) => levels.filter((rolled) => rolled === level).length / levels.length;
  return {
    critical: chance("critical"),
    success: chance("success"),
    failure: chance("failure"),
    fumble: chance("fumble"),
  };
}

/** 75 becomes 57, 10 becomes 01, and 00 stays 00. */
export function swapDigits(die: number): number {
  needD100(die);
  return (die % 10) * 10 + (Math.floor(die / 10) % 10) || 100;
}
