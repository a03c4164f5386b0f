import type { Base, Characteristic, Characteristics } from "../percentile/characteristics.ts";

const THREE_DICE = { formula: "3d6", min: 3, max: 18 };
const TWO_DICE = { formula: "2d6 + 6", min: 8, max: 18 };

export const CHARACTERISTIC_DICE: Record<Characteristic, { formula: string; min: number; max: number }> = {
  str: THREE_DICE,
  con: THREE_DICE,
  siz: TWO_DICE,
  dex: THREE_DICE,
  int: TWO_DICE,
  pow: THREE_DICE,
  cha: THREE_DICE,
};

export const POINT_BUY = 80;

export const POOLS = { culture: 100, career: 100, bonus: 150 } as const;
export type Pool = keyof typeof POOLS;
export const POOL_KEYS = ["culture", "career", "bonus"] as const;

/** How many professional skills a culture grants, and how many a career does. */
export const PROFESSIONAL_PICKS = 3;

/** The training of a new character's first, second and third passion. */
export const PASSION_BONUSES = [40, 30, 20] as const;

/** A passion's base depends on the kind of thing that it is about. */
export const PASSION_BASES = {
  person: { first: "pow", second: "cha" },
  group: { first: "pow", second: "int" },
  species: { first: "pow", second: "pow" },
  place: { first: "pow", second: "int" },
  object: { first: "pow", second: "pow" },
  trait: { first: "pow", second: "cha" },
} as const satisfies Record<string, Base>;
export type PassionObject = keyof typeof PASSION_BASES;

/** A culture or a career. */
export interface Background {
  name: string;
  /** Keys of the standard skills that it trains. */
  standard: string[];
  /** Further standard skills: any `count` of these `keys`. */
  choices: { count: number; keys: string[] }[];
  combatStyles: number;
  /** Labels: `Track`, `Lore (Minerals)`, or `Lore` to leave the speciality to the player. */
  professional: string[];
}

/** The professional skills that exist, by key. */
export type Catalogue = ReadonlyMap<string, { name: string; base: Base; specialised: boolean }>;

/** Points spent, by the skill's reference. */
export type Points = Record<string, number>;

/** A background, and what the player took from it. */
export interface BackgroundPick {
  background: Background | null;
  /** Keys picked from the background's `choices`. */
  chosen: string[];
  /** `option` is an index into the background's `professional`. */
  professional: { option: number; speciality: string }[];
  /** Names for its combat styles. One left blank or left out is the standard Combat Style skill. */
  styles: string[];
  points: Points;
}

/** All that a player has decided so far. It is plain JSON, so that it can be stored and resumed. */
export interface Draft {
  method: "roll" | "points" | "typed";
  characteristics: Characteristics;
  culture: BackgroundPick;
  career: BackgroundPick;
  bonus: Points;
  /** Training that the sheet has already. It is kept, and the pools' points are added to it. */
  kept?: Points;
  passions: { name: string; speciality: string; object: PassionObject }[];
}

export function blankPick(background: Background | null = null): BackgroundPick {
  return { background, chosen: [], professional: [], styles: [], points: {} };
}

export function blankDraft(): Draft {
  return {
    method: "points",
    characteristics: { str: 11, con: 11, siz: 12, dex: 11, int: 13, pow: 11, cha: 11 },
    culture: blankPick(),
    career: blankPick(),
    bonus: {},
    passions: [],
  };
}
