import type { Characteristics } from "../rules/percentile/characteristics.ts";
import type { SkillKind } from "../rules/percentile/skills.ts";

export interface Skill {
  /** A known name comes in its canonical English spelling, so that `keyOf(name)` is its key. */
  name: string;
  speciality?: string;
  kind: SkillKind;
  rating: number;
  /** Only on a named combat style. */
  weapons?: string;
}

export interface Proficiency {
  name: string;
  level: number;
}

/** Holds only what the input gives: nothing is filled in by default. */
export interface Character {
  name: string;
  characteristics: Partial<Characteristics>;
  skills: Skill[];
  /** Scores under lower-case names. */
  attributes: Record<string, number>;
  proficiencies: Proficiency[];
  /** Lines of plain text for what has no field: weapons, hit locations, features. */
  notes: string[];
  spells: string[];
}

export interface ImportOptions {
  /** Attribute names beyond the default seven. */
  attributes?: readonly string[];
}

export interface ImportResult {
  characters: Character[];
  /** The text that was not understood. */
  unread: string[];
}
