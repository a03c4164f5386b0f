/** Page numbers and running titles, which a PDF puts in the middle of a stat block. */

import type { Line } from "../line.ts";
import { readLabel } from "../meaning/labels.ts";
import type { ScoreNames } from "../meaning/scores.ts";
import { isKnownSkill } from "../meaning/skill-names.ts";

const NAMED =
  /^(?:(?:page|chapter|part|appendix|table|p\.|página|capítulo|chapitre|seite|kapitel|pagina|capitolo) (?:\d+|[ivx]+)\b|[-–—] ?\d+ ?[-–—]$|\d+ (?:of|\/) \d+$)/i;

/** A notice of copyright, or the mark that a shop puts on each page of a buyer's copy. */
const IMPRINT = /©|^copyright\b|^\(c\) \d{4}|\(order #\d+\)$/i;

const isLoose = (line?: Line): line is Line => !!line && !line.role && !line.field && !line.thing;
const isNumber = (line?: Line) => isLoose(line) && /^\d{1,4}$/.test(line.text);

/** What ends the entry before it, if the line is the rest of one. */
const lastName = (text: string) => text.slice(text.search(/[^,;:]*$/)).trim();
const firstName = (text: string) => text.replace(/ ?[\d(,;].*/, "");

class Page {
  readonly #lines: readonly Line[];
  readonly #names: ScoreNames;

  constructor(lines: readonly Line[], names: ScoreNames) {
    this.#lines = lines;
    this.#names = names;
  }

  #textAt(index: number): string {
    return (this.#lines[index]?.text ?? "").slice(0, 500);
  }

  /** A few words that are no skill, nor half of one that is broken over two lines. */
  #isTitle(words: string, before: number, after: number): boolean {
    if (!/^\p{L}[\p{L}\p{M} '’&:–—-]{2,60}$/u.test(words) || readLabel(words) || this.#names.has(words)) return false;
    const above = lastName(this.#textAt(before));
    const halves = [words, `${words} ${firstName(this.#textAt(after))}`];
    // After a skill's bracket, any words at all would pass for its speciality.
    return ![...halves, above.includes("(") ? "" : `${above} ${words}`].some(isKnownSkill);
  }

  /** The line stops short of a number, or of its next entry. */
  #isUnfinished(index: number): boolean {
    const text = this.#textAt(index);
    return /[\p{L},;)-]$/u.test(text) && (/\d/.test(text) || !!readLabel(text)?.rest || isKnownSkill(text));
  }

  /** The lines on both sides of a gap are one list. */
  #bridges(before: number, after: number): boolean {
    const next = this.#textAt(after);
    if (!isLoose(this.#lines[after]) || readLabel(next)) return false;
    if (this.#isUnfinished(before)) return /^\d+ ?[%,;]|\d ?%/.test(next);
    return this.#textAt(before).endsWith("%") && /\d ?%/.test(next) && !this.#lines[after - 1]?.apart;
  }

  /** The lines on both sides of a bare number are one entry, which has its own. */
  #splits(before: number, after: number): boolean {
    const [above, below] = [this.#textAt(before), this.#textAt(after)];
    if (/^\d+ ?[%,;]/.test(below)) return true;
    if (!/^\p{L}[^%]*\d ?%/u.test(below) || readLabel(below)) return false;
    const isBroken = isKnownSkill(`${lastName(above)} ${firstName(below)}`) && !isKnownSkill(lastName(above));
    return isBroken || /%|-$|\([^)]*$/.test(above);
  }

  /** A running title with no number beside it, between a skill and its rating. */
  #isLoneTitle(index: number): boolean {
    const isBetween = /^\d+ ?%/.test(this.#textAt(index + 1)) && isKnownSkill(lastName(this.#textAt(index - 1)));
    return (
      isBetween &&
      !/[\d(]/.test(lastName(this.#textAt(index - 1))) &&
      this.#isTitle(this.#textAt(index), index - 1, index + 1)
    );
  }

  /** How many lines of furniture start here: a number and a title in either order, or both on one line. */
  lengthAt(index: number): number {
    const [line, next] = [this.#lines[index], this.#lines[index + 1]];
    if (!isLoose(line) || line.text.length > 80) return 0;
    const isPair = NAMED.test(line.text) ? isNumber(next) : isNumber(line) && NAMED.test(this.#textAt(index + 1));
    if (isPair && this.#bridges(index - 1, index + 2)) return 2;
    if (NAMED.test(line.text) || this.#isLoneTitle(index)) return 1;
    const title = isNumber(line) ? next : isNumber(next) ? line : undefined;
    if (isLoose(title) && this.#isTitle(title.text, index - 1, index + 2)) {
      if (this.#bridges(index - 1, index + 2)) return 2;
      title.besidePage = true;
    }
    if (isNumber(line)) {
      // After a list that has ended, a title and a bare number are no further entry.
      const isAfterTitle = !!this.#lines[index - 1]?.besidePage && /%\.?$/.test(this.#textAt(index - 2));
      const endsNothing = line.apart || isAfterTitle || /[,;%]$/.test(this.#textAt(index - 1));
      const isAwaited = this.#isUnfinished(index - 1) && !/[,;]$/.test(this.#textAt(index - 1));
      return Number(isAwaited ? this.#splits(index - 1, index + 1) : endsNothing && !next?.text.startsWith("%"));
    }
    const [, before, after] = /^\d{1,4} (?:[-–—•] )?(\D+)$|^(\D+?) (?:[-–—•] )?\d{1,4}$/.exec(line.text) ?? [];
    const words = before ?? after;
    const isInside = !!words && this.#isUnfinished(index - 1) && this.#bridges(index - 1, index + 1);
    return Number(isInside && this.#isTitle(words, index - 1, index + 1) && !words.includes(":"));
  }
}

/** Marks the furniture. The line after it carries on from the one before, whatever blank lines the page put between. */
export function markFurniture(all: readonly Line[], names: ScoreNames, tick: () => void): void {
  // With these out of the way, what is left of a page's foot stands right between the halves of a list.
  const isImprint = (line: Line) =>
    isLoose(line) && line.text.length < 200 && IMPRINT.test(line.text) && !/%|: /.test(line.text);
  for (const line of all.filter(isImprint)) line.role = "furniture";
  const lines = all.filter(({ role }) => role !== "furniture");
  const page = new Page(lines, names);
  for (let index = 0; index < lines.length; index++) {
    tick();
    const length = page.lengthAt(index);
    if (!length) continue;
    for (const line of lines.slice(index, index + length)) line.role = "furniture";
    index += length - 1;
    const next = lines[index + 1];
    if (next && /^\d|%/.test(next.text)) next.apart = false;
  }
}
