import { ItemModel, itemSchema, type FieldEditor, type Gaining } from "../../core/documents/item-model.ts";
import { oneOf, text } from "../../core/schema.ts";
import { RESISTANCES } from "../../rules/percentile/casting.ts";
import { partEditors, partsField, problemsWith } from "../combat/index.ts";

const schema = () => ({
  ...itemSchema(),
  traits: text(),
  resist: oneOf(["", ...RESISTANCES], { group: "Skill" }),
  parts: partsField(),
});

export class SpellModel extends ItemModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
  static override GAINING: Gaining = { paidWith: "rolls" };

  override get editors(): Record<string, FieldEditor> {
    return partEditors();
  }

  override get problems(): string[] {
    return problemsWith(this.parts);
  }

  override get call(): string {
    return "cast";
  }
}

declare module "../../core/documents/item-model.ts" {
  interface ItemModels {
    spell: typeof SpellModel;
  }
}
