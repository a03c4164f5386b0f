/** The hours for which someone has rested already, so that a clock that is turned back heals nobody twice. */

import { HOUR } from "./durations.ts";
import type { Stretch } from "./passing.ts";

export interface Rests {
  /** The latest, with those that touch joined into one. */
  stretches: Stretch[];
  /** Seconds of rest past the last whole hour. */
  spare: number;
}

export interface Resting {
  stretch: Stretch;
  /** The seconds of it that counted. */
  rest: number;
}

export const NO_RESTS: Rests = { stretches: [], spare: 0 };

const REMEMBERED = 10;

export function withRest({ stretches, spare }: Rests, { stretch: [from, to], rest }: Resting): Rests {
  const touching = stretches.filter(([start, end]) => start <= to && from <= end);
  const joined = [
    Math.min(from, ...touching.map(([start]) => start)),
    Math.max(to, ...touching.map(([, end]) => end)),
  ] as const;
  const apart = stretches.filter((stretch) => !touching.includes(stretch));
  return { stretches: [...apart, joined].slice(-REMEMBERED), spare: (spare + rest) % HOUR };
}

export function wholeHours({ spare }: Rests, rest: number): number {
  return Math.floor((spare + rest) / HOUR);
}
