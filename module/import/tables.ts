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

/** Rewrites a row of names above rows of numbers as one `name: value` line a cell. Other lines pass through. */
export function unstack(rows: string[], names: ScoreNames): string[] {
  const lines: string[] = [];
  const isColumn = (cell: string) => names.has(cell) || isKnownSkill(cell);
  for (let at = 0; at < rows.length; at++) {
    const header = rows[at] ?? "";
    const start = at;
    if (!rows[at + 1]) at++;
    const mayBeHeader = header.length < 1000 && !/\d|: /.test(header) && /\d/.test(rows[at + 1] ?? "");
    let last = start;
    for (const separator of mayBeHeader ? ["|", "\t", ";", ",", GAPS] : []) {
      const heads = cellsOf(header.replace(/^characteristics /i, ""), separator).filter(
        (head) => head || separator !== GAPS,
      );
      if (last > start || heads.filter(separator === GAPS ? (head) => names.has(head) : isColumn).length < 2) continue;
      const named = readLabel(heads[0] || "name")?.[0] === "name";
      for (let next = at + 1; next < rows.length; last = next++) {
        const cells = cellsOf(rows[next] ?? "", separator).filter((cell) => cell || separator !== GAPS);
        const numbers = cells.filter((cell) => /^[\d–—-]/.test(cell)).length;
        // A spreadsheet leaves out empty cells at the end of a row.
        const fits = cells.length === heads.length || (named && separator !== GAPS && cells.length < heads.length);
        if (!fits || numbers < 2 || numbers * 2 < cells.filter(Boolean).length) break;
        cells.forEach((cell, column) => {
          const head = column === 0 && named ? "Name" : heads[column]?.replace(/:$/, "");
          if (cell) lines.push(`${head}: ${cell}`);
        });
      }
    }
    if (last === start) lines.push(header);
    at = last;
  }
  return lines;
}
