import { wordsEditor } from "../../core/documents/editors.ts";
import type { FieldEditor } from "../../core/documents/item-model.ts";
import { flag, integer, texts } from "../../core/schema.ts";
import { t } from "../../core/text.ts";
import { HEALTH } from "../../rules/combat/body.ts";
import { LIMITS } from "../../rules/limits.ts";
import { CarriedModel, carriedSchema, unreadFields } from "./carried.ts";

const schema = () => ({
  ...carriedSchema(),
  points: integer(1, 0, LIMITS.score),
  /** The keys of locations, or kinds of location such as `arm`. With none it is a suit, and covers all. */
  covers: texts(),
  isWorn: flag(true),
});

export class ArmourModel extends CarriedModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  override get isIdle(): boolean {
    return !this.isWorn;
  }

  override get putAway(): object {
    return { isWorn: false };
  }

  override get editors(): Record<string, FieldEditor> {
    return { ...super.editors, covers: wordsEditor(t("Item.hint.covers")), ...unreadFields() };
  }

  /** Any piece guards Health. */
  fits({ key, kind }: { key: string; kind: string }): boolean {
    if (kind === HEALTH) return true;
    return !this.covers.length || [key, kind, `${kind}s`].some((name) => this.covers.includes(name));
  }
}
