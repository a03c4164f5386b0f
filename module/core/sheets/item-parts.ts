/** What an Item's sheet shows and saves. It is loaded when the first one opens. */

import { modelOf } from "../documents/item-model.ts";
import { shownName } from "../documents/shipped.ts";
import { update } from "../documents/writes.ts";
import { mayKnow } from "../secrecy.ts";
import { typeLabel } from "../text.ts";
import type { Change } from "../windows/application.ts";
import { editorOf } from "./editing.ts";
import { effectRows } from "./effect-rows.ts";
import { formOf, readField, rowsOf, type FormGroup } from "./item-form.ts";

/** The fields that have something to say in play mode. */
function factsIn(groups: readonly FormGroup[]): FormGroup[] {
  return groups.filter(({ text, name }) => text && name !== "system.key");
}

/** The same for a list: each row has every column in which any row has something to say. */
function cellsIn(rows: readonly { groups: FormGroup[] }[]): FormGroup[][] {
  const isUsed = (column: number) => rows.some(({ groups }) => groups[column]?.text);
  return rows.map(({ groups }) => groups.filter((_, column) => isUsed(column)));
}

export async function detailsOf(item: Item, editing: boolean) {
  const isKnown = mayKnow(item);
  const { groups, tables } = isKnown ? await formOf(item) : { groups: [], tables: [] };
  return {
    name: item.name,
    shownName: shownName(item),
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

/** Foundry replaces an array whole, so each edit starts from what the last one saved. */
async function editRows(item: Item, path: string, edit: (rows: { id: string }[]) => object[]): Promise<void> {
  await update(item, { [path]: edit(rowsOf(item, path)) });
}

export function addRow(item: Item, list: string): Promise<void> {
  return editRows(item, list, (rows) => [...rows, { id: foundry.utils.randomID() }]);
}

export function removeRow(item: Item, list: string, row: string | undefined): Promise<void> {
  return editRows(item, list, (rows) => rows.filter(({ id }) => id !== row));
}

export async function saveField(item: Item, change: Change): Promise<void> {
  const value = readField(item, change);
  const { list, row: id } = change.control.closest<HTMLElement>("[data-row]")?.dataset ?? {};
  const key = change.name.split(".").at(-1);
  if (list && key)
    await editRows(item, list, (rows) => rows.map((row) => (row.id === id ? { ...row, [key]: value } : row)));
  else await update(item, { [change.name]: value });
}
