/** The exact chance of finishing an extended task. */

import { needChance, needObject, needWhole, refuse } from "../guards.ts";
import { sum } from "../steps.ts";
import type { Count, Tally } from "./progress.ts";

/** One way in which a round may go. */
export interface Turnout extends Tally {
  chance: number;
}

const LARGEST_COUNT = 1000;
const ROUNDING = 1e-9;

/** A round that is won, is lost, or counts for neither. */
export function singleRound(success: number, failure: number): Turnout[] {
  return [
    { successes: 1, failures: 0, chance: success },
    { successes: 0, failures: 1, chance: failure },
    { successes: 0, failures: 0, chance: Math.max(0, 1 - success - failure) },
  ];
}

/** A round in which each of some rolls counts, given the chance that each succeeds. */
export function teamRound(chances: readonly number[]): Turnout[] {
  const bySuccesses = chances.reduce(
    (before, chance) => [...before, 0].map((same, count) => same * (1 - chance) + (before[count - 1] ?? 0) * chance),
    [1],
  );
  return bySuccesses.map((chance, successes) => ({ successes, failures: chances.length - successes, chance }));
}

/**
 * The chance of reaching what is still `needed` in time, where the present round ends as `first` and every later one
 * goes as `round`. One round that reaches both counts finishes the task.
 */
export function chanceOfFinishing({ needed, allowed }: Count, round: readonly Turnout[], first = round): number {
  // A round that counts for neither is simply played again.
  const moving = round.filter(({ successes, failures }) => successes || failures);
  const total = sum(moving.map(({ chance }) => chance));
  const width = Math.max(0, allowed) + 1;
  const known = new Float64Array((Math.max(0, needed) + 1) * width);

  function after(turnouts: readonly Turnout[], toWin: number, toLose: number): number {
    let finishes = 0;
    for (const { successes, failures, chance } of turnouts) {
      if (successes >= toWin) finishes += chance;
      else if (failures < toLose) finishes += chance * (known[(toWin - successes) * width + toLose - failures] ?? 0);
    }
    return finishes;
  }

  for (let toWin = 1; total && toWin <= needed; toWin++)
    for (let toLose = 1; toLose <= allowed; toLose++)
      known[toWin * width + toLose] = after(moving, toWin, toLose) / total;
  return Math.min(1, after(first, needed, allowed));
}

/** The chance of `needed` successes before `allowed` failures, given the chance of each in one round. */
export function taskOdds(task: Count & { success: number; failure: number }): number {
  needObject("The argument", task);
  const { success, failure, needed, allowed } = task;
  needChance("The chance of a success", success);
  needChance("The chance of a failure", failure);
  if (success + failure > 1 + ROUNDING) refuse("The two chances together", "1 or less", success + failure);
  needWhole("The successes needed", needed, 1, LARGEST_COUNT);
  needWhole("The failures allowed", allowed, 1, LARGEST_COUNT);
  return chanceOfFinishing(task, singleRound(success, failure), teamRound([]));
}
