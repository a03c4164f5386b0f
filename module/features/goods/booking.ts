/** Writing to an actor's holdings. */

import { update } from "../../core/documents/writes.ts";
import { entryChange } from "../../core/ledger/ledger.ts";
import { Refusal } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { changedHoldings, type Deal, type HoldingsChange } from "../../rules/goods/holdings.ts";
import { holdingsOf } from "./holdings.ts";
import { purseOf } from "./money.ts";

export type Terms = Omit<Deal, "opening">;

export function hasDealt(actor: Actor, id: string): boolean {
  return holdingsOf(actor).done.includes(id);
}

export function book(actor: Actor, goods: HoldingsChange): Promise<void> {
  return update(actor, entryChange(actor, { price: { goods } }));
}

/** Writes a deal as one entry, with the wear of what it brings. It tells whether a deal of that id now counts. */
export async function tryDeal(actor: Actor, terms: Terms): Promise<boolean> {
  const goods = { deal: { ...terms, opening: purseOf(actor) } };
  const after = changedHoldings(holdingsOf(actor), goods);
  if (after) {
    const gear = (terms.brings ?? []).flatMap(({ id, wear }) => (wear ? { item: id, set: wear } : []));
    const entry = entryChange(actor, { price: gear.length ? { goods, gear } : { goods } });
    // What an NPC in the sidebar has is what its tokens start with.
    const isPattern = !actor.isToken && !actor.prototypeToken.actorLink;
    await update(actor, isPattern ? { ...entry, "system.startingCoins": after.coins } : entry);
  }
  return hasDealt(actor, terms.id);
}

/** Refuses a deal that turns out not to count, as when another owner got to the same coins first. */
export async function deal(actor: Actor, terms: Terms): Promise<void> {
  if (!(await tryDeal(actor, terms))) throw new Refusal("GoodsGone", { name: nameOf(actor) });
}
