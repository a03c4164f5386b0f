/** What levels of proficiency and scores of attributes cost, in building and afterwards. */

import { AVERAGE_SCORE } from "../proficiencies/proficiencies.ts";
import { sum } from "../steps.ts";

/** What a new character has to spend, until the GM says otherwise. */
export const STARTING_POINTS = { proficiencies: 50, attributes: 15 };

/** The scores that a new character can buy. */
export const SCORE_RANGE = { min: 3, max: 18 };

/** Each level costs its own number: III is 1 + 2 + 3 from nothing, and 3 from II. */
export function costOfLevels(from: number, to: number): number {
  return to > from ? ((to - from) * (to + from + 1)) / 2 : 0;
}

/** A point for each above 10. Each below 10 gives one back. */
export function costOfScores(scores: readonly number[]): number {
  return sum(scores.map((score) => score - AVERAGE_SCORE));
}

/** A proficiency in a build. The levels that the sheet has `held` already are free. */
export interface Taken {
  key: string;
  level: number;
  held?: number;
}

export function costOfPicks(picks: readonly Taken[]): number {
  return sum(picks.map(({ level, held = 0 }) => costOfLevels(held, level)));
}

/** What a proficiency requires, by the keys of picks. */
export type Requirements = (key: string) => readonly Taken[];

/** The picks, with one at a level or above it, and with all that this requires. Requirements may run in a circle. */
function withPick(picks: readonly Taken[], wanted: Taken, requirementsOf: Requirements): readonly Taken[] {
  const index = picks.findIndex(({ key }) => key === wanted.key);
  const known = picks[index];
  if (known && known.level >= wanted.level) return picks;
  const next = known ? picks.with(index, { ...known, level: wanted.level }) : [...picks, wanted];
  return requirementsOf(wanted.key).reduce<readonly Taken[]>(
    (all, needed) => withPick(all, needed, requirementsOf),
    next,
  );
}

/** Spends what is left of some points on the `wanted` proficiencies, the lowest first. No pick is lowered. */
export function suggestLevels(
  picks: readonly Taken[],
  wanted: readonly string[],
  points: number,
  requirementsOf: Requirements,
): Taken[] {
  const levelOf = (key: string) => picks.find((pick) => pick.key === key)?.level ?? 0;
  for (;;) {
    const raised = wanted
      .toSorted((a, b) => levelOf(a) - levelOf(b))
      .map((key) => withPick(picks, { key, level: levelOf(key) + 1 }, requirementsOf))
      .find((next) => costOfPicks(next) <= points);
    if (!raised) return [...picks];
    picks = raised;
  }
}

/** A suggestion takes an attribute past this score only once all the others have reached it. */
const CEILING = 14;

/** Spends what is left of some points on attributes: first on those that are `wanted`, and the lowest first. */
export function suggestScores(
  given: Readonly<Record<string, number>>,
  wanted: readonly string[],
  points: number,
): Record<string, number> {
  const scores = { ...given };
  const scoreOf = (key: string) => scores[key] ?? SCORE_RANGE.max;
  const lowestOf = (keys: readonly string[], below: number) =>
    keys.filter((key) => scoreOf(key) < below).sort((a, b) => scoreOf(a) - scoreOf(b))[0];
  for (let left = points - costOfScores(Object.values(scores)); left > 0; left--) {
    const lowest = lowestOf(wanted, CEILING) ?? lowestOf(Object.keys(scores), SCORE_RANGE.max);
    if (!lowest) break;
    scores[lowest] = scoreOf(lowest) + 1;
  }
  return scores;
}
