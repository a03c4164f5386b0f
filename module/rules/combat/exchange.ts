/** What an attack roll and a defence roll come to. */

import { resolveDifferential, resolveOpposed, type Seat } from "../contests/opposed.ts";
import { levelOfSuccess, succeeds, type Level } from "../levels.ts";
import type { Applied } from "./landing/deal.ts";

export const DEFENCES = ["parry", "evade", "none"] as const;
export type Defence = (typeof DEFENCES)[number];

export const [ATTACKER, DEFENDER] = [0, 1];

export interface Exchange {
  /** The attacker's and the defender's, after the reduction over 100%. */
  values: (number | null)[];
  levels: Level[];
  /** The attack succeeded, and was not evaded. */
  isHit: boolean;
  /** A parry succeeded. */
  isParried: boolean;
  /** Who gains Special Effects, and how many. */
  winner?: number;
  effects: number;
  /** What the rolls make of a hit, where the rules go by a margin. */
  force?: Force;
  /** What else the margin earns the attacker, with nothing to pick. */
  earned?: Applied[];
}

export interface Force {
  margin: number;
  /** The damage that the margin adds. */
  extra: number;
  /** The weapon's dice show their highest. */
  isMaximised: boolean;
}

export const NO_ROLL: Seat = { value: null, die: null };

/** A helpless target is hit without a roll. */
export const UNMISSABLE: Exchange = {
  values: [null, null],
  levels: ["success", "failure"],
  isHit: true,
  isParried: false,
  winner: ATTACKER,
  effects: 1,
};

/**
 * The one rule for resisting: a roll takes hold when it succeeded and whoever resists did not win. With no roll to
 * meet, resisting is an ordinary roll.
 */
export function takesHold(roll: Seat | null, resisting: Seat): boolean {
  const { value, die } = resisting;
  if (roll?.die == null) return value === null || die === null || !succeeds(levelOfSuccess(die, value));
  const { levels, winners } = resolveOpposed([roll, resisting], { onlySuccessWins: true });
  return succeeds(levels[0] ?? "failure") && !(winners.length === 1 && winners[0] === 1);
}

/** Only a Success or a Critical gains Special Effects, and against Evade only with the opposed roll too. */
export function resolveExchange(attack: Seat, way: Defence, defence: Seat = NO_ROLL): Exchange {
  const seats = [attack, way === "none" ? NO_ROLL : defence];
  const { values, levels, winners, specialEffects } = resolveDifferential(seats, { onlySuccessWins: true });
  const [isStruck = false, isDefended = false] = levels.map(succeeds);
  const isHit = way === "evade" ? takesHold(attack, defence) : isStruck;
  return {
    values,
    levels,
    isHit,
    isParried: way === "parry" && isDefended,
    winner: winners[0],
    effects: specialEffects,
  };
}
