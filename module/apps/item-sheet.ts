import { update } from "../foundry/documents.ts";
import { t } from "../foundry/text.ts";
import { KnackApplication, type Actions, type Change } from "./application.ts";
import type { Field } from "./fields.ts";
import { formOf, listFrom } from "./item-fields.ts";
import { editorOf, sharedActions, effectRows, savePortrait, storedValue } from "./sheet.ts";

/** A field as it reads in play mode, or nothing if it has nothing to say. */
function factOf({ type, name, label, value, options }: Field) {
  if (value === "" || value === false || name === "system.key") return [];
  return {
    label,
    text: type === "checkbox" ? t("Item.yes") : (options?.find((option) => option.value === value)?.label ?? value),
  };
}

export class KnackItemSheet extends KnackApplication(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    position: { width: 520 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  protected readonly template = "sheets/item";
  /** An item with nothing to read yet opens ready to be written. */
  #isEditing = !foundry.utils.getProperty(this.item._source, "system.description");
  #saving: Promise<unknown> = Promise.resolve();

  protected override actions: Actions = {
    ...sharedActions(() => this.item),
    mode: () => {
      this.#isEditing = !this.#isEditing;
      return this.render();
    },
    addRow: ({ list = "" }) => this.#editRows(list, (rows) => rows.push({})),
    removeRow: ({ list = "", index }) => this.#editRows(list, (rows) => rows.splice(Number(index), 1)),
  };

  /** Foundry replaces an array whole, so each edit waits for the last one, which it would otherwise undo. */
  #editRows(path: string, edit: (rows: object[]) => unknown): Promise<unknown> {
    const save = () => {
      const rows: unknown = foundry.utils.getProperty(this.item.toObject(), path);
      if (!Array.isArray(rows)) return undefined;
      edit(rows);
      return update(this.item, { [path]: rows });
    };
    return (this.#saving = this.#saving.then(save, save));
  }

  protected async view() {
    const { item, isEditable: editable } = this;
    const editing = editable && this.#isEditing;
    const { fields, tables } = item.limited ? { fields: [], tables: [] } : formOf(item);
    return {
      id: this.id,
      name: item.name,
      img: item.img,
      type: game.i18n.localize(`TYPES.Item.${item.type}`),
      editable,
      editing,
      fields,
      facts: fields.flatMap(factOf),
      tables: tables
        .filter(({ rows }) => editing || rows.length)
        .map((table) => ({ ...table, facts: table.rows.map((row) => row.flatMap(factOf)) })),
      editor: await editorOf(item, "description"),
      effects: !item.limited && (editing || item.effects.size > 0) && { rows: effectRows(item) },
    };
  }

  protected async changed(change: Change): Promise<void> {
    const { name, control } = change;
    if (!this.isEditable) return;
    const value =
      "list" in control.dataset ? listFrom(name.split(".").at(-1) ?? "", control.value) : storedValue(change);
    const [, list, index, key] = /^(.+)\.(\d+)\.(\w+)$/.exec(name) ?? [];
    if (list && key) await this.#editRows(list, (rows) => Object.assign(rows[Number(index)] ?? {}, { [key]: value }));
    else await update(this.item, { [name]: value });
  }

  protected override submitted(): Promise<void> {
    return savePortrait(this.item, this.element);
  }
}
