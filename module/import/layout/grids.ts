/** The ways in which a table parts its cells. Each keeps an empty cell in its place. */

import { CsvError, parse } from "csv-parse/browser/esm/sync";
import type { Line } from "../line.ts";
import { withoutMarkup } from "./markup.ts";

export interface Grid {
  /** Only single spaces part the cells, so an empty one cannot be seen. */
  isLoose?: boolean;
  /** The cells of the row that starts at an index, and the index of the row after it. */
  read(rows: readonly Line[], index: number): { cells: string[]; next: number };
}

const LINES_IN_A_CELL = 100;

function byLine(cellsOf: (row: Line) => string[]): Grid["read"] {
  return (rows, index) => ({ cells: rows[index] ? cellsOf(rows[index]) : [], next: index + 1 });
}

const BARRED: Grid = { read: byLine(({ cells, text }) => cells ?? [text]) };

/** Any gap, but not the one before an average in brackets. */
const LOOSE: Grid = { isLoose: true, read: byLine(({ text }) => text.split(/ (?!\()/)) };

/** Nothing where a quote is left open. */
function recordOf(text: string, delimiter: string): string[] | undefined {
  try {
    return parse(text, { delimiter, relax_quotes: true, ltrim: delimiter !== "\t", record_delimiter: "\0" })[0];
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

/** A spreadsheet's quoted cell may hold the separator, a doubled quote, and the ends of lines. */
function delimited(delimiter: string): Grid {
  const tidy = (cell: string) => cell.split("\n").map(withoutMarkup).join("\n").trim();
  return {
    read(rows, index) {
      const lines = rows.slice(index, index + LINES_IN_A_CELL).map(({ raw }) => raw.replace(/^ +/, ""));
      const [first = ""] = lines;
      for (let count = 1; first.includes('"') && count <= lines.length; count++) {
        const cells =
          lines[count - 1]?.includes('"') && recordOf(lines.slice(0, count).join("\n").trimEnd(), delimiter);
        if (cells) return { cells: cells.map(tidy), next: index + count };
      }
      return { cells: first.split(delimiter).map(tidy), next: index + 1 };
    },
  };
}

const DELIMITED = ["\t", ";", ","].map((delimiter) => ({ delimiter, grid: delimited(delimiter) }));

function spansIn(raw: string): { text: string; from: number; to: number }[] {
  return [...raw.matchAll(/\S+(?: \S+)*/g)].map(({ 0: text, index }) => ({
    text: withoutMarkup(text),
    from: index,
    to: index + text.length,
  }));
}

/** Columns that spaces line up. A row with gaps is read by where its cells stand, if each is under just one head. */
function aligned(header: Line): Grid {
  const heads = spansIn(header.raw);
  return {
    read: byLine(({ raw, text }) => {
      const spans = spansIn(raw);
      const hasCorner = spans[0] && heads[0] && spans[0].to < heads[0].from;
      const columns = hasCorner ? [{ from: 0, to: heads[0]?.from ?? 0 }, ...heads] : heads;
      if (spans.length >= columns.length) return spans.map((span) => span.text);
      const cells = columns.map(() => "");
      for (const span of spans) {
        const [column, other] = columns.flatMap(({ from, to }, at) => (span.from < to && span.to > from ? at : []));
        if (column === undefined || other !== undefined || cells[column]) return [text];
        cells[column] = span.text;
      }
      return cells;
    }),
  };
}

/** The grids that a line may be the header of, the likeliest first. */
export function gridsFor(header: Line): Grid[] {
  const { raw } = header;
  return [
    ...(raw.includes("|") ? [BARRED] : []),
    ...DELIMITED.flatMap(({ delimiter, grid }) => (raw.trimEnd().includes(delimiter) ? grid : [])),
    ...(/\S {2,}\S/.test(raw) && !raw.startsWith("|") ? [aligned(header)] : []),
    ...(header.text.includes(" ") ? [LOOSE] : []),
  ];
}
