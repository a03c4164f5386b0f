/** A table with a row of names, and a creature to each column below it. */

import type { Line } from "../line.ts";
import { isSection } from "../meaning/labels.ts";
import type { ScoreNames } from "../meaning/scores.ts";
import { meaningOf, type Section } from "../vocabulary/index.ts";
import type { Grid } from "./grids.ts";
import { creatureLines, fieldLines, hasDice, isValue, kindOf, plainHead, strayLine, type Unstacked } from "./heads.ts";
import { filled } from "./rows.ts";

/** The rows of numbers start within this many of the names. */
const LEAD = 4;

function isName(cell: string, names: ScoreNames): boolean {
  const term = meaningOf("terms", cell);
  const isHead =
    kindOf(cell, names) === "label" ||
    (term && term !== "total" && term !== "part") ||
    /^(faces|damage)$/.test(meaningOf("columns", cell) ?? "");
  return /^[^\d%]/.test(cell) && !isHead && !meaningOf("scores", cell) && !/%|: /.test(cell);
}

/** The first row of numbers, which proves the table. Dice beside their average are one creature's. */
function firstNumbers(rows: readonly Line[], start: number, grid: Grid, names: ScoreNames): string[] | undefined {
  for (let index = start; index < Math.min(start + LEAD, rows.length); index++) {
    const [head = "", ...cells] = grid.read(rows, index).cells;
    const values = cells.filter(Boolean);
    const label = meaningOf("labels", head);
    if (values.length > 1 && (label === "characteristics" || label === "skills"))
      return values.every((cell) => /\p{L}.*\d/u.test(cell)) ? cells : undefined;
    if (kindOf(plainHead(head), names) !== "number") {
      // A row of names below an empty corner is the header of another table.
      if (label || (values.length > 1 && (head || values.some(isValue)))) continue;
      return undefined;
    }
    const isPair = values.length === 2 && hasDice(values[0]) !== hasDice(values[1]);
    return values.length > 0 && values.every(isValue) && !isPair ? cells : undefined;
  }
  return undefined;
}

/** A paste often loses the empty corner, so a header may be a cell short. */
function creaturesIn(header: string[], numbers: string[], grid: Grid, names: ScoreNames): string[] | undefined {
  const [corner = "", ...rest] = header;
  const label = meaningOf("labels", corner);
  const hasCorner = !corner || !!label || filled(numbers).length < header.length;
  const creatures = hasCorner ? rest : header;
  if (grid.isLoose && (!label || numbers.length !== creatures.length)) return undefined;
  const isProven = !corner || label || numbers.length >= Math.max(2, creatures.length);
  const fits = creatures.length > 1 && filled(numbers).length <= creatures.length;
  return isProven && fits && kindOf(corner, names) !== "number" && creatures.every((cell) => isName(cell, names))
    ? creatures
    : undefined;
}

/** Where only spaces part the cells, the words before the first number are one head. */
function withWholeHead(cells: string[]): string[] {
  const count = cells.findIndex(isValue);
  return count < 0 ? [cells.join(" ")] : [cells.slice(0, count).join(" "), ...cells.slice(count)];
}

/** A last column of remarks is no creature's. This grid leaves it out. */
function withoutRemarks(grid: Grid, heads: readonly string[]): Grid {
  const last = filled(heads).length - 1;
  if (grid.isLoose || last < 3 || !["note", "description"].includes(meaningOf("labels", heads[last] ?? "") ?? ""))
    return grid;
  return {
    read(rows, index) {
      const { cells, next } = grid.read(rows, index);
      return { cells: cells.slice(0, last), next };
    },
  };
}

/** Under `Base`, `Training` and `Total` stands one creature, whose numbers are the totals. The parts go to its notes. */
function summed(heads: readonly string[], columns: readonly Line[][]): Line[] | undefined {
  const terms = heads.map((head) => meaningOf("terms", head));
  if (!terms.includes("part") || !terms.includes("total")) return undefined;
  return columns.flatMap((fields, column) =>
    terms[column] === "total"
      ? fields
      : fields.flatMap((line) => fieldLines(line, heads[column] ?? "", `(${line.text})`)),
  );
}

export function downTable(rows: readonly Line[], start: number, whole: Grid, names: ScoreNames): Unstacked | undefined {
  const header = rows[start];
  const grid = withoutRemarks(whole, whole.read(rows, start).cells);
  const { cells: heads, next } = grid.read(rows, start);
  const numbers = filled(heads).length > 1 && firstNumbers(rows, next, grid, names);
  const creatures = numbers && creaturesIn(filled(heads), numbers, grid, names);
  if (!header || !creatures) return undefined;

  const columns = creatures.map((): Line[] => []);
  const [corner = ""] = filled(heads).length > creatures.length ? heads : [];
  const strays = /\d/.test(corner) ? strayLine(header, [corner]) : [];
  let section: Section | undefined;
  let end = next;
  for (let row = rows[end]; row && !row.ruled; row = rows[end]) {
    const read = grid.read(rows, end);
    const [first = "", ...values] = filled(grid.isLoose ? withWholeHead(read.cells) : read.cells);
    const head = plainHead(first);
    const [kind, label] = [kindOf(head, names), meaningOf("labels", head)];
    const isLost = !values.length && !kind && (row.apart || read.cells.length < 2);
    const isInside = !row.apart && !!rows[read.next] && grid.read(rows, read.next).cells.length > creatures.length;
    if (kind === "name" || (!head && !values.some(isValue)) || (row.apart && !kind) || (isLost && !isInside)) break;
    if (grid !== whole) strays.push(...strayLine(row, whole.read(rows, end).cells.slice(heads.length)));
    end = read.next;
    const isUneven = values.length > creatures.length || (grid.isLoose && values.length < creatures.length);
    if (!values.length && label) section = label === "group" ? "skills" : isSection(label) ? label : undefined;
    else if (!head || (values.length ? isUneven : !kind)) strays.push(...strayLine(row, read.cells));
    else values.forEach((cell, column) => columns[column]?.push(...fieldLines(row, head, cell, section)));
  }
  const lines =
    summed(creatures, columns) ??
    creatures.flatMap((name, column) => {
      const fields = columns[column] ?? [];
      if (meaningOf("terms", name) !== "total") return creatureLines(header, name, fields, false);
      return strayLine(header, [name, ...fields.map(({ text }) => text)]);
    });
  return { lines: [...lines, ...strays], end };
}
