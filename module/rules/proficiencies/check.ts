import { sum, type Named, type Step } from "../steps.ts";
import type { MarginEffect, Perk, SuccessResult } from "./benefits.ts";
import {
  attemptPenalty,
  attributeBonus,
  attributeModifier,
  AVERAGE_SCORE,
  isAttributeRoll,
  type AttributeRoll,
  type Category,
  type Dice,
  type Save,
  type Task,
} from "./proficiencies.ts";

export const STANCES = ["attack", "defence"] as const;
export type Stance = (typeof STANCES)[number];

/** What follows from a roll. A card of format 1 has only the words of its consequence and its margin effects. */
export interface Sequel {
  consequence: string;
  /** The name of the hazard that a failure brings. */
  hazard?: string;
  save?: Save;
  results?: SuccessResult[];
  marginEffects: MarginEffect[];
  perks?: Perk[];
}

/** Everything that decides a roll of a proficiency or an attribute, as JSON. */
export interface ProficiencyCheck extends Sequel {
  rules: "proficiency";
  level: number;
  category: Category | AttributeRoll;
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
}

function bonusOf({ category, attribute }: Pick<ProficiencyCheck, "category" | "attribute">): number {
  const score = attribute?.value ?? AVERAGE_SCORE;
  return isAttributeRoll(category) ? attributeModifier(score) : attributeBonus(category, score);
}

/** Decides benchmarks, rank and requirements. Situational modifiers and retry penalties are not part of it. */
export function effectiveLevel(check: Pick<ProficiencyCheck, "level" | "category" | "attribute" | "parts">): number {
  return check.level + bonusOf(check) + sum(check.parts.map(({ amount = 0 }) => amount));
}

export function taskOf(check: ProficiencyCheck): Task {
  const modifier = effectiveLevel(check) + check.modifier + attemptPenalty(check.attempt);
  const { target, dice, stance, category } = check;
  return { modifier, target, dice, attack: stance === "attack" || category === "save" };
}

export function proficiencySteps(check: ProficiencyCheck): Step[] {
  const { attribute, attempt, modifier, requires } = check;
  const steps: Step[] = isAttributeRoll(check.category) ? [] : [{ rule: "level", amount: check.level }];
  if (attribute)
    steps.push({ rule: "attribute", source: attribute.source, from: attribute.value, amount: bonusOf(check) });
  steps.push(...check.parts);
  if (requires) steps.push({ rule: "requires", from: requires, value: effectiveLevel(check) });
  if (modifier) steps.push({ rule: "modifier", amount: modifier });
  if (attempt > 1) steps.push({ rule: "attempt", from: attempt, amount: attemptPenalty(attempt) });
  return steps;
}

/** What a martial proficiency has to overcome is the defence roll, and never a saving throw. */
export function callsForSave(proficiency: Sequel & Pick<ProficiencyCheck, "category">): boolean {
  const { category, save, marginEffects, perks = [] } = proficiency;
  const isLowered = [...marginEffects, ...perks].some(({ does }) => does === "save");
  return category !== "martial" && (!!save?.attribute || isLowered);
}
