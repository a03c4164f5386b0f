import { wordsEditor } from "../../core/documents/editors.ts";
import { ItemModel, itemSchema, type FieldEditor } from "../../core/documents/item-model.ts";
import { flag, integer, texts } from "../../core/schema.ts";
import { t } from "../../core/text.ts";
import { LIMITS } from "../../rules/limits.ts";

const schema = () => ({
  ...itemSchema(),
  points: integer(1, 0, LIMITS.score),
  /** The keys of locations, or kinds of location such as `arm`. With none it is a suit, and covers all. */
  covers: texts(),
  isWorn: flag(true),
});

export class ArmourModel extends ItemModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  override get editors(): Record<string, FieldEditor> {
    return { speciality: false, covers: wordsEditor(t("Item.hint.covers")) };
  }

  fits({ key, kind }: { key: string; kind: string }): boolean {
    return !this.covers.length || [key, kind, `${kind}s`].some((name) => this.covers.includes(name));
  }
}
