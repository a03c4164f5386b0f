/**
 * What an actor's dealings come to. Coins, Items and a second actor cannot be changed in one write, so a deal is one
 * entry that says all of it, and counts once. The Items are brought into line afterwards, as often as it takes.
 */

import type { Wear } from "../combat/gear.ts";
import type { Source } from "../steps.ts";
import { isOverdrawn, paid, plus, type Coin, type Purse } from "./coins.ts";

/** What deals have added to a stack, or taken from it. */
export interface Tally {
  /** Tells it from another actor's tally of the same Item, such as a token's base actor's. */
  since: string;
  by: number;
  /** The last of it has left, and nothing is ever added to it again. */
  isGone?: boolean;
}

/** What an Item stores: a quantity, and the tally that this takes in already. */
export interface Stack {
  quantity: number;
  counted: Tally | null;
}

/** An Item on its way. */
export interface Thing {
  /** The id that it will have. */
  id: string;
  name: Source;
  quantity: number;
  /** The Item, as JSON. */
  data: string;
  wear?: Wear;
  /** The id of the like stack that it joins, unless that has gone. */
  onto?: string;
}

/** Goods in transit. They stay with the giver until the receiver has made a deal of the same id. */
export interface Parcel {
  id: string;
  /** The UUIDs of the two actors. */
  from: string;
  to: string;
  things: Thing[];
  coins: Purse;
}

/** What an actor has asked to take from another, who answers with a deal of the same id. */
export interface Claim {
  id: string;
  from: string;
  to: string;
  /** The id of an Item. With none, the claim is for the coins. */
  item: string;
  name: Source;
  quantity: number;
}

export interface Deal {
  id: string;
  /** The coins that the actor starts with, if this is its first. */
  opening: Purse;
  /** A person's word on how many there are of some coins. */
  sets?: Purse;
  /** Coins that come, or go if negative. */
  coins?: Purse;
  /** An amount to find, with change, and what the coins were worth at the time. */
  pays?: { amount: number; coins: Coin[] };
  /** `base` is what the stack holds without its tally. */
  takes?: { item: string; quantity: number; base: number }[];
  brings?: Thing[];
  sends?: Parcel;
  /** The id of the actor's own parcel that it takes back. */
  recalls?: string;
}

export interface Holdings {
  /** `null` until the first deal. */
  coins: Purse | null;
  /** By the id of each Item. */
  tallies: Record<string, Tally>;
  /** What is the actor's, and has yet to be made an Item. */
  arriving: Thing[];
  parcels: Parcel[];
  claims: Claim[];
  /** The ids of the deals that have counted, oldest first. */
  done: string[];
  /** Others may take from it. */
  isOpen: boolean;
}

export type HoldingsChange =
  | { deal: Deal }
  | { claim: Claim }
  | { isOpen: boolean }
  /** The ids of the parcels, claims and arriving things that need nothing more. */
  | { ends: string[] }
  /** The ids of old deals, and of Items that are no more. */
  | { forgets: string[] };

export const NO_HOLDINGS: Holdings = {
  coins: null,
  tallies: {},
  arriving: [],
  parcels: [],
  claims: [],
  done: [],
  isOpen: false,
};

export function baseOf({ quantity, counted }: Stack, tally: Tally | undefined): number {
  return counted && counted.since === tally?.since ? quantity - counted.by : quantity;
}

/** How many there are, whether or not the Item has been brought into line. */
export function quantityOf(stack: Stack, tally: Tally | undefined): number {
  return tally?.isGone ? 0 : Math.max(0, baseOf(stack, tally) + (tally?.by ?? 0));
}

function without<T extends { id: string }>(all: readonly T[], ids: readonly unknown[]): T[] {
  return all.filter(({ id }) => !ids.includes(id));
}

function purseAfter(before: Purse | null, { opening, sets, coins = {}, pays }: Deal): Purse | undefined {
  const purse = plus({ ...(before ?? opening), ...sets }, coins);
  if (isOverdrawn(purse)) return undefined;
  return pays ? paid(purse, pays.amount, pays.coins) : purse;
}

/** Nothing for a deal that has been made already, or that needs what is not there. */
function dealt(holdings: Holdings, deal: Deal): Holdings | undefined {
  const { id, takes = [], brings = [], sends = [], recalls } = deal;
  const coins = purseAfter(holdings.coins, deal);
  if (!coins || holdings.done.includes(id)) return undefined;
  if (recalls && !holdings.parcels.some((parcel) => parcel.id === recalls)) return undefined;

  const tallies = { ...holdings.tallies };
  for (const { item, quantity, base } of takes) {
    const { since, by, isGone } = tallies[item] ?? { since: `${id}-out`, by: 0 };
    const left = base + by - quantity;
    if (isGone || left < 0) return undefined;
    tallies[item] = { since, by: by - quantity, isGone: !left };
  }
  const arriving = [...holdings.arriving];
  for (const thing of brings) {
    const { since, by, isGone } = tallies[thing.onto ?? ""] ?? { since: `${id}-in`, by: 0 };
    if (thing.onto && !isGone) tallies[thing.onto] = { since, by: by + thing.quantity };
    else arriving.push(thing);
  }
  const parcels = without(holdings.parcels, [recalls]).concat(sends);
  const claims = without(holdings.claims, [id]);
  return { ...holdings, coins, tallies, arriving, parcels, claims, done: [...holdings.done, id] };
}

/** Nothing for a change that does not count. */
export function changedHoldings(holdings: Holdings, change: HoldingsChange): Holdings | undefined {
  const { tallies, arriving, parcels, claims, done } = holdings;
  if ("deal" in change) return dealt(holdings, change.deal);
  if ("claim" in change) return { ...holdings, claims: [...claims, change.claim] };
  if ("isOpen" in change) return { ...holdings, isOpen: change.isOpen };
  if ("ends" in change) {
    const { ends } = change;
    return {
      ...holdings,
      arriving: without(arriving, ends),
      parcels: without(parcels, ends),
      claims: without(claims, ends),
    };
  }
  const isKept = (id: string) => !change.forgets.includes(id);
  const kept = Object.entries(tallies).filter(([item]) => isKept(item));
  return { ...holdings, tallies: Object.fromEntries(kept), done: done.filter(isKept) };
}
