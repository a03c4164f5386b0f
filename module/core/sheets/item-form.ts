/** The form of each Item type, read off its schema so that a new field needs only its label. */

import { modelOf, type FieldEditor } from "../documents/item-model.ts";
import { isShipped } from "../documents/shipped.ts";
import { t, translated, type Option } from "../text.ts";
import type { Change } from "../windows/application.ts";
import { preview } from "../windows/window.ts";
import { storedValue } from "./editing.ts";
import { identified } from "./row-ids.ts";

type DataField = foundry.data.fields.DataField.Any;
const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

/** The fields that have a place of their own on the sheet, or none. */
const UNLISTED = ["id", "format", "migratedFrom", "description", "specialityKey", "gains"];

/** What Foundry's `formGroup` is given for one field. */
export interface FormGroup {
  field: DataField;
  name: string;
  label: string;
  value: unknown;
  options?: Option[];
  isNumber?: boolean;
  placeholder?: string;
  problem?: string;
  /** The value as it reads in play mode. */
  text: string;
}

/** A row's id lies between the name of its list and that of its field. */
function editorFor(item: Item, path: string): FieldEditor | undefined {
  const names = path.split(".");
  const editors = modelOf(item)?.editors ?? {};
  return editors[`${names[1]}.${names.at(-1)}`] ?? editors[names.at(-1) ?? ""];
}

/** What was typed into one of an Item's fields, as it is stored. */
export function readField(item: Item, change: Change): unknown {
  const editor = editorFor(item, change.name);
  return editor && "read" in editor ? editor.read(String(change.value)) : storedValue(change);
}

function optionsOf(field: DataField): Option[] | undefined {
  if (!(field instanceof StringField) || !field.choices) return undefined;
  const options = Object.entries(field.choices).map(([value, key]) => ({ value, label: game.i18n.localize(key) }));
  return field.blank ? [{ value: "", label: t("Roll.none") }, ...options] : options;
}

/** A field is edited as it is stored, and read in the user's language. */
function readable(item: Item, text: string): string {
  return isShipped(item) ? translated("text", text) : text;
}

async function groupOf(item: Item, field: DataField, name: string, label: string, value: unknown): Promise<FormGroup> {
  const editor = editorFor(item, name);
  // A field that is typed or chosen in its own way is drawn as plain text would be.
  const plain = { field: new StringField({ required: true, blank: false }), name, label };
  if (editor && "show" in editor) {
    const text = editor.show(value);
    const { problem } = await preview(async () => ({ problem: await editor.problem?.(value) }));
    return { ...plain, value: text, text: readable(item, text), placeholder: editor.hint, problem };
  }
  const options = editor && "options" in editor ? editor.options(value) : optionsOf(field);
  if (options)
    return { ...plain, value, options, text: options.find((one) => value && one.value === value)?.label ?? "" };
  const text = field instanceof BooleanField ? (value ? t("Item.yes") : "") : readable(item, String(value));
  return { field, name, label, value, text, isNumber: field instanceof NumberField };
}

/** The stored rows of one of an Item's lists. */
export function rowsOf(item: Item, path: string): { id: string }[] {
  const rows: unknown = foundry.utils.getProperty(item._source, path);
  return Array.isArray(rows) ? identified(foundry.utils.deepClone(rows)) : [];
}

interface Table {
  name: string;
  title: string;
  rows: { id: string; groups: FormGroup[] }[];
}

/** Plain fields, and a table for each list of rows. They show what is stored, never what effects have made of it. */
export async function formOf(item: Item): Promise<{ groups: FormGroup[]; tables: Table[] }> {
  const tables: Table[] = [];
  async function read(
    schema: Record<string, DataField>,
    stored: object,
    path: string,
    labels: string,
  ): Promise<FormGroup[]> {
    const groups = [];
    for (const [key, field] of Object.entries(schema)) {
      const name = `${path}.${key}`;
      const editor = editorFor(item, name);
      if (UNLISTED.includes(key) || editor === false) continue;
      const value: unknown = Reflect.get(stored, key);
      const element: unknown = field instanceof ArrayField && field.element;
      const label = () => (editor && "label" in editor ? t(editor.label) : t(`Item.FIELDS.${labels}${key}.label`));
      if (field instanceof SchemaField)
        groups.push(...(await read(field.fields, Object(value), name, `${labels}${key}.`)));
      else if (element instanceof SchemaField) {
        const rows = rowsOf(item, name).map(async (row) => ({
          id: row.id,
          groups: await read(element.fields, row, `${name}.${row.id}`, `${key}.element.`),
        }));
        tables.push({ name, title: label(), rows: await Promise.all(rows) });
      } else groups.push(await groupOf(item, field, name, label(), value));
    }
    return groups;
  }
  return { groups: await read(modelOf(item)?.schema.fields ?? {}, item._source.system, "system", ""), tables };
}
