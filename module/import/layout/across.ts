/** A table with a row of heads, and a creature to each row below it. */

import type { Line } from "../line.ts";
import type { ScoreNames } from "../meaning/scores.ts";
import { plainNumber } from "../numbers.ts";
import { sum } from "../../rules/steps.ts";
import { meaningOf } from "../vocabulary/index.ts";
import type { Grid } from "./grids.ts";
import {
  creatureLines,
  fieldLines,
  hasDice,
  isValue,
  kindOf,
  plainHead,
  strayLine,
  type HeadKind,
  type Unstacked,
} from "./heads.ts";
import { filled } from "./rows.ts";

interface Row {
  at: number;
  cells: string[];
  /** Otherwise it is a subheading, a row of units, or too wide to be read. */
  fits: boolean;
}

interface Columns {
  heads: string[];
  kinds: HeadKind[];
}

/** So many rows on end that do not fit are the end of the table. */
const MISFITS = 4;

function columnsOf(cells: string[], grid: Grid, names: ScoreNames): Columns | undefined {
  const heads = filled(cells.map(plainHead));
  if (grid.isLoose && meaningOf("labels", heads[0] ?? "") === "characteristics") heads.shift();
  if (heads.length < 2 || heads.some((head) => /^[-+]?\d+%?$/.test(head))) return undefined;
  const kinds = heads.map((head) => kindOf(head, names));
  const numbers = kinds.filter((kind) => kind === "number").length;
  const hasSkills = heads.some((head) => meaningOf("labels", head) === "skills");
  const isHeader = grid.isLoose
    ? heads.filter((head) => names.has(head)).length > Math.max(1, heads.length / 2)
    : numbers > 1 || (kinds.includes("name") && (numbers > 0 || hasSkills));
  return isHeader ? { heads, kinds } : undefined;
}

/** Where only spaces part the cells, the words before the first number are one name. */
function withWholeName(cells: string[], { heads, kinds }: Columns): string[] {
  const surplus = cells.length - heads.length;
  const name = cells.slice(0, surplus + 1);
  return kinds[0] === "name" && surplus > 0 && !name.some(isValue)
    ? [name.join(" "), ...cells.slice(surplus + 1)]
    : cells;
}

function holdsNumbers(cells: string[], { heads, kinds }: Columns, names: ScoreNames): boolean {
  const name = cells[kinds.indexOf("name")] ?? "";
  if (names.has(name) || kindOf(name, names) === "label") return false;
  const expected = cells.filter((cell, column) => cell && kinds[column] === "number");
  const lists = cells.filter(
    (cell, column) => meaningOf("labels", heads[column] ?? "") === "skills" && /\d/.test(cell),
  );
  const values = expected.filter(isValue).length + lists.length;
  return values > 0 && values * 2 >= expected.length;
}

function bodyOf(rows: readonly Line[], start: number, grid: Grid, columns: Columns, names: ScoreNames) {
  const { heads } = columns;
  const body: Row[] = [];
  let [end, kept] = [start, 0];
  for (let index = start; body.length - kept < MISFITS;) {
    const row = rows[index];
    if (!row || row.ruled) break;
    const { cells: all, next } = grid.read(rows, index);
    const cells = filled(grid.isLoose ? withWholeName(all, columns) : all);
    const isNarrow = grid.isLoose ? cells.length < heads.length : row.apart && all.length * 2 <= heads.length;
    const hasNumbers = !isNarrow && holdsNumbers(cells, columns, names);
    index = next;
    // A long table repeats its header on each page.
    if (cells.map(plainHead).join() === heads.join() && columns.kinds.includes("name")) continue;
    // Words where numbers belong are a row of units if they come first, and otherwise head another table.
    const isHeader = cells.some((cell, column) => columns.kinds[column] === "number" && /^\p{L}{4}/u.test(cell));
    const isOwn = all.length >= heads.length && !columnsOf(cells, grid, names) && (!isHeader || !body.length);
    const isPart = cells.length < 2 || isOwn;
    if (grid.isLoose ? !hasNumbers || cells.length > heads.length : !hasNumbers && !isPart) break;
    body.push({ at: row.at, cells, fits: hasNumbers && cells.length <= heads.length });
    if (hasNumbers) [end, kept] = [index, body.length];
    else if (kept > 0 && !columns.kinds.includes("name") && cells.length < 2) break;
  }
  return { body: body.slice(0, kept), end };
}

/** With no head that says so, the names are in the first column of words. */
function nameColumn(body: readonly Row[], { kinds }: Columns): number {
  if (kinds.includes("name")) return kinds.indexOf("name");
  const isWords = (column: number) => body.every(({ cells, fits }) => !fits || /^\D/.test(cells[column] ?? ""));
  return kinds.findIndex((kind, column) => !kind && isWords(column));
}

const namesARoll = (name: string) => ["dice", "average"].includes(meaningOf("terms", name) ?? "");

/** A row of dice and the row of averages below it are one creature. */
function withAverages(body: readonly Row[], nameAt: number, { kinds }: Columns): Row[] {
  const isRolled = ({ cells }: Row) => cells.some((cell, column) => kinds[column] === "number" && hasDice(cell));
  const merged: Row[] = [];
  for (const row of body) {
    const [above, name = ""] = [merged.at(-1), row.cells[nameAt]];
    if (!above?.fits || !row.fits || isRolled(above) === isRolled(row) || (name && !namesARoll(name))) {
      merged.push(row);
      continue;
    }
    const cells = kinds.map((_, column) => [...new Set([above.cells[column], row.cells[column]])].join(" ").trim());
    if (nameAt >= 0) cells[nameAt] = namesARoll(above.cells[nameAt] ?? "") ? "" : (above.cells[nameAt] ?? "");
    merged.splice(-1, 1, { ...above, cells });
  }
  return merged;
}

/** By its name, or because it adds up the rows above it. */
function isTotal(row: Row, above: readonly Row[], nameAt: number, { kinds }: Columns): boolean {
  const name = row.cells[nameAt] ?? "";
  const term = meaningOf("terms", name.replace(/ \(.*\)$/, ""));
  if (term === "total" || (term === "average" && above.length > 0)) return true;
  // A row with a name could add up by chance, unless it does so in several columns.
  if (name && kinds.filter((kind, column) => kind === "number" && row.cells[column]).length < 3) return false;
  const numberIn = ({ cells }: Row, column: number) => parseInt(plainNumber(cells[column] ?? "")) || 0;
  const addsUp = (column: number) => numberIn(row, column) === sum(above.map((other) => numberIn(other, column)));
  return above.length > 1 && kinds.every((kind, column) => kind !== "number" || !row.cells[column] || addsUp(column));
}

/** A column of ratings or of damage goes with the column of names before it. */
function fieldsIn(row: Row, nameAt: number, { heads }: Columns): Line[] {
  const cells = [...row.cells];
  for (let column = heads.length - 1; column > 0; column--) {
    const [head = "", cell = "", before = ""] = [heads[column], cells[column], cells[column - 1]];
    const isRating = head === "%" || meaningOf("terms", head) === "value";
    if (!cell || !before || isValue(before) || column - 1 === nameAt) continue;
    if (!isRating && meaningOf("columns", head) !== "damage") continue;
    cells.splice(column - 1, 2, `${before} ${plainNumber(cell)}`, "");
  }
  return heads.flatMap((head, column) => (column === nameAt ? [] : fieldLines(row, head, cells[column])));
}

export function acrossTable(
  rows: readonly Line[],
  start: number,
  grid: Grid,
  names: ScoreNames,
): Unstacked | undefined {
  const header = rows[start];
  const { cells, next } = grid.read(rows, start);
  const columns = columnsOf(cells, grid, names);
  if (!header || !columns) return undefined;
  const { body, end } = bodyOf(rows, next, grid, columns, names);
  if (!body.length) return undefined;
  const nameAt = nameColumn(body, columns);
  const merged = withAverages(body, nameAt, columns);
  const isAlone = merged.filter(({ fits }) => fits).length === 1;
  const creatures: Row[] = [];
  const lines = merged.flatMap((row) => {
    if (!row.fits || isTotal(row, creatures, nameAt, columns)) return strayLine(row, row.cells);
    creatures.push(row);
    const [name = "", fields] = [row.cells[nameAt], fieldsIn(row, nameAt, columns)];
    // One row with no name is part of the stat block around it.
    return isAlone && (!name || namesARoll(name)) ? fields : creatureLines(header, name, fields, isAlone);
  });
  // A head is listed if it holds a number that no cell has taken with it.
  const unused = columns.heads.filter((head) => /\d/.test(head) && !lines.some(({ field }) => field?.head === head));
  return { lines: [...strayLine(header, unused), ...lines], end };
}
