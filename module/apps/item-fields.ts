/** The form of each Item type, read off its schema so that a new field needs only its label. */

import { Refusal } from "../foundry/refusal.ts";
import { attributes } from "../foundry/settings.ts";
import { choices, t } from "../foundry/text.ts";
import { ItemModel } from "../data/items.ts";
import { keyOf, titleOf } from "../rules/names.ts";
import { toRoman } from "../rules/numerals.ts";
import { isStandardSkill, STANDARD_KEYS } from "../rules/percentile/skills.ts";
import { input, select, type Field } from "./fields.ts";

type DataField = foundry.data.fields.DataField.Any;
const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

/** The fields that have a place of their own on the sheet, or none. */
const UNLISTED = ["format", "description", "effort"];

/** The texts that label each list of choices. */
const CHOICE_TEXTS: Record<string, string> = {
  first: "Characteristic",
  second: "Characteristic",
  gained: "Gained",
  category: "Category",
  requires: "Level",
  resist: "Skill",
};

/** The lists that hold standard skills' keys, which are shown and typed as names. */
const KEY_LISTS = ["standard", "keys"];

function listText(name: string, values: string[]): string {
  return values
    .map((value) => (KEY_LISTS.includes(name) && isStandardSkill(value) ? t(`Skill.${value}`) : value))
    .join(", ");
}

/** Commas inside brackets belong to a speciality. */
export function listFrom(name: string, text: string): string[] {
  const entries = (text.match(/(?:[^,(]|\([^)]*\)?)+/g) ?? []).map((entry) => entry.trim()).filter(Boolean);
  return KEY_LISTS.includes(name) ? entries.map(standardKey) : entries;
}

function standardKey(typed: string): string {
  const key = STANDARD_KEYS.find((known) => [known, keyOf(t(`Skill.${known}`))].includes(keyOf(typed)));
  if (!key) throw new Refusal("NotStandard", { name: typed });
  return key;
}

function fieldOf(field: DataField, key: string, name: string, label: string, value: unknown): Field {
  if (field instanceof BooleanField) return input("checkbox", name, label, value);
  if (Array.isArray(value))
    return input("text", name, label, listText(key, value), { isList: true, hint: t("Item.listHint") });
  if (key === "level") return input("text", name, label, toRoman(Number(value)));
  if (field instanceof NumberField) return input("number", name, label, value, { min: field.min, max: field.max });
  if (key === "attribute") {
    const options = attributes().map(({ key, label }) => ({ value: key, label }));
    // An attribute that has left the world's list is kept until someone chooses another.
    if (value && !options.some((option) => option.value === value))
      options.push({ value: String(value), label: titleOf(String(value)) });
    return select(name, label, value, options, t("Roll.none"));
  }
  const allowed: unknown = field instanceof StringField && field.choices;
  if (!Array.isArray(allowed)) return input("text", name, label, value);
  return select(
    name,
    label,
    value,
    choices(CHOICE_TEXTS[key] ?? "", allowed.filter(Boolean)),
    allowed.includes("") ? t("Roll.none") : undefined,
  );
}

interface Table {
  name: string;
  title: string;
  rows: Field[][];
}

/** Plain fields, and a table for each list of rows. They show what is stored, never what effects have made of it. */
export function formOf(item: Item): { fields: Field[]; tables: Table[] } {
  const fields: Field[] = [];
  const tables: Table[] = [];
  const read = (schema: Record<string, DataField>, path: string, labels: string): Field[] =>
    Object.entries(schema).flatMap(([key, field]) => {
      const name = `${path}.${key}`;
      const value = foundry.utils.getProperty(item._source, name);
      if (UNLISTED.includes(key)) return [];
      if (field instanceof SchemaField) return read(field.fields, name, `${labels}${key}.`);
      const element: unknown = field instanceof ArrayField && field.element;
      if (!(element instanceof SchemaField && Array.isArray(value)))
        return fieldOf(field, key, name, t(`Item.FIELDS.${labels}${key}.label`), value);
      const rows = value.map((_, index) => read(element.fields, `${name}.${index}`, `${key}.element.`));
      tables.push({ name, title: t(`Item.FIELDS.${key}.label`), rows });
      return [];
    });
  if (item.system instanceof ItemModel) fields.push(...read(item.system.schema.fields, "system", ""));
  return { fields, tables };
}
