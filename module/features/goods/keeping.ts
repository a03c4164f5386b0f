/**
 * Finishing what deals have begun. Each step is one write by the keeper of the actor that it changes, is worked out
 * from what is stored, and does no harm if it is taken twice.
 */

import { actorAt, isInParty } from "../../core/documents/actors.ts";
import { keeperOf } from "../../core/documents/users.ts";
import { create, idOf, saved, update } from "../../core/documents/writes.ts";
import { closing } from "../../core/ledger/ledger.ts";
import { attempt, notify, unlessRefused } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { t } from "../../core/text.ts";
import { quantityOf, type Claim, type Parcel, type Thing } from "../../rules/goods/holdings.ts";
import { book, hasDealt, tryDeal } from "./booking.ts";
import { sending } from "./dealing.ts";
import { guardDeletions } from "./deleting.ts";
import { busyActors, holdingsOf, staleStacks } from "./holdings.ts";
import { purseOf } from "./purse.ts";
import { findStock, joining, stacksLike } from "./stock.ts";
import { claimText, parcelText } from "./waiting.ts";

/** So many deals are remembered after they are finished, in case a slow client writes one again. */
const REMEMBERED = 100;

function isKept(actor: Actor): boolean {
  return keeperOf(actor) === game.user && !!actorAt(actor.uuid);
}

/** A parcel's first thing may join a stack. The others are its contents. */
function stacked(actor: Actor, things: readonly Thing[]): Thing[] {
  return things.map((thing, index) => (index ? thing : joining(thing, stacksLike(actor, thing)[0])));
}

async function receive(actor: Actor, parcel: Parcel): Promise<void> {
  const { id, coins, things } = parcel;
  if (await tryDeal(actor, { id, coins, brings: stacked(actor, things) }))
    notify("info", t("Goods.received", { name: nameOf(actor), what: parcelText(parcel) }));
}

/** A copy of the giver holds the parcel too, and gets nothing back. */
async function recall(actor: Actor, parcel: Parcel): Promise<void> {
  const { id, from, coins, things } = parcel;
  if (from !== actor.uuid) return book(actor, { ends: [id] });
  if (await tryDeal(actor, { id: `${id}-back`, recalls: id, coins, brings: stacked(actor, things) }))
    notify("info", t("Goods.returned", { name: nameOf(actor), what: parcelText(parcel) }));
}

async function deliver(giver: Actor, parcel: Parcel): Promise<void> {
  const receiver = actorAt(parcel.to);
  if (receiver && isKept(receiver) && !hasDealt(receiver, parcel.id)) await receive(receiver, parcel);
  if (!isKept(giver)) return;
  if (!receiver) await recall(giver, parcel);
  else if (hasDealt(receiver, parcel.id)) await book(giver, { ends: [parcel.id] });
}

/** Sends as much as is left of what was claimed. A deal with no parcel says that there is nothing. */
async function answer(actor: Actor, { id, to, item, quantity }: Claim): Promise<void> {
  const left = Math.min(quantity, findStock(actor, item)?.quantity ?? 0);
  const gift = item ? { item, quantity: left } : { coins: purseOf(actor) };
  const isAny = item ? left > 0 : Object.values(purseOf(actor)).some(Boolean);
  const terms = isAny && holdingsOf(actor).isOpen && unlessRefused(() => sending(actor, to, gift, id));
  await tryDeal(actor, terms || { id });
}

async function pursue(actor: Actor, claim: Claim): Promise<void> {
  const isOwn = claim.to === actor.uuid;
  const source = isOwn ? actorAt(claim.from) : undefined;
  if (source && isKept(source) && !hasDealt(source, claim.id)) await answer(source, claim);
  const isSent = source && holdingsOf(source).parcels.some(({ id }) => id === claim.id);
  const isRefused = !source || (hasDealt(source, claim.id) && !isSent);
  if (!isRefused || !isKept(actor) || hasDealt(actor, claim.id)) return;
  await book(actor, { ends: [claim.id] });
  if (isOwn) notify("warn", t("Goods.tooLate", { name: nameOf(actor), what: claimText(claim) }));
}

/** Each thing has its id already, so the server makes it only once. */
async function unpack(actor: Actor): Promise<void> {
  const { arriving, tallies } = holdingsOf(actor);
  const isMade = ({ id }: Thing) => actor.items.has(id) || id in tallies;
  const missing = arriving.filter((thing) => !isMade(thing)).map(({ data }) => JSON.parse(data));
  await create("Item", missing, actor);
  const ends = arriving.filter(isMade).map(({ id }) => id);
  if (ends.length) await book(actor, { ends });
}

/** An Item stores its quantity along with the tally that it takes in, so a late write of both changes no count. */
async function restock(actor: Actor): Promise<void> {
  const { tallies } = holdingsOf(actor);
  const gone: string[] = [];
  const changed: object[] = [];
  // An Item that knows of its own going has come back since.
  const forgets = staleStacks(actor).flatMap(({ counted, parent }) =>
    counted?.isGone && counted.since === tallies[idOf(parent)]?.since ? idOf(parent) : [],
  );
  if (forgets.length) return book(actor, { forgets });
  for (const model of staleStacks(actor)) {
    const id = idOf(model.parent);
    const counted = tallies[id];
    if (counted?.isGone) gone.push(id);
    else changed.push({ _id: id, system: { quantity: quantityOf(model, counted), counted } });
  }
  if (changed.length) await saved(actor.updateEmbeddedDocuments("Item", changed));
  const left = gone.filter((id) => actor.items.has(id));
  if (left.length) await saved(actor.deleteEmbeddedDocuments("Item", left));
}

/** Keeps an actor from growing with each deal. One that another actor still waits on is never forgotten. */
async function forget(actor: Actor): Promise<void> {
  const { done, tallies } = holdingsOf(actor);
  if (done.length < 2 * REMEMBERED) return;
  const open = busyActors().flatMap((other) => [...holdingsOf(other).parcels, ...holdingsOf(other).claims]);
  const deals = done.slice(0, -REMEMBERED).filter((old) => !open.some(({ id }) => id === old));
  const items = Object.keys(tallies).filter((id) => !actor.items.has(id));
  if (deals.length) await book(actor, { forgets: [...deals, ...items.slice(0, -REMEMBERED)] });
}

/** A merchant's moment may never pass by itself, and only then do its entries fold into totals. */
async function closeBooks(actor: Actor): Promise<void> {
  const deals = [...actor.system.balance.open.values()].filter(({ price }) => price.goods);
  if (deals.length >= REMEMBERED && !isInParty(actor)) await update(actor, closing(actor));
}

/** A step that is turned down holds up no other, and is tried again in the next round. */
async function round(): Promise<void> {
  for (const actor of busyActors()) {
    for (const step of [unpack, restock, forget, closeBooks]) if (isKept(actor)) await attempt(() => step(actor));
    for (const claim of holdingsOf(actor).claims) await attempt(() => pursue(actor, claim));
    for (const parcel of holdingsOf(actor).parcels) await attempt(() => deliver(actor, parcel));
  }
}

let queue: Promise<unknown> = Promise.resolve();
let isDue = false;

/** Rounds take turns, so that each sees what the last one wrote. */
export function keep(): void {
  if (isDue) return;
  isDue = true;
  queue = queue
    .then(() => {
      isDue = false;
      return round();
    })
    .catch(console.error);
}

guardDeletions(keep);
