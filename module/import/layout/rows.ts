/** From text to lines without markup. Blank lines and rules leave only a mark on the next. */

import type { Line } from "../line.ts";
import { hideQuoted } from "../quoting.ts";
import { barredCells, isLink, respelt, withoutMarkup } from "./markup.ts";

/** A blank, a rule, a code fence, a spreadsheet's empty row, or the line that tells a spreadsheet its separator. */
const GAP = /^[-=:|*_+ \t]*$|^[ \t]*```|^[,;]{2,} *$|^sep=. *$/;
const BULLET = /^[ >]{0,9}(?:[-+*•●▪◦\uf0b7][ \t]+(?=[^\d\s])|\d\d?[.)] (?=\p{L}))?/u;

/** Drops the empty cells at the end of a row. */
export function filled(cells: readonly string[]): string[] {
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

function cellsOf(text: string): string[] | undefined {
  if (text.includes("|")) return barredCells(text.trim());
  return text.includes("\t") ? text.split("\t").map(withoutMarkup) : undefined;
}

function rowOf(raw: string, at: number, apart: boolean): Line {
  const content = raw.replace(BULLET, "").trimEnd();
  const heading = /^\s*#+(?![\d,;\t])/.test(content);
  const inner = heading ? content.replace(/^\s*#+|(?<= )#+$/g, "") : content;
  const all = cellsOf(inner);
  const cells = all && filled(all);
  const text = cells ? cells.filter(Boolean).join(" ") : withoutMarkup(inner);
  return { at, raw, text, rest: text, cells, apart: apart || heading, heading, link: isLink(inner.trim()) };
}

/** `first` is the line of the paste on which the text starts. */
export function readRows(text: string, first: number, tick: () => void): Line[] {
  const rows: Line[] = [];
  let apart = true;
  text.split("\n").forEach((source, index) => {
    tick();
    const raw = respelt(hideQuoted(source));
    const row = GAP.test(raw) ? undefined : rowOf(raw, first + index, apart);
    const above = rows.at(-1);
    if (row?.text) rows.push(row);
    else if (above && /^(?=.*\|)(?=.*-)/.test(raw)) above.ruled = true;
    apart = !row?.text && (apart || !raw.includes("|"));
  });
  return rows;
}
