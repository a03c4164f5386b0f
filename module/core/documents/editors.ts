/** Ways of typing a field that several kinds of Item share. */

import { CONDITION_IDS, conditionName, isCondition } from "../../rules/combat/conditions.ts";
import { readDamage } from "../../rules/combat/damage.ts";
import { LIMITS } from "../../rules/limits.ts";
import { keyOf } from "../../rules/names.ts";
import { nearestTo } from "../abilities/lookup.ts";
import { say, t } from "../text.ts";
import type { FieldEditor } from "./item-model.ts";

const wordsIn = (value: unknown) => (Array.isArray(value) ? value.map(String) : []);
const wordsTyped = (typed: string) => typed.split(/[,;\n]/).flatMap((word) => keyOf(word) || []);

/** A list of words, typed with commas. With `known`, any other word is kept and named. */
export function wordsEditor(hint: string, known?: readonly string[]): FieldEditor {
  return {
    hint,
    show: (value) => wordsIn(value).join(", "),
    read: wordsTyped,
    async problem(value) {
      const name = wordsIn(value).find((word) => known && !known.includes(word));
      const nearest = name && nearestTo(name, known ?? []);
      return name ? t(nearest ? "Refusal.DidYouMean" : "Item.unknownWord", { name, nearest: nearest ?? "" }) : "";
    },
  };
}

/** A list of words in which a condition is shown by its name, and may be typed by its name or its key. */
export function conditionsEditor(hint: string, known?: readonly string[]): FieldEditor {
  const nameOf = (word: string) => (isCondition(word) ? say(conditionName({ id: word })) : word);
  const idOf = (word: string) => CONDITION_IDS.find((id) => keyOf(nameOf(id)) === word) ?? word;
  return {
    ...wordsEditor(hint, known),
    show: (value) => wordsIn(value).map(nameOf).join(", "),
    read: (typed) => wordsTyped(typed).map(idOf),
  };
}

export function formulaProblem(formula: string): string {
  return t("Refusal.Formula", { formula, dice: LIMITS.dice, faces: LIMITS.faces });
}

/** What is not a formula, or one of some `words`, is kept and named. */
export function formulaEditor(words: readonly string[] = []): FieldEditor {
  return {
    hint: "1d6+1",
    show: String,
    read: (typed) => typed.trim(),
    problem: async (value) => (readDamage(value) || words.includes(String(value)) ? "" : formulaProblem(String(value))),
  };
}
