/** What requests and contests share: a card of seats that never changes, and one message for each answer. */

import { idOf, nameOf } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { audienceOf, type Audience, type Mode } from "../foundry/versions.ts";
import type { Ability } from "../data/abilities.ts";
import { checkFor, type Situation } from "../data/checks.ts";
import { ContestModel, subjectOf, type GroupModel, type Seat, type Subject } from "../data/messages.ts";
import { obstacleTo, valueOf, type Check } from "../rules/check.ts";
import { LIMITS } from "../rules/limits.ts";
import { actorOf } from "./follow-ups.ts";
import { mayActFor } from "./replies.ts";
import { configure, countEffort, evaluate, modeFrom, post, type Intent } from "./roll.ts";
import { abilityOf, answerTo } from "./standing.ts";

export function requireRoom(count: number): void {
  if (count > LIMITS.seats) throw new Refusal("TooManySeats", { max: LIMITS.seats });
}

/** With no `ability`, the actor lacks what `label` names. */
export function seatFor(actor: Actor, ability: Ability | undefined, situation: Situation = {}, label = ""): Seat {
  const check = ability ? checkFor(actor, ability, situation) : null;
  return {
    subject: subjectOf(actor, ability ?? { id: "", label }),
    situation,
    team: 0,
    untrained: ability?.rules === "proficiency" && !ability.id ? ability.definition : null,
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
export function answerAudience(mode: Mode, { owners }: Subject): Audience {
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

/** What a seat has been asked to roll. */
export function intentOf(card: GroupModel, index: number): Intent {
  const seat = openSeat(card, index);
  const actor = actorOf(seat.subject);
  const ability = abilityOf(actor, seat);
  if (!ability) throw new Refusal("AbilityGone", { name: seat.subject.name, ability: seat.subject.label });
  return { actor, ability, situation: seat.situation ?? {}, mode: card.mode };
}

/** The data of the message that answers a seat. */
export function answerData(card: { id: string; mode: Mode }, index: number, seat: Seat, intent: Intent) {
  const subject = { ...seat.subject, ability: intent.ability.id, label: intent.ability.label };
  const more = { card: card.id, seat: index, spell: intent.spell };
  return evaluate({ subject, check: configure(intent), audience: answerAudience(card.mode, subject), more });
}

/** Answers seats in one write, each with what it was asked unless its intent is given. */
export async function answer(card: GroupModel, seats: number[], given?: Intent): Promise<ChatMessage | null> {
  const intents = seats.map((index) => ({ index, intent: given ?? intentOf(card, index) }));
  const data = [];
  for (const { index, intent } of intents) {
    if (card instanceof ContestModel) requireDie(intent.actor, configure(intent));
    data.push(await answerData(card, index, openSeat(card, index), intent));
  }
  const message = await post(...data);
  if (message) for (const { intent } of intents) await countEffort(intent.ability, configure(intent));
  return message;
}

/** Needs no actor, so that a contest can be finished after one has been deleted. */
export async function decline(card: ContestModel, index: number): Promise<void> {
  const { subject, check } = openSeat(card, index);
  const more = { card: idOf(card.parent), seat: index, passive: true };
  if (check)
    await post(await evaluate({ subject, check, audience: answerAudience(card.mode, subject), die: null, more }));
}
