/** Sentences, which hold neither a name nor a rating, however their lines are wrapped. */

import { outline } from "../brackets.ts";
import type { Line } from "../line.ts";

const wordsOf = (text: string) => outline(text.slice(0, 400)).split(" ");
const hasCapitals = (text: string) => /\p{Lu}/u.test(text);
const endsSentence = (text: string) => /[.!?…]["'’”)]?$/.test(text);

export function isSentence(text: string): boolean {
  const words = wordsOf(text);
  const lower = words.filter((word) => /^\p{Ll}{4}/u.test(word)).length;
  return words.length > 10 || (words.length > 3 && (endsSentence(text) || (lower > 1 && hasCapitals(text))));
}

/** Where there are numbers, one long run of words makes a sentence of what would be a list. */
function hasClause(text: string, isMixedCase: boolean): boolean {
  return outline(text.slice(0, 400))
    .split(/[,;]|\d+ ?%|\d+/)
    .some((run) => {
      const words = run.split(" ").filter((word) => /^\p{L}/u.test(word));
      return words.length > 6 || (isMixedCase && words.filter((word) => /^\p{Ll}/u.test(word)).length > 3);
    });
}

/** It is text, and nothing has been made of it yet. */
export function isPlain(line: Line): boolean {
  return !line.label && !line.scores && !line.field && !line.thing && !line.exact && !line.role;
}

/** Marks each paragraph: a sentence, and the lines that it is wrapped over. */
export function markProse(lines: readonly Line[]): void {
  const isMixedCase = lines.some(({ text }) => /\p{Lu}\p{Ll}/u.test(text));
  const mayBe = (line?: Line): line is Line => !!line && isPlain(line) && !line.heading && !line.fragment;
  const startsLower = ({ text }: Line) => isMixedCase && /^\p{Ll}/u.test(text);
  const isTitleCase = ({ text }: Line) => isMixedCase && !/(?:^| )\p{Ll}{3}|,$| \p{Ll}+$/u.test(text);
  // A line of capitalised words in the middle of a sentence is no title.
  const runsOn = (line: Line, next: Line, isFirst: boolean) =>
    (!next.apart || startsLower(next)) &&
    !endsSentence(line.text) &&
    (!isTitleCase(line) || (!isFirst && startsLower(next))) &&
    (startsLower(line) || startsLower(next) || wordsOf(line.text).length > 4);

  for (let at = 0; at < lines.length; at++) {
    if (!mayBe(lines[at])) continue;
    let end = at;
    for (let [line, next] = [lines[end], lines[end + 1]]; line && mayBe(next) && runsOn(line, next, end === at);) {
      end++;
      [line, next] = [next, lines[end + 1]];
    }
    // Where no full stop ends it, its last line may be the next creature's name.
    const last = lines[end];
    const isAwaited = /(?: \p{Ll}{1,3}|,)$/u.test(lines[end - 1]?.text ?? "") && isMixedCase;
    if (end > at && last && !isAwaited && !endsSentence(last.text) && !startsLower(last) && !isSentence(last.text))
      end--;
    const paragraph = lines.slice(at, end + 1);
    const text = paragraph
      .slice(0, 20)
      .map((line) => line.text)
      .join(" ");
    const isProse = /\d| [IVX]+\b/.test(outline(text)) ? hasClause(text, isMixedCase) : isSentence(text);
    if (isProse) for (const line of paragraph) line.role = "prose";
    if (isProse || end - at > 20) at = end;
  }
}
