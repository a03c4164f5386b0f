/** The tracker shows each fighter's Action Points, to those who may know them. */

import { isKnackActor } from "../../core/documents/actors.ts";
import { onActorChange } from "../../core/documents/statuses.ts";
import { inPlay } from "../../core/features.ts";
import { attempt } from "../../core/refusal.ts";
import { mayKnow } from "../../core/secrecy.ts";
import { renderNow } from "../../core/templates.ts";
import { actionPointsOf, placeOf, spendingOf } from "../body/index.ts";
import { PERCENTILE } from "../percentile/index.ts";
import { setActionPoints } from "./prices.ts";
import { registerTurnOrder } from "./turn-order.ts";

export const POINTS = "combat/points";

const MOST_PIPS = 10;

/** The tracker may be open twice: in the sidebar, and popped out. */
const trackers = new Map<object, { element: HTMLElement; combat: Combat }>();

function drawPoints(row: HTMLElement, { actor, name }: Combatant): void {
  row.querySelector(".kn-points")?.remove();
  const place = isKnackActor(actor) && inPlay(PERCENTILE) && mayKnow(actor) && placeOf(actor);
  if (!actor || !place) return;
  const { value, max } = actionPointsOf(actor, place);
  const pips = Array.from({ length: Math.min(MOST_PIPS, Math.max(value, max)) }, (_, index) => index < value);
  const html = renderNow(POINTS, {
    name,
    value,
    max,
    pips,
    isHolding: spendingOf(actor, place)?.isHolding,
    isGM: game.user.isGM,
  });
  (row.querySelector(".token-name") ?? row).insertAdjacentHTML("beforeend", html);
  row.querySelector(".kn-points button")?.addEventListener("click", (event) => {
    event.stopPropagation();
    void attempt(() => setActionPoints(actor, actionPointsOf(actor).value + 1));
  });
}

function drawTrackers(only?: Actor): void {
  for (const { element, combat } of trackers.values()) {
    const combatants = only ? combat.getCombatantsByActor(only) : combat.combatants;
    for (const combatant of combatants) {
      const row = element.querySelector<HTMLElement>(`.combatant[data-combatant-id="${combatant.id}"]`);
      if (row) drawPoints(row, combatant);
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
  onActorChange(drawTrackers);
}
