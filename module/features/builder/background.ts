import { ItemModel, itemSchema, type FieldEditor } from "../../core/documents/item-model.ts";
import { Refusal } from "../../core/refusal.ts";
import { integer, rows, texts } from "../../core/schema.ts";
import { t } from "../../core/text.ts";
import { keyOf } from "../../rules/names.ts";
import { isStandardSkill, STANDARD_KEYS } from "../../rules/percentile/skills.ts";

/** Commas inside brackets belong to a speciality. */
function entriesIn(text: string): string[] {
  return (text.match(/(?:[^,(]|\([^)]*\)?)+/g) ?? []).map((entry) => entry.trim()).filter(Boolean);
}

function standardKey(typed: string): string {
  const key = STANDARD_KEYS.find((known) => [known, keyOf(t(`Skill.${known}`))].includes(keyOf(typed)));
  if (!key) throw new Refusal("NotStandard", { name: typed });
  return key;
}

/** A list that is typed with commas between its names. */
function listEditor(show = (entry: string) => entry, read = (entry: string) => entry): FieldEditor {
  return {
    show: (value) => (Array.isArray(value) ? value.map(show).join(", ") : ""),
    read: (typed) => entriesIn(typed).map(read),
    hint: t("Item.listHint"),
  };
}

const schema = () => ({
  ...itemSchema(),
  standard: texts(),
  choices: rows({ count: integer(1, 1, 9), keys: texts() }),
  combatStyles: integer(0, 0, 9),
  professional: texts(),
  /** What a quick NPC of this career is proficient in. */
  proficiencies: texts(),
});

/** A culture or a career. */
export class BackgroundModel extends ItemModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  override get editors(): Record<string, FieldEditor> {
    // Standard skills are stored by key, and shown and typed by name.
    const standard = listEditor((key) => (isStandardSkill(key) ? t(`Skill.${key}`) : key), standardKey);
    return { standard, keys: standard, professional: listEditor(), proficiencies: listEditor() };
  }
}

declare module "../../core/documents/item-model.ts" {
  interface ItemModels {
    culture: typeof BackgroundModel;
    career: typeof BackgroundModel;
  }
}
