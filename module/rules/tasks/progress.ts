/** How an extended task stands, as a plain function of the rolls that have been made for it. */

/** A task is finished at `needed` successes, and lost at `allowed` failures. */
export interface Count {
  needed: number;
  allowed: number;
}

/** Against a rival, these are the rounds that were won and lost. */
export interface Tally {
  successes: number;
  failures: number;
}

/** When a roll was made: in which round, and after how many undoings. */
export interface Timing {
  round: number;
  undoings: number;
}

/**
 * `undone` lists the rounds that the GM has undone, in order. Each takes with it the rolls that had been made for that
 * round or a later one, even those that were still on their way.
 */
export function stands({ round, undoings }: Timing, undone: readonly number[]): boolean {
  return undone.slice(undoings).every((first) => round < first);
}

export interface Progress extends Tally {
  result?: "finished" | "lost";
  /** The round that is being played, or that brought the result. */
  round: number;
  /** The seats that have yet to roll in it. */
  waiting: number[];
}

/**
 * The rolls of a round are made at once, so a task is not lost while the rest of a round could still finish it. A round
 * is over once every seat that is `able` has rolled, or the next has begun.
 */
export function progressOf<Roll extends { seat: number; round: number }>(
  { needed, allowed }: Count,
  rolls: readonly Roll[],
  able: readonly number[],
  score: (round: readonly Roll[], isOver: boolean) => Tally,
): Progress {
  const rounds = [...new Set(rolls.map(({ round }) => round))].sort((a, b) => a - b);
  const tally = { successes: 0, failures: 0 };
  for (const round of rounds) {
    const made = rolls.filter((roll) => roll.round === round);
    const waiting = round === rounds.at(-1) ? able.filter((seat) => made.every((roll) => roll.seat !== seat)) : [];
    const { successes, failures } = score(made, !waiting.length);
    tally.successes += successes;
    tally.failures += failures;
    const isHopeless = tally.failures >= allowed && tally.successes + waiting.length < needed;
    if (tally.successes >= needed) return { ...tally, round, waiting: [], result: "finished" };
    if (isHopeless) return { ...tally, round, waiting: [], result: "lost" };
    if (waiting.length) return { ...tally, round, waiting };
  }
  return { ...tally, round: (rounds.at(-1) ?? 0) + 1, waiting: [...able] };
}
