/** When a fight leaves room for luck. */

import { actionPointsOf, placeOf } from "../body/index.ts";
import { affairCardAt, affairOf, isRevisable, stepsFor, type AffairCard } from "../combat/index.ts";

export function hasSpent(card: AffairCard, actor: Actor): boolean {
  return stepsFor(card, actor).some(([, { price }]) => "luck" in price);
}

/** Whether the fight that a roll answers leaves its actor no luck to use on it. */
export function isClosedTo(actor: Actor, cardId: string): boolean {
  const card = affairCardAt(cardId);
  return !!card && (hasSpent(card, actor) || !isRevisable(affairOf(card)));
}

export function isOutOfPoints(actor: Actor): boolean {
  const { value, max } = actionPointsOf(actor);
  return !!placeOf(actor) && max > 0 && !value;
}
