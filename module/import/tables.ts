import { readLabel } from "./labels.ts";
import type { ScoreNames } from "./scores.ts";
import { isKnownSkill } from "./skill-names.ts";

export function cellsOf(row: string, separator: string | RegExp): string[] {
  return row
    .replace(/^\||\|$/g, "")
    .split(separator)
    .map((cell) => cell.trim());
}

/** Any gap, but not the one before an average in brackets. */
const GAPS = /[\s|,;]+(?![\s(])/;

/** A table as `name: value` lines, and the index of the row after it. */
type Rewritten = { lines: string[]; end: number } | undefined;

const headsNames = (cell?: string) => readLabel(cell || "name")?.[0] === "name";

/** A row of names above rows of numbers, each row a creature or part of one. */
function acrossTable(rows: string[], start: number, names: ScoreNames): Rewritten {
  const header = rows[start]?.replace(/^characteristics /i, "") ?? "";
  const body = start + (rows[start + 1] ? 1 : 2);
  if (header.length < 7 || header.length > 1000 || /\d|: /.test(header) || !/\d/.test(rows[body] ?? "")) return;
  for (const separator of ["|", "\t", ";", ",", GAPS]) {
    const split = (row = "") => cellsOf(row, separator).filter((cell) => cell || separator !== GAPS);
    const heads = split(header);
    if (heads.filter((head) => names.has(head) || (separator !== GAPS && isKnownSkill(head))).length < 2) continue;
    const named = headsNames(heads[0]);
    const lines: string[] = [];
    let end = body;
    for (; end < rows.length; end++) {
      const cells = split(rows[end]);
      const numbers = cells.filter((cell) => /^[\d–—-]/.test(cell)).length;
      // A spreadsheet leaves out empty cells at the end of a row.
      const fits = cells.length === heads.length || (named && separator !== GAPS && cells.length < heads.length);
      if (!fits || numbers < 2 || numbers * 2 < cells.filter(Boolean).length) break;
      cells.forEach((cell, column) => {
        if (cell) lines.push(`${column === 0 && named ? "Name" : heads[column]?.replace(/:$/, "")}: ${cell}`);
      });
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
