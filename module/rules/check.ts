import { chancesOf, criticalRange, D100, type Chances, type Level } from "./levels.ts";
import { gradeCheck, percentileLevel, type PercentileCheck } from "./percentile/check.ts";
import { isMarginNeeded } from "./proficiencies/benefits.ts";
import { proficiencyChance, proficiencyOutcome, RESULTS } from "./proficiencies/proficiencies.ts";
import { effectiveLevel, proficiencySteps, taskOf, type ProficiencyCheck } from "./proficiencies/check.ts";
import type { Step } from "./steps.ts";

export type Check = PercentileCheck | ProficiencyCheck;
export type RuleSet = Check["rules"];

/** A check and what its dice showed. There is no die where nothing was rolled. */
export interface Result {
  check: Check;
  die: number | null;
}

/** The value to roll under, or the modifier to add. */
export function valueOf(check: Check): number | null {
  return check.rules === "percentile" ? gradeCheck(check).value : taskOf(check).modifier;
}

/** The working. In a contest, `reduced` is the value after the reduction over 100%. */
export function stepsOf(check: Check, reduced?: number | null): Step[] {
  if (check.rules === "proficiency") return proficiencySteps(check);
  const { value, steps } = gradeCheck(check);
  if (value === null) return steps;
  const final = reduced ?? value;
  if (final !== value) steps.push({ rule: "reduction", amount: final - value, value: final });
  if (final) steps.push({ rule: "critical", value: criticalRange(final) });
  return steps;
}

export function levelOf({ check, die }: Result): Level {
  if (check.rules === "percentile") return percentileLevel(gradeCheck(check), die);
  return die === null ? "success" : proficiencyOutcome(die, taskOf(check));
}

export function marginOf({ check, die }: Result): number | undefined {
  return check.rules === "proficiency" && die !== null ? die + taskOf(check).modifier - check.target : undefined;
}

export function oddsOf(check: Check): Chances {
  if (check.rules === "percentile") {
    const graded = gradeCheck(check);
    return chancesOf(D100.map((die) => percentileLevel(graded, die)));
  }
  const task = taskOf(check);
  return chancesOf(RESULTS[task.dice].map((die) => proficiencyOutcome(die, task)));
}

/** Why the check cannot be attempted, if it cannot. */
export function obstacleTo(check: Check): "hopeless" | "requires" | undefined {
  if (check.rules === "percentile") return gradeCheck(check).grade === "hopeless" ? "hopeless" : undefined;
  return check.requires && effectiveLevel(check) < check.requires ? "requires" : undefined;
}

/** There is no need to roll when even the lowest result succeeds. An attack and a saving throw always can fail. */
export function cannotFail(check: Check): boolean {
  return check.rules === "proficiency" && !isMarginNeeded(check) && proficiencyChance(taskOf(check)) === 1;
}

/**
 * The next attempt, where the rules offer one. A proficiency may be tried without end, at a cumulative −2.
 * A percentile skill gets one more roll after a Failure, a grade harder, which rules out a retry after Herculean.
 */
export function retryOf(result: Result): Check | undefined {
  const { check } = result;
  const level = levelOf(result);
  const next = { ...check, attempt: check.attempt + 1 };
  if (check.rules === "proficiency")
    return check.retry && (level === "failure" || level === "fumble") ? next : undefined;
  if (level !== "failure" || check.attempt > 1) return undefined;
  return obstacleTo(next) ? undefined : next;
}
