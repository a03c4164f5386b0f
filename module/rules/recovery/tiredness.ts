/** Fatigue lifts a level at a time, and how fast depends on what brought it. */

import { FATIGUE } from "../percentile/fatigue.ts";
import { DAY, MINUTE } from "./durations.ts";

export const CAUSES = ["effort", "breath", "blood", "illness"] as const;
export type Cause = (typeof CAUSES)[number];

export interface Tiredness {
  /** The cause of each level. */
  levels: Cause[];
  /** Seconds of rest towards lifting the next. */
  rested: number;
}

export const FRESH: Tiredness = { levels: [], rested: 0 };

/** Past the last level there is only death. */
export function tiredBy({ levels }: Tiredness, causes: readonly Cause[]): { tiredness: Tiredness; isFatal: boolean } {
  const all = [...levels, ...causes];
  return { tiredness: { levels: all.slice(0, FATIGUE.length), rested: 0 }, isFatal: all.length > FATIGUE.length };
}

/** What an illness has taken does not come back while it lasts. `used` is the rest that it needed. */
export function refreshed(tiredness: Tiredness, { rate, isIll }: { rate: number; isIll?: boolean }, seconds: number) {
  const levels = [...tiredness.levels];
  let [left, used] = [seconds + tiredness.rested, -tiredness.rested];
  while (levels.length) {
    const effort = Math.ceil(((FATIGUE[levels.length - 1]?.minutes ?? 0) * MINUTE) / rate);
    const periods = levels.map(
      (cause) => ({ effort, breath: MINUTE, blood: DAY, illness: isIll ? Infinity : DAY })[cause],
    );
    const period = Math.min(...periods);
    if (period === Infinity) break;
    if (period > left) return { tiredness: { levels, rested: left }, used: seconds };
    levels.splice(periods.indexOf(period), 1);
    left -= period;
    used += period;
  }
  return { tiredness: { levels, rested: 0 }, used: Math.max(0, used) };
}
