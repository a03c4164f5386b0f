/** Which line is a creature's name. */

import type { Line } from "../line.ts";
import { meaningOf } from "../vocabulary/index.ts";
import { isPlain, isSentence } from "./prose.ts";

/** Short, and not a sentence, a number, a field or a row of a table. */
export function isTitle(line: Line): boolean {
  const { text, fragment, heading } = line;
  if (!isPlain(line) || fragment || !/[\p{L}\ufdd0]/u.test(text)) return false;
  return !!heading || !(isSentence(text) || /: |%|\d\/\d|^\p{Ll}.*\.$/u.test(text));
}

/** The line finishes what the one above left open: a list, a bracket, or the name of a trait or a spell. */
function finishes({ text, apart }: Line, above?: Line): boolean {
  if (apart || !above || above.role || above.scores) return false;
  const end = above.text.slice(-200);
  if (/[,;]$|\p{L}-$/u.test(end) || end.lastIndexOf("(") > end.lastIndexOf(")")) return true;
  const name = `${end.replace(/.*[,;:]/, "")} ${text.replace(/[,;(].*/, "")}`;
  return !!(meaningOf("traits", name) ?? meaningOf("skills", name));
}

/** Points each title at the scores below it. A heading sees past a link or a subtitle. */
export function markTitles(lines: readonly Line[]): void {
  let scores: Line | undefined;
  for (let at = lines.length - 1; at >= 0; at--) {
    const line = lines[at];
    if (line?.scores) scores = line;
    else if (line?.role === "start" || line?.role === "aside" || line?.label === "name") scores = undefined;
    else if (line && scores && isTitle(line) && !finishes(line, lines[at - 1])) {
      line.leadsTo = scores;
      scores = undefined;
    }
  }
}

const isCapitals = ({ text }: Line) => /\p{Lu}{3}/u.test(text) && text === text.toUpperCase();

/** Which of the lines above a stat block is its name: the nearest title, or failing that any line. -1 if there is none. */
export function findName(lines: readonly Line[]): number {
  const at = lines.findLastIndex(isTitle);
  const title = lines[at];
  if (!title) {
    const last = lines.findLastIndex((line) => !line.fragment && (isPlain(line) || line.role === "prose"));
    return lines[last - 1]?.role === "prose" || /[.!?]$/.test(lines[last]?.text ?? "") ? -1 : last;
  }
  const over = lines.findLastIndex((line, index) => index < at && line.role !== "prose");
  const above = lines[over];
  if (!above || !isTitle(above) || title.heading) return at;
  // A book heads a creature's prose with its name, and its table with some of that name again.
  const isRepeated = nameIn(title) !== title.text && above.text.includes(nameIn(title));
  if (isRepeated && over < at - 1) return over;
  const isSubtitle = over === at - 1 && /^\p{Lu}.* \p{Ll}+$|^\(.*\)$/u.test(title.text);
  return (above.heading && title.link) || ((above.heading || isCapitals(above)) && isSubtitle) ? over : at;
}

/** Without the head of the table that a book sets beside it. */
export function nameIn({ text }: Line): string {
  const [, name = text, last = ""] = /^(.+) (\S+)$/.exec(text) ?? [];
  return (meaningOf("labels", last) === "attributes" ? name : text).replace(/:$/, "");
}
