import { splitLabel } from "../../rules/names.ts";
import { readEntry, splitList } from "./entries.ts";
import type { Draft } from "../draft.ts";
import type { Line } from "../line.ts";
import { reveal } from "../quoting.ts";
import { isNothing, meaningOf, type Section } from "../vocabulary/index.ts";
import { readList } from "./lists.ts";
import { isKnownSkill, skillNamed, withoutGroup } from "./skill-names.ts";

/** A list that may go on in the next line. Its parts are joined once, when it ends. */
export interface OpenList {
  section?: Section;
  parts: string[];
  lines: Line[];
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
    first: withoutGroup(entries[0]?.name ?? ""),
    single: entries.length === 1 && !/[%+]|\d\)$|\/ ?\d/.test(rest),
    rated: rated.length > 0,
    known: brief.some(({ name, form }) => form !== "level" && isKnownSkill(withoutGroup(name))),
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
  if (section === "spells" || section === "traits") {
    if ((apart && last) || percent || level || (known && !inBrackets) || rest.includes(":")) return;
    if (inBrackets || !last || /[,;]$/.test(last)) return " ";
    const isBroken = !!meaningOf("traits", `${last.replace(/.*[,;]/, "")} ${rest.replace(/[,;(].*/, "")}`);
    if (section === "traits" && !isBroken && !rest.includes(",") && parts[0] && !meaningOf("traits", rest)) return;
    return isBroken || (section === "spells" && last.includes(",")) ? " " : ", ";
  }
  if (section === "weapons") {
    if (inBrackets || /[,;]$/.test(last) || /^\d/.test(rest)) return apart ? undefined : " ";
    return (percent && !known) || /\d[dw]\d/i.test(rest) || (!parts[0] && !apart && !rated) ? "; " : undefined;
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
  const glue = !line.heading && !line.role && glueFor(list, line, evidence, next);
  if (!glue) return false;
  const last = list.parts.pop() ?? "";
  // `Endur-` and `ance` lose their hyphen; `Two-` and `Handed` keep it.
  const joint = /\p{L}-$/u.test(last) ? (/^\p{Ll}/u.test(line.rest) ? last.slice(0, -1) : last) : last + glue;
  list.parts.push(joint, line.rest);
  list.lines.push(line);
  return true;
}

/** Reads a list that has ended. What is not understood is listed at the line where it starts. */
export function closeList({ section, parts, lines }: OpenList, draft: Draft): void {
  const list = parts.join("");
  let [index, offset] = [0, 0];
  draft.at = lines[0]?.at ?? draft.at;
  readList(list, section, draft, (entry) => {
    const [word = ""] = /^[^ ]{0,3}/.exec(entry) ?? [];
    const found = lines.slice(index, index + 9).findIndex(({ rest }, ahead) => rest.includes(word, ahead ? 0 : offset));
    const line = lines[index + found];
    if (found < 0 || !line) return;
    offset = line.rest.indexOf(word, found ? 0 : offset) + entry.length;
    [index, draft.at] = [index + found, line.at];
  });
  // The notes keep the source's own words for what has more to it than our fields hold.
  const isNoted = (section === "weapons" || section === "traits") && !isNothing(list);
  if (isNoted) for (const { text } of lines) draft.notes.push(reveal(text));
}
