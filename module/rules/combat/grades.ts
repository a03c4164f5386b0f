/** What a fighter's state does to an attack or a defence. These join its standing grades, so the working names each. */

import type { StandingGrade } from "../percentile/check.ts";
import type { Grade } from "../percentile/grades.ts";
import type { Role } from "./circumstances.ts";
import { conditionName, having, type Ailing } from "./conditions.ts";
import type { Wielded } from "./landing/deal.ts";

export function graded(id: string, grade: Grade): StandingGrade {
  return { id, grade, source: { key: `Fight.because.${id}` } };
}

/** The conditions that hinder sight, and the traits that do without it. */
const OF_SIGHT = [
  { id: "blind", grade: "herculean" },
  { id: "dazzled", grade: "hard" },
] as const;
const SIGHTLESS = ["blind-fighting", "echolocation", "earth-sense"];

/** From lying on the ground, and from not seeing. */
export function fightingGrades(ailing: Ailing, traits: readonly string[], role: Role): StandingGrade[] {
  const needsSight = !SIGHTLESS.some((trait) => traits.includes(trait));
  const prone = { id: "prone", grade: role === "ranged" ? "herculean" : "formidable" } as const;
  return [prone, ...(needsSight ? OF_SIGHT : [])]
    .filter(({ id }) => having(ailing, id))
    .map(({ id, grade }) => ({ id, grade, source: conditionName({ id }) }));
}

const TARGET_PRONE = graded("targetProne", "formidable");

/** Someone on the ground is hard to shoot. */
export function gradeOfShotAt(foe: Ailing): StandingGrade | undefined {
  return having(foe, "prone") && TARGET_PRONE;
}

const RIDER = graded("rider", "hard");

/** A rider's blow is hard to meet on foot. */
export function gradeAgainstRider(defender: Ailing, { kinds }: Wielded): StandingGrade | undefined {
  return having(defender, "mounted") || kinds.includes("ranged") ? undefined : RIDER;
}
