import type { Draft } from "../draft.ts";
import { DICE, formulaOf } from "../numbers.ts";
import { allSenses, meaningOf, patternOf, sensesOf } from "../vocabulary/index.ts";

const ATTRIBUTES = ["strength", "agility", "stamina", "intellect", "awareness", "presence", "spirit"];
const WORDS = allSenses("scores").map(({ word }) => word);

/** Wide enough to take in dice, ranges and fractions, so that `12-14` is refused instead of read as 12. */
const NUMBER = String.raw`[-+−]?\d(?:e[-+]\d|[.,/dew–-]?\d| ?[-+–] ?\d| to \d){0,30}(?![\d\p{L}%+]| %)`;
const VALUE = String.raw`${NUMBER}(?: ?\([^()]{1,20}\)| ?= ?\d+| \d{1,3}(?:[–-]\d{1,3})?(?![\d\p{L}%–-]))?`;

const AVERAGE = String.raw`\d+(?:[.,]0{1,2}|(?:\.\d+)?e\+?\d+)?(?: ?[–-] ?\d+)?`;
const FORMS = [
  new RegExp(`^(?<average>${AVERAGE})(?:[ (]+(?<dice>${DICE})\\)?)?$`, "i"),
  new RegExp(`^(?<dice>${DICE})(?:[ (=]+(?<average>${AVERAGE})\\)?)?$`, "i"),
];

export interface Score {
  name: string;
  value: string;
  text: string;
}

/** One of the English abbreviations, which mean nothing else. */
export const isAbbreviation = (name: string) => /^(?:str|con|siz|dex|int|pow|cha)$/i.test(name);

/** `FOR 3` or `In 12` is a score only where its company or its capitals show that. */
function isDoubtful(name: string): boolean {
  const [sense] = sensesOf("scores", name);
  return !!sense && (sense.language !== "en" || /^ins/i.test(name));
}

/** An average that falls between two numbers is given as both, and the higher counts. */
function averageOf(text: string): string {
  const [lower, higher] = text.split(/[–-]/).map(Number);
  return lower !== undefined && higher === lower + 1 ? `${higher}` : text;
}

/** Adds a characteristic from a number, dice, or dice beside their average: `2d6+6 (13)`, `3d6 10–11`. */
export function addCharacteristic({ name, value, text }: Score, draft: Draft): void {
  const key = meaningOf("scores", name);
  const { dice, average } = FORMS.map((form) => form.exec(value)?.groups).find(Boolean) ?? {};
  const score = average && averageOf(average);
  const isTaken =
    key && (!score || draft.addCharacteristic(key, score)) && (!dice || draft.addDice(key, formulaOf(dice)));
  if (!isTaken || !(score ?? dice)) draft.list(text);
  else if (!score) draft.list(text, { isDice: true });
  else if (score !== average) draft.notes.push(text);
}

/** Finds characteristics and attributes by name, in a world with these further attributes. */
export class ScoreNames {
  readonly #attributes: Set<string>;
  readonly #pair: RegExp;

  constructor(further: readonly string[]) {
    this.#attributes = new Set([...ATTRIBUTES, ...further.map((name) => name.trim().toLowerCase()).filter(Boolean)]);
    const short = patternOf(WORDS.filter((word) => word.length <= 3));
    const long = patternOf([...this.#attributes, ...WORDS.filter((word) => word.length > 3)]);
    // `Presence 3+2` is a proficiency, and `Great Strength 3` is not Strength.
    this.#pair = new RegExp(
      String.raw`(?<!\p{L})(${short}|(?<!\p{L} )(?:${long})(?! \d+ ?\+))\.?(?: ?[:=]| [–—-](?= ))? ?(${VALUE})`,
      "giu",
    );
  }

  /** The name as a score has it, from a head such as `Strength (STR)`. */
  nameIn(head: string): string | undefined {
    const name = head.toLowerCase().replace(/[.:]$/, "");
    if (this.#attributes.has(name) || meaningOf("scores", name)) return name;
    const both = /^(\p{L}+) \((\p{L}+)\)$/u.exec(name)?.slice(1) ?? [];
    return both.every((word) => meaningOf("scores", word)) ? both.sort((a, b) => a.length - b.length)[0] : undefined;
  }

  has(head: string): boolean {
    return head.length < 60 && !!this.nameIn(head);
  }

  isAttribute(name: string): boolean {
    return this.#attributes.has(name.toLowerCase());
  }

  /** The scores on a line, and the text before and after them. One or two in the middle of a line are only prose. */
  find(line: string): { before: string; scores: Score[]; after: string[] } | undefined {
    if (!/\d/.test(line)) return undefined;
    const all = [...line.matchAll(this.#pair)];
    const isSure = ({ 0: text, 1: name = "", index }: RegExpExecArray) =>
      !isDoubtful(name) ||
      this.isAttribute(name) ||
      (name.length > 3 ? all.length > 1 || text === line : name === name.toUpperCase() && (!index || all.length > 2)) ||
      (all.length > 4 && line === line.toLowerCase());
    const scores: Score[] = [];
    const gaps: string[] = [];
    let end = 0;
    for (const { 0: text, 1: name = "", 2: value = "", index } of all.filter(isSure)) {
      scores.push({ name: name.toLowerCase(), value, text });
      gaps.push(line.slice(end, index));
      end = index + text.length;
    }
    if (!scores.length) return undefined;
    const [before = "", ...after] = [...gaps, line.slice(end)];
    const first = before.split(" ", 1).join();
    if (this.has(first) && !isDoubtful(first)) return { before: "", scores, after: [before, ...after] };
    const stated = scores.filter(({ value }) => /^\d/.test(value));
    return !before || stated.length > 2 ? { before, scores, after } : undefined;
  }

  isHeld({ name }: Score, draft: Draft): boolean {
    if (this.#attributes.has(name)) return draft.attributes.has(name);
    const key = meaningOf("scores", name);
    return !!key && (draft.characteristics.has(key) || draft.dice.has(key));
  }

  add(score: Score, draft: Draft): void {
    const { name, value, text } = score;
    // Strength is an attribute, unless the other characteristics are spelt out too.
    if (this.#attributes.has(name) && !(name === "strength" && draft.isSpeltOut)) {
      const { average } = FORMS.map((form) => form.exec(value)?.groups).find(Boolean) ?? {};
      if (!draft.addAttribute(name, average)) draft.list(text);
      else if (average !== value) draft.notes.push(text);
      return;
    }
    if (name.length > 3 && !draft.isSpeltOut) {
      draft.isSpeltOut = true;
      if (draft.addCharacteristic("str", draft.attributes.get("strength"))) draft.attributes.delete("strength");
    }
    addCharacteristic(score, draft);
  }
}
