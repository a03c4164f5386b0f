import type { Line } from "../line.ts";
import type { ScoreNames } from "../meaning/scores.ts";
import { acrossTable } from "./across.ts";
import { downTable } from "./down.ts";
import { gridsFor } from "./grids.ts";
import type { Unstacked } from "./heads.ts";
import { stackAt } from "./stacks.ts";

const LONGEST_HEADER = 5000;

function tableAt(rows: readonly Line[], start: number, names: ScoreNames): Unstacked | undefined {
  const header = rows[start];
  // Heads and names are words, and a rating or a score among them makes the line something else.
  if (!header || header.raw.length > LONGEST_HEADER || !/\p{L}{2}/u.test(header.text)) return undefined;
  if (/\d ?%/.test(header.text) || names.find(header.text)) return undefined;
  for (const grid of gridsFor(header)) {
    const table = acrossTable(rows, start, grid, names) ?? downTable(rows, start, grid, names);
    if (table) return table;
  }
  return undefined;
}

/** Rewrites each table of creatures as a line for each cell, and mends each stack of cells. Other lines pass through. */
export function unstack(rows: readonly Line[], names: ScoreNames, tick: () => void): Line[] {
  const lines: Line[] = [];
  for (let index = 0; index < rows.length;) {
    tick();
    const table = stackAt(rows, index, names) ?? tableAt(rows, index, names);
    for (const line of table?.lines ?? rows.slice(index, index + 1)) lines.push(line);
    index = table?.end ?? index + 1;
  }
  return lines;
}
