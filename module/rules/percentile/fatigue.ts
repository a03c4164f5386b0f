import type { StandingGrade } from "./check.ts";
import type { Grade } from "./grades.ts";

export interface FatigueLevel {
  key: string;
  grade: Grade;
  /** What it takes from initiative and from Action Points. */
  initiative: number;
  actionPoints: number;
  /** The rest that lifts it, before that is divided by the Healing Rate. */
  minutes: number;
  /** What it leaves of Move. */
  move(metres: number): number;
}

const less = (by: number) => (metres: number) => Math.max(0, metres - by);
const halved = (metres: number) => Math.ceil(metres / 2);
const immobile = () => 0;

/** Each level of fatigue past Fresh, from mildest to worst. */
export const FATIGUE: readonly FatigueLevel[] = [
  { key: "winded", grade: "hard", initiative: 0, actionPoints: 0, move: less(0), minutes: 15 },
  { key: "tired", grade: "hard", initiative: 0, actionPoints: 0, move: less(1), minutes: 3 * 60 },
  { key: "wearied", grade: "formidable", initiative: 2, actionPoints: 0, move: less(2), minutes: 6 * 60 },
  { key: "exhausted", grade: "formidable", initiative: 4, actionPoints: 1, move: halved, minutes: 12 * 60 },
  { key: "debilitated", grade: "herculean", initiative: 6, actionPoints: 2, move: halved, minutes: 18 * 60 },
  { key: "incapacitated", grade: "herculean", initiative: 8, actionPoints: 3, move: immobile, minutes: 24 * 60 },
  { key: "semi-conscious", grade: "hopeless", initiative: 8, actionPoints: Infinity, move: immobile, minutes: 36 * 60 },
  { key: "comatose", grade: "hopeless", initiative: 8, actionPoints: Infinity, move: immobile, minutes: 48 * 60 },
];

export function fatigueGrade({ key, grade }: FatigueLevel): StandingGrade {
  return { id: key, grade, source: { key: `Fatigue.${key}` } };
}
