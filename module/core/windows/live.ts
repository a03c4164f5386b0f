/** Keeps open windows and cards in step with the world. */

import { redrawAll, redrawWatchers } from "../cards/drawing.ts";
import { isKnackActor } from "../documents/actors.ts";
import { forgetPack } from "../documents/catalogue.ts";
import { idOf } from "../documents/writes.ts";
import type { LedgerEntry } from "../ledger/fields.ts";
import { afterCards } from "../pacing.ts";
import type { SettingConfig } from "../settings.ts";

/** Every open window of ours shows something that actors or settings decide. Foundry redraws a sheet with its document. */
export function redrawWindows({ sheets = false } = {}): void {
  for (const app of foundry.applications.instances.values()) {
    const isSheet = app instanceof foundry.applications.api.DocumentSheetV2;
    if (app.options.classes.includes("knack") && (sheets || !isSheet)) void app.render();
  }
}

let isDue = false;

/** One write may change a thousand documents. */
function redrawWindowsSoon(): void {
  if (isDue) return;
  isDue = true;
  void afterCards().then(() => {
    isDue = false;
    redrawWindows();
  });
}

function onChange(document: Actor | Item | ActiveEffect): void {
  if (document.pack) forgetPack(document.pack);
  let owner: { parent: unknown } | null = document;
  while (owner instanceof Item || owner instanceof ActiveEffect) owner = owner.parent;
  const { uuid } = owner instanceof Actor ? owner : document;
  // The older cards that this concerns wait for the action's own.
  void afterCards().then(() => redrawWatchers(uuid));
  redrawWindowsSoon();
}

/** The entries that an update adds or takes back. Nothing if it may have changed more than those. */
function stepsIn(actor: Actor, changes: { system?: object | null }): Partial<LedgerEntry>[] | undefined {
  if (!isKnackActor(actor) || Object.keys(changes.system ?? {}).length > 1) return undefined;
  const { ledger, bookName } = actor.system;
  const written = foundry.utils.getProperty(changes, `system.ledger.${bookName}.entries`);
  const entries: (Partial<LedgerEntry> | null)[] = Object.values(written ?? {});
  const steps = entries.flatMap<Partial<LedgerEntry>>((entry) =>
    entry?.undoes?.length ? entry.undoes.map((key) => ledger[bookName].entries[key] ?? {}) : (entry ?? {}),
  );
  return steps.length && steps.every(({ action, roll }) => action || roll) ? steps : undefined;
}

/** A step of an action concerns only that action's cards, however many others its actor has in the log. */
function onUpdateActor(actor: Actor, changes: { system?: object | null; ownership?: unknown }): void {
  if (changes.ownership) redrawAll();
  const steps = stepsIn(actor, changes);
  if (!steps) return onChange(actor);
  for (const { action = "", roll = "" } of steps) for (const id of [action, roll]) redrawWatchers(id);
  redrawWindowsSoon();
}

export function registerRedraws(): void {
  for (const hook of ["createActor", "deleteActor"] as const) Hooks.on(hook, onChange);
  Hooks.on("updateActor", onUpdateActor);
  for (const change of ["create", "update", "delete"] as const) {
    for (const type of ["Item", "ActiveEffect"] as const) Hooks.on(`${change}${type}`, onChange);
    Hooks.on(`${change}Token`, redrawWindowsSoon);
  }
  for (const hook of ["updateCombat", "deleteCombat"] as const)
    Hooks.on(hook, (combat: Combat) => redrawWatchers(idOf(combat)));
  // A card may be waiting for whoever has come or gone.
  Hooks.on("userConnected", redrawAll);
}

export function onSettingChange({ changesActors }: SettingConfig): void {
  if (changesActors) {
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
    const loaded = game.packs.contents.flatMap((pack): unknown[] => pack.contents).filter(isKnackActor);
    for (const actor of [...game.actors, ...loaded, ...tokens.map((token) => token.actor)]) actor?.reset();
  }
  redrawWindows({ sheets: true });
  redrawAll();
}
