/** What wounds, conditions and fatigue take from a fighter: from each skill, from Action Points, and round by round. */

import type { StandingGrade } from "../percentile/check.ts";
import { FATIGUE, type FatigueLevel } from "../percentile/fatigue.ts";
import type { Cause, Tiredness } from "../recovery/tiredness.ts";
import { barTo, conditionName, CONDITIONS, having, hindranceAt, isEnmeshed, type Ailing } from "./conditions.ts";
import { isAtLeast } from "./figures.ts";
import type { BodyChange } from "./injuries.ts";

/** What each trait's Item says, by its key. */
export type Traits = Readonly<Record<string, string>>;

/** What conditions do to any skill. Whoever is helpless can still resist. */
export function conditionGrades(ailing: Ailing, skill: string): StandingGrade[] {
  const isPassive = skill === "endurance" || skill === "willpower";
  const grades = ailing.conditions.flatMap((condition): StandingGrade | [] => {
    const { id } = condition;
    const grade = CONDITIONS[id].isHelpless
      ? "hopeless"
      : id === "fever"
        ? "hard"
        : id === "impaled" && condition.grade;
    const applies = grade && grade !== "standard" && !(isPassive && grade === "hopeless");
    return applies ? { id: `${id}-${grade}`, grade, source: conditionName(condition) } : [];
  });
  const snare = { id: "entangled", grade: "standard", stack: 1, source: conditionName({ id: "entangled" }) } as const;
  return [...new Map(grades.map((grade) => [grade.id, grade])).values(), ...(isEnmeshed(ailing) ? [snare] : [])];
}

export function ignoresFatigue(ailing: Ailing, traits: Traits): boolean {
  return "undead" in traits || !!(having(ailing, "tireless") ?? having(ailing, "frenzied"));
}

/** A point for each head past the first, or each pair of arms past the first. */
export function extraPoints(parts: Ailing["body"], traits: Traits): number {
  const of = (trait: string, kind: string, each: number) =>
    trait in traits ? Math.max(0, Math.floor(parts.filter((part) => part.kind === kind).length / each) - 1) : 0;
  return of("multi-headed", "head", 1) + of("multi-limbed", "arm", 2);
}

/** The Action Points in a round of someone who has `whole` of them when nothing ails them. */
export function pointsUnderStrain(whole: number, ailing: Ailing, traits: Traits, fatigue?: FatigueLevel): number {
  if (barTo(ailing, "act")) return 0;
  const working = ailing.body.filter(({ key, wound }) => !isAtLeast(wound, "serious") && !hindranceAt(ailing, key));
  const maimed = extraPoints(ailing.body, traits) - extraPoints(working, traits);
  return Math.max(0, whole - maimed - (fatigue?.actionPoints ?? 0) - Number(!!having(ailing, "crowded")));
}

/** The Hit Points that each location regains in a round. */
export function regenerationIn({ regeneration: rate }: Traits): number {
  return rate === undefined ? 0 : Math.abs(parseInt(rate)) || 1;
}

/** Regeneration mends every location, but brings back nothing that a Major Wound has taken. */
export function regenerating({ body }: Ailing, amount: number): BodyChange[] {
  const hurt = body.filter(({ wound }) => amount && (wound === "minor" || wound === "serious"));
  return hurt.map(({ key, max }) => ({ heal: key, amount, max }));
}

/** Whoever bleeds gains a level of fatigue in each round. */
export function bleeds(ailing: Ailing, traits: Traits): boolean {
  return !!having(ailing, "bleeding") && !("undead" in traits);
}

export function tiring(cause: Cause, levels: number): BodyChange[] {
  return levels > 0 ? [{ tire: Array(levels).fill(cause) }] : [];
}

/** However a frenzy ends, it leaves the living at least Exhausted. */
export function comingDown(ailing: Ailing, { levels }: Tiredness): BodyChange[] {
  const missing = FATIGUE.findIndex(({ key }) => key === "exhausted") + 1 - levels.length;
  return having(ailing, "dead") ? [] : tiring("effort", missing);
}
