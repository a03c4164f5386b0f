/** The situations that make an attack or a defence harder. Of several, the worst counts. */

import type { Grade } from "../percentile/grades.ts";

interface Circumstance {
  /** The grade for a melee attack, for its defence, and for a shot. */
  melee?: Grade;
  defence?: Grade;
  ranged?: Grade;
  /** How poor the light is, where that is its cause. */
  gloom?: number;
}

const both = (grade: Grade) => ({ melee: grade, defence: grade });

const TABLE = {
  confined: { melee: "hard" },
  unstable: { ...both("hard"), ranged: "hard" },
  crouching: { melee: "hard" },
  above: { defence: "hard" },
  behind: { defence: "formidable" },
  fog: { ...both("hard"), ranged: "hard" },
  smoke: { ...both("hard"), ranged: "formidable" },
  dim: { ...both("formidable"), ranged: "hard", gloom: 1 },
  dark: { ...both("herculean"), ranged: "formidable", gloom: 2 },
  unseen: { melee: "herculean", ranged: "herculean" },
  breeze: { ranged: "hard" },
  wind: { ranged: "formidable" },
  strongWind: { ranged: "herculean" },
  gale: { ranged: "hopeless" },
  running: { ranged: "hard" },
  sprinting: { ranged: "formidable" },
  moving: { ranged: "hopeless" },
  crowdEdge: { ranged: "hard" },
  crowd: { ranged: "formidable" },
  twoPistols: { ranged: "hard" },
  twoCarbines: { ranged: "formidable" },
} satisfies Record<string, Circumstance>;

export type CircumstanceId = keyof typeof TABLE;
export const CIRCUMSTANCES: Record<CircumstanceId, Circumstance> = TABLE;
export const CIRCUMSTANCE_IDS = Object.keys(TABLE) as CircumstanceId[];

export type Role = "melee" | "defence" | "ranged";

const SEES_IN_THE_DARK = ["blind-fighting", "dark-sight", "earth-sense", "echolocation"];

/** The grade that a circumstance sets for someone with some traits, if it sets one. */
export function gradeIn(id: CircumstanceId, role: Role, traits: readonly string[]): Grade | undefined {
  const { gloom, [role]: grade } = CIRCUMSTANCES[id];
  if (id === "moving" && traits.includes("skirmishing")) return undefined;
  if (!gloom) return grade;
  if (traits.some((trait) => SEES_IN_THE_DARK.includes(trait))) return undefined;
  if (!traits.includes("night-sight")) return grade;
  return gloom > 1 ? CIRCUMSTANCES.dim[role] : undefined;
}

export const RANGES = ["close", "effective", "long"] as const;
export type Range = (typeof RANGES)[number];

/** Nothing past the longest. A weapon with no ranges reaches anything. */
export function rangeAt(metres: number, ranges: Record<Range, number>): Range | undefined {
  return RANGES.some((range) => ranges[range]) ? RANGES.find((range) => metres <= ranges[range]) : "effective";
}
