import { splitLabel } from "../rules/names.ts";
import { readEntry, splitList } from "./entries.ts";
import type { Section } from "./labels.ts";
import type { Line } from "./lines.ts";
import { isKnownSkill, skillNamed } from "./skill-names.ts";

/** A list that may go on in the next line. Its parts are joined once, when it ends. */
export interface OpenList {
  section?: Section;
  parts: string[];
}

/** Dice, armour and hit points such as `4/6` with no numeral beside them, and a sentence that ends in I. */
const NOT_LEVELS = /\d[dD]\d|^(?!.*(?: [IVXivx]+\b|\+)).*\d ?\/|^\p{Ll}[^ ,]* [^,]* I$/u;
const MAY_BE_RATED = /\d|[ :][ivxlcdm–—-]+(?!\p{L})/iu;

/** What a line without a label shows of being a list of abilities. */
export function evidenceIn({ rest }: Line) {
  const entries = MAY_BE_RATED.test(rest) ? splitList(rest).map(readEntry) : [];
  const rated = entries.filter(({ form }) => form);
  // Longer names, and words in lower case after the number, belong to sentences.
  const brief = rated.filter(({ name, form, tail }) => {
    const words = splitLabel(name).name.split(" ", 6).length;
    return /^[\p{L}\ufdd0]/u.test(name) && words < (form === "level" ? 5 : 6) && !/^\p{Ll}/u.test(tail);
  });
  return {
    first: entries[0]?.name ?? "",
    single: entries.length === 1 && !/[%+]|\d\)$|\/ ?\d/.test(rest),
    rated: rated.length > 0,
    known: brief.some(({ name, form }) => form !== "level" && isKnownSkill(name)),
    percent: brief.some(({ form }) => form === "percent"),
    // A lone L, C, D or M is a weapon's size, or a word.
    level: brief.some(({ form, value = 40 }) => form === "level" && value > 0 && value < 40) && !NOT_LEVELS.test(rest),
  };
}

export type Evidence = ReturnType<typeof evidenceIn>;

/** Whether a line with no number is the start of an entry that ends on the next. */
function endsOn(next: Line | undefined, section?: Section): boolean {
  if (!next || next.label || next.fragment) return false;
  return /^\d+$/.test(next.rest) ? !!section : /^[\d(]|^[^(]*\)|^[IVX]+\b|^[^,;(]*%/.test(next.rest);
}

/** What joins a line to the list above: a space inside an entry, a comma between two, nothing if it is no part of it. */
function glueFor(
  { section, parts }: OpenList,
  { rest, apart }: Line,
  evidence: Evidence,
  next?: Line,
): string | undefined {
  const { first, rated, known, percent, level } = evidence;
  const last = parts.at(-1) ?? "";
  const inBrackets = last.lastIndexOf("(") > last.lastIndexOf(")") || /^[^(]*\)/.test(rest);
  if (section === "spells") {
    if ((apart && last) || percent || level || rest.includes(":")) return;
    return inBrackets || last.includes(",") ? " " : ", ";
  }

  const ended = MAY_BE_RATED.test(last) && !!readEntry(splitList(last).at(-1) ?? "").form;
  if (!ended || inBrackets || /[,;]$/.test(last) || /^[%(/+]/.test(rest)) {
    if (apart && !rated && !rest.includes(",") && !/^\d/.test(next?.rest ?? "")) return;
    // A name with no number is complete when a known skill follows it, but for Folk Magic.
    return inBrackets || !isKnownSkill(first) || /folk$/i.test(last) ? " " : ", ";
  }

  const otherKind =
    known && /^(?:combatStyle|passion|languages)/.test(section ?? "") && skillNamed(first).kind !== section;
  if (otherKind || (apart && section)) return;
  const alike = known || percent || level || /%[,;]|%.?$/.test(rest) || !last.includes("%");
  if (rated ? alike : endsOn(next, section)) return ", ";
}

/** Adds the line to the list if it carries the list on, and answers whether it did. */
export function carryOn(list: OpenList, line: Line, evidence: Evidence, next?: Line): boolean {
  const glue = !line.heading && glueFor(list, line, evidence, next);
  if (!glue) return false;
  const last = list.parts.pop() ?? "";
  // `Endur-` and `ance` lose their hyphen; `Two-` and `Handed` keep it.
  const joint = /\p{L}-$/u.test(last) ? (/^\p{Ll}/u.test(line.rest) ? last.slice(0, -1) : last) : last + glue;
  list.parts.push(joint, line.rest);
  return true;
}
