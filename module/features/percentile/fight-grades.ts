/** What a fighter's circumstances do to a roll. They join its standing grades, so the working names each. */

import { phrase } from "../../core/text.ts";
import { gradeIn, type CircumstanceId, type Role } from "../../rules/combat/circumstances.ts";
import { having, type Ailing } from "../../rules/combat/conditions.ts";
import { fightingGrades, graded } from "../../rules/combat/grades.ts";
import type { StandingGrade } from "../../rules/percentile/check.ts";
import type { Skill } from "./skills.ts";
import type { Schooling } from "./fight-styles.ts";

export function stacked(id: string, stack: number): StandingGrade {
  return { ...graded(id, "standard"), stack };
}

export function circumstanceGrades(ids: readonly CircumstanceId[], role: Role, { traits }: Schooling): StandingGrade[] {
  return ids.flatMap((id) => {
    const grade = gradeIn(id, role, traits);
    return grade ? { id, grade, source: phrase(`Circumstance.${id}`) } : [];
  });
}

/** The skill to roll: the style, under the fighter's own conditions and `more`. Riding caps it. */
export function skillFor(ailing: Ailing, style: Schooling, role: Role, more: readonly StandingGrade[]): Skill {
  const { ability: skill, traits, isUnfamiliar } = style;
  const own = fightingGrades(ailing, traits, role);
  const isRiding = having(ailing, "mounted") && !traits.includes("mounted-combat");
  return {
    ...skill,
    standing: [...skill.standing, ...own, ...more, ...(isUnfamiliar ? [stacked("unfamiliar", 1)] : [])],
    caps: [...skill.caps, ...(isRiding ? [{ id: "mounted", source: "", value: "ride" }] : [])],
  };
}
