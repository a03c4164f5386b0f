import { gradeSkill, type Grade, type Graded, type Method } from "./grades.ts";
import { levelOfSuccess, type Level } from "../levels.ts";
import { sum, type Named, type Source, type Step } from "../steps.ts";

/** A grade that lasts from roll to roll, such as fatigue. */
export interface StandingGrade {
  /** Tells it from another of the same name. */
  id: string;
  grade: Grade;
  source: Source;
  waived?: boolean;
  /** It sets no grade, and moves whichever applies by this many steps. */
  stack?: number;
}

/** Everything that decides a percentile roll, as JSON. A card keeps it, so later changes never rewrite history. */
export interface PercentileCheck {
  rules: "percentile";
  rating: number;
  /** How the rating came about. */
  parts: Step[];
  caps: Named[];
  passion?: Named;
  /** The grade chosen for this task. None is not the same as Standard, which would overrule a standing Easy. */
  grade?: Grade;
  standing: StandingGrade[];
  harder: number;
  method: Method;
  attempt: number;
}

export function gradeCheck(check: PercentileCheck): Graded {
  const [cap] = check.caps.toSorted((a, b) => a.value - b.value);
  const applying = check.standing.filter(({ waived }) => !waived);
  const grades = applying.filter(({ stack }) => !stack).map(({ grade }) => grade);
  const { grade, value, steps } = gradeSkill({
    rating: check.rating,
    cap: cap?.value,
    passion: check.passion?.value,
    grades: check.grade ? [...grades, check.grade] : grades,
    harder: check.harder + check.attempt - 1 + sum(applying.map(({ stack = 0 }) => stack)),
    method: check.method,
  });

  const sources: Partial<Record<Step["rule"], Source>> = { cap: cap?.source, augment: check.passion?.source };
  const named = steps.map((step) => ({ ...step, source: sources[step.rule] }));
  const standing = check.standing.map(({ grade, source, waived, stack }): Step => ({
    rule: stack ? (waived ? "unstacked" : "stacked") : waived ? "waived" : "standing",
    grade,
    source,
    ...(stack && { amount: stack }),
  }));
  const ungraded = named.filter(({ rule }) => ["rating", "cap", "augment"].includes(rule));
  return { grade, value, steps: [...check.parts, ...ungraded, ...standing, ...named.slice(ungraded.length)] };
}

/** Automatic is a plain success, and Hopeless a failure, both with no die. */
export function percentileLevel({ grade, value }: Graded, die: number | null): Level {
  if (value !== null && die !== null) return levelOfSuccess(die, value);
  return grade === "automatic" ? "success" : "failure";
}

/** For a roll that is made whatever its grade, as to resist: Automatic counts as 100%, and Hopeless has no value. */
export function valueToResist(check: PercentileCheck): number | null {
  const { grade, value } = gradeCheck(check);
  return grade === "automatic" ? 100 : value;
}
