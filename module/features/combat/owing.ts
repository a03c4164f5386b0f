/** What a card still owes an actor: a landing, or the taking back of one. */

import { update } from "../../core/documents/writes.ts";
import { entryChange } from "../../core/ledger/ledger.ts";
import { hasLanded, undoneMark } from "../../rules/combat/landed.ts";
import { isEmpty } from "../../rules/combat/landing/dealing.ts";
import {
  isCurrent,
  isIntact,
  isSpent,
  landedOn,
  landingOn,
  stampOf,
  stampsLanded,
  stepsFor,
  type Affair,
} from "./affair.ts";
import type { Due, Side } from "./models.ts";
import { dueTo } from "./reading.ts";

export function isNothing({ deal, body, gear }: Due): boolean {
  return (!deal || isEmpty(deal)) && !body?.length && !gear?.length;
}

/** Whether the chat shows a side as owed a landing, or the withdrawal of one. It asks for no actor. */
export function isOwed(affair: Affair, side: Side): boolean {
  const [due, last] = [dueTo(affair, side), landingOn(affair.card, side)];
  if (due.isEarly || isCurrent(last, due.decisions)) return false;
  return !isNothing(due) || (!!last && !last.isBlank);
}

/** The ledger has the last word: it knows what has landed, whatever messages have been deleted or brought back. */
export function canLand(affair: Affair, side: Side, actor: Actor): boolean {
  if (isSpent(affair.card, actor, side) || !isIntact(affair.card, actor)) return false;
  const seen = stampsLanded(affair.card, actor);
  return dueTo(affair, side).decisions.some((id) => !seen.includes(stampOf(id)));
}

/** Takes back all that a card did to an actor, and sees that it never lands again. */
export async function undoOn({ card }: Affair, side: Side, actor: Actor): Promise<void> {
  const undoes = stepsFor(card, actor).map(([key]) => key);
  if (!undoes.length && hasLanded(landedOn(actor), card.id, side.since)) return;
  await update(actor, entryChange(actor, { undoes, roll: card.id, price: { landed: undoneMark(card.id) } }));
}
