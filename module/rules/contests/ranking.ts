import { needFlag, needList, needObject, needWhole, refuse } from "../guards.ts";
import { LIMITS } from "../limits.ts";

/**
 * Both rule sets settle a contest by rank: the higher rank wins, and a shared best rank draws.
 * The two lowest ranks are the exception: when they are shared, nobody wins.
 */
export const FUMBLED = 0;
export const FAILED = 1;

export interface ContestOptions {
  /** Whether a lone Failure is denied its win over a Fumble. */
  onlySuccessWins?: boolean;
  /** Each seat's side, counted from 0. A side is as good as its best seat. Without it, each seat stands alone. */
  teams?: readonly number[];
}

export interface OpposedOdds {
  /** The chance that each side wins. */
  wins: number[];
  draw: number;
  /** No winner and no draw. */
  allFail: number;
}

/** A contest needs two sides. */
export function needContest(seats: readonly unknown[], options: ContestOptions): void {
  needList("The seats", seats);
  if (seats.length < 2) refuse("The seats", "two or more", seats);
  needObject("The options", options);
  const { onlySuccessWins, teams } = options;
  needFlag("onlySuccessWins", onlySuccessWins);
  if (teams === undefined) return;
  needList("The teams", teams);
  if (teams.length !== seats.length) refuse("The teams", "one for each seat", teams);
  for (const team of teams) needWhole("A team", team, 0, LIMITS.seats);
  if (new Set(teams).size < 2) throw new RangeError("The seats must not all be in one team.");
}

/** The seats that hold the best rank: one side's for a win, several sides' for a draw, and none where nobody wins. */
export function winnersOf(ranks: readonly number[], { onlySuccessWins, teams }: ContestOptions): number[] {
  const best = Math.max(...ranks);
  const seats = [...ranks.keys()].filter((seat) => ranks[seat] === best);
  if (best > FAILED) return seats;
  const alone = new Set(seats.map((seat) => teams?.[seat] ?? seat)).size === 1;
  return alone && !onlySuccessWins ? seats : [];
}

/**
 * For each side and rank, how many rolls leave all of the side's seats at that rank or lower, out of `all`.
 * Counts are scaled by powers of two, which keeps small contests exact and `all` near 1 in large ones.
 */
function tally(rolls: readonly (readonly number[])[], rankCount: number, teams?: readonly number[]) {
  const sides: (number[] | undefined)[] = [];
  let all = 1;
  rolls.forEach((ranks, seat) => {
    const oneRoll = 2 ** -Math.round(Math.log2(all * ranks.length));
    all *= ranks.length * oneRoll;
    const counts = new Array<number>(rankCount).fill(0);
    for (const rank of ranks) counts[rank] = (counts[rank] ?? 0) + oneRoll;
    const side = teams?.[seat] ?? seat;
    const teammates = sides[side];
    let atMost = 0;
    for (let rank = 0; rank < rankCount; rank++) {
      atMost += counts[rank] ?? 0;
      counts[rank] = atMost * (teammates?.[rank] ?? 1);
    }
    sides[side] = counts;
  });
  // A team number that no seat has is below every rank.
  return { sides: Array.from(sides, (counts) => counts ?? new Array<number>(rankCount).fill(1)), all };
}

/**
 * Exact odds, given the rank of each equally likely roll of each seat. A side wins at a rank when it lands there and
 * every other side lands lower. Running products over the sides before and after it make that linear in the seats.
 */
export function oddsByRank(
  rolls: readonly (readonly number[])[],
  rankCount: number,
  options: ContestOptions,
): OpposedOdds {
  const { sides, all } = tally(rolls, rankCount, options.teams);
  const wins = sides.map(() => 0);
  const aloneSoFar = sides.map(() => 0);
  let draw = 0;
  let allFail = sides.reduce((product, side) => product * (side[FUMBLED] ?? 0), 1);

  for (let rank = FAILED; rank < rankCount; rank++) {
    // Of the sides so far: none, exactly one, or several are at this rank, and the rest are below it.
    let none = 1;
    let one = 0;
    let several = 0;
    for (let side = 0; side < sides.length; side++) {
      const below = sides[side]?.[rank - 1] ?? 0;
      const at = (sides[side]?.[rank] ?? 0) - below;
      aloneSoFar[side] = none * at;
      several = several * (below + at) + one * at;
      one = one * below + none * at;
      none *= below;
    }

    if (rank === FAILED) allFail += several;
    else draw += several;
    if (rank === FAILED && options.onlySuccessWins) {
      allFail += one;
      continue;
    }
    for (let side = sides.length - 1, laterBelow = 1; side >= 0; side--) {
      wins[side] = (wins[side] ?? 0) + (aloneSoFar[side] ?? 0) * laterBelow;
      laterBelow *= sides[side]?.[rank - 1] ?? 0;
    }
  }

  return { wins: wins.map((count) => count / all), draw: draw / all, allFail: allFail / all };
}
