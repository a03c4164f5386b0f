import { CHARACTERISTICS } from "../rules/percentile/characteristics.ts";
import type { Draft } from "./draft.ts";

const ATTRIBUTES = ["strength", "agility", "stamina", "intellect", "awareness", "presence", "spirit"];
const ABBREVIATED = CHARACTERISTICS.join("|");
const SPELT_OUT = ["constitution", "size", "dexterity", "intelligence", "power", "charisma"];

/** Wide enough to take in dice, ranges and fractions, so that `12-14` is refused instead of read as 12. */
const VALUE = String.raw`[-+−]?\d(?:[.,/de–-]?\d| ?[-+–] ?\d| to \d){0,30}(?![\d\p{L}%+]| %)(?: ?\([^()]{1,20}\)| \d{1,3}(?![\d\p{L}–-]))?`;

export interface Score {
  name: string;
  value: string;
  text: string;
}

export const isAbbreviation = (name: string) => CHARACTERISTICS.some((key) => key === name.toLowerCase());
export const isCharacteristic = (name: string) =>
  isAbbreviation(name) || /^strength$/i.test(name) || SPELT_OUT.includes(name.toLowerCase());

/** Finds characteristics and attributes by name, in a world with these further attributes. */
export class ScoreNames {
  readonly #attributes: Set<string>;
  readonly #name: RegExp;
  readonly #pair: RegExp;

  constructor(further: readonly string[]) {
    this.#attributes = new Set([...ATTRIBUTES, ...further.map((name) => name.trim().toLowerCase()).filter(Boolean)]);
    const words = [...this.#attributes, ...SPELT_OUT]
      .map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"))
      .join("|");
    this.#name = new RegExp(`^(?:${ABBREVIATED}|${words})[.:]?$`, "iu");
    // `Presence 3+2` is a proficiency, and `Great Strength 3` is not Strength.
    this.#pair = new RegExp(
      String.raw`(?<!\p{L})(${ABBREVIATED}|(?<!\p{L} )(?:${words})(?! \d+ ?\+))\.?(?: ?[:=]| [–—-](?= ))? ?(${VALUE})`,
      "giu",
    );
  }

  has(name: string): boolean {
    return this.#name.test(name);
  }

  /** The scores on a line, and the text before and after them. One or two in the middle of a line are only prose. */
  find(line: string): { before: string; scores: Score[]; after: string[] } | undefined {
    if (line.search(this.#pair) < 0) return;
    const scores: Score[] = [];
    const gaps: string[] = [];
    let end = 0;
    for (const { 0: text, 1: name = "", 2: value = "", index } of line.matchAll(this.#pair)) {
      scores.push({ name: name.toLowerCase(), value, text });
      gaps.push(line.slice(end, index));
      end = index + text.length;
    }
    const [before = "", ...after] = [...gaps, line.slice(end)];

    if (this.has(before.split(" ", 1).join())) return { before: "", scores, after: [before, ...after] };
    if (!before || scores.length > 2) return { before, scores, after };
  }

  isHeld({ name }: Score, draft: Draft): boolean {
    return draft.attributes.has(name) || (!this.#attributes.has(name) && draft.characteristics.has(name.slice(0, 3)));
  }

  /** Takes a number, or dice beside their average: `2d6+6 (13)`, `13 (2d6+6)`. */
  add({ name, value }: Score, draft: Draft): boolean {
    const [, average, first] =
      /^\d+d\d[-+\dd ]*?[ (]+(\d+)\)?$|^(\d+) ?\(\d*d\d/i.exec(value.replace(/ ?([-+]) ?/g, "$1")) ?? [];
    const score = average ?? first ?? value;
    if (this.#attributes.has(name)) return draft.addAttribute(name, score);
    // Strength is an attribute, unless the other characteristics are spelt out too.
    if (SPELT_OUT.includes(name) && draft.addCharacteristic("str", draft.attributes.get("strength"))) {
      draft.attributes.delete("strength");
    }
    return draft.addCharacteristic(name, score);
  }
}
