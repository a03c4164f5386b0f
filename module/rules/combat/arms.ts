/** What a fighter has to fight with. */

import type { Phrase } from "../steps.ts";
import type { MaybeSize } from "./blow.ts";
import type { Range } from "./circumstances.ts";
import type { Ailing } from "./conditions.ts";
import type { Hold, Wear } from "./gear.ts";

/** What the rules ask of a weapon, whether or not it has an Item. */
export interface WeaponStats {
  key: string;
  kind: "melee" | "ranged" | "shield" | "natural";
  damage: string;
  proficiency: string;
  takesModifier: boolean;
  size: NonNullable<MaybeSize>;
  hands: number;
  traits: string[];
  family: string[];
  armour: number;
  hitPoints: number;
  range: Record<Range, number>;
  load: number;
  magazine: number;
  ammunition: number;
  impaleSize: NonNullable<MaybeSize>;
  wards: number;
  location: string;
  isStowed: boolean;
  /** The key of the one rule set that has it. */
  onlyIn?: string;
}

export interface Weapon {
  /** Its Item's id, or the key of one that needs no Item. */
  id: string;
  name: Phrase;
  img: string;
  stats: WeaponStats;
  hasItem: boolean;
}

/** A weapon as use has left it. */
export interface Arm extends Weapon {
  wear: Wear;
  hold: Hold;
  /** The locations that hold it, or that it is part of. */
  arms: string[];
}

/** A fighter, as the rules of an attack or a defence find them. */
export interface Armed extends Ailing {
  /** The keys of their own traits. */
  traits: string[];
  damageModifier: string;
  /** In this round. */
  hasAttacked: boolean;
}

export const FIRE_MODES = ["single", "burst", "auto"] as const;

/** Whether a weapon for the hand was also made to be thrown. */
export function isThrowable({ kind, traits }: WeaponStats): boolean {
  return kind !== "natural" && kind !== "ranged" && traits.includes("thrown");
}
