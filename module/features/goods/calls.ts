/** Giving and buying, for macros. */

import { actorFrom, type Who } from "../../core/documents/actors.ts";
import { Refusal, requireOneOf } from "../../core/refusal.ts";
import { nameOf, requireOwner } from "../../core/secrecy.ts";
import { keyOf } from "../../rules/names.ts";
import type { CarriedModel } from "../equipment/index.ts";
import { acquire, hand, type Gift } from "./dealing.ts";
import { coinsIn, quantityIn, wares } from "./dialogs.ts";
import { allCoins } from "./money.ts";
import { stockOf } from "./stock.ts";

/** By id, key or name. */
function named(models: readonly CarriedModel[], name: string): CarriedModel | undefined {
  return (
    models.find(({ parent, key }) => parent.id === name || key === name) ??
    models.find(({ label, storedLabel }) => [label, storedLabel].map(keyOf).includes(keyOf(name)))
  );
}

function carriedBy(actor: Actor, item: string): Gift {
  const held = stockOf(actor).filter(({ quantity }) => quantity);
  const models = held.map(({ model }) => model);
  const model = named(models, item);
  const stock = held.find((one) => one.model === model);
  if (!stock) throw new Refusal("NotCarried", { name: nameOf(actor), item });
  return { item: stock.id, quantity: stock.quantity };
}

export async function give(giver: Who, receiver: Who, { item, quantity, coins }: Gift = {}): Promise<true> {
  const [from, to] = [actorFrom(giver), actorFrom(receiver, "target")];
  requireOwner(from);
  const gift = item ? carriedBy(from, String(item)) : {};
  if (item && quantity !== undefined) gift.quantity = quantityIn(quantity);
  if (coins || !item) {
    const keys = allCoins().map(({ key }) => key);
    for (const key of Object.keys(coins ?? {})) requireOneOf(key, keys);
    gift.coins = coinsIn(coins ?? {});
  }
  await hand(from, to, gift);
  return true;
}

export async function buy(buyer: Who, item: string, { quantity = 1, free = false } = {}): Promise<true> {
  const actor = actorFrom(buyer);
  const model = named(await wares(), String(item));
  if (!model) throw new Refusal("NotForSale", { item });
  await acquire(actor, model, { quantity: quantityIn(quantity), isFree: free });
  return true;
}
