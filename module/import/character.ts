import type { Size } from "../rules/combat/blow.ts";
import type { PartOfBody } from "../rules/combat/body.ts";
import type { Characteristic, Characteristics } from "../rules/percentile/characteristics.ts";
import type { SkillKind } from "../rules/percentile/skills.ts";

export interface Skill {
  /** A known name comes in its canonical English spelling, so that `keyOf(name)` is its key. */
  name: string;
  speciality?: string;
  kind: SkillKind;
  rating: number;
  /** These two are only on a named combat style. The trait is a key. */
  weapons?: string;
  trait?: string;
}

export interface Proficiency {
  name: string;
  level: number;
}

export interface Location {
  name: string;
  from: number;
  to: number;
  /** All of it: natural armour, and the best piece that is worn there. */
  armour: number;
  max?: number;
  /** These two are given only where the name does not tell them. */
  kind?: PartOfBody;
  key?: string;
  /** Its maximum does not follow CON and SIZ. */
  isFixed?: boolean;
}

export const WEAPON_KINDS = ["melee", "ranged", "shield", "natural"] as const;

/** Most fields are those of a weapon's Item. */
export interface Weapon {
  name: string;
  /** Its own dice, without the Damage Modifier. */
  damage: string;
  size?: Size | "";
  takesModifier?: boolean;
  kind?: (typeof WEAPON_KINDS)[number];
  hands?: number;
  armour?: number;
  hitPoints?: number;
  range?: { close: number; effective: number; long: number };
  load?: number;
  magazine?: number;
  ammunition?: number;
  impaleSize?: Size | "";
  wards?: number;
  location?: string;
  venom?: string;
  proficiency?: string;
  traits?: string[];
  family?: string[];
  isStowed?: boolean;
  quantity?: number;
  price?: number;
  weight?: number;
  key?: string;
  /** The traits that its listed effects show it to have, among any others. */
  effects?: string[];
  /** The name of the combat style that it was given with. */
  style?: string;
}

/** A piece of armour that can be taken off. */
export interface Piece {
  name: string;
  armour: number;
  /** The keys or kinds of locations. With none, it covers all. */
  covers?: string[];
  isWorn?: boolean;
}

/** Gear that is neither a weapon nor armour. */
export interface Goods {
  name: string;
  quantity: number;
  price?: number;
  weight?: number;
}

export interface Trait {
  name: string;
  value?: string;
}

export interface Figures {
  actionPoints?: number;
  /** A signed formula. */
  damageModifier?: string;
  /** In metres. */
  move?: number;
  healingRate?: number;
  /** The armour of every location, where none is listed. */
  naturalArmour?: number;
  /** The name of its body's plan. */
  body?: string;
  /** `health` or `locations`, where it has one of them whatever the world's rules. */
  wounds?: string;
  health?: number;
  /** Its natural armour while it has Health. */
  hide?: number;
  /** What its bulk adds to a blow with a proficiency, which takes no Damage Modifier. */
  extraDamage?: number;
  /** What is added to the initiative that its characteristics give. */
  initiativeModifier?: number;
}

/** Holds only what the input gives: nothing is filled in by default. */
export interface Character extends Figures {
  name: string;
  characteristics: Partial<Characteristics>;
  /** What its kind rolls for each characteristic. */
  dice?: Partial<Record<Characteristic, string>>;
  skills: Skill[];
  /** Scores under lower-case names. */
  attributes: Record<string, number>;
  proficiencies: Proficiency[];
  spells: string[];
  locations?: Location[];
  /** Empty where the input says that it has none. */
  weapons?: Weapon[];
  pieces?: Piece[];
  goods?: Goods[];
  /** Weapons and armour that are only named. */
  gear?: string[];
  traits?: Trait[];
  description?: string;
  /** Lines of plain text: what has no field, and the source's own words for its body, weapons and figures. */
  notes: string[];
}

export interface ImportOptions {
  /** Attribute names beyond the default seven. */
  attributes?: readonly string[];
  /** Told now and then how much has been read, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface ImportResult {
  characters: Character[];
  /** The text that was not understood. */
  unread: string[];
}

/** Something that was not understood. */
export interface Problem {
  text: string;
  /** The line of the paste that it is on, from 0. In JSON, the line on which that JSON starts. */
  at: number;
  /** What stands for it in the source, where that is not its text. */
  mark?: string;
  /** It is dice with no average, which give no score until they are rolled. */
  isDice?: boolean;
}

/** A character, and where it came from. */
export interface Creature {
  character: Character;
  /** Its lines of the paste, or its JSON. */
  lines: number[];
  json?: unknown;
  /** The JSON is one of Knack's own actors, and can be created as it is. */
  isExport?: boolean;
  problems: Problem[];
}

export interface Reading {
  creatures: Creature[];
  /** All of them, the creatures' own included. */
  problems: Problem[];
}
