/** What PDFs, web pages and Markdown add to a stat block, in the order in which it is undone. */
const MARKUP: [RegExp, string][] = [
  // Soft hyphens, invisible characters and a terminal's colours.
  [/\u00ad\n|[\u00ad\u200b\u2060]|(?![\n\t])\p{Cc}(?:\[[\d;]{0,9}m)?/gu, ""],
  [/[\u2010\u2011]/g, "-"],
  [/<br ?\/?>|&nbsp;/gi, " "],
  [/&amp;/gi, "&"],
  // Links; then code fences, emphasis and backslash escapes.
  [/!?\[([^[\]\n]*)\]\([^()\n]*\)/g, "$1"],
  [/^```.*|[*`]|\\(?=[^\w\s])|\\$|(?<![\p{L}\p{N}_])_+|(?<!_)_+(?![\p{L}\p{N}_])/gmu, ""],
  // Dot leaders, indents, bullets and trailing space.
  [/(?<!\.)\.{3,}| +/g, " "],
  [/^[ >]{0,9}(?:[-+•●▪◦\uf0b7][ \t]|\d\d?[.)] (?=\p{L}))?/gmu, ""],
  [/(?<![ \t])[ \t]+$/gm, ""],
  // The rule inside a table goes with its line. Any other leaves a blank line.
  [/\n\|[-:| ]+$/gm, ""],
  [/^[-=:| \t]+$/gm, ""],
  [/\((\d+) ?%\)/g, " $1%"],
  // Each label starts a line, and stays on it.
  [/\b(combat)\n(?=styles?\b)/gi, "$1 "],
  [/(magic:? {1,2}\d+%?) ?(?::| [–—-] )/gi, "$1\nSpells:"],
  [
    /(?<=[\d%)][.;]?) (?=(?:(?:standard |professional )?skills|passions|combat styles?|proficiencies|spells|attributes):)/gi,
    "\n",
  ],
];

export function withoutMarkup(text: string): string {
  // Only ligatures and full-width forms are respelt, so that other names stay as they are written.
  const spelt = text.replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (letter) => letter.normalize("NFKC"));
  return MARKUP.reduce((rest, [markup, left]) => rest.replace(markup, left), spelt);
}
