/**
 * Posting a roll. Its actor's ledger is written first and its message second, so no message ever has to be read to
 * learn what an actor owes. Between the two, the message waits in this tab's storage, which outlives a reload.
 */

import { actorAt } from "../documents/actors.ts";
import { create } from "../documents/writes.ts";
import { enter, takeBack } from "../ledger/ledger.ts";
import { inOneGo } from "../pacing.ts";
import { attempt, exclusively, notify, Refusal } from "../refusal.ts";
import { t } from "../text.ts";
import type { Booking } from "./booking.ts";
import { chains, rollAt } from "./chat.ts";

interface MessageData {
  _id: string;
  [field: string]: unknown;
}

export interface Draft {
  data: MessageData;
  booking?: Booking;
  /** Runs once it has been posted. */
  after?(): Promise<unknown>;
}

/** Messages that go out together, once their entries are in the ledger. */
interface Parcel {
  messages: MessageData[];
  /** Those that have yet to be seen to count. Each has the id of its message for a key. */
  entries: { actor: string; key: string; moment: string }[];
}

const storageKey = () => `knack.unposted.${game.userId}`;

function parcels(): Record<string, Parcel> {
  return JSON.parse(sessionStorage.getItem(storageKey()) ?? "{}");
}

function keep(id: string, parcel: Parcel | undefined): void {
  sessionStorage.setItem(storageKey(), JSON.stringify({ ...parcels(), [id]: parcel }));
}

/**
 * A roll that another got in ahead of costs nothing. Two of one millisecond are told apart by id, so the later to
 * arrive may be the one that counts, and then its author takes back the other's entry.
 */
async function giveWay(id: string): Promise<void> {
  const roll = rollAt(id);
  const actor = roll && actorAt(roll.subject.actor);
  if (!roll || !actor?.isOwner) return;
  const [, ...overruled] = chains.rivalsOf(roll);
  await takeBack(
    actor,
    overruled.filter(({ time }) => time === roll.time).map((rival) => rival.id),
  );
  if (overruled.includes(roll)) notify("warn", t("Card.overtaken"));
}

/** Tells a user whose roll has just been overtaken by another of the same millisecond. */
export function tellOvertaken(message: ChatMessage): void {
  const roll = rollAt(message.id ?? "");
  if (!roll || roll.author === game.userId) return;
  const [first, second] = chains.rivalsOf(roll);
  if (first === roll && second?.author === game.userId) notify("warn", t("Card.overtaken"));
}

async function send(messages: readonly MessageData[]): Promise<void> {
  const unsent = messages.filter(({ _id }) => !game.messages.has(_id));
  for (const message of await create("ChatMessage", unsent))
    if (rollAt(message.id ?? "")?.result) Hooks.callAll("knack.roll", message, message.rolls[0]);
  for (const { _id } of messages) await giveWay(_id);
}

/** Writes the entries. If one does not count, none does. */
async function book(drafts: readonly Draft[]): Promise<void> {
  const done: [Actor, string][] = [];
  try {
    for (const { data, booking } of drafts) {
      if (!booking) continue;
      await enter(booking.actor, data._id, booking.entry, booking.within);
      done.push([booking.actor, data._id]);
    }
  } catch (error) {
    for (const [actor, key] of done) await takeBack(actor, [key]);
    throw error;
  }
}

async function bookAndSend(id: string, drafts: readonly Draft[], parcel: Parcel): Promise<void> {
  keep(id, parcel);
  await book(drafts);
  keep(id, { ...parcel, entries: [] });
  try {
    await send(parcel.messages);
    keep(id, undefined);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", t("Card.unposted", { cause: error.message }));
  }
}

/** Posts messages in one write, and gives the first. */
export async function post(...given: (Draft | undefined)[]): Promise<ChatMessage | null> {
  const drafts = given.filter((draft) => !!draft);
  const messages = drafts.map(({ data }) => data);
  const entries = drafts.flatMap(({ data, booking }) => {
    if (!booking) return [];
    const { actor } = booking;
    return { actor: actor.uuid, key: data._id, moment: actor.system.balance.moment };
  });
  const id = entries[0]?.key;
  await inOneGo(() =>
    id ? exclusively(`parcel ${id}`, () => bookAndSend(id, drafts, { messages, entries })) : send(messages),
  );
  for (const draft of drafts) await draft.after?.();
  return game.messages.get(given[0]?.data._id ?? "") ?? null;
}

/** A message goes out only if its entry counts. One that has not arrived may yet, for as long as its moment lasts. */
async function finish(id: string, { messages, entries }: Parcel): Promise<void> {
  const balanceOf = (actor: string) => actorAt(actor)?.system.balance;
  const unpaid = entries.filter(({ actor, key }) => !balanceOf(actor)?.open.has(key));
  const awaited = unpaid.filter(({ actor, key, moment }) => {
    const balance = balanceOf(actor);
    return balance?.moment === moment && !balance.refused.has(key);
  });
  const isAmong = (some: Parcel["entries"], { _id }: MessageData) => some.some(({ key }) => key === _id);
  if (entries.length && unpaid.length === entries.length) return awaited.length ? undefined : keep(id, undefined);
  await send(messages.filter((message) => !isAmong(unpaid, message)));
  const rest = messages.filter((message) => isAmong(awaited, message));
  keep(id, rest.length ? { messages: rest, entries: awaited } : undefined);
}

/** Posts whatever was paid for and then interrupted. */
export function finishPosting(): void {
  for (const [id, parcel] of Object.entries(parcels()))
    void exclusively(`parcel ${id}`, () => attempt(() => finish(id, parcel)));
}
