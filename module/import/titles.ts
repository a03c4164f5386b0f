import type { Line } from "./lines.ts";

export const PAGE_FURNITURE = /^(?:page|chapter|part|appendix|table|p\.) (?:\d+|[ivx]+)\b/i;

/** Short, and not a sentence, a number, a field or a row of a table. */
export function isTitle({ text, label, fragment, heading }: Line): boolean {
  if (label || fragment || PAGE_FURNITURE.test(text) || !/[\p{L}\ufdd0]/u.test(text)) return false;
  const words = text.split(" ", 12);
  const lower = words.filter((word) => /^\p{Ll}{4}/u.test(word)).length;
  const sentence =
    words.length > 10 || (words.length > 3 && (text.endsWith(".") || (lower > 1 && /\p{Lu}/u.test(text))));
  return !!heading || !(sentence || /: |%|\d\/\d|^\p{Ll}.*\.$/u.test(text));
}

/** Which of the lines above a stat block is its name: the nearest title, or failing that any line. -1 if there is none. */
export function findName(lines: Line[]): number {
  const at = lines.findLastIndex(isTitle);
  const [above, title] = [lines[at - 1], lines[at]];
  if (!title) return lines.findLastIndex(({ label, fragment }) => !label && !fragment);
  const isSubtitle = above?.heading && isTitle(above) && !title.heading && /^\p{Lu}.* \p{Ll}+$/u.test(title.text);
  return isSubtitle ? at - 1 : at;
}
