/** Writing to an actor's holdings. */

import { update } from "../../core/documents/writes.ts";
import { entryChange } from "../../core/ledger/ledger.ts";
import { Refusal } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import type { HoldingsChange } from "../../rules/goods/holdings.ts";
import { holdingsOf } from "./holdings.ts";
import { dealChange, type Terms } from "./purse.ts";

export function hasDealt(actor: Actor, id: string): boolean {
  return holdingsOf(actor).done.includes(id);
}

export function book(actor: Actor, goods: HoldingsChange): Promise<void> {
  return update(actor, entryChange(actor, { price: { goods } }));
}

/** Writes a deal as one entry. It tells whether a deal of that id now counts. */
export async function tryDeal(actor: Actor, terms: Terms): Promise<boolean> {
  const change = dealChange(actor, terms);
  if (change) await update(actor, change);
  return hasDealt(actor, terms.id);
}

/** Refuses a deal that turns out not to count, as when another owner got to the same coins first. */
export async function deal(actor: Actor, terms: Terms): Promise<void> {
  if (!(await tryDeal(actor, terms))) throw new Refusal("GoodsGone", { name: nameOf(actor) });
}
