/** Recovers how a text was laid out, before anything is made of what it says. */

import type { Line } from "../line.ts";
import type { ScoreNames } from "../meaning/scores.ts";
import { markFurniture } from "./furniture.ts";
import { separatePanels } from "./panels.ts";
import { readRows } from "./rows.ts";
import { unstack } from "./tables.ts";

/** `tick` is called for each line in each pass. */
export function layOut(text: string, first: number, names: ScoreNames, tick: () => void): Line[] {
  const lines = separatePanels(unstack(readRows(text, first, tick), names, tick), tick);
  markFurniture(lines, names, tick);
  return lines;
}
