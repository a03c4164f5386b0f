/** What requests and contests share: a card of seats that never changes, and one message for each answer. */

import { nameOf } from "../foundry/documents.ts";
import { attempt, Refusal } from "../foundry/refusal.ts";
import { audienceOf, type Audience, type Mode } from "../foundry/versions.ts";
import type { Ability } from "../data/abilities.ts";
import { systemOf } from "../data/actor.ts";
import { checkFor, type Situation } from "../data/checks.ts";
import { ContestModel, subjectOf, type GroupModel, type Seat, type Subject } from "../data/messages.ts";
import { obstacleTo, valueOf, type Check } from "../rules/check.ts";
import { LIMITS } from "../rules/limits.ts";
import { actorOf } from "./follow-ups.ts";
import { mayActFor } from "./replies.ts";
import { choicesIn, configure, countEffort, evaluate, modeFrom, post, type Intent } from "./roll.ts";
import { abilityOf, answerTo, placesOf } from "./standing.ts";

export function requireRoom(count: number): void {
  if (count > LIMITS.seats) throw new Refusal("TooManySeats", { max: LIMITS.seats });
}

/** With no `ability`, the actor lacks what `label` names. */
export function seatFor(actor: Actor, ability: Ability | undefined, situation: Situation = {}, label = ""): Seat {
  const check = ability ? checkFor(actor, ability, situation) : null;
  return {
    ...choicesIn({ ability, situation }),
    subject: subjectOf(actor, ability ?? { id: "", label }),
    team: 0,
    unable: check ? (obstacleTo(check) ?? "") : "lacks",
    adopted: "",
    check,
    die: null,
  };
}

/** An answer that only its author could see would settle nothing, so "self" is shared with the GM. */
export function groupMode(mode: string | undefined): Mode {
  const known = modeFrom(mode);
  return known === "self" ? "gm" : known;
}

/** A private card goes to everyone who has to answer it. */
export function cardAudience(mode: Mode, seats: readonly Seat[]): Audience {
  const owners = new Set([game.user.id, ...seats.flatMap(({ subject }) => subject.owners)]);
  return { whisper: mode === "public" ? [] : [...owners], blind: false };
}

/** The card's mode decides, whatever the answering user has chosen in the chat. */
function answerAudience(mode: Mode, { owners }: Subject): Audience {
  const audience = audienceOf(mode);
  return mode === "gm" ? { ...audience, whisper: [...new Set([...audience.whisper, ...owners])] } : audience;
}

export function requireDie(actor: Actor, check: Check): void {
  if (valueOf(check) === null && !obstacleTo(check)) throw new Refusal("Automatic", { name: nameOf(actor) });
}

function openSeat(card: GroupModel, index: number): Seat {
  const seat = card.seats[index];
  if (!seat || seat.unable || answerTo(card, index)) throw new Refusal("Answered");
  if (!mayActFor(seat.subject)) throw new Refusal("NotOwner", { name: seat.subject.name });
  return seat;
}

/** What a seat has been asked to roll. One that `mayChoose` is offered another ability where its own is gone. */
export function intentOf(card: GroupModel, index: number, mayChoose = false): Intent {
  const seat = openSeat(card, index);
  const actor = actorOf(seat.subject);
  const ability =
    abilityOf(actor, seat) ??
    (mayChoose && !seat.spell && systemOf(actor).abilities.all.find(({ rules }) => rules === card.rules));
  if (!ability) throw new Refusal("AbilityGone", { name: seat.subject.name, ability: seat.subject.label });
  return { actor, ability, situation: seat.situation ?? {}, spell: seat.spell ?? undefined, mode: card.mode };
}

export interface Answer {
  index: number;
  seat: Seat;
  intent: Intent;
}

/** Rolls answers and posts them in one write, after the card itself where that is `fresh`. */
export async function postAnswers({ id, mode }: { id: string; mode: Mode }, answers: Answer[], ...fresh: object[]) {
  const rolled = [];
  for (const { index, seat, intent } of answers) {
    const { ability } = intent;
    const check = configure(intent);
    const subject = { ...seat.subject, ability: ability.id, label: ability.label };
    const more = { ...choicesIn(intent), card: id, seat: index };
    const data = await evaluate({ subject, check, audience: answerAudience(mode, subject), more });
    if (data) rolled.push({ data, ability, check });
  }
  const message = await post(...fresh, ...rolled.map(({ data }) => data));
  if (message) for (const { ability, check } of rolled) await countEffort(ability, check);
  return message;
}

/** The answer to a seat, if the user and the rules allow it. */
function answerFor(card: GroupModel, index: number, intent = intentOf(card, index)): Answer {
  const check = configure(intent);
  if (card instanceof ContestModel) requireDie(intent.actor, check);
  return { index, seat: openSeat(card, index), intent };
}

export function answer(card: GroupModel, index: number, intent?: Intent): Promise<ChatMessage | null> {
  return postAnswers(card, [answerFor(card, index, intent)]);
}

/** A seat that cannot roll says why, and does not hold up the rest. */
export async function answerAll(card: GroupModel): Promise<void> {
  const waiting = placesOf(card).flatMap(({ state }, index) => (state === "waiting" ? index : []));
  const answers = await Promise.all(waiting.map((index) => attempt(() => answerFor(card, index))));
  await postAnswers(
    card,
    answers.filter((given) => !!given),
  );
}

/** Needs no actor, so that a contest can be finished after one has been deleted. */
export async function decline(card: ContestModel, index: number): Promise<void> {
  const { subject, check } = openSeat(card, index);
  const more = { card: card.id, seat: index, passive: true };
  if (check)
    await post(await evaluate({ subject, check, audience: answerAudience(card.mode, subject), die: null, more }));
}
