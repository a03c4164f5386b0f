/** The tracker shows each fighter's Action Points, to those who may know them. */

import { isKnackActor } from "../../core/documents/actors.ts";
import { reword } from "../../core/documents/listings.ts";
import { isShipped } from "../../core/documents/shipped.ts";
import { onActorChange } from "../../core/documents/statuses.ts";
import { attempt } from "../../core/refusal.ts";
import { mayKnow } from "../../core/secrecy.ts";
import { renderNow } from "../../core/templates.ts";
import { translated } from "../../core/text.ts";
import { actionPointsOf, countsPoints, placeOf, spendingOf } from "../body/index.ts";
import { setActionPoints } from "./prices.ts";
import { registerTurnOrder } from "./turn-order.ts";

export const POINTS = "combat/points";

const MOST_PIPS = 10;

/** The tracker may be open twice: in the sidebar, and popped out. */
const trackers = new Map<object, { element: HTMLElement; combat: Combat }>();

/** Every turn draws the whole tracker anew, though few fighters' points have changed. */
const drawn = new WeakMap<Combatant, { from: string; template: HTMLTemplateElement }>();

function pointsFrom(combatant: Combatant, view: object): DocumentFragment {
  const from = JSON.stringify(view);
  let last = drawn.get(combatant);
  if (last?.from !== from) {
    last = { from, template: document.createElement("template") };
    last.template.innerHTML = renderNow(POINTS, view);
    drawn.set(combatant, last);
  }
  return document.importNode(last.template.content, true);
}

function drawPoints(row: HTMLElement, combatant: Combatant): void {
  const { actor } = combatant;
  const stored = combatant.name ?? "";
  const name = isShipped(actor) ? translated("Actor", stored) : stored;
  if (name !== stored) reword(row.querySelector(".token-name .name"), name);
  row.querySelector(".kn-points")?.remove();
  const place = isKnackActor(actor) && countsPoints() && mayKnow(actor) && placeOf(actor);
  if (!actor || !place) return;
  const { value, max } = actionPointsOf(actor, place);
  const pips = Array.from({ length: Math.min(MOST_PIPS, Math.max(value, max)) }, (_, index) => index < value);
  const view = { name, value, max, pips, isHolding: spendingOf(actor, place)?.isHolding, isGM: game.user.isGM };
  const points = pointsFrom(combatant, view);
  points.querySelector("button")?.addEventListener("click", (event) => {
    event.stopPropagation();
    void attempt(() => setActionPoints(actor, actionPointsOf(actor).value + 1));
  });
  (row.querySelector(".token-name") ?? row).append(points);
}

function drawTrackers(only?: Actor): void {
  for (const { element, combat } of trackers.values()) {
    const own = only && combat.getCombatantsByActor(only);
    for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
      const combatant = combat.combatants.get(row.dataset.combatantId ?? "");
      if (combatant && (!own || own.includes(combatant))) drawPoints(row, combatant);
    }
  }
}

export function registerTracker(): void {
  registerTurnOrder();
  Hooks.on("renderCombatTracker", (app, element) => {
    if (app.viewed) trackers.set(app, { element, combat: app.viewed });
    else trackers.delete(app);
    drawTrackers();
  });
  // The tracker is first drawn while the world is loading, when nobody has a place in a combat yet.
  Hooks.once("ready", () => drawTrackers());
  onActorChange(drawTrackers);
}
