import type { Base } from "./characteristics.ts";
import { needWhole } from "../guards.ts";

export type SkillKind = "standard" | "professional" | "combatStyle" | "passion";

/** Everyone has these. Their keys are stored in actors, links and effects, so they never change. */
export const STANDARD_SKILLS = {
  athletics: { first: "str", second: "dex" },
  boating: { first: "str", second: "con" },
  brawn: { first: "str", second: "siz" },
  "combat-style": { first: "str", second: "dex" },
  conceal: { first: "dex", second: "pow" },
  customs: { first: "int", second: "int", bonus: 40 },
  dance: { first: "dex", second: "cha" },
  deceit: { first: "int", second: "cha" },
  drive: { first: "dex", second: "pow" },
  endurance: { first: "con", second: "con" },
  evade: { first: "dex", second: "dex" },
  "first-aid": { first: "int", second: "dex" },
  influence: { first: "cha", second: "cha" },
  insight: { first: "int", second: "pow" },
  locale: { first: "int", second: "int" },
  "native-tongue": { first: "int", second: "cha", bonus: 40 },
  perception: { first: "int", second: "pow" },
  ride: { first: "dex", second: "pow" },
  sing: { first: "cha", second: "pow" },
  stealth: { first: "dex", second: "int" },
  swim: { first: "str", second: "con" },
  unarmed: { first: "str", second: "dex" },
  willpower: { first: "pow", second: "pow" },
} as const satisfies Record<string, Base>;

export type StandardSkill = keyof typeof STANDARD_SKILLS;

export function isStandardSkill(key: string): key is StandardSkill {
  return Object.hasOwn(STANDARD_SKILLS, key);
}

export const STANDARD_KEYS = Object.keys(STANDARD_SKILLS).filter(isStandardSkill);

export const COMPETENCES = ["untrained", "novice", "competent", "proficient", "expert", "master", "exemplar"] as const;
export type Competence = (typeof COMPETENCES)[number];

/** The highest rating in each band but the last. */
const BAND_TOPS = [0, 30, 50, 70, 90, 110];

export function competence(rating: number): Competence {
  needWhole("A rating", rating);
  return COMPETENCES[BAND_TOPS.findIndex((top) => rating <= top)] ?? "exemplar";
}

/** A quick NPC's rating: a d20 on top of 10 for a Novice, 30 for a Competent, and so on. */
export function quickRating(band: Exclude<Competence, "untrained">, d20: number): number {
  return d20 + COMPETENCES.indexOf(band) * 20 - 10;
}
