import { ItemModel, itemSchema, type Gaining } from "../../core/documents/item-model.ts";
import { oneOf, text } from "../../core/schema.ts";
import { RESISTANCES } from "../../rules/percentile/casting.ts";

const schema = () => ({ ...itemSchema(), traits: text(), resist: oneOf(["", ...RESISTANCES], { group: "Skill" }) });

export class SpellModel extends ItemModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
  static override GAINING: Gaining = { isStudied: true };

  override get call(): string {
    return "cast";
  }
}

declare module "../../core/documents/item-model.ts" {
  interface ItemModels {
    spell: typeof SpellModel;
  }
}
