/**
 * Each actor's keeper does for it whatever a card is waiting for, one thing at a time. So two blows on one location
 * land one after the other, and what waited for someone lands when they arrive.
 */

import { cardOf } from "../../core/cards/card-model.ts";
import { repliesTo } from "../../core/cards/replies.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { keeperOf } from "../../core/documents/users.ts";
import { update } from "../../core/documents/writes.ts";
import { closing } from "../../core/ledger/ledger.ts";
import { loaded } from "../../core/load.ts";
import { attempt } from "../../core/refusal.ts";
import { isReplacement } from "../../core/rolls/chains.ts";
import { follow } from "../../core/rolls/follow-ups.ts";
import { isOver } from "../../core/rolls/moments.ts";
import { setting } from "../../core/settings.ts";
import { ATTACKER, DEFENDER } from "../../rules/combat/exchange.ts";
import { affairCardAt, amendmentsTo, isOpen, isUndone, stepsFor, type Affair, type AffairCard } from "./affair.ts";
import { canLand, isOwed, landOn, undoOn } from "./landing.ts";
import { ExchangeModel, type Side } from "./models.ts";
import { affairOf, readExchange } from "./reading.ts";

/** With no rounds to end it, a moment would grow without bound. It passes once it holds this many entries. */
const LONGEST_MOMENT = 40;

type Task = (actor: Actor) => Promise<unknown> | false;

const npcs = () => loaded(import("./npcs.ts"));

/** What the GM has left to an NPC: its defence, and its picks. */
function npcTask(card: ExchangeModel, seat: number): Task | undefined {
  if (!setting("npcsDecide") || !game.user.isGM) return undefined;
  const { places, toPick, exchange } = readExchange(card);
  const [attack, defence] = places;
  if (seat === DEFENDER && defence?.state === "waiting" && attack?.state === "rolled")
    return (actor) => !actor.hasPlayerOwner && npcs().then(({ defendFor }) => defendFor(actor, card));
  if (!toPick || exchange?.winner !== seat) return undefined;
  return (actor) => !actor.hasPlayerOwner && npcs().then(({ pickFor }) => pickFor(seat, card));
}

/** A foe's luck makes the attacker roll again, and only the attacker's keeper can roll for them. */
function forcedTask(affair: Affair, card: ExchangeModel): Task | undefined {
  const roll =
    amendmentsTo(card, affair.sides).some(({ dice }) => dice === "attack") && readExchange(card).places[0]?.answer;
  if (!roll || !roll.result || isReplacement(roll)) return undefined;
  const { subject, situation, untrained, carried, result } = roll;
  return () =>
    isOpen(affair) && follow(roll, "forced", { subject, situation, untrained, carried, check: result.check });
}

/** The next thing to do for a side, as far as the chat tells. Asking for an actor may build it, so that is left to the task. */
function taskFor(affair: Affair, side: Side): Task | undefined {
  const { card } = affair;
  if (isUndone(card)) return (actor) => undoOn(affair, side, actor).then(() => false);
  const seat =
    card instanceof ExchangeModel ? card.seats.findIndex(({ subject }) => subject.actor === side.subject.actor) : -1;
  const forced = card instanceof ExchangeModel && seat === ATTACKER && forcedTask(affair, card);
  if (forced) return forced;
  if (isOwed(affair, side)) return (actor) => canLand(affair, side, actor) && landOn(affair, side, actor);
  return card instanceof ExchangeModel && !isOver(card.turn) ? npcTask(card, seat) : undefined;
}

async function review(card: AffairCard, isNew: boolean): Promise<void> {
  for (const { subject } of affairOf(card).sides) {
    const kept = () => [actorAt(subject.actor)].find((actor) => actor && keeperOf(actor) === game.user);
    const fresh = isNew && kept();
    if (fresh && fresh.system.balance.open.size > LONGEST_MOMENT && !stepsFor(card, fresh).length)
      await update(fresh, closing(fresh));
    // The last side's write took time, in which anything may have been posted.
    const affair = affairCardAt(card.id) && affairOf(card);
    const side = affair?.sides.find((one) => one.subject.actor === subject.actor);
    const task = affair && side && taskFor(affair, side);
    const actor = task && kept();
    if (actor) await task(actor);
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** The cards that are waiting their turn, and whether each has only just been posted. */
const due = new Map<string, boolean>();

function lookAt(id: string, isNew = false): void {
  if (due.has(id)) return;
  due.set(id, isNew);
  queue = queue
    .then(() => {
      const card = affairCardAt(id);
      due.delete(id);
      return card && attempt(() => review(card, isNew));
    })
    .catch(console.error);
}

const waiters = new Set<() => void>();

function onMessage(message: ChatMessage): void {
  const card = cardOf(message);
  if (!card) return;
  if (affairCardAt(card.id)) lookAt(card.id, true);
  // The other cards of a sweep are no news to each other.
  else
    for (const id of card.links.flatMap((link) => [link, ...repliesTo(link).map((reply) => reply.id)]))
      if (affairCardAt(id)) lookAt(id);
  for (const waiter of waiters) waiter();
}

function lookAtAll(): void {
  for (const { id } of game.messages) {
    const card = affairCardAt(id);
    if (card && !(isUndone(card) && isOver(card.turn))) lookAt(id);
  }
}

/** How long a macro waits for another browser to land its card. */
const PATIENCE = 5000;

/** Resolves once a card has landed wherever it can, so that a macro reads the wound that it has just made. */
export async function settled(message: ChatMessage | null): Promise<void> {
  const card = affairCardAt(message?.id ?? "");
  if (!card) return;
  await queue;
  const isAwaited = () => {
    const affair = affairOf(card);
    const keeperAt = ({ subject }: Side) => [actorAt(subject.actor)].map((actor) => actor && keeperOf(actor))[0];
    return affair.sides.some((side) => isOwed(affair, side) && (keeperAt(side) ?? game.user) !== game.user);
  };
  if (!isAwaited()) return;
  const { promise, resolve } = Promise.withResolvers<unknown>();
  const waiter = () => isAwaited() || resolve(true);
  waiters.add(waiter);
  setTimeout(resolve, PATIENCE);
  await promise;
  waiters.delete(waiter);
}

export function keepFights(): void {
  Hooks.on("createChatMessage", onMessage);
  Hooks.on("userConnected", lookAtAll);
  lookAtAll();
}
