/** Natural healing: the Healing Rate for each whole period, at the level that a wound has when the period starts. */

import { woundAt } from "../combat/figures.ts";
import { ROUND_SECONDS } from "../combat/time.ts";
import { needFlag, needObject, needWhole, refuse } from "../guards.ts";
import { DAY } from "./durations.ts";

export interface Mending {
  value: number;
  max: number;
  /** Seconds of rest towards its next period. */
  spare?: number;
  isTreated?: boolean;
  /** For Health, which has no levels: what each day gives back. */
  daily?: number;
}

export interface Pace {
  rate: number;
  /** Hit Points regained in each round, by a creature that regenerates. */
  regeneration?: number;
}

/** The period of a wound, what each gives back, and the value at which its level is behind it. */
function stageOf({ value, max, isTreated, daily }: Mending, { rate, regeneration }: Pace) {
  const wound = daily && value < max ? "minor" : woundAt(value, max);
  if (wound === "none" || (wound === "major" && !isTreated)) return undefined;
  if (wound === "major") return { period: 30 * DAY, gain: rate, goal: 1 - max };
  if (regeneration) return { period: ROUND_SECONDS, gain: regeneration, goal: max };
  return wound === "serious"
    ? { period: 7 * DAY, gain: rate, goal: 1 }
    : { period: DAY, gain: daily ?? rate, goal: max };
}

/** A level takes one step of this, so ten years cost no more than a day. `used` is the rest that it needed. */
export function mended<M extends Mending>(wound: M, pace: Pace, seconds: number): { wound: M; used: number } {
  const { spare = 0 } = wound;
  let { value } = wound;
  let left = seconds + spare;
  let used = -spare;
  for (let stage; (stage = stageOf({ ...wound, value }, pace));) {
    const periods = Math.min(Math.floor(left / stage.period), Math.ceil((stage.goal - value) / stage.gain));
    if (!periods) return { wound: { ...wound, value, spare: left }, used: seconds };
    value = Math.min(wound.max, value + periods * stage.gain);
    left -= periods * stage.period;
    used += periods * stage.period;
  }
  return { wound: { ...wound, value, spare: 0 }, used: Math.max(0, used) };
}

/** The rest that a wound still needs. Nothing for a Major Wound that has not been treated. */
export function timeToHeal(wound: Mending, pace: Pace): number | undefined {
  const { wound: healed, used } = mended(wound, pace, Infinity);
  return healed.value >= wound.max ? used : undefined;
}

export function naturalHealing(question: {
  value: number;
  max: number;
  rate: number;
  days: number;
  treated?: boolean;
}): number {
  needObject("The argument", question);
  const { value, max, rate, days, treated } = question;
  needWhole("A location's Hit Points", value);
  needWhole("A location's maximum", max, 1);
  needWhole("A Healing Rate", rate, 1);
  needFlag("Whether it is treated", treated);
  if (!Number.isFinite(days) || days < 0) refuse("The days", "a number from 0", days);
  return mended({ value, max, isTreated: treated }, { rate }, Math.round(days * DAY)).wound.value;
}
