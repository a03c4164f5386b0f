import { needList, needObject, needWhole, refuse } from "../guards.ts";
import { D100, levelOfSuccess, LEVELS, needD100, succeeds, type Level } from "../levels.ts";
import {
  FAILED,
  FUMBLED,
  needContest,
  oddsByRank,
  winnersOf,
  type ContestOptions,
  type OpposedOdds,
} from "./ranking.ts";

/** A seat that is Hopeless, or does not resist, has no value and no die. */
export interface Seat {
  value: number | null;
  die: number | null;
}

export interface Resolution {
  /** The values after the reduction over 100%. */
  values: (number | null)[];
  levels: Level[];
  winners: number[];
}

/** Everyone loses as much as the highest value is over 100. */
export function reducedBy(highest: number, value: number): number {
  return Math.max(0, value - Math.max(0, highest - 100));
}

export function reduced(values: readonly (number | null)[]): (number | null)[] {
  for (const value of values) if (value !== null) needWhole("A seat's value", value);
  const highest = Math.max(...values.map((value) => value ?? 0));
  return values.map((value) => (value === null ? null : reducedBy(highest, value)));
}

/** A seat's value against one other. A seat that did not roll is left out of the reduction, whatever its value. */
export function valueAgainst({ value, die }: Seat, other: Seat): number | null {
  if (value === null || die === null) return null;
  return reducedBy(Math.max(value, other.die === null ? 0 : (other.value ?? 0)), value);
}

/** A seat without a die counts as a Failure. */
export function levelAt(die: number | null, value: number | null | undefined): Level {
  return die === null || value == null ? "failure" : levelOfSuccess(die, value);
}

/** Successes rank by their die, up to 95, and Criticals above them: there are at most ten of those at 100%. */
const BEST_SUCCESS = FAILED + 95;
const RANK_COUNT = BEST_SUCCESS + 11;

export function rankOf(die: number | null, value: number | null | undefined): number {
  const level = levelAt(die, value);
  if (level === "fumble") return FUMBLED;
  if (level === "failure") return FAILED;
  return (level === "critical" ? BEST_SUCCESS : FAILED) + (die ?? 0);
}

function levelsOf(seats: readonly Seat[]): Omit<Resolution, "winners"> {
  for (const seat of seats) {
    needObject("A seat", seat);
    if (seat.die !== null) needD100(seat.die);
  }
  // A seat that did not roll is left out of the reduction, whatever its value.
  const values = reduced(seats.map(({ value, die }) => (die === null ? null : value)));
  return { values, levels: seats.map(({ die }, seat) => levelAt(die, values[seat])) };
}

/** The best level wins. Among equal Criticals or Successes the highest die wins, and equal dice draw. */
export function resolveOpposed(seats: readonly Seat[], options: ContestOptions = {}): Resolution {
  needContest(seats, options);
  const { values, levels } = levelsOf(seats);
  const ranks = seats.map(({ die }, seat) => rankOf(die, values[seat]));
  return { values, levels, winners: winnersOf(ranks, options) };
}

function needDifferential(seats: readonly unknown[], options: ContestOptions): void {
  needContest(seats, options);
  if (seats.length > 2) refuse("The seats of a differential roll", "two", seats);
}

/** The first seat's lead in levels, or the second's as a negative number. */
export function leadOf(first: Level, second: Level, { onlySuccessWins }: ContestOptions): number {
  if (onlySuccessWins && !succeeds(first) && !succeeds(second)) return 0;
  return LEVELS.indexOf(second) - LEVELS.indexOf(first);
}

/** Each keeps its own result, and the higher level gains Special Effects equal to the gap. */
export function resolveDifferential(
  seats: readonly Seat[],
  options: ContestOptions = {},
): Resolution & { specialEffects: number } {
  needDifferential(seats, options);
  const { values, levels } = levelsOf(seats);
  const [first = "failure", second = "failure"] = levels;
  const lead = leadOf(first, second, options);
  return { values, levels, winners: lead ? [lead > 0 ? 0 : 1] : [], specialEffects: Math.abs(lead) };
}

export interface OddsOptions extends ContestOptions {
  /** The dice of seats that have already rolled. */
  dice?: readonly (number | null | undefined)[];
}

/** What `measure` gives for each roll that each seat may still make. */
function prospects<T>(
  values: readonly (number | null)[],
  { dice = [] }: OddsOptions,
  measure: (die: number, value: number | null) => T,
): T[][] {
  needList("The dice", dice);
  return reduced(values).map((value, seat) => {
    const known = dice[seat];
    if (known == null) return D100.map((die) => measure(die, value));
    needD100(known);
    return [measure(known, value)];
  });
}

export function opposedOdds(values: readonly (number | null)[], options: OddsOptions = {}): OpposedOdds {
  needContest(values, options);
  return oddsByRank(prospects(values, options, rankOf), RANK_COUNT, options);
}

/** The chance of each lead, from three Special Effects for the first seat, through none, to three for the second. */
export function differentialOdds(
  values: readonly (number | null)[],
  options: OddsOptions = {},
): { lead: number; chance: number }[] {
  needDifferential(values, options);
  const [first = [], second = []] = prospects(values, options, levelAt);
  const count = (levels: Level[], level: Level) => levels.filter((rolled) => rolled === level).length;
  return [3, 2, 1, 0, -1, -2, -3].map((lead) => {
    let pairs = 0;
    for (const mine of LEVELS) {
      for (const theirs of LEVELS) {
        if (leadOf(mine, theirs, options) === lead) pairs += count(first, mine) * count(second, theirs);
      }
    }
    return { lead, chance: pairs / (first.length * second.length) };
  });
}
