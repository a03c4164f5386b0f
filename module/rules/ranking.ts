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

/** The seats that hold the best rank: one side's for a win, several sides' for a draw, and none where nobody wins. */
export function winnersOf(ranks: readonly number[], { onlySuccessWins, teams }: ContestOptions): number[] {
  const best = Math.max(...ranks);
  const seats = [...ranks.keys()].filter((seat) => ranks[seat] === best);
  if (best > FAILED) return seats;
  const alone = new Set(seats.map((seat) => teams?.[seat] ?? seat)).size === 1;
  return best === FAILED && alone && !onlySuccessWins ? seats : [];
}

/** Rolls are counted in 128ths: a power of two keeps small contests exact, and large ones within range. */
const ONE_ROLL = 1 / 128;

/** For each side and rank, how many rolls leave all of the side's seats at that rank or lower. */
function tally(rolls: readonly (readonly number[])[], rankCount: number, teams?: readonly number[]): number[][] {
  const sides: number[][] = [];
  rolls.forEach((ranks, seat) => {
    const counts = new Array<number>(rankCount).fill(0);
    for (const rank of ranks) counts[rank] = (counts[rank] ?? 0) + ONE_ROLL;
    const side = teams?.[seat] ?? seat;
    const teammates = sides[side];
    let atMost = 0;
    for (let rank = 0; rank < rankCount; rank++) {
      atMost += counts[rank] ?? 0;
      counts[rank] = atMost * (teammates?.[rank] ?? 1);
    }
    sides[side] = counts;
  });
  return sides;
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
  const sides = tally(rolls, rankCount, options.teams);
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

  const all = rolls.reduce((product, ranks) => product * ranks.length * ONE_ROLL, 1);
  return { wins: wins.map((count) => count / all), draw: draw / all, allFail: allFail / all };
}
