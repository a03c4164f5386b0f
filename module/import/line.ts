import type { Score } from "./meaning/scores.ts";
import type { Label, Language, Section } from "./vocabulary/index.ts";

/** The cells of a weapon or a hit location, by the meaning of their columns. */
export type Fields = Map<string, string>;

/** A line of text. `layout/` finds what part it plays on the page, and `meaning/` what it says. */
export interface Line {
  /** Its line of the paste, from 0. */
  at: number;
  /** As it was typed, with its separators. */
  raw: string;
  /** Without its markup. */
  text: string;
  /** Those that bars or tabs part, with the empty ones in their places. */
  cells?: string[];
  /** It is the first line or a heading, or follows a blank line. */
  apart: boolean;
  heading?: boolean;
  /** It is all one link. */
  link?: boolean;
  /** A Markdown table's rule is below it. */
  ruled?: boolean;
  /** A table's row or a part of a line, which cannot be a creature's name. */
  fragment?: boolean;
  /** A page number is next to it. */
  besidePage?: boolean;
  /**
   * A table's creature runs from its `start`, whose text is its name, to its `end`, and so does an `aside`, which
   * stands inside another's stat block. `furniture` belongs to the page, and
   * a `stray` row to no column: both are listed. A `caption` heads a table.
   */
  role?: "start" | "aside" | "end" | "furniture" | "stray" | "caption" | "prose";
  /** A cell, with the head of its column or row and the subheading above that. */
  field?: { head: string; value: string; section?: Section };
  thing?: { kind: "weapon" | "location"; fields: Fields };

  label?: Label;
  /** What follows the label. */
  rest: string;
  scores?: Score[];
  /** It is one of the lines that Knack writes for bodies, arms and figures. */
  exact?: boolean;
  languages?: Language[];
  /** For a title, the scores below it, unless another title comes first. */
  leadsTo?: Line;
}

/** A line that is made from part of another, or from a cell. */
export function partOf({ at }: Pick<Line, "at">, text: string, more: Partial<Line> = {}): Line {
  return { at, raw: text, text, rest: text, apart: false, fragment: true, ...more };
}

/** The next line, past any page's furniture. */
export function lineAfter(lines: readonly Line[], index: number): Line | undefined {
  const next = lines[index + 1];
  return next?.role === "furniture" ? lines.slice(index + 2, index + 5).find(({ role }) => role !== "furniture") : next;
}
