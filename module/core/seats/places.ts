/** How a request or a contest stands. It is derived from the answers on each client, and never stored. */

import type { Outcome } from "../../rules/contests/contest.ts";
import { isUsable } from "../abilities/lookup.ts";
import { isRolling } from "../cards/dice-animation.ts";
import { actorAt } from "../documents/actors.ts";
import { rulesOf } from "../features.ts";
import { unlessRefused } from "../refusal.ts";
import { chains } from "../rolls/chat.ts";
import { checkFor } from "../rolls/path.ts";
import type { RollModel } from "../rolls/roll-model.ts";
import { abilityIn } from "../rolls/subject.ts";
import type { Entrant } from "../rule-set.ts";
import { mayKnow } from "../secrecy.ts";
import type { Seat, Seats } from "./seats-model.ts";

/** A seat, as one reader may know it. One that is hidden or still rolling has neither check nor die. */
export interface Place extends Entrant {
  seat: Seat;
  state: "waiting" | "rolling" | "hidden" | "unable" | "passive" | "rolled";
  /** A key under `Card.unable`. */
  unable?: string;
  answer?: RollModel;
}

/** What keeps an answer from a reader, if anything does. */
type Reader = (answer: RollModel) => "hidden" | "rolling" | undefined;

export const EVERYTHING: Reader = () => undefined;

function viewerOf({ participants }: Seats): Reader {
  return ({ parent }) =>
    mayKnow(parent, { sharedWith: participants }) ? (isRolling(parent) ? "rolling" : undefined) : "hidden";
}

/** What a seat would roll now, and why it cannot. With its actor gone, it stays as it was posted. */
export function prospectOf(card: Seats, seat: Seat): Pick<Seat, "check" | "unable"> {
  const actor = actorAt(seat.subject.actor);
  if (!actor) return seat;
  const rules = rulesOf(card);
  const ability = abilityIn(actor, rules, seat);
  if (!ability || !isUsable(ability)) return { check: card.isOpposed ? seat.check : null, unable: "lacks" };
  // The Roll button gives the reason for a refusal.
  const check = unlessRefused(() => checkFor(actor, ability, seat.situation ?? {})) ?? seat.check;
  return { check, unable: (check && rules.checks.obstacle(check)) ?? "" };
}

export function placesOf(card: Seats, keptFrom = viewerOf(card)): Place[] {
  const { isOpposed, isSecret } = card;
  return card.seats.map((seat, index): Place => {
    const blank = { seat, check: null, die: null };
    // A contest's result must not change once it is in, so a seat that could not roll at the start stays out.
    if (seat.unable && (isOpposed || isSecret)) return { ...blank, state: "unable", unable: seat.unable };
    if (isSecret) return { seat, state: "rolled", check: seat.check, die: seat.die };
    const first = chains.answerTo(card.id, index);
    if (!first) {
      // One who could know the actor when the card was posted, and no longer may, learns nothing new of it.
      const actor = actorAt(seat.subject.actor);
      const { check, unable } = actor && !mayKnow(actor) ? seat : prospectOf(card, seat);
      // That an actor cannot roll would tell what it lacks, or that its level is too low.
      const isOut = unable && !isOpposed && mayKnow(seat.subject);
      return isOut ? { ...blank, state: "unable", unable } : { ...blank, state: "waiting", check };
    }
    const answer = chains.lastOf(first, { retries: !isOpposed });
    const state = keptFrom(answer);
    if (state) return { ...blank, state, answer };
    const { result } = answer;
    return answer.passive || !result
      ? { ...blank, state: "passive", answer }
      : { ...result, seat, state: "rolled", answer };
  });
}

export function isUnseen({ state }: Place): boolean {
  return state === "hidden" || state === "rolling";
}

/** A contest has none until every seat has answered, and one hidden answer hides it. */
export function outcomeOf(card: Seats, places: readonly Place[]): Outcome | undefined {
  const { contest } = card;
  if (!contest || places.some((place) => place.state === "waiting" || isUnseen(place))) return undefined;
  return rulesOf(card).contests.resolve(contest.kind, places, contest.options);
}

/** The seats' checks, less those that the user may not know: nothing that is shown may be worked out from those. */
export function knownChecks(places: readonly Pick<Place, "seat" | "check">[]) {
  return places.map(({ seat, check }) => (mayKnow(seat.subject) ? check : null));
}

export function isAllKnown(places: readonly Place[]): boolean {
  return places.every((place) => !isUnseen(place) && mayKnow(place.seat.subject));
}
