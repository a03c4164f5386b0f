/** Lists of things that have names and no ratings: traits and spells. */

import { labelOf, splitLabel } from "../../rules/names.ts";
import { outline } from "../brackets.ts";
import type { Trait } from "../character.ts";
import type { Draft } from "../draft.ts";
import { reveal } from "../quoting.ts";
import { isNothing, meaningOf, startsOf, type Language } from "../vocabulary/index.ts";

export function namesIn(list: string): string[] {
  const shape = outline(list.replace(/\.$/, ""));
  return [...shape.matchAll(/[^,;•]+/g)]
    .map(({ 0: piece, index }) => list.slice(index, index + piece.length).trim())
    .filter((name) => !isNothing(name));
}

/** A trait that the rules know, with what follows it in brackets, after a colon, or as a number. */
export function knownTrait(text: string, language?: Language): Trait | undefined {
  const spaced = text.replace(/^([^:(]+?) ?([:(])/, "$1 $2");
  const whole = meaningOf("traits", text, language);
  const [start] = whole ? [{ meaning: whole, rest: "" }] : startsOf("traits", spaced);
  const [, bracketed, other] = /^\((.*)\)$|^(?:: ?|to |[–—-] |(?=\d)|$)(.*)/.exec(start?.rest ?? "") ?? [];
  const value = bracketed ?? other;
  return start && value !== undefined ? { name: start.meaning, ...(value && { value: reveal(value) }) } : undefined;
}

/** Among sentences, only the known traits count. The notes keep the rest. */
export function addTraits(names: readonly string[], draft: Draft): string[] {
  const isProse = names.some((text) => splitLabel(text).name.split(" ", 5).length > 4);
  return names.filter((text) => {
    const { name, speciality } = splitLabel(text);
    const own = isProse ? undefined : { name: reveal(name), ...(speciality && { value: reveal(speciality) }) };
    const trait = knownTrait(text, draft.language) ?? own;
    return !trait || !draft.addTrait(trait);
  });
}

/** A translated spell or proficiency takes its English name, by which the compendium knows it. */
export function englishName(table: "spells" | "proficiencies", text: string, language: Language): string {
  const { name, speciality } = splitLabel(text);
  const known = language !== "en" && meaningOf(table, name, language);
  return reveal(known ? labelOf(known, speciality) : text);
}
