/** Typing into a sheet, and deleting from it. */

import { shownName } from "../documents/shipped.ts";
import { saved } from "../documents/writes.ts";
import { Refusal } from "../refusal.ts";
import { t, translated } from "../text.ts";
import type { Change } from "../windows/application.ts";
import { numberIn } from "../windows/fields.ts";
import { ask } from "../windows/prompt.ts";

/** Foundry's own `deleteDialog` would ask in the main window, wherever the sheet is. */
export function askToDelete(document: Item | ActiveEffect | undefined): void {
  if (!document) return;
  const [name, uuid] = [shownName(document), document.uuid];
  ask({
    title: t("Sheet.delete", { name }),
    values: {},
    form: () => ({ text: t("Sheet.deleteForGood", { name }), fields: [], button: t("Item.yes") }),
    submit: async () => (await fromUuid(uuid)) && saved<unknown>(document.delete()),
  });
}

/** What was typed, as the schema wants it. */
export function storedValue({ name, value, control }: Change): unknown {
  if (name === "name" && !control.value.trim()) throw new Refusal("NoName");
  if (control.type !== "number") return value;
  const limit = (attribute: string, none: number) => Number(control.getAttribute(attribute) ?? none);
  return numberIn(control, limit("min", -Number.MAX_SAFE_INTEGER), limit("max", Infinity));
}

export async function editorOf(document: Actor | Item, field: "description" | "notes") {
  const value = String(foundry.utils.getProperty(document._source, `system.${field}`) ?? "");
  const options = { secrets: document.isOwner, relativeTo: document, rollData: document.getRollData() };
  const html =
    value && (await foundry.applications.ux.TextEditor.implementation.enrichHTML(translated("text", value), options));
  return { name: `system.${field}`, label: t(`Sheet.${field}`), value, html };
}
