/** Statuses that are derived, not stored. Tokens and the tracker draw them as they do any effect's. */

import { alwaysShown } from "../../foundry/versions.ts";
import { featuresInPlay } from "../features.ts";

export interface Statuses {
  /** The ids of those that an actor has now. */
  of(actor: Actor): string[];
  /** Switches one. Nothing for a status that is not the feature's. */
  toggle(actor: Actor, id: string, active?: boolean): Promise<boolean> | undefined;
}

const drawn = new WeakMap<Actor, string>();

/** Those that no stored effect gives already. */
export function deriveStatuses(actor: Actor): string[] {
  const all = new Set(featuresInPlay().flatMap(({ statuses }) => statuses?.of(actor) ?? []));
  const fresh = [...all].filter((id) => !actor.statuses.has(id));
  for (const id of fresh) actor.statuses.add(id);
  if (!drawn.has(actor)) drawn.set(actor, [...actor.statuses].join());
  return fresh;
}

/** An effect that exists only to be drawn. */
export function iconOf(actor: Actor, id: string): ActiveEffect[] {
  const status = CONFIG.statusEffects.find((known) => known.id === id);
  if (!status) return [];
  const flags = { core: { overlay: id === CONFIG.specialStatusEffects.DEFEATED } };
  const data = { _id: foundry.utils.randomID(), img: status.img, statuses: [id], flags, ...alwaysShown() };
  return [new ActiveEffect.implementation({ ...data, name: game.i18n.localize(status.name ?? id) }, { parent: actor })];
}

/** Foundry draws a token's icons, and the tracker's, again only when a stored effect changes. */
export function redrawStatuses(actor: Actor): void {
  const now = [...actor.statuses].join();
  if (drawn.get(actor) === now) return;
  drawn.set(actor, now);
  for (const token of actor.getActiveTokens()) token.renderFlags.set({ redrawEffects: true });
  if (ui.combat?.viewed?.getCombatantsByActor(actor).length) void ui.combat.render();
}

/** The token's HUD, too, looks only at stored effects. */
export function registerStatuses(): void {
  Hooks.on("updateActor", redrawStatuses);
  Hooks.on("renderTokenHUD", (hud, element) => {
    for (const control of element.querySelectorAll<HTMLElement>(".effect-control[data-status-id]"))
      if (hud.document.actor?.statuses.has(control.dataset.statusId ?? "")) control.classList.add("active");
  });
}
