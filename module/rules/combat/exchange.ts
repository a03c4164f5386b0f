/** What an attack roll and a defence roll come to. */

import { leadOf, levelAt, rankOf, valueAgainst, type Seat } from "../contests/opposed.ts";
import { succeeds, type Level } from "../levels.ts";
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
  if (roll?.die == null) return !succeeds(levelAt(resisting.die, resisting.value));
  const value = valueAgainst(roll, resisting);
  if (!succeeds(levelAt(roll.die, value))) return false;
  return rankOf(roll.die, value) >= rankOf(resisting.die, valueAgainst(resisting, roll));
}

/** Only a Success or a Critical gains Special Effects, and against Evade only with the opposed roll too. */
export function resolveExchange(attack: Seat, way: Defence, rolled: Seat = NO_ROLL): Exchange {
  const defence = way === "none" ? NO_ROLL : rolled;
  const striking = valueAgainst(attack, defence);
  const defending = valueAgainst(defence, attack);
  const struck = levelAt(attack.die, striking);
  const defended = levelAt(defence.die, defending);
  const lead = leadOf(struck, defended, { onlySuccessWins: true });
  return {
    values: [striking, defending],
    levels: [struck, defended],
    isHit: way === "evade" ? takesHold(attack, defence) : succeeds(struck),
    isParried: way === "parry" && succeeds(defended),
    winner: lead > 0 ? ATTACKER : lead < 0 ? DEFENDER : undefined,
    effects: Math.abs(lead),
  };
}
