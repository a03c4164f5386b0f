import { modelOf } from "../documents/item-model.ts";
import { shownName } from "../documents/shipped.ts";
import { update } from "../documents/writes.ts";
import { mayKnow } from "../secrecy.ts";
import { templatePath } from "../templates.ts";
import { typeLabel } from "../text.ts";
import type { Actions, Change } from "../windows/application.ts";
import { effectRows } from "./effect-rows.ts";
import { formOf, readField, rowsOf, type FormGroup } from "./item-form.ts";
import { editorOf, KnackSheet } from "./sheet.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

/** The fields that have something to say in play mode. */
function factsIn(groups: readonly FormGroup[]): FormGroup[] {
  return groups.filter(({ text, name }) => text && name !== "system.key");
}

/** The same for a list: each row has every column in which any row has something to say. */
function cellsIn(rows: readonly { groups: FormGroup[] }[]): FormGroup[][] {
  const isUsed = (column: number) => rows.some(({ groups }) => groups[column]?.text);
  return rows.map(({ groups }) => groups.filter((_, column) => isUsed(column)));
}

export class KnackItemSheet extends KnackSheet(HandlebarsApplicationMixin(ItemSheetV2)) {
  static override DEFAULT_OPTIONS = { position: { width: 520 } };

  static override PARTS = {
    header: { template: templatePath("core/sheets/item-header") },
    details: { template: templatePath("core/sheets/item-details"), scrollable: [""] },
  };

  /** An item with nothing to read yet opens ready to be written. */
  protected override isEditing = !foundry.utils.getProperty(this.item._source, "system.description");

  protected override actions: Actions = {
    ...this.sharedActions(),
    addRow: ({ list = "" }) =>
      this.inTurn(() => this.#editRows(list, (rows) => [...rows, { id: foundry.utils.randomID() }])),
    removeRow: ({ list = "", row }) =>
      this.inTurn(() => this.#editRows(list, (rows) => rows.filter(({ id }) => id !== row))),
  };

  /** Foundry replaces an array whole, so each edit starts from what the last one saved. */
  async #editRows(path: string, edit: (rows: { id: string }[]) => object[]): Promise<void> {
    await update(this.item, { [path]: edit(rowsOf(this.item, path)) });
  }

  protected async context() {
    const { item } = this;
    const editing = this.isEditable && this.isEditing;
    const isKnown = mayKnow(item);
    const { groups, tables } = isKnown ? await formOf(item) : { groups: [], tables: [] };
    return {
      name: editing ? item.name : shownName(item),
      img: item.img,
      type: typeLabel("Item", item.type),
      groups,
      problems: isKnown ? modelOf(item)?.problems : [],
      facts: factsIn(groups),
      tables: tables
        .filter(({ rows }) => editing || rows.length)
        .map((table) => ({ ...table, facts: cellsIn(table.rows) })),
      editor: await editorOf(item, "description"),
      effects: isKnown && (editing || item.effects.size > 0) && { rows: effectRows(item) },
    };
  }

  protected async changed(change: Change): Promise<void> {
    if (!this.isEditable) return;
    const value = readField(this.item, change);
    const { list, row: id } = change.control.closest<HTMLElement>("[data-row]")?.dataset ?? {};
    const key = change.name.split(".").at(-1);
    if (list && key)
      await this.#editRows(list, (rows) => rows.map((row) => (row.id === id ? { ...row, [key]: value } : row)));
    else await update(this.item, { [change.name]: value });
  }
}
