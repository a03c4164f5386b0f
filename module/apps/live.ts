/** Keeps open windows and cards in step with the world. */

import { everyActor } from "../foundry/documents.ts";
import type { Settings } from "../foundry/settings.ts";
import { forgetPack } from "../data/catalogue.ts";
import { redrawAll, redrawWatchers } from "../chat/cards.ts";
import { redrawWindows } from "./window.ts";

let isDue = false;

function onChange(document: Actor | Item | ActiveEffect): void {
  if (document.pack) forgetPack(document.pack);
  let owner: { parent: unknown } | null = document;
  while (owner instanceof Item || owner instanceof ActiveEffect) owner = owner.parent;
  if (owner instanceof Actor) redrawWatchers(owner.uuid);
  // One write may change a thousand documents.
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    redrawWindows();
  });
}

export function registerRedraws(): void {
  for (const change of ["create", "update", "delete"] as const) {
    for (const type of ["Actor", "Item", "ActiveEffect"] as const) Hooks.on(`${change}${type}`, onChange);
  }
}

export function onSettingChange(key: keyof Settings): void {
  if (key === "attributes") for (const actor of everyActor()) actor.reset();
  redrawWindows({ sheets: true });
  redrawAll();
}
