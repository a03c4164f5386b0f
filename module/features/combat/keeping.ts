/**
 * Each actor's keeper does for it whatever a card is waiting for, one thing at a time. So two blows on one location
 * land one after the other, and what waited for someone lands when they arrive.
 */

import { cardOf, type Card } from "../../core/cards/card-model.ts";
import { repliesTo } from "../../core/cards/replies.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { keeperOf } from "../../core/documents/users.ts";
import { onFirstUse } from "../../core/load.ts";
import { inOneGo } from "../../core/pacing.ts";
import { attempt } from "../../core/refusal.ts";
import { isReplacement } from "../../core/rolls/chains.ts";
import { follow } from "../../core/rolls/follow-ups.ts";
import { isOver } from "../../core/rolls/moments.ts";
import { setting } from "../../core/settings.ts";
import { ATTACKER, DEFENDER } from "../../rules/combat/exchange.ts";
import { affairCardAt, amendmentsTo, isRevisable, isUndone, type Affair } from "./affair.ts";
import { ExchangeModel, type Side } from "./models.ts";
import { canLand, isOwed, undoOn } from "./owing.ts";
import { affairOf, isOvertaken, readExchange } from "./reading.ts";

type Task = (actor: Actor) => Promise<unknown> | false;

const npcs = onFirstUse(() => import("./npcs.ts"));
const landings = onFirstUse(() => import("./landing.ts"));

/** What the GM has left to an NPC: its defence, and its picks. */
function npcTask(card: ExchangeModel, seat: number): Task | undefined {
  if (!setting("npcsDecide") || !game.user.isGM || isOver(card.turn) || isOvertaken(card)) return undefined;
  const { places, toPick, exchange } = readExchange(card);
  const [attack, defence] = places;
  if (seat === DEFENDER && defence?.state === "waiting" && attack?.state === "rolled")
    return (actor) => !actor.hasPlayerOwner && npcs().then(({ defendFor }) => defendFor(actor, card));
  if (!toPick || exchange?.winner !== seat) return undefined;
  return (actor) => !actor.hasPlayerOwner && npcs().then(({ pickFor }) => pickFor(seat, card));
}

/** A foe's luck makes the attacker roll again, and only the attacker's keeper can roll for them. */
function forcedRoll(affair: Affair, card: ExchangeModel): Task | undefined {
  const isForced = amendmentsTo(card, affair.sides).some(({ dice }) => dice === "attack");
  const roll = isForced ? readExchange(card).places[ATTACKER]?.answer : undefined;
  if (!roll?.result || isReplacement(roll) || !isRevisable(affair)) return undefined;
  const { subject, situation, untrained, carried, result } = roll;
  return () => follow(roll, "forced", { subject, situation, untrained, carried, check: result.check });
}

/** The next thing to do for a side, as far as the chat tells. Asking for an actor may build it, so that is left to the task. */
function taskFor(affair: Affair, side: Side): Task | undefined {
  const { card } = affair;
  if (isUndone(card)) return (actor) => undoOn(affair, side, actor);
  const landing: Task | undefined = isOwed(affair, side)
    ? (actor) => canLand(affair, side, actor) && landings().then(({ landOn }) => landOn(affair, side, actor))
    : undefined;
  if (!(card instanceof ExchangeModel)) return landing;

  const seat = card.seats.findIndex(({ subject }) => subject.actor === side.subject.actor);
  const first = (seat === ATTACKER ? forcedRoll(affair, card) : undefined) ?? landing;
  const decide = first ? undefined : npcTask(card, seat);
  if (!decide) return first;
  // A decision that is refused is not tried again. It is left to the GM, whose card has its buttons.
  return async (actor) => void (await attempt(() => decide(actor)));
}

function keeperAt(uuid: string): User | null {
  const actor = actorAt(uuid);
  return actor ? keeperOf(actor) : null;
}

function keptHere(uuid: string): Actor | undefined {
  return keeperAt(uuid) === game.user ? actorAt(uuid) : undefined;
}

async function serve(id: string, uuid: string): Promise<void> {
  // The last side's write took time, in which anything may have been posted.
  const card = affairCardAt(id);
  const affair = card && affairOf(card);
  const side = affair?.sides.find(({ subject }) => subject.actor === uuid);
  const task = affair && side && taskFor(affair, side);
  const actor = task && keptHere(uuid);
  if (actor) await task(actor);
}

/** The cards for which a write was turned down. They are looked at again when anything next happens. */
const stalled = new Set<string>();

async function review(id: string): Promise<void> {
  const card = affairCardAt(id);
  if (!card) return;
  for (const { subject } of affairOf(card).sides) {
    if ((await attempt(() => serve(id, subject.actor))) === null) stalled.add(id);
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** The cards that are waiting their turn. */
const due = new Set<string>();

function lookAt(id: string): void {
  if (due.has(id)) return;
  due.add(id);
  const inTurn = queue.then(() => {
    due.delete(id);
    stalled.delete(id);
    return review(id);
  });
  queue = inOneGo(() => inTurn).catch(console.error);
}

function retry(): void {
  for (const id of stalled) lookAt(id);
}

/** The cards that a reply bears on: those that it builds on, and those that build on the same roll or group. */
function cardsBehind({ links }: Card): string[] {
  return links.flatMap((link) => [link, ...repliesTo(link).map(({ id }) => id)]).filter(affairCardAt);
}

const waiters = new Set<() => void>();

function onMessage(message: ChatMessage): void {
  const card = cardOf(message);
  if (!card) return;
  retry();
  // The other cards of a sweep are no news to each other.
  if (affairCardAt(card.id)) lookAt(card.id);
  else for (const id of cardsBehind(card)) lookAt(id);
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
    const isKeptElsewhere = ({ subject }: Side) => keeperAt(subject.actor)?.isSelf === false;
    return affair.sides.some((side) => isOwed(affair, side) && isKeptElsewhere(side));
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
  Hooks.on("updateCombat", retry);
  Hooks.on("userConnected", lookAtAll);
  lookAtAll();
}
