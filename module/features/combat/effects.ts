/** Special Effects, and the parts that they and spells are made of. */

import { redrawAll } from "../../core/cards/drawing.ts";
import { catalogue } from "../../core/documents/catalogue.ts";
import { conditionsEditor, formulaEditor, wordsEditor } from "../../core/documents/editors.ts";
import { ItemModel, itemSchema, type FieldEditor } from "../../core/documents/item-model.ts";
import { inPlay } from "../../core/features.ts";
import { attempt } from "../../core/refusal.ts";
import { flag, oneOf, sheetRows, text, texts } from "../../core/schema.ts";
import { list, t } from "../../core/text.ts";
import { CONDITION_IDS } from "../../rules/combat/conditions.ts";
import { readDamage } from "../../rules/combat/damage.ts";
import { AMOUNT_WORDS, DOINGS, WHENS, type Part } from "../../rules/combat/parts.ts";
import { SPANS } from "../../rules/combat/time.ts";
import { PERCENTILE } from "../percentile/index.ts";

const partFields = () => ({
  does: oneOf(DOINGS, { group: "Part.does" }),
  on: oneOf(["target", "self"], { group: "Part.on" }),
  when: oneOf(WHENS, { group: "Part.when" }),
  what: texts(),
  amount: text(),
  lasts: oneOf(SPANS, { group: "Part.lasts" }),
  resist: texts(),
});

export function partsField() {
  return sheetRows<ReturnType<typeof partFields>, Part>(partFields());
}

export function partEditors(): Record<string, FieldEditor> {
  return {
    "parts.what": conditionsEditor(t("Item.hint.what")),
    "parts.resist": wordsEditor(t("Item.hint.resist")),
    "parts.amount": formulaEditor(["", ...AMOUNT_WORDS]),
  };
}

/** What is wrong with some parts, such that they could not be carried out. */
export function problemsWith(parts: readonly Part[]): string[] {
  return parts.flatMap(({ does, what, amount }) => {
    const unknown =
      ["condition", "lift"].includes(does) && what.find((id) => !CONDITION_IDS.some((known) => known === id));
    if (unknown) return t("Refusal.UnknownOption", { option: unknown, choices: list(CONDITION_IDS, "unit") });
    const isWord = AMOUNT_WORDS.includes(amount) && ["condition", "heal", "actionPoint"].includes(does);
    return !amount || isWord || readDamage(amount) ? [] : t("Item.notAnAmount", { amount });
  });
}

const schema = () => ({
  ...itemSchema(),
  offensive: flag(true),
  defensive: flag(),
  requires: oneOf(["", "critical", "fumble"], { group: "Level" }),
  stackable: flag(),
  /** Which weapons allow it, in words. `kinds` and `criticalKinds` say the same to an exchange. */
  weapons: text(),
  kinds: texts(),
  criticalKinds: texts(),
  parts: partsField(),
});

export class SpecialEffectModel extends ItemModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
  static override IS_FOR_ALL = true;

  static override isOffered(): boolean {
    return inPlay(PERCENTILE);
  }

  override get editors(): Record<string, FieldEditor> {
    const kinds = wordsEditor(t("Item.hint.kinds"));
    return { ...partEditors(), kinds, criticalKinds: kinds };
  }

  override get problems(): string[] {
    return problemsWith(this.parts);
  }
}

declare module "../../core/documents/item-model.ts" {
  interface ItemModels {
    specialEffect: typeof SpecialEffectModel;
  }
}

let atHand: SpecialEffectModel[] = [];

/** For cards, which are drawn without waiting. */
export function specialEffects(): SpecialEffectModel[] {
  return atHand;
}

export async function loadSpecialEffects(): Promise<SpecialEffectModel[]> {
  return (atHand = (await catalogue("specialEffect")).filter(({ problems }) => !problems.length));
}

export function watchSpecialEffects(): void {
  const load = () => attempt(loadSpecialEffects).then(redrawAll);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, ({ type }: Item) => void (type === "specialEffect" && load()));
  void load();
}
