/** Statuses that are derived, not stored. Tokens and the tracker draw them as they do any effect's. */

import { alwaysShown } from "../../foundry/versions.ts";
import { featuresInPlay } from "../features.ts";
import { afterCards } from "../pacing.ts";

export interface Statuses {
  /** The ids of those that an actor has now. */
  of(actor: Actor): string[];
  /** Switches one. Nothing for a status that is not the feature's. */
  toggle(actor: Actor, id: string, active?: boolean): Promise<boolean> | undefined;
}

const drawn = new WeakMap<Actor, string>();

/** The actors whose tokens stay as they were for now, with the icons that they go on showing. */
export const heldIcons = new Map<Actor, ActiveEffect[]>();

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

function statusesDrawn(actor: Actor): string[] {
  return drawn.get(actor)?.split(",") ?? [];
}

/** The icons of an actor's derived statuses, before a change that has yet to be drawn. */
export function iconsAsDrawn(actor: Actor): ActiveEffect[] {
  const stored = [...actor.allApplicableEffects()].flatMap(({ active, statuses }) => (active ? [...statuses] : []));
  return statusesDrawn(actor).flatMap((id) => (stored.includes(id) ? [] : iconOf(actor, id)));
}

/** Foundry sees to a token's icons and sight, its HUD and the tracker only when a stored effect changes. */
export function redrawStatuses(actor: Actor): void {
  // Each preparation takes a derived blindness away for a moment, in which Foundry may give the token its sight back.
  if ([...statusesDrawn(actor), ...actor.statuses].includes(CONFIG.specialStatusEffects.BLIND))
    for (const token of actor.getActiveTokens()) token.initializeSources();
  const now = [...actor.statuses].join();
  if (drawn.get(actor) === now) return;
  drawn.set(actor, now);
  for (const token of actor.getActiveTokens()) token.renderFlags.set({ redrawEffects: true });
  const hud = canvas.hud?.token;
  if (hud?.rendered && hud.document.actor === actor) void hud.render();
  if (ui.combat?.viewed?.getCombatantsByActor(actor).length) void ui.combat.render();
}

/** Whether a status is offered in a token's HUD, which is asked anew each time that is drawn. */
export function offeredWhile<Status extends object>(status: Status, isOffered: () => boolean): Status {
  return Object.defineProperty(status, "hud", { get: isOffered, enumerable: true, configurable: true });
}

/** The HUD looks only at stored effects: it would neither light a derived status nor switch it off. */
function lightHud(actor: Actor, element: HTMLElement): void {
  const stored = new Set(actor.effects.contents.flatMap(({ statuses }) => [...statuses]));
  for (const control of element.querySelectorAll<HTMLElement>(".effect-control[data-status-id]")) {
    const id = control.dataset.statusId ?? "";
    if (!actor.statuses.has(id) || stored.has(id)) continue;
    const switchOff = (event: Event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
      void actor.toggleStatusEffect(id, { active: false });
    };
    control.classList.add("active");
    if (control.ariaPressed) control.ariaPressed = "true";
    for (const type of ["click", "contextmenu"]) control.addEventListener(type, switchOff, { capture: true });
  }
}

/** Whatever is derived of an actor may also change with any of its Items and effects. */
export function onActorChange(draw: (actor: Actor) => void): void {
  const onActor = (actor: Actor) => void afterCards().then(() => draw(actor));
  const onPart = ({ parent }: Item | ActiveEffect) => {
    const actor = parent instanceof Item ? parent.actor : parent;
    if (actor) onActor(actor);
  };
  Hooks.on("updateActor", onActor);
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Item`, onPart);
    Hooks.on(`${verb}ActiveEffect`, onPart);
  }
}

export function registerStatuses(): void {
  onActorChange(redrawStatuses);
  Hooks.on("renderTokenHUD", ({ document: { actor } }, element) => {
    if (actor) lightHud(actor, element);
  });
}
