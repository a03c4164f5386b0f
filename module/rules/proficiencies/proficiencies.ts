import { needFlag, needObject, needOneOf, needWhole } from "../guards.ts";
import { succeeds, type Level } from "../levels.ts";
import { toRoman } from "../numerals.ts";

export const CATEGORIES = ["social", "technical", "mystic", "martial"] as const;
export type Category = (typeof CATEGORIES)[number];

/** What is rolled on an attribute alone: an attribute check, and a saving throw. */
export const ATTRIBUTE_ROLLS = ["attribute", "save"] as const;
export type AttributeRoll = (typeof ATTRIBUTE_ROLLS)[number];

export function isAttributeRoll(category: string | undefined): category is AttributeRoll {
  return ATTRIBUTE_ROLLS.some((kind) => kind === category);
}

/** The saving throw that a proficiency or a hazard calls for. With a blank attribute there is none. */
export interface Save {
  attribute: string;
  target: number;
}

export const DICE = ["1d20", "2d10"] as const;
export type Dice = (typeof DICE)[number];

/** Every equally likely result of each choice of dice. */
export const RESULTS: Record<Dice, readonly number[]> = {
  "1d20": Array.from({ length: 20 }, (_, face) => face + 1),
  "2d10": Array.from({ length: 100 }, (_, pair) => Math.floor(pair / 10) + (pair % 10) + 2),
};

export const DEFAULT_TARGET = 10;

/** The score that gives no bonus, which an attribute has until it is set. */
export const AVERAGE_SCORE = 10;

const POINTS_PER_BONUS = { social: 1, technical: 2, mystic: 3, martial: Infinity };

/** Only full steps above 10 count, and a low score is never a penalty. */
export function attributeBonus(category: Category, score = AVERAGE_SCORE): number {
  needOneOf("A category", category, CATEGORIES);
  needWhole("A score", score);
  return Math.floor(Math.max(0, score - AVERAGE_SCORE) / POINTS_PER_BONUS[category]);
}

/** What an attribute check or a saving throw adds: 1 for each 2 full points above 10, and as much off below. */
export function attributeModifier(score: number): number {
  needWhole("A score", score);
  return Math.trunc((score - AVERAGE_SCORE) / 2) || 0;
}

/** Each further attempt costs a cumulative −2. */
export function attemptPenalty(attempt: number): number {
  needWhole("An attempt", attempt, 1);
  return 2 - 2 * attempt;
}

export function proficiencyModifier(use: {
  level: number;
  category: Category;
  score?: number | undefined;
  attempt?: number;
}): number {
  needObject("The argument", use);
  needWhole("A level", use.level, 0);
  return use.level + attributeBonus(use.category, use.score ?? AVERAGE_SCORE) + attemptPenalty(use.attempt ?? 1);
}

export interface Task {
  modifier: number;
  target: number;
  dice: Dice;
  /** It has criticals, as an attack and a saving throw do. */
  attack?: boolean;
}

/** Equal succeeds. Criticals come on the dice's highest and lowest results, whatever the total. */
export function proficiencyOutcome(die: number, { modifier, target, dice, attack }: Task): Level {
  if (attack && die === 20) return "critical";
  if (attack && die === RESULTS[dice][0]) return "fumble";
  return die + modifier >= target ? "success" : "failure";
}

export function proficiencyChance(task: Task): number {
  needObject("The argument", task);
  needWhole("A modifier", task.modifier);
  needWhole("A target", task.target);
  needOneOf("The dice", task.dice, DICE);
  needFlag("attack", task.attack);
  const results = RESULTS[task.dice];
  return results.filter((die) => succeeds(proficiencyOutcome(die, task))).length / results.length;
}

/** The effective level from which each benchmark is reached. */
export const BENCHMARKS = { minimal: 1, beginner: 3, professional: 5, expert: 7, master: 9, legendary: 11 };
const RANKS = { apprentice: 1, journeyman: 4, master: 9 };

function highestReached(ladder: Record<string, number>, level: number): string | undefined {
  return Object.entries(ladder).findLast(([, from]) => level >= from)?.[0];
}

export function benchmark(effectiveLevel: number): string | undefined {
  return highestReached(BENCHMARKS, effectiveLevel);
}

export function rank(effectiveLevel: number): string | undefined {
  return highestReached(RANKS, effectiveLevel);
}

export const NOTATIONS = ["brackets", "slash", "sum"] as const;
export type Notation = (typeof NOTATIONS)[number];

/** `III (5)`, `III/5` or `3+2`. */
export function notate(level: number, effectiveLevel: number, notation: Notation): string {
  const bonus = effectiveLevel - level;
  if (notation === "sum") return `${level}${bonus < 0 ? "" : "+"}${bonus}`;
  return notation === "slash" ? `${toRoman(level)}/${effectiveLevel}` : `${toRoman(level)} (${effectiveLevel})`;
}
