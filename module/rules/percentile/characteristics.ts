import { needWhole } from "../guards.ts";

export const CHARACTERISTICS = ["str", "con", "siz", "dex", "int", "pow", "cha"] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];
export type Characteristics = Record<Characteristic, number>;

/** Two characteristics, or one named twice, and the fixed bonus of Customs and Native Tongue. */
export interface Base {
  first: Characteristic;
  second: Characteristic;
  bonus?: number;
}

export function baseRating({ first, second, bonus = 0 }: Base, scores: Characteristics): number {
  return scores[first] + scores[second] + bonus;
}

/** 1 up to 6, and 1 more for each further 6 or part of it. */
function sixes(score: number): number {
  return Math.max(1, Math.ceil(score / 6));
}

export function luckPoints(pow: number): number {
  needWhole("POW", pow);
  return sixes(pow);
}

/** What CHA adds to each award of Experience Rolls. */
export function experienceModifier(cha: number): number {
  needWhole("CHA", cha);
  return sixes(cha) - 2;
}

export function initiativeBonus({ dex, int }: Characteristics): number {
  return Math.ceil((dex + int) / 2);
}
