/** What an actor's sheet shows, and what its rows do. It is loaded when the first sheet opens. */

import { LIMITS } from "../../rules/limits.ts";
import type { ItemModel } from "../documents/item-model.ts";
import { shownName } from "../documents/shipped.ts";
import { update } from "../documents/writes.ts";
import { featuresInPlay } from "../features.ts";
import { poolNames, poolOf } from "../ledger/pools.ts";
import { attempt } from "../refusal.ts";
import { start } from "../rolls/starting.ts";
import { requireOwner } from "../secrecy.ts";
import { t, translated } from "../text.ts";
import type { Change } from "../windows/application.ts";
import { storedValue } from "./editing.ts";
import { readField } from "./item-form.ts";
import { logOf } from "./log.ts";
import { abilityAt, sheetParts } from "./pages.ts";
import type { DropPlace } from "./seams.ts";
import { scoresOf } from "./sections.ts";

export { editorOf } from "./editing.ts";
export { effectRows } from "./effect-rows.ts";
export { sectionsOf } from "./sections.ts";

export function headerOf(actor: Actor) {
  const details = sheetParts().flatMap((parts) => parts.details?.(actor) ?? []);
  return {
    name: actor.name,
    shownName: shownName(actor),
    img: actor.img,
    details,
    background: details
      .flatMap(({ name, value }) => translated(name.replace("system.", ""), String(value ?? "")) || [])
      .join(" · "),
    limit: LIMITS.score,
    pools: poolNames(featuresInPlay()).map((name) => ({
      ...poolOf(actor, name),
      name: `system.${name}.value`,
      label: t(`Pool.${name}.label`),
    })),
    vitals: sheetParts().flatMap(({ vitals }) => vitals?.(actor) ?? []),
    scores: scoresOf(actor),
  };
}

export function toolbarOf(actor: Actor, isEditable: boolean) {
  return {
    tools: sheetParts().flatMap(({ toolbar = [] }) => toolbar),
    unreadable: actor.items.invalidDocumentIds.size,
    callouts: isEditable ? sheetParts().flatMap(({ callout }) => callout?.(actor) ?? []) : [],
  };
}

export function logRows(actor: Actor) {
  const dateOf = (time?: number) => (time ? new Date(time).toLocaleDateString(game.i18n.lang) : "");
  return logOf(actor).map((line) => ({ ...line, date: dateOf(line.time) }));
}

export async function rollRow(actor: Actor, id: string, dialog: boolean): Promise<void> {
  requireOwner(actor);
  const [ability, item] = [abilityAt(actor, id), actor.items.get(id)];
  const [used] = !ability && item ? sheetParts().flatMap(({ intentOf }) => intentOf?.(actor, item) ?? []) : [];
  const intent = ability ? { actor, ability } : await used;
  if (!intent) return;
  const started = attempt(() => start(intent, dialog));
  // An open dialog must not hold up further clicks on its row.
  if (!dialog) await started;
}

/** A field of the actor, or of one of its Items. */
export async function saveField(actor: Actor, change: Change): Promise<unknown> {
  const [, id, path = ""] = /^items\.(\w+)\.(.+)/.exec(change.name) ?? [];
  if (!id) return update(actor, { [change.name]: storedValue(change) });
  const item = actor.items.get(id);
  return item && update(item, { [path]: readField(item, { ...change, name: path }) });
}

export function takeDrop(actor: Actor, model: ItemModel, place: DropPlace, isEditable: boolean) {
  let taken: Promise<Item | undefined> | undefined;
  for (const { dropFirst } of sheetParts()) taken ??= dropFirst?.(actor, model, place);
  if (!isEditable || model.parent.parent === actor) return taken;
  for (const { drop } of sheetParts()) taken ??= drop?.(actor, model);
  return taken;
}
