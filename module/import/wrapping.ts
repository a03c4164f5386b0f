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
const NOT_LEVELS = /\dd\d|^(?!.*(?: [IVXivx]+\b|\+)).*\d ?\/|^\p{Ll}[^ ,]* [^,]* I$/u;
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

/** Adds the line to the list if it carries the list on, and answers whether it did. */
export function carryOn({ section, parts }: OpenList, line: Line, evidence: Evidence, next?: Line): boolean {
  const last = parts.at(-1) ?? "";
  const { rest, apart } = line;
  const ended = MAY_BE_RATED.test(last) && !!readEntry(splitList(last).at(-1) ?? "").form;
  const unclosed = last.lastIndexOf("(") > last.lastIndexOf(")") || /^[^(]*\)/.test(rest);
  const { first } = evidence;
  let glue = ", ";
  if (line.heading) return false;
  if (section === "spells") {
    if ((apart && last) || evidence.percent || evidence.level || rest.includes(":")) return false;
    if (unclosed || last.includes(",")) glue = " ";
  } else if (!ended || unclosed || /[,;]$/.test(last) || /^[%(/+]/.test(rest)) {
    if (apart && !evidence.rated && !rest.includes(",") && !/^\d/.test(next?.rest ?? "")) return false;
    // A name with no number is complete when a known skill follows it.
    if (unclosed || !isKnownSkill(first) || /(?:folk|-)$/i.test(last)) glue = " ";
  } else {
    const wraps =
      !evidence.rated &&
      !!next &&
      !next.label &&
      !next.fragment &&
      !(!section && /^\d+$/.test(next.rest)) &&
      /^[\d(]|^[^(]*\)|^[IVX]+\b|^[^,;(]*%/.test(next.rest);
    const otherKind =
      evidence.known && /^(?:combatStyle|passion|languages)/.test(section ?? "") && skillNamed(first).kind !== section;
    const clear =
      evidence.known || evidence.percent || evidence.level || /%[,;]|%.?$/.test(rest) || !last.includes("%");
    if (otherKind || (apart && section) || !(wraps || (evidence.rated && clear))) return false;
  }
  if (/\p{L}-$/u.test(last)) {
    glue = "";
    if (/^\p{Ll}/u.test(rest)) parts[parts.length - 1] = last.slice(0, -1);
  }
  parts.push(glue, rest);
  return true;
}
