/** What a user does with gear and money. Each is one write, and one that is given an `id` counts once. */

import { update } from "../../core/documents/writes.ts";
import { Refusal } from "../../core/refusal.ts";
import { nameOf, requireOwner } from "../../core/secrecy.ts";
import { isOverdrawn, plus, worthOf, type Purse } from "../../rules/goods/coins.ts";
import { withContents } from "../../rules/goods/nesting.ts";
import type { CarriedModel } from "../equipment/index.ts";
import { book, deal, hasDealt } from "./booking.ts";
import { holdingsOf } from "./holdings.ts";
import { mayTakeFree } from "./model.ts";
import { allCoins, paying } from "./money.ts";
import { purseOf, type Terms } from "./purse.ts";
import { joining, packed, placeOf, requireStock, stacksLike, stockOf, thingOf, type Stock } from "./stock.ts";

const { randomID } = foundry.utils;

interface Purchase {
  quantity: number;
  isFree: boolean;
  container?: string;
  id?: string;
}

/** Money and goods change hands in the same entry. */
export async function acquire(actor: Actor, model: CarriedModel, purchase: Purchase): Promise<void> {
  const { quantity, isFree, container = "", id = randomID() } = purchase;
  requireOwner(actor);
  if (hasDealt(actor, id)) return;
  if (isFree && model.price && !mayTakeFree()) throw new Refusal("NotFree");
  const thing = thingOf(model, quantity, container);
  const stack = stacksLike(actor, thing).find((like) => !container || like.container === container);
  await deal(actor, { id, pays: paying(actor, isFree ? 0 : quantity * model.price), brings: [joining(thing, stack)] });
}

/** The very coins if the purse has them, and else their worth, with change. */
function parting(actor: Actor, coins: Purse): Pick<Terms, "coins" | "pays"> {
  const hasThem = !isOverdrawn(plus(purseOf(actor), coins, -1));
  return hasThem ? { coins: plus({}, coins, -1) } : { pays: paying(actor, worthOf(coins, allCoins())) };
}

export async function spend(actor: Actor, coins: Purse, id = randomID()): Promise<void> {
  requireOwner(actor);
  if (!hasDealt(actor, id)) await deal(actor, { id, ...parting(actor, coins) });
}

export interface Gift {
  /** The id of an Item. */
  item?: string;
  quantity?: number;
  coins?: Purse;
}

/** The deal that takes a gift from its giver, and leaves it there as a parcel. */
export function sending(from: Actor, to: string, { item, quantity, coins = {} }: Gift, id: string): Terms {
  const stock = item ? requireStock(from, item) : undefined;
  const { takes, things } = stock ? packed(from, stock, quantity ?? stock.quantity) : { takes: [], things: [] };
  return { id, takes, ...parting(from, coins), sends: { id, from: from.uuid, to, things, coins } };
}

export async function hand(from: Actor, to: Actor, gift: Gift, id = randomID()): Promise<void> {
  requireOwner(from);
  if (to.uuid === from.uuid) throw new Refusal("OwnGift", { name: nameOf(from) });
  if (from.pack || to.pack) throw new Refusal("PackedGift");
  if (!hasDealt(from, id)) await deal(from, sending(from, to.uuid, gift, id));
}

/** Asks for something that an opened actor has, or with no `stock` for its coins. Its keeper hands it over. */
export async function claim(actor: Actor, from: Actor, stock?: Stock, quantity = 0): Promise<void> {
  requireOwner(actor);
  if (!holdingsOf(from).isOpen) throw new Refusal("NotOpen", { name: nameOf(from) });
  const [item, name] = [stock?.id ?? "", stock?.model.storedName ?? ""];
  await book(actor, { claim: { id: randomID(), from: from.uuid, to: actor.uuid, item, name, quantity } });
}

function requireRoomIn(actor: Actor, container: string, stock: Stock): void {
  if (!container) return;
  const { label } = requireStock(actor, container);
  if (container === stock.id) throw new Refusal("InsideItself", { item: label });
  if (withContents(stockOf(actor), stock.id).some(({ id }) => id === container))
    throw new Refusal("InsideItsContents", { item: stock.label, container: label });
}

export async function split(actor: Actor, item: string, quantity: number, id = randomID()): Promise<void> {
  requireOwner(actor);
  if (hasDealt(actor, id)) return;
  const stock = requireStock(actor, item);
  const { takes, things } = packed(actor, stock, quantity, placeOf(actor, stock));
  await deal(actor, { id, takes, brings: things });
}

/** Puts a stack into a container, or with a blank takes it out. It joins a like stack there, `onto` before any other. */
export async function move(actor: Actor, item: string, container: string, onto?: string): Promise<void> {
  requireOwner(actor);
  const stock = requireStock(actor, item);
  requireRoomIn(actor, container, stock);
  const { takes, things } = packed(actor, stock, stock.quantity, container);
  const [thing] = things;
  const isThere = (like: Stock) => like !== stock && placeOf(actor, like) === container;
  const stacks = thing && stock.model.isIdle ? stacksLike(actor, thing).filter(isThere) : [];
  const stack = stacks.find(({ id }) => id === onto) ?? stacks[0];
  if (thing && stack) await deal(actor, { id: randomID(), takes, brings: [joining(thing, stack)] });
  else await update(stock.model.parent, { "system.container": container });
}
