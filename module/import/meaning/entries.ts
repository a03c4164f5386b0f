import { readLevel } from "../../rules/numerals.ts";
import { outline, trimmed } from "../brackets.ts";
import { isKnownSkill } from "./skill-names.ts";

export interface Entry {
  text: string;
  name: string;
  /** A rating, a score or a level. It is missing where the entry holds a range, a fraction, a sum or no number. */
  value?: number;
  /** A percent sign marks a skill, and one of the three notations a proficiency. A bare number could be either. */
  form?: "percent" | "level" | "number";
  /** Whatever follows the number. */
  tail: string;
}

/** `III`, `III (5)`, `III/5`, `3+2`, and the mixtures that people type. A dash is level 0. */
const LEVEL = /[ :]([ivxlcdm]{1,15}|\d{1,9}|[–—-])( ?\([-+−]?\d+\)| ?\/ ?[-+−]?\d+| ?\+ ?\d+)?$/i;

/** The number at hand is only the end of a range, a fraction, a sum or dice, or has a sign. */
const UNFINISHED = /(?:[-+−–×]|\d[.,de]| \.|[\d%] ?(?:[-+–—/x×]|to|or) ?|\+ )$/i;

/** A separator, though not a decimal comma; or a space between a number and a word, which may be one. */
const GAPS = /[;•·]|(?<!\d),|,(?!\d)|(?<=[\d%]|\(_{1,3}\)| [IVX]{1,5})\.? (?!to \d|or \d)(?=[\p{L}\ufdd0])|$/gu;

/** Cuts a list at commas and semicolons outside brackets, and between entries that have only a space. */
export function splitList(list: string): string[] {
  const pieces: string[] = [];
  let start = 0;

  const hasPercent = list.includes("%");
  const hasCapitals = list !== list.toLowerCase();
  for (const { 0: gap, index } of outline(list).matchAll(GAPS)) {
    if (gap.endsWith(" ")) {
      const goesOn = index - start > 200 || (hasCapitals && /\p{Ll}/u.test(list.charAt(index + gap.length)));
      if (goesOn || !endsEntry(list.slice(start, index).trim(), hasPercent)) continue;
    }
    const piece = list.slice(start, index).trim();
    start = index + gap.length;
    // `Pack Hunter (Bite), 62%` is one entry.
    const previous = pieces.at(-1);
    const joins = previous && /^\d+ ?%?(?:\.?$| [^\p{L}])/u.test(piece) && !/[\d%]/.test(outline(previous));
    if (joins) pieces.push(`${pieces.pop()} ${piece}`);
    else if (piece) pieces.push(piece);
  }
  return pieces;
}

/** Among percentages, `Legion IX Veteran 50%` is one name. */
function endsEntry(piece: string, amongPercentages: boolean): boolean {
  if (piece.endsWith("%")) return !/^\d+ ?%/.test(piece);
  if (piece.length > 40) return false;
  const { name, form } = readEntry(piece);
  return form === "level" ? !amongPercentages : !!form && isKnownSkill(name);
}

export function readEntry(piece: string): Entry {
  const text = piece.replace(/\.$/, "");
  const shape = outline(text);
  const level = shape.includes("%") ? null : LEVEL.exec(text);
  const [, numeral = "", bonus] = level ?? [];
  if (level && (bonus || !/\d/.test(numeral))) {
    return { text, name: trimmed(text.slice(0, level.index)), value: readLevel(numeral), form: "level", tail: "" };
  }

  const number = /(?<!\d)(\d+) ?%/.exec(shape) ?? /(?<!\d)(\d+)(?= \(_*\)$|$)/.exec(shape);
  if (!number) return { text, name: text, tail: "" };
  const before = text.slice(0, number.index);
  const tail = text.slice(number.index + number[0].length);
  const form = number[0].endsWith("%") ? "percent" : "number";
  const name = trimmed(before);
  // In `Athletics 24 46%` nothing says which number is the rating.
  const twoNumbers = / \d+$/.test(name) && (form === "number" || isKnownSkill(name.replace(/ \d+$/, "")));
  const unclear = twoNumbers || UNFINISHED.test(before.slice(-6)) || /^ ?(?:[-+–—/]|to|or) ?\d|^\+/i.test(tail);
  return { text, name, value: unclear ? undefined : Number(number[1]), form, tail: trimmed(tail) };
}
