import {
  attemptPenalty,
  attributeBonus,
  proficiencyModifier,
  type Category,
  type Dice,
  type MarginEffect,
  type Task,
} from "./proficiencies.ts";
import { sum, type Named, type Step } from "../steps.ts";

export const STANCES = ["attack", "defence"] as const;
export type Stance = (typeof STANCES)[number];

/** Everything that decides a proficiency roll, as JSON. */
export interface ProficiencyCheck {
  rules: "proficiency";
  level: number;
  category: Category;
  attribute?: Named;
  /** Standing bonuses from effects, and remarks such as a missing attribute. */
  parts: Step[];
  modifier: number;
  attempt: number;
  target: number;
  dice: Dice;
  stance?: Stance;
  /** The effective level needed to attempt the task. */
  requires?: number;
  retry: boolean;
  consequence: string;
  marginEffects: MarginEffect[];
}

/** Decides benchmarks, rank and requirements. Situational modifiers and retry penalties are not part of it. */
export function effectiveLevel({
  level,
  category,
  attribute,
  parts,
}: Pick<ProficiencyCheck, "level" | "category" | "attribute" | "parts">): number {
  return proficiencyModifier({ level, category, score: attribute?.value }) + sum(parts.map(({ amount = 0 }) => amount));
}

export function taskOf(check: ProficiencyCheck): Task {
  const modifier = effectiveLevel(check) + check.modifier + attemptPenalty(check.attempt);
  return { modifier, target: check.target, dice: check.dice, attack: check.stance === "attack" };
}

export function proficiencySteps(check: ProficiencyCheck): Step[] {
  const { attribute, attempt, modifier, requires } = check;
  const steps: Step[] = [{ rule: "level", amount: check.level }];
  if (attribute) {
    const amount = attributeBonus(check.category, attribute.value);
    steps.push({ rule: "attribute", source: attribute.source, from: attribute.value, amount });
  }
  steps.push(...check.parts);
  if (requires) steps.push({ rule: "requires", from: requires, value: effectiveLevel(check) });
  if (modifier) steps.push({ rule: "modifier", amount: modifier });
  if (attempt > 1) steps.push({ rule: "attempt", from: attempt, amount: attemptPenalty(attempt) });
  return steps;
}
