/** Some PDF readers copy a table with each cell on a line of its own. This puts the cells together again. */

import type { Line } from "../line.ts";
import { isFigure } from "../meaning/labels.ts";
import type { ScoreNames } from "../meaning/scores.ts";
import { meaningOf } from "../vocabulary/index.ts";
import { isValue, kindOf, plainHead, strayLine, type Unstacked } from "./heads.ts";
import { isProof, kindFor } from "./panels.ts";

/** No table has more heads. */
const MOST_HEADS = 60;
const LONGEST_CELL = 40;

/** The cells from an index on, for as long as they fit. */
function runAt(rows: readonly Line[], start: number, fits: (text: string) => boolean, most = MOST_HEADS): Line[] {
  const run: Line[] = [];
  for (let row = rows[start]; row && run.length < most; row = rows[start + run.length]) {
    if (row.cells || row.heading || row.text.length > LONGEST_CELL || !fits(row.text)) break;
    run.push(row);
  }
  return run;
}

function rowOf(first: Line, texts: string[], cells?: string[]): Line {
  const text = texts.join(" ");
  return { ...first, raw: texts.join(cells ? "\t" : " "), text, rest: text, cells };
}

const textsOf = (lines: readonly Line[]) => lines.map(({ text }) => text);
const isBareValue = (text: string) => isValue(text) && !/\p{L}{4}/u.test(text);

/** A column of heads, and then the column of their values. If one is missing, nothing says whose. */
function pairsAt(rows: readonly Line[], start: number, names: ScoreNames): Unstacked | undefined {
  const isHead = (text: string) =>
    !/\d/.test(text) && (kindOf(plainHead(text), names) === "number" || isFigure(meaningOf("labels", text)));
  const heads = runAt(rows, start, isHead);
  const values = heads.length > 1 ? runAt(rows, start + heads.length, isBareValue) : [];
  if (values.length < 2) return undefined;
  const lines =
    heads.length === values.length
      ? heads.map((head, at) => rowOf(head, [head.text, values[at]?.text ?? ""]))
      : [...heads, ...values].flatMap((line) => strayLine(line, [line.text]));
  return { lines, end: start + heads.length + values.length };
}

/** The heads of a table of weapons or locations, and then its rows for as long as each is whole. */
function thingsAt(rows: readonly Line[], start: number): Unstacked | undefined {
  const heads = runAt(rows, start, (text) => !!meaningOf("columns", text), 9);
  const columns = heads.map(({ text }) => meaningOf("columns", text) ?? "");
  const kind = kindFor(columns);
  if (!kind || !heads[0] || new Set(columns).size < columns.length) return undefined;
  const proofAt = columns.indexOf(kind === "weapon" ? "damage" : "faces");
  const lines = [rowOf(heads[0], textsOf(heads), textsOf(heads))];
  let end = start + heads.length;
  for (;;) {
    const cells = runAt(rows, end, (text) => !text.includes(":"), heads.length);
    if (!cells[0] || cells.length < heads.length || !isProof(kind, cells[proofAt]?.text ?? "")) break;
    // The next row's proof comes early where this row has lost a cell.
    const ahead = rows.slice(end + heads.length, end + heads.length + proofAt);
    if (kind === "weapon" && ahead.some(({ text }) => isProof(kind, text))) break;
    lines.push({ ...rowOf(cells[0], textsOf(cells), textsOf(cells)), apart: false });
    end += heads.length;
  }
  return lines.length > 1 ? { lines, end } : undefined;
}

export function stackAt(rows: readonly Line[], start: number, names: ScoreNames): Unstacked | undefined {
  return thingsAt(rows, start) ?? pairsAt(rows, start, names);
}
