/** The same text with whatever stands in brackets blanked, so that a pattern sees only the top level. */
export function outline(text: string): string {
  if (!text.includes(")")) return text;
  const opens: number[] = [];
  const pairs: [open: number, close: number][] = [];
  for (const { 0: bracket, index } of text.matchAll(/[()]/g)) {
    if (bracket === "(") opens.push(index);
    const open = bracket === ")" ? opens.pop() : undefined;
    if (open === undefined) continue;
    while ((pairs.at(-1)?.[0] ?? -1) > open) pairs.pop();
    pairs.push([open, index]);
  }
  let result = "";
  for (const [open, close] of pairs) result += text.slice(result.length, open + 1) + "_".repeat(close - open - 1);
  return result + text.slice(result.length);
}

/** Drops the punctuation that stands between entries from both ends. */
export function trimmed(text: string): string {
  return text.replace(/^[ ,;:=|/–—-]+|(?<![ ,;:=|/.–—-])[ ,;:=|/.–—-]+$/g, "");
}

/** `(Pack Hunter) (Bite)` without its first pair of brackets. */
export function unwrapped(text: string): string {
  if (!text.startsWith("(")) return text;
  const close = outline(text).indexOf(")");
  return close < 0 ? text.slice(1) : text.slice(1, close) + text.slice(close + 1);
}
