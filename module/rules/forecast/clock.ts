import { ROUND_SECONDS, turnAt, type Now, type Until } from "../combat/time.ts";
import { COMBAT } from "./line-up.ts";

/** An end that comes as soon as either of two does, where both are counted in one combat. */
export function soonest(first: Until, second: Until | undefined): Until {
  if (!second) return first;
  const least = (one?: number, other?: number) => (one === undefined || (other ?? one) < one ? other : one);
  return {
    round: least(first.round, second.round),
    pass: least(first.pass, second.pass),
    time: least(first.time, second.time),
  };
}

/** Where the fight that is being played stands. */
export class Clock {
  private readonly start: number;
  round = 0;
  /** Counted from the start of the fight. */
  pass = 0;
  isFirstPass = true;
  /** The seat whose turn it is. */
  turn = 0;

  constructor(start: number) {
    this.start = start;
  }

  reset(): void {
    this.round = this.pass = this.turn = 0;
  }

  startPass(turn: number, { isNewRound }: { isNewRound: boolean }): void {
    this.round += Number(isNewRound);
    this.pass++;
    this.isFirstPass = isNewRound;
    this.turn = turn;
  }

  nowAt(seat: number): Now {
    const { round, pass, isFirstPass } = this;
    const place = { combat: COMBAT, round, pass, isFirstPass, turn: turnAt(seat, this.turn) };
    return { time: this.start + (round - 1) * ROUND_SECONDS, place };
  }
}
