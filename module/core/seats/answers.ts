/** Answering the seats of a card. */

import { audienceOf, type Audience, type Mode } from "../../foundry/versions.ts";
import { abilitiesIn } from "../abilities/lookup.ts";
import { on, type CardAction } from "../cards/card-model.ts";
import { repliesTo } from "../cards/replies.ts";
import { idOf, saved } from "../documents/writes.ts";
import { rulesOf } from "../features.ts";
import { attempt, Refusal, requireGM } from "../refusal.ts";
import { chains } from "../rolls/chat.ts";
import { configure, evaluate, type Attempt } from "../rolls/path.ts";
import { post, type Draft } from "../rolls/posting.ts";
import type { Answering } from "../rolls/roll-dialog.ts";
import { RollModel } from "../rolls/roll-model.ts";
import type { Intent } from "../rolls/seams.ts";
import { dialogFor } from "../rolls/starting.ts";
import { abilityIn, actorOf, mayActFor, type Subject } from "../rolls/subject.ts";
import type { Check } from "../rule-set.ts";
import { nameOn } from "../secrecy.ts";
import { say } from "../text.ts";
import { placesOf } from "./places.ts";
import { SeatsModel, type Seat, type Seats } from "./seats-model.ts";

/** The card's mode decides, whatever the answering user has chosen in the chat. */
export function answerAudience(mode: Mode, { owners }: Subject): Audience {
  const audience = audienceOf(mode);
  return mode === "gm" ? { ...audience, whisper: [...new Set([...audience.whisper, ...owners])] } : audience;
}

/** In a contest every seat that can roll has a die. */
export function requireDie(subject: Subject, check: Check): void {
  const { checks } = rulesOf(check);
  if (checks.value(check) === null && !checks.obstacle(check))
    throw new Refusal("Automatic", { name: nameOn(subject) });
}

export function openSeat(card: Seats, index: number): Seat {
  const seat = card.seats[index];
  if (!seat || (seat.unable && card.isOpposed) || chains.answerTo(card.id, index)) throw new Refusal("Answered");
  if (!mayActFor(seat.subject)) throw new Refusal("NotOwner", { name: nameOn(seat.subject) });
  return seat;
}

/** What a seat has been asked to roll. One that `mayChoose` is offered another ability where it has no such. */
function intentOf(card: Seats, index: number, mayChoose = false): Intent {
  const seat = openSeat(card, index);
  const { subject, situation, carried } = seat;
  const [actor, rules] = [actorOf(subject), rulesOf(card)];
  const ability = abilityIn(actor, rules, seat) ?? (mayChoose && !carried && abilitiesIn(actor, rules)[0]);
  const names = { name: nameOn(subject), ability: say(subject.label) };
  if (!ability) throw new Refusal(subject.ability ? "AbilityGone" : "Lacks", names);
  return { actor, ability, situation: situation ?? {}, carried, mode: card.mode };
}

export interface Answer {
  index: number;
  seat: Seat;
  attempt: Attempt;
}

/** Rolls answers and posts them in one write, after the card itself where that is `fresh`. */
export async function postAnswers(
  { id, mode, isOpposed }: Pick<Seats, "id" | "mode" | "isOpposed">,
  answers: readonly Answer[],
  ...fresh: Draft[]
): Promise<ChatMessage | null> {
  const drafts = [];
  for (const { index, seat, attempt: given } of answers) {
    // The seat keeps its face and its owners.
    const { ability, label, guise } = given.subject;
    const subject = { ...seat.subject, ability, label, guise };
    const placing = { audience: answerAudience(mode, subject), isOpposed, links: { card: id, seat: index } };
    drafts.push(await evaluate({ ...given, subject }, placing));
  }
  return post(...fresh, ...drafts.filter((draft) => !!draft));
}

/** The answer to a seat, if the user and the rules allow it. */
function answerFor(card: Seats, index: number, intent = intentOf(card, index)): Answer {
  const seat = openSeat(card, index);
  const ready = configure(intent);
  if (card.isOpposed) requireDie(seat.subject, ready.check);
  return { index, seat, attempt: ready };
}

/** A seat that cannot roll says why, and does not hold up the rest. */
async function answerAll(card: Seats): Promise<void> {
  const waiting = placesOf(card).flatMap(({ state }, index) => (state === "waiting" ? index : []));
  const answers = await Promise.all(waiting.map((index) => attempt(() => answerFor(card, index))));
  await postAnswers(
    card,
    answers.filter((given) => !!given),
  );
}

/** Opens the roll dialog for a seat. The GM's terms bind a player there. */
async function answerWithOptions(card: Seats, index: number, contest?: Answering["contest"]): Promise<void> {
  const intent = intentOf(card, index, card.isOpposed);
  const terms = card.isBinding && !game.user.isGM ? intent.situation : undefined;
  const send = (chosen: Intent) => postAnswers(card, [answerFor(card, index, chosen)]);
  (await dialogFor(intent, { send, terms, contest })).open();
}

/** Needs no actor, so that a contest can be finished after one has been deleted. */
export async function decline(card: Seats, index: number): Promise<void> {
  const { subject } = openSeat(card, index);
  // A seat that lacks what it was asked for has no check, and no result is read from this one.
  const check = card.seats[index]?.check ?? card.seats.find((seat) => seat.check)?.check;
  if (!check) return;
  const placing = { audience: answerAudience(card.mode, subject), die: null };
  const choices = { subject, check, situation: null, untrained: null, carried: null };
  await post(await evaluate(choices, { ...placing, links: { card: card.id, seat: index, passive: true } }));
}

/** A seat's answers are no cards of their own, so the GM deletes them from here. The actor stays as it is. */
async function reopen(card: Seats, index: number): Promise<void> {
  requireGM();
  const answers = repliesTo(card.id).filter((reply) => reply instanceof RollModel && reply.seat === index);
  await saved(ChatMessage.implementation.deleteDocuments(answers.map(({ id }) => id)));
}

async function reveal(card: Seats): Promise<void> {
  requireGM();
  const rolls = placesOf(card).flatMap(({ answer }) => (answer ? [chains.firstOf(answer), answer] : []));
  const messages = new Set([card, ...repliesTo(card.id), ...rolls].map(({ parent }) => idOf(parent)));
  const changes = [...messages].map((_id) => ({ _id, whisper: [], blind: false }));
  await saved(ChatMessage.implementation.updateDocuments(changes));
}

/** What the buttons of a card of seats do. `contestFor` tells a seat's dialog of the other seats. */
export function seatActions(contestFor?: (card: Seats, index: number) => Answering["contest"]) {
  const withOptions = (card: Seats, index: number) => answerWithOptions(card, index, contestFor?.(card, index));
  const onSeat = (action: (card: Seats, index: number, event: MouseEvent) => unknown): CardAction =>
    on<Seats>(SeatsModel, (card, { seat }, event) => action(card, Number(seat), event));
  return {
    answer: onSeat((card, index, { shiftKey }) =>
      shiftKey ? withOptions(card, index) : postAnswers(card, [answerFor(card, index)]),
    ),
    options: onSeat(withOptions),
    decline: onSeat(decline),
    reopen: onSeat(reopen),
    rollAll: onSeat(answerAll),
    reveal: onSeat(reveal),
  };
}
