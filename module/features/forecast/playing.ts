/** Plays many fights, without holding up the page. */

import type { Dice } from "../../rules/forecast/dice.ts";
import { Fight } from "../../rules/forecast/fight.ts";
import type { LineUp } from "../../rules/forecast/line-up.ts";
import { Tally, type Forecast } from "../../rules/forecast/tally.ts";
import { Pace } from "../../core/slices.ts";

/** So many give each chance to within a point in a hundred. */
export const USUAL_FIGHTS = 10_000;

/** In milliseconds: until the first figures are shown, and then between showings. */
const [FIRST_LOOK, NEXT_LOOK] = [100, 400];

/** Not Foundry's dice, which a module may fetch from afar or keep statistics on. */
const anyOf = (count: number) => Math.floor(Math.random() * count);
const DICE: Dice = { face: (faces) => 1 + anyOf(faces), lot: anyOf };

interface Playing {
  fights: number;
  /** In milliseconds. A great battle stops early, with a wider margin of error. */
  patience?: number;
  signal?: AbortSignal;
  /** Is given the figures so far. */
  show?(forecast: Forecast): void;
}

/** Stops early once the signal is aborted. */
export async function play(lineUp: LineUp, { fights, patience = Infinity, signal, show }: Playing): Promise<Forecast> {
  const [fight, tally, pace] = [new Fight(lineUp, DICE), new Tally(), new Pace()];
  const start = performance.now();
  let look = FIRST_LOOK;
  while (tally.fights < fights) {
    tally.add(fight.play());
    if (!pace.isDue) continue;
    const elapsed = performance.now() - start;
    if (elapsed > patience) break;
    if (elapsed > look) {
      look = elapsed + NEXT_LOOK;
      show?.(tally.forecast);
    }
    await pace.pause();
    if (signal?.aborted) break;
  }
  return tally.forecast;
}
