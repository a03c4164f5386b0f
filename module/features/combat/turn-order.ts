/** The order of a fight: turns cycle until the Action Points are spent. Without those, each has one in a round. */

import { isInParty, isKnackActor } from "../../core/documents/actors.ts";
import { userIdsWith } from "../../core/documents/users.ts";
import { update } from "../../core/documents/writes.ts";
import { ruleSetsInPlay } from "../../core/features.ts";
import { attempt } from "../../core/refusal.ts";
import { mayKnow } from "../../core/secrecy.ts";
import { barTo, type Ailing } from "../../rules/combat/conditions.ts";
import { atNextRound, hasEnded } from "../../rules/combat/time.ts";
import { nextTurnAfter, type TurnTaker } from "../../rules/combat/turns.ts";
import {
  actionPointsOf,
  ailingOf,
  countsPoints,
  nowFor,
  passOf,
  placeOf,
  pointsWith,
  restartsAt,
  restartsChange,
  spendingOf,
} from "../body/index.ts";

/** `points` are the Action Points that they would have for it. */
function canTakeTurn(ailing: Ailing, points: number): boolean {
  return countsPoints() ? points > 0 : !barTo(ailing, "act");
}

/** Whoever has no sheet of ours, such as a marker for a trap, has one turn in a round. */
function takerOf({ actor, isDefeated }: Combatant, combat: Combat): TurnTaker {
  const place = isKnackActor(actor) ? placeOf(actor) : undefined;
  if (!actor || !place) return { isReady: !isDefeated && !restartsAt(combat), hasActed: false };
  const { isHolding, pass } = spendingOf(actor, place) ?? {};
  return {
    isReady: !isDefeated && !isHolding && canTakeTurn(ailingOf(actor), actionPointsOf(actor, place).value),
    hasActed: pass === passOf(combat),
  };
}

function tiebreakOf({ actor }: Combatant): number {
  return (isKnackActor(actor) && ruleSetsInPlay()[0]?.fights.tiebreak?.(actor)) || 0;
}

class KnackCombat extends Combat {
  /** Ties go as the rule set says, and then to chance, as ids are random. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    const isTied = a.initiative === b.initiative && typeof a.initiative === "number";
    return (isTied && tiebreakOf(b) - tiebreakOf(a)) || super._sortCombatants(a, b);
  }

  /**
   * A player may write only a combat's turn, so they note a new pass on the combatant whose turn they end. The note
   * goes second: between the two writes nothing may seem to have ended early.
   */
  async #moveTo(turn: number, direction: 1 | -1, isOtherPass: boolean): Promise<void> {
    const note = isOtherPass ? restartsChange(this, restartsAt(this) + direction) : undefined;
    const holder = game.user.isGM ? undefined : this.combatant;
    const changes = { round: this.round, turn };
    const options = { direction, advanceTime: 0, worldTime: { delta: 0 } };
    Hooks.callAll("combatTurn", this, changes, options);
    const combat = { update: (data: object) => this.update(data, options as object) };
    await update(combat, holder ? changes : { ...changes, ...note });
    if (holder && note) await update(holder, note);
  }

  override async nextTurn(): Promise<this> {
    if (!this.started) return super.nextTurn();
    const takers = this.turns.map((combatant) => takerOf(combatant, this));
    const next = nextTurnAfter(this.turn ?? -1, takers);
    if (!next) return this.nextRound();
    await attempt(() => this.#moveTo(next.turn, 1, next.isNewPass));
    return this;
  }

  override async previousTurn(): Promise<this> {
    if (this.turn || !restartsAt(this)) return super.previousTurn();
    await attempt(() => this.#moveTo(this.turns.length - 1, -1, true));
    return this;
  }
}

/** What ends with this round does not cost them a turn in the next. */
function canOpenRound(actor: Actor): boolean {
  const next = atNextRound(nowFor(actor), CONFIG.time.roundTime);
  const { body, conditions } = ailingOf(actor);
  const ailing = { body, conditions: conditions.filter(({ until }) => !hasEnded(until, next)) };
  return canTakeTurn(ailing, pointsWith(actor, ailing));
}

/** A round starts with the first who can take a turn. */
function openRound(combat: Combat, changes: { turn?: number | null }): void {
  const isAble = ({ actor, isDefeated }: Combatant) => !isDefeated && (!isKnackActor(actor) || canOpenRound(actor));
  if (typeof changes.turn === "number") changes.turn = Math.max(0, combat.turns.findIndex(isAble));
}

/** The roll's formula would tell the table an NPC's bonus and armour. The tracker shows the total. */
function hideInitiative(message: ChatMessage): void {
  const actor = foundry.utils.getProperty(message, "flags.core.initiativeRoll") && message.speakerActor;
  if (!isKnackActor(actor) || isInParty(actor) || message.whisper.length) return;
  const isKnownToAll = game.users.contents.every((user) => mayKnow(actor, { user }));
  if (!isKnownToAll) message.updateSource({ whisper: userIdsWith("OBSERVER", actor) });
}

export function registerTurnOrder(): void {
  Object.assign(CONFIG.Combat, { documentClass: KnackCombat });
  Hooks.on("combatStart", openRound);
  Hooks.on("combatRound", (combat, changes, { direction }) => {
    if (direction > 0) openRound(combat, changes);
  });
  Hooks.on("preCreateChatMessage", hideInitiative);
}
