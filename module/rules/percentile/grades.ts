import { needList, needObject, needOneOf, needWhole } from "../guards.ts";
import type { Step } from "../steps.ts";

/** The ladder, from best to worst. */
export const GRADES = [
  "automatic",
  "veryEasy",
  "easy",
  "standard",
  "hard",
  "formidable",
  "herculean",
  "hopeless",
] as const;
export type Grade = (typeof GRADES)[number];

export const METHODS = ["scaling", "simplified"] as const;
export type Method = (typeof METHODS)[number];

/** Fractions stay as two whole numbers, because 30 × (1 − 1/3) in floating point rounds up to 21. */
const ADJUSTMENTS = {
  veryEasy: { times: 2, over: 1, plus: 40 },
  easy: { times: 3, over: 2, plus: 20 },
  standard: { times: 1, over: 1, plus: 0 },
  hard: { times: 2, over: 3, plus: -20 },
  formidable: { times: 1, over: 2, plus: -40 },
  herculean: { times: 1, over: 5, plus: -80 },
};

export function isGrade(name: unknown): name is Grade {
  return GRADES.some((grade) => grade === name);
}

/** The worst grade wins, and stacking then moves it along the ladder, stopping at the ends. */
function appliedGrade(grades: readonly Grade[], harder: number): Grade {
  const rungs = (grades.length ? grades : (["standard"] as const)).map((grade) => GRADES.indexOf(grade));
  return GRADES[Math.max(0, Math.max(...rungs) + harder)] ?? "hopeless";
}

function valueAt(grade: Grade, rating: number, method: Method): number | null {
  if (grade === "automatic" || grade === "hopeless") return null;
  const { times, over, plus } = ADJUSTMENTS[grade];
  return Math.max(0, method === "simplified" ? rating + plus : Math.ceil((rating * times) / over));
}

export interface Grading {
  rating: number;
  cap?: number | undefined;
  /** The rating of the passion that augments the roll. */
  passion?: number | undefined;
  grades?: readonly Grade[];
  /** Stacked grades; negative for easier. */
  harder?: number;
  method?: Method;
}

export interface Graded {
  grade: Grade;
  /** `null` for Automatic and Hopeless, which are not rolled. */
  value: number | null;
  steps: Step[];
}

/** From rating to value: cap, then augment, then grade. */
export function gradeSkill(grading: Grading): Graded {
  needObject("The argument", grading);
  const { rating, cap, passion, grades = [], harder = 0, method = "scaling" } = grading;
  needWhole("A rating", rating);
  needWhole("A cap", cap ?? 0);
  needWhole("A passion's rating", passion ?? 0);
  needWhole("The count of stacked grades", harder);
  needList("The grades", grades);
  for (const grade of grades) needOneOf("A grade", grade, GRADES);
  needOneOf("A method", method, METHODS);

  const steps: Step[] = [{ rule: "rating", value: rating }];
  let reached = rating;
  if (cap != null && cap < rating) {
    reached = cap;
    steps.push({ rule: "cap", from: rating, value: reached });
  }
  if (passion != null) {
    const amount = Math.ceil(Math.max(0, passion) / 5);
    reached += amount;
    steps.push({ rule: "augment", amount, value: reached });
  }
  if (harder) steps.push({ rule: harder > 0 ? "harder" : "easier", from: Math.abs(harder) });

  const grade = appliedGrade(grades, harder);
  const value = valueAt(grade, reached, method);
  if (grade !== "standard" || value !== reached) steps.push({ rule: "grade", grade, value });
  return { grade, value, steps };
}
