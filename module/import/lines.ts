import { trimmed } from "./brackets.ts";
import { readLabel, type Label } from "./labels.ts";
import { hideQuoted } from "./quoting.ts";
import type { Score, ScoreNames } from "./scores.ts";
import { cellsOf, unstack } from "./tables.ts";

export interface Line {
  /** The line without its markup. */
  text: string;
  label?: Label;
  /** What follows the label. */
  rest: string;
  scores?: Score[];
  /** It is the first line or a heading, or follows a blank line. */
  apart: boolean;
  heading?: boolean;
  /** A table row or the tail of a line, which cannot be a creature's name. */
  fragment?: boolean;
}

/** What PDFs, web pages and Markdown add to a stat block, in the order in which it is undone. */
const MARKUP: [RegExp, string][] = [
  [/\u00ad\n|[\u00ad\u200b\u2060]|(?![\n\t])\p{Cc}(?:\[[\d;]{0,9}m)?/gu, ""],
  [/[\u2010\u2011]/g, "-"],
  [/<br ?\/?>|&nbsp;/gi, " "],
  [/&amp;/gi, "&"],
  [/!?\[([^[\]\n]*)\]\([^()\n]*\)/g, "$1"],
  [/^```.*|[*`]|\\(?=[^\w\s])|\\$|(?<![\p{L}\p{N}_])_+|(?<!_)_+(?![\p{L}\p{N}_])/gmu, ""],
  [/(?<!\.)\.{3,}| +/g, " "],
  [/^[ >]{0,9}(?:[-+•●▪◦\uf0b7][ \t]|\d\d?[.)] (?=\p{L}))?/gmu, ""],
  [/(?<![ \t])[ \t]+$/gm, ""],
  [/\n\|[-:| ]+$/gm, ""],
  [/^[-=:| \t]+$/gm, ""],
  [/\((\d+) ?%\)/g, " $1%"],
  [/\b(combat)\n(?=styles?\b)/gi, "$1 "],
  [/(magic:? {1,2}\d+%?) ?(?::| [–—-] )/gi, "$1\nSpells:"],
  [
    /(?<=[\d%)][.;]?) (?=(?:(?:standard |professional )?skills|passions|combat styles?|proficiencies|spells|attributes):)/gi,
    "\n",
  ],
];

/** A table's own column heads, which say nothing about the creature. */
const COLUMN_HEADS =
  /^(?:(?:name|stat|field|characteristic) (?:value|score|rating)|chars$|characteristics?\b:?) ?|^(skills?|passions?|proficiency|attributes?) (?:%|rating|value|total|level|score)$/i;

/** Cuts text into lines without markup, each with its label or its scores. */
export function readLines(text: string, names: ScoreNames): Line[] {
  const plain = hideQuoted(text).replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (letter) => letter.normalize("NFKC"));
  const rows = unstack(MARKUP.reduce((all, [markup, left]) => all.replace(markup, left), plain).split("\n"), names);
  const lines: Line[] = [];
  let apart = true;
  let carried = "";
  rows.forEach((row, at) => {
    const heading = row.startsWith("#");
    const cells = cellsOf(row.replace(/^#+|(?<= )#+$/g, ""), /[|\t]/).filter(Boolean);
    const [first = "", second = ""] = cells;
    // A label in a cell of its own needs no colon.
    if (
      second &&
      !first.endsWith(":") &&
      readLabel(`${first}: ${second}`) &&
      (cells.length === 2 || !readLabel(cells.join(" ")))
    ) {
      if (!COLUMN_HEADS.test(`${first} ${second}`)) cells[0] += ":";
    }
    const text = (carried + cells.join(" ")).replace(/ +/g, " ").replace(COLUMN_HEADS, "$1");
    apart ||= heading || !row;
    carried = "";
    if (!text) return;

    // A score's number may have wrapped to the next line.
    const lastWord = /(?:^|\d[,;]? )([^\s\d]+)$/.exec(text)?.[1];
    if (lastWord && names.has(lastWord) && /^\d+(?![\d%])/.test(rows[at + 1] ?? "") && text.length < 200) {
      carried = `${text} `;
      return;
    }

    const line = labelled(text, apart);
    const found = line.label && line.label !== "attributes" ? undefined : names.find(line.rest);
    if (found && !(line.label && found.scores.some(({ name }) => name.length > 3))) {
      const before = trimmed(found.before);
      const after = found.after
        .map(trimmed)
        .filter((gap) => gap && gap !== ".")
        .join(", ");
      if (before) lines.push({ text: before, rest: before, apart: true });
      lines.push({ text, rest: text, scores: found.scores, apart });
      if (after) lines.push({ ...labelled(after, false), fragment: true });
    } else {
      const shown = cells.length > 2 && row.includes("|") ? cells.join(" | ") : text;
      lines.push({
        ...line,
        text: shown,
        heading,
        fragment: cells.length > 1 && (row.includes("|") || cells.length > 3),
      });
    }
    apart = false;
  });
  return lines;
}

function labelled(text: string, apart: boolean): Line {
  const [label, rest = text] = readLabel(text) ?? [];
  return { text, label, rest, apart };
}
