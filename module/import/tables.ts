import { readLabel } from "./labels.ts";
import type { ScoreNames } from "./scores.ts";
import { isKnownSkill } from "./skill-names.ts";

export function cellsOf(row: string, separator: string | RegExp): string[] {
  return row
    .replace(/^\||\|$/g, "")
    .split(separator)
    .map((cell) => cell.trim());
}

/** A spreadsheet may put a cell in quotes, where it can hold the separator and a doubled quote. */
function quotedCellsOf(row: string, separator: string): string[] {
  const cells: string[] = [];
  let open = false;
  for (const piece of row.split(separator)) {
    cells.push(open ? cells.pop() + separator + piece : piece);
    if (piece.split('"').length % 2 === 0) open = !open && piece.trimStart().startsWith('"');
  }
  return cells.map((cell) => cell.trim().replace(/^"(.*)"$/, (_, text: string) => text.replaceAll('""', '"').trim()));
}

/** Any gap, but not the one before an average in brackets. */
const GAPS = /[\s|,;]+(?![\s(])/;

/** A table as `name: value` lines, and the index of the row after it. */
type Rewritten = { lines: string[]; end: number } | undefined;

function splitRow(row: string, separator: string | RegExp): string[] {
  if (typeof separator !== "string") return cellsOf(row, separator).filter(Boolean);
  return separator === "|" ? cellsOf(row, separator) : quotedCellsOf(row, separator);
}

const headsNames = (cell?: string) => readLabel(cell || "name")?.[0] === "name";

/** A row of names above rows of numbers, each row a creature or part of one. */
function acrossTable(rows: string[], start: number, names: ScoreNames): Rewritten {
  const header = rows[start]?.replace(/^characteristics /i, "") ?? "";
  const body = start + (rows[start + 1] ? 1 : 2);
  if (header.length < 7 || header.length > 1000 || /\d|: /.test(header) || !/\d/.test(rows[body] ?? "")) return;
  for (const separator of ["|", "\t", ";", ",", GAPS]) {
    const heads = splitRow(header, separator);
    if (heads.filter((head) => names.has(head) || (separator !== GAPS && isKnownSkill(head))).length < 2) continue;
    const nameAt = heads.findIndex((head, column) => (head || column === 0) && headsNames(head));
    const named = nameAt >= 0;
    const lines: string[] = [];
    let end = body;
    for (let at = body; at < rows.length; at++) {
      const cells = splitRow(rows[at] ?? "", separator);
      if (named && !cells.some(Boolean)) continue;
      const numbers = cells.filter((cell) => /^[\d–—-]/.test(cell)).length;
      // A spreadsheet leaves out empty cells at the end of a row.
      const fits = cells.length === heads.length || (named && separator !== GAPS && cells.length < heads.length);
      if (!fits || numbers < 2 || numbers * 2 < cells.filter(Boolean).length) break;
      if (cells[nameAt]) lines.push(`Name: ${cells[nameAt]}`);
      cells.forEach((cell, column) => {
        if (cell && column !== nameAt) lines.push(`${heads[column]?.replace(/:$/, "")}: ${cell}`);
      });
      end = at + 1;
    }
    if (end > body) return { lines, end };
  }
}

/** Creatures side by side, one to a column. */
function downTable(rows: string[], start: number, names: ScoreNames): Rewritten {
  const split = (row = "") => (/[|\t]/.test(row) ? cellsOf(row, /[|\t]/) : []);
  const [corner, ...creatures] = split(rows[start]);
  const [first = ""] = creatures.length > 1 && headsNames(corner) ? split(rows[start + 1]) : [];
  if (!names.has(first) && !/^characteristics$/i.test(first)) return;
  const columns = creatures.map((name) => [`Name: ${name}`]);
  let end = start + 1;
  for (; ; end++) {
    const [head, ...cells] = split(rows[end]);
    if (cells.length !== columns.length) return { lines: columns.flat(), end };
    cells.forEach((cell, column) => cell && columns[column]?.push(`${head}\t${cell}`));
  }
}

/** Rewrites tables whose cells mean nothing without their column. Other lines pass through. */
export function unstack(rows: string[], names: ScoreNames): string[] {
  const lines: string[] = [];
  for (let at = 0; at < rows.length;) {
    const table = acrossTable(rows, at, names) ?? downTable(rows, at, names);
    if (table) table.lines.forEach((line) => lines.push(line));
    else lines.push(rows[at] ?? "");
    at = table?.end ?? at + 1;
  }
  return lines;
}
