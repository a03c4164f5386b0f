import { outline } from "../brackets.ts";
import {
  isNothing,
  meaningOf,
  sensesOf,
  startsOf,
  type Figure,
  type Label,
  type Section,
} from "../vocabulary/index.ts";

const SECTIONS: Section[] = [
  "skills",
  "languages",
  "combatStyle",
  "passion",
  "proficiencies",
  "attributes",
  "spells",
  "traits",
  "weapons",
];
const FIGURES: Figure[] = ["actionPoints", "damageModifier", "move", "healingRate", "health"];

export const isSection = (label?: Label): label is Section => SECTIONS.some((section) => section === label);
export const isFigure = (label?: Label): label is Figure => FIGURES.some((figure) => figure === label);

/** It says something of a creature that stays in its notes. */
export function isRemark(label?: Label): boolean {
  return isFigure(label) || ["armour", "gear", "description", "locations", "note"].includes(label ?? "");
}

export interface Labelled {
  label: Label;
  /** The label as it is written, and what follows it. */
  word: string;
  rest: string;
}

/** Some rating follows, and it is not the label's own, as in `Combat Style (Reed Knife) 39%`. */
const ENTRIES = /^[^(\d].*(?:\d| [ivx]+\b)|^\d+ ?% ?[-–—:]/i;

/** Without a colon a label needs more proof, or `Armour Golem` is no name. */
function isProven(label: Label, word: string, rest: string): boolean {
  if (label === "characteristics") return /\d/.test(rest);
  if (label === "traits") return /^abilities$/i.test(word) || !!meaningOf("traits", rest.replace(/ ?[,(].*/, ""));
  if (label === "weapons") return /\d[dw]\d|\d%/i.test(rest) && /^\p{L}/u.test(rest);
  if (isSection(label)) return label !== "spells" && ENTRIES.test(rest);
  return isRemark(label) && label !== "description" && (/^[-+–−]? ?\d/.test(rest) || isNothing(rest));
}

/** In some languages one word heads both skills and traits, and only ratings tell which. */
function labelled(label: Label, word: string, rest: string): Labelled | undefined {
  if (label === "magic") return rest && !/^\d/.test(rest) ? { label: "spells", word, rest } : undefined;
  if (label === "group") return { label: "skills", word, rest };
  const isAlso = label === "skills" && sensesOf("labels", word).some(({ meaning }) => meaning === "traits");
  return { label: isAlso && rest && !/\d/.test(outline(rest)) ? "traits" : label, word, rest };
}

/** A label in a cell of its own. */
export function labelIn(head: string, value: string): Labelled | undefined {
  const label = meaningOf("labels", head);
  return label && labelled(label, head, value);
}

/** The label that a line starts with. It ends at a colon, a dash or the end of the line, unless the line `isCell`. */
export function readLabel(text: string, isCell = false): Labelled | undefined {
  if (!/^\p{L}/u.test(text)) return undefined;
  const [whole, head] = /^([^:]{1,60}?)(?: ?:| [–—-] |$)/.exec(text) ?? [];
  const closed = whole && head && labelIn(head, text.slice(whole.length).trim());
  if (closed) return closed;
  for (const { word, meaning, rest } of startsOf("labels", text)) {
    const found = rest && meaning !== "magic" && meaning !== "group" ? labelled(meaning, word, rest) : undefined;
    if (found && found.label !== "name" && (isCell || isProven(found.label, word, rest))) return found;
  }
  return undefined;
}

const LONGEST_CUT = 4000;

/** Cuts a line before each further label: one with a colon, or after a figure, another figure. */
export function cutAtLabels(text: string): string[] {
  if (text.length > LONGEST_CUT || !/\d/.test(text)) return [text];
  const pieces: string[] = [];
  let [start, current] = [0, readLabel(text)];
  const isFigures = () => !!current && isRemark(current.label) && /^[-+–−]? ?\d|^[-–—] /.test(current.rest);
  if (!isFigures() && (!text.includes(":", current?.word.length ?? 0) || current?.label === "name")) return [text];
  if (current && isRemark(current.label) && !isFigures()) return [text];
  for (const { 0: gap, index } of outline(text).matchAll(/(?<=[\d%)'’]|\d ?m|[ :][-–—])([.;,]| [/•])? (?=\p{L})/gu)) {
    const after = text.slice(index + gap.length);
    const next = readLabel(after);
    if (!next || next.label === "name") continue;
    const hasColon = after.charAt(next.word.length) === ":";
    // `Passion:` and `Combat Style:` after a comma prefix one entry of a list.
    if (hasColon ? gap === ", " && current?.label === "skills" : !(isFigures() && isRemark(next.label))) continue;
    pieces.push(text.slice(start, index));
    [start, current] = [index + gap.length, next];
  }
  return [...pieces, text.slice(start)];
}
