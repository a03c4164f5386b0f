import { trimmed } from "./brackets.ts";
import { readLabel, type Label } from "./labels.ts";
import { withoutMarkup } from "./markup.ts";
import { hideQuoted } from "./quoting.ts";
import { isAbbreviation, type Score, type ScoreNames } from "./scores.ts";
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

/** A table's own column heads, which say nothing about the creature. */
const COLUMN_HEADS =
  /^(?:(?:name|stat|field|characteristic) (?:value|score|rating)|chars$|characteristics?\b:?) ?|^(skills?|passions?|proficiency|attributes?) (?:%|rating|value|total|level|score)$/i;

/** Cuts text into lines without markup, each with its label or its scores. */
export function readLines(text: string, names: ScoreNames): Line[] {
  const rows = unstack(withoutMarkup(hideQuoted(text)).split("\n"), names);
  const lines: Line[] = [];
  let apart = true;
  let carried = "";
  rows.forEach((row, at) => {
    const heading = row.startsWith("#");
    const cells = cellsOf(row.replace(/^#+|(?<= )#+$/g, ""), /[|\t]/).filter(Boolean);
    const text = carried + joined(cells);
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
    // Some books list the characteristics under Attributes.
    const found = line.label && line.label !== "attributes" ? undefined : names.find(line.rest);
    if (found && !(line.label && found.scores.some(({ name }) => !isAbbreviation(name)))) {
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
      const fragment = cells.length > 1 && (row.includes("|") || cells.length > 3);
      lines.push({ text: shown, label: line.label, rest: line.rest, apart, heading, fragment });
    }
    apart = false;
  });
  return lines;
}

/** A row's cells as one line. A label in a cell of its own gains the colon that it would have in text. */
function joined(cells: string[]): string {
  const text = cells.join(" ").replace(/ +/g, " ");
  const [first = "", second] = cells;
  const isLabel =
    second && !first.endsWith(":") && readLabel(`${first}: ${second}`) && (cells.length === 2 || !readLabel(text));
  return isLabel && !COLUMN_HEADS.test(text) ? text.replace(first, "$&:") : text.replace(COLUMN_HEADS, "$1");
}

function labelled(text: string, apart: boolean): Line {
  const [label, rest = text] = readLabel(text) ?? [];
  return { text, label, rest, apart };
}
