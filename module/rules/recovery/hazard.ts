/** What a hazard does to whoever it takes hold of. */

import { added, needDamage, writeDamage } from "../combat/damage.ts";
import { part, type Part } from "../combat/parts.ts";
import type { Level } from "../levels.ts";
import { LIMITS } from "../limits.ts";
import type { Affliction } from "./affliction.ts";

export const HAZARD_KINDS = ["trap", "fall", "fire", "suffocation", "poison", "disease", "effort"] as const;

/** Times are as `readDuration` reads them, and count from the onset. */
export interface Stage {
  after: string;
  conditions: string[];
  fatigue: number;
  damage: string;
  /** How often its fatigue and damage come again. */
  every: string;
}

export interface Hazard {
  kind: (typeof HAZARD_KINDS)[number];
  /** The best of these is rolled: against the Potency or, where that is 0, alone. */
  resist: string[];
  potency: number;
  damage: string;
  /** How many locations each take the damage: a formula, or `all`. */
  locations: string;
  ignoresArmour: boolean;
  /** Levels of fatigue, as a formula. */
  fatigue: string;
  metres: number;
  onset: string;
  duration: string;
  cure: Affliction["cure"];
  stages: Stage[];
}

export const HIGHEST_FALL = 400;

/** A die and a location from 2 m, and one more of each at 6, 11 and 16. Past 20 m only dice are added. */
export function fallOf(metres: number): { dice: number; locations: number } {
  const dice = metres < 2 ? 0 : Math.ceil(Math.floor(metres) / 5);
  return { dice, locations: Math.min(4, dice) };
}

/** The levels that a round without air takes, by the Endurance roll. */
const BREATHLESS: Record<Level, string> = { critical: "", success: "1", failure: "1d2", fumble: "1d3" };

export interface Exposure {
  /** Whether it took hold, and the level of the roll to resist. */
  holds: boolean;
  level: Level;
  /** How many locations it reaches, and the victim's Damage Modifier. */
  locations: number;
  modifier: string;
}

function blowsOf({ kind, damage, locations, ignoresArmour, metres }: Hazard, exposure: Exposure): Part[] {
  const { dice } = fallOf(metres);
  const falling = dice && writeDamage(added(needDamage(`${dice}d6`), needDamage(exposure.modifier)));
  const amount = kind === "fall" ? falling : damage;
  const what = [kind, ...(ignoresArmour || kind === "fall" ? ["ignore-armour"] : [])];
  if (!amount) return [];
  if (locations === "all" && kind !== "fall") return [part("damage", { amount, what: [...what, "everywhere"] })];
  const count = Math.min(LIMITS.locations, kind === "fall" ? fallOf(metres).locations : exposure.locations);
  return Array.from({ length: count }, () => part("damage", { amount, what: [...what, "elsewhere"] }));
}

/** What it does at once. */
export function partsOf(hazard: Hazard, exposure: Exposure): Part[] {
  const isBreathless = hazard.kind === "suffocation";
  const fatigue = isBreathless ? BREATHLESS[exposure.level] : exposure.holds && hazard.fatigue;
  const tiring = fatigue ? [part("tire", { amount: fatigue, what: [isBreathless ? "breath" : "effort"] })] : [];
  return [...(exposure.holds ? blowsOf(hazard, exposure) : []), ...tiring];
}
