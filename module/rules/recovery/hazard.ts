/** What a hazard does to whoever it takes hold of. */

import { added, needDamage, writeDamage, type Damage } from "../combat/damage.ts";
import { part, type Part } from "../combat/parts.ts";
import type { Level } from "../levels.ts";
import { LIMITS } from "../limits.ts";
import { DEFAULT_TARGET, type Save } from "../proficiencies/proficiencies.ts";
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
  /** What resists it by the rules of proficiencies. One that `halves` still does half its damage on a success. */
  save: Save & { halves: boolean };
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

const NO_SAVE = { attribute: "", target: DEFAULT_TARGET, halves: false };

/** Nothing but a saving throw, such as a proficiency calls for. */
export function bareSave(save?: Save): Hazard {
  const blanks = { damage: "", locations: "", fatigue: "", onset: "", duration: "", cure: "" } as const;
  const unresisted = { resist: [], potency: 0, save: { ...NO_SAVE, ...save } };
  return { ...blanks, ...unresisted, kind: "trap", ignoresArmour: false, metres: 0, stages: [] };
}

export type Way = "save" | "skill";

/** A hazard with only one of its two ways to resist. */
export function resistedBy(hazard: Hazard, way: Way): Hazard {
  return way === "save" ? { ...hazard, resist: [], potency: 0 } : { ...hazard, save: NO_SAVE };
}

export function isResisted({ resist, save }: Hazard): boolean {
  return resist.length > 0 || !!save.attribute;
}

/** A poison, a disease, an effort and the want of air are all nothing without a roll to resist them. */
export function needsResisting({ kind, potency }: Pick<Hazard, "kind" | "potency">): boolean {
  return potency > 0 || !["trap", "fall", "fire"].includes(kind);
}

export const HIGHEST_FALL = 400;

/** A die and a location from 2 m, and one more of each at 6, 11 and 16. Past 20 m only dice are added. */
export function fallOf(metres: number): { dice: number; locations: number } {
  const dice = metres < 2 ? 0 : Math.ceil(Math.floor(metres) / 5);
  return { dice, locations: Math.min(4, dice) };
}

/** The levels that a round without air takes, by the roll to resist. */
const BREATHLESS: Record<Level, string> = { critical: "", success: "1", failure: "1d2", fumble: "1d3" };

/** What a level of fatigue takes from one who has Health in its place. */
export const HEALTH_PER_LEVEL = 2;

function inHealth(levels: string | number): Damage {
  return added(...Array<Damage>(HEALTH_PER_LEVEL).fill(needDamage(levels)));
}

export interface Exposure {
  /** Whether it took hold, and the level of the roll to resist. */
  holds: boolean;
  level: Level;
  /** How many locations it reaches, and the victim's Damage Modifier. */
  locations: number;
  modifier: string;
  /** It falls on Health: as one blow with no Damage Modifier, and with damage in place of fatigue. */
  onHealth?: boolean;
}

function fallingDamage(metres: number, { modifier, onHealth }: Exposure): string {
  const { dice } = fallOf(metres);
  return dice ? writeDamage(added(needDamage(`${dice}d6`), needDamage(onHealth ? 0 : modifier))) : "";
}

function blowsOf({ kind, damage, locations, ignoresArmour, metres }: Hazard, exposure: Exposure): Part[] {
  const amount = kind === "fall" ? fallingDamage(metres, exposure) : damage;
  const what = [
    kind,
    ...(ignoresArmour || kind === "fall" ? ["ignore-armour"] : []),
    ...(exposure.holds ? [] : ["halved"]),
  ];
  if (!amount) return [];
  if (exposure.onHealth) return [part("damage", { amount, what })];
  if (locations === "all" && kind !== "fall") return [part("damage", { amount, what: [...what, "everywhere"] })];
  const count = Math.min(LIMITS.locations, kind === "fall" ? fallOf(metres).locations : exposure.locations);
  return Array.from({ length: count }, () => part("damage", { amount, what: [...what, "elsewhere"] }));
}

function strainOf({ kind, fatigue }: Hazard, { holds, level, onHealth }: Exposure): Part[] {
  const isBreathless = kind === "suffocation";
  const levels = isBreathless ? BREATHLESS[level] : holds && fatigue;
  if (!levels) return [];
  return onHealth
    ? [part("damage", { amount: writeDamage(inHealth(levels)), what: [kind, "ignore-armour"] })]
    : [part("tire", { amount: levels, what: [isBreathless ? "breath" : "effort"] })];
}

/** What it does at once. A critical success escapes even the half. */
export function partsOf(hazard: Hazard, exposure: Exposure): Part[] {
  const isStruck = exposure.holds || (hazard.save.halves && exposure.level !== "critical");
  return [...(isStruck ? blowsOf(hazard, exposure) : []), ...strainOf(hazard, exposure)];
}

/** Its stages, as they run in one who has Health in place of fatigue. */
export function stagesOnHealth({ stages }: Hazard): Stage[] {
  return stages.map((stage) => {
    if (!stage.fatigue) return stage;
    const damage = writeDamage(added(needDamage(stage.damage || 0), inHealth(stage.fatigue)));
    return { ...stage, fatigue: 0, damage };
  });
}
