/** The order of a fight: turns cycle until the Action Points are spent, and the tracker shows who has any. */

import { isInParty, isKnackActor } from "../../core/documents/actors.ts";
import { usersWith } from "../../core/documents/users.ts";
import { idOf, update } from "../../core/documents/writes.ts";
import { inPlay } from "../../core/features.ts";
import { attempt } from "../../core/refusal.ts";
import { mayKnow } from "../../core/secrecy.ts";
import { renderNow } from "../../core/templates.ts";
import { nextTurnAfter, type TurnTaker } from "../../rules/combat/turns.ts";
import { actionPointsOf, figuresOf, noteRestarts, passOf, placeOf, restartsAt, spendingOf } from "../body/index.ts";
import { PERCENTILE } from "../percentile/index.ts";
import { setActionPoints } from "./prices.ts";

export const POINTS = "combat/points";

/** Whoever has no sheet of ours, such as a marker for a trap, has one turn in a round. */
function takerOf({ actor, isDefeated }: Combatant, combat: Combat): TurnTaker {
  const place = isKnackActor(actor) ? placeOf(actor) : undefined;
  if (!actor || !place) return { isReady: !isDefeated && !restartsAt(combat), hasActed: false };
  const { isHolding, pass } = spendingOf(actor, place) ?? {};
  return {
    isReady: !isDefeated && !isHolding && actionPointsOf(actor, place).value > 0,
    hasActed: pass === passOf(combat),
  };
}

export class KnackCombat extends Combat {
  /** Ties go to DEX, and then to chance, as ids are random. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    const dexOf = ({ actor }: Combatant) => (isKnackActor(actor) ? actor.system.characteristics.dex : 0);
    const isTied = a.initiative === b.initiative && typeof a.initiative === "number" && inPlay(PERCENTILE);
    return (isTied && dexOf(b) - dexOf(a)) || super._sortCombatants(a, b);
  }

  async #moveTo(turn: number, direction: 1 | -1): Promise<this> {
    const [changes, options] = [
      { round: this.round, turn },
      { direction, advanceTime: 0, worldTime: { delta: 0 } },
    ];
    Hooks.callAll("combatTurn", this, changes, options);
    await attempt(() => update({ update: (data) => this.update(data, options as object) }, changes));
    return this;
  }

  override async nextTurn(): Promise<this> {
    if (!inPlay(PERCENTILE) || !this.started) return super.nextTurn();
    const next = nextTurnAfter(
      this.turn ?? -1,
      this.turns.map((combatant) => takerOf(combatant, this)),
    );
    if (!next) return this.nextRound();
    if (next.isNewPass) await noteRestarts(this, restartsAt(this) + 1);
    return this.#moveTo(next.turn, 1);
  }

  override async previousTurn(): Promise<this> {
    if (this.turn || !restartsAt(this)) return super.previousTurn();
    await noteRestarts(this, restartsAt(this) - 1);
    return this.#moveTo(this.turns.length - 1, -1);
  }
}

/** A new round starts with the first who has any points. */
function openRound(combat: Combat, changes: { turn?: number | null }, { direction }: { direction?: number }): void {
  const isAble = ({ actor, isDefeated }: Combatant) =>
    !isDefeated && (!isKnackActor(actor) || figuresOf(actor).actionPoints > 0);
  if (inPlay(PERCENTILE) && direction === 1 && typeof changes.turn === "number")
    changes.turn = Math.max(0, combat.turns.findIndex(isAble));
}

/** The roll's formula would tell the table an NPC's bonus and armour. The tracker shows the total. */
function hideInitiative(message: ChatMessage): void {
  const actor = foundry.utils.getProperty(message, "flags.core.initiativeRoll") && message.speakerActor;
  if (
    !isKnackActor(actor) ||
    isInParty(actor) ||
    message.whisper.length ||
    game.users.contents.every((user) => mayKnow(actor, { user }))
  )
    return;
  message.updateSource({ whisper: usersWith("OBSERVER", actor).map(idOf) });
}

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
  const { actor, name } = combatant;
  row.querySelector(".kn-points")?.remove();
  const place = isKnackActor(actor) && inPlay(PERCENTILE) && mayKnow(actor) && placeOf(actor);
  if (!actor || !place) return;
  const { value, max } = actionPointsOf(actor, place);
  const pips = Array.from({ length: Math.min(10, Math.max(value, max)) }, (_, index) => index < value);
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
  Object.assign(CONFIG.Combat, { documentClass: KnackCombat });
  Hooks.on("combatRound", openRound);
  Hooks.on("preCreateChatMessage", hideInitiative);
  Hooks.on("renderCombatTracker", (app, element) => {
    if (app.viewed) trackers.set(app, { element, combat: app.viewed });
    else trackers.delete(app);
    drawTrackers();
  });
  // The tracker is first drawn while the world is loading, when nobody has a place in a combat yet.
  Hooks.once("ready", () => drawTrackers());
  Hooks.on("updateActor", (actor) => drawTrackers(actor));
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, ({ target }: ActiveEffect) => void (target instanceof Actor && drawTrackers(target)));
}
