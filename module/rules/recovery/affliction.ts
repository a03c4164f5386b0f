/** A poison or a disease that has taken hold. Its dice are all thrown at the start, so its course is a matter of the clock. */

import type { Source } from "../steps.ts";

export const CURES = ["", "first-aid", "healing"] as const;

/** A toll that it takes: once, or `every` so many seconds until it ends. */
export interface Toll {
  at: number;
  every: number;
  fatigue: number;
  damage: number;
  location: string;
}

export interface Affliction {
  id: string;
  name: Source;
  /** When it shows, and when it ends by itself. */
  onset: number;
  end: number | null;
  cure: (typeof CURES)[number];
  tolls: Toll[];
  /** The tolls up to this time have been taken. */
  counted: number;
}

/** A toll that heals as fast as it falls could go on for ever, so it comes this often at most. */
export const MOST_TOLLS = 1000;

/** When the first toll after those that have been taken falls due. */
export function nextDue({ at, every }: Toll, { counted, end }: Affliction): number {
  if (counted < at) return at;
  const taken = every ? Math.floor((counted - at) / every) + 1 : Infinity;
  const due = taken < MOST_TOLLS ? at + taken * every : Infinity;
  return due < (end ?? Infinity) ? due : Infinity;
}

export function isDue(affliction: Affliction, time: number): boolean {
  return (affliction.end ?? Infinity) <= time || affliction.tolls.some((toll) => nextDue(toll, affliction) <= time);
}
