/** How a request or a contest stands. It is derived from the answers on each client, and never stored. */

import { actorAt } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { setting } from "../foundry/settings.ts";
import { authorId } from "../foundry/users.ts";
import type { Ability } from "../data/abilities.ts";
import { systemOf } from "../data/actor.ts";
import { checkFor } from "../data/checks.ts";
import { ContestModel, messageAt, RequestModel, VerdictModel } from "../data/messages.ts";
import type { AnyMessage, CheckModel, GroupModel, Seat, Subject } from "../data/messages.ts";
import { resultIn } from "../dice/rolls.ts";
import type { Check } from "../rules/check.ts";
import { resolveContest, type Entrant, type Outcome } from "../rules/contests/contest.ts";
import type { ContestOptions } from "../rules/contests/ranking.ts";
import { checkAt, followerOf, lastOf, mayActFor, repliesTo, rollsOn } from "./replies.ts";

/** Whether someone may see what a message says. */
export type Reader = (message: ChatMessage) => boolean;

const viewer: Reader = (message) => message.isContentVisible;

/** A seat, as one reader may know it. A hidden one has neither check nor die. */
export interface Place extends Entrant {
  seat: Seat;
  state: "waiting" | "hidden" | "unable" | "passive" | "rolled";
  answer?: CheckModel;
}

export function groupAt(id: string): GroupModel | undefined {
  const model = messageAt(id);
  return model instanceof RequestModel || model instanceof ContestModel ? model : undefined;
}

export function seesRating({ npc, observers }: Subject): boolean {
  return !npc || game.user.isGM || setting("openRatings") || observers.includes(game.user.id);
}

/** The earliest answer holds a seat, whatever order the messages arrived in. */
export function answerTo(card: GroupModel, index: number): CheckModel | undefined {
  const seat = card.seats[index];
  if (!seat || seat.unable) return undefined;
  const answers = rollsOn(card.id, seat.subject);
  return checkAt(seat.adopted) ?? answers.find((roll) => roll.seat === index && !roll.follows);
}

/** False for a doubled answer or follow-up, one from a user with no right to it, and one cut off by a deletion. */
export function counts(roll: CheckModel): boolean {
  const earlier = checkAt(roll.follows);
  if (earlier) return followerOf(earlier) === roll && counts(earlier);
  const card = groupAt(roll.card);
  if (card) return answerTo(card, roll.seat) === roll;
  // Where the start of the chain has been tidied away, the rest reads as it did.
  const earliest = rollsOn(roll.follows || roll.card, roll.subject).find(
    ({ follows, seat }) => follows === roll.follows && seat === roll.seat,
  );
  return !checkAt(roll.origin) && (earliest ?? roll) === roll;
}

export function abilityOf(
  actor: Actor,
  { subject, untrained }: Pick<Seat, "subject" | "untrained">,
): Ability | undefined {
  const { abilities } = systemOf(actor);
  return untrained ? abilities.proficiency(untrained) : abilities.all.find(({ id }) => id === subject.ability);
}

/** What a waiting seat would roll now. */
function prospectOf(seat: Seat): Check | null {
  const actor = actorAt(seat.subject.actor);
  const ability = actor && abilityOf(actor, seat);
  try {
    return ability ? checkFor(actor, ability, seat.situation ?? {}) : seat.check;
  } catch (error) {
    // The Roll button gives the reason.
    if (error instanceof Refusal) return seat.check;
    throw error;
  }
}

export function placesOf(card: GroupModel, reads = viewer): Place[] {
  const isRequest = card instanceof RequestModel;
  return card.seats.map((seat, index): Place => {
    const blank = { seat, check: null, die: null };
    if (seat.unable) return { ...blank, state: "unable" };
    if (isRequest && card.secret) return { seat, state: "rolled", check: seat.check, die: seat.die };
    const first = answerTo(card, index);
    if (!first) return { ...blank, state: "waiting", check: prospectOf(seat) };
    const answer = lastOf(first, { retries: isRequest });
    if (!reads(answer.parent)) return { ...blank, state: "hidden" };
    const result = resultIn(answer.parent);
    return answer.passive || !result
      ? { ...blank, state: "passive", answer }
      : { ...result, seat, state: "rolled", answer };
  });
}

export function optionsOf(card: ContestModel): ContestOptions {
  return { onlySuccessWins: card.onlySuccessWins, teams: card.seats.map(({ team }) => team) };
}

/** There is none until every seat has answered, and one hidden answer hides it. */
export function outcomeOf(card: ContestModel, places: readonly Place[]): Outcome | undefined {
  if (places.some(({ state }) => state === "waiting" || state === "hidden")) return undefined;
  return resolveContest(card.kind, places, optionsOf(card));
}

/** Names the answers behind an outcome. */
export function basisOf(places: readonly Place[]): string {
  return places.map(({ answer }) => answer?.id).join();
}

/** What was done about a result, where the earliest counts: Special Effects, a mutual setback, or rolling again. */
export function sequelTo(card: ContestModel): AnyMessage | undefined {
  const places = placesOf(card, () => true);
  const outcome = outcomeOf(card, places);
  const winner = outcome?.specialEffects && card.seats[outcome.winners[0] ?? 0];
  return repliesTo(card.id).find((reply) => {
    const author = authorId(reply.parent);
    const isGM = game.users.get(author)?.isGM;
    return reply instanceof VerdictModel
      ? reply.basis === basisOf(places) && (winner ? mayActFor(winner.subject, author) : isGM)
      : reply instanceof ContestModel && isGM;
  });
}

/** True for a sequel that came second, or whose result has changed since. */
export function isOverruled(sequel: VerdictModel | ContestModel): boolean {
  const card = groupAt(sequel instanceof VerdictModel ? sequel.card : sequel.repeats);
  return card instanceof ContestModel && sequelTo(card) !== sequel;
}
