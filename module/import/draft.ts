import { CHARACTERISTICS } from "../rules/percentile/characteristics.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Character, Proficiency, Skill } from "./character.ts";
import { ImportError, IMPORT_LIMITS } from "./errors.ts";

/** A whole number from 0 to the limit, also when it comes as a string. */
export function whole(value: unknown, limit: number): number | undefined {
  const digits = typeof value === "number" || typeof value === "string" ? /^ ?(\d+) ?%? ?$/.exec(`${value}`) : null;
  return digits && Number(digits[1]) <= limit ? Number(digits[1]) : undefined;
}

/** A character being read. Each `add` answers whether the value was taken: of two that conflict, the first stands. */
export class Draft {
  readonly characteristics = new Map<string, number>();
  readonly attributes = new Map<string, number>();
  readonly skills = new Map<string, Skill>();
  readonly proficiencies = new Map<string, Proficiency>();
  readonly notes: string[] = [];
  readonly spells = new Set<string>();
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }

  addCharacteristic(name: string, value: unknown): boolean {
    const key = CHARACTERISTICS.find((each) => each === name.slice(0, 3).toLowerCase());
    return !!key && addScore(this.characteristics, key, value);
  }

  addAttribute(name: string, value: unknown): boolean {
    return addScore(this.attributes, name, value);
  }

  addSkill(skill: Omit<Skill, "rating">, value: unknown): boolean {
    const rating = whole(value, LIMITS.rating);
    const key = JSON.stringify([skill.kind, skill.name, skill.speciality]).toLowerCase();
    const held = this.skills.get(key);
    if (!skill.name || rating === undefined || (held && held.rating !== rating)) return false;
    if (!held || skill.weapons) this.skills.set(key, { ...skill, rating, ...held });
    return true;
  }

  addProficiency(name: string, value: unknown): boolean {
    const level = whole(value, LIMITS.level);
    const held = this.proficiencies.get(name.toLowerCase());
    if (!name || level === undefined || (held && held.level !== level)) return false;
    this.proficiencies.set(name.toLowerCase(), held ?? { name, level });
    return true;
  }

  get hasAbilities(): boolean {
    return this.skills.size + this.proficiencies.size > 0;
  }

  get isEmpty(): boolean {
    return !this.hasAbilities && this.characteristics.size + this.attributes.size === 0;
  }

  toCharacter(): Character {
    return {
      name: this.name,
      characteristics: Object.fromEntries(this.characteristics),
      skills: [...this.skills.values()],
      attributes: Object.fromEntries(this.attributes),
      proficiencies: [...this.proficiencies.values()],
      notes: this.notes,
      spells: [...this.spells],
    };
  }
}

function addScore(scores: Map<string, number>, key: string, value: unknown): boolean {
  const score = whole(value, LIMITS.score);
  if (score === undefined || (scores.get(key) ?? score) !== score) return false;
  scores.set(key, score);
  return true;
}

/** What a creature is called when the input gives it no name. */
export const UNNAMED = "Unnamed";

/** All that one import has found so far. */
export class Findings {
  readonly characters: Character[] = [];
  readonly unread: string[] = [];

  /** Lists a JSON value that a character cannot take. */
  refuse(draft: Draft, name: string, value: unknown): void {
    this.unread.push(`${draft.name}: ${name} ${JSON.stringify(value)}`);
  }

  keep(draft: Draft): void {
    if (this.characters.push(draft.toCharacter()) > IMPORT_LIMITS.creatures) throw new ImportError("tooMany");
  }
}
