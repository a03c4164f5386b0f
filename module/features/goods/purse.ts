/** An actor's coins, and the entry that changes them. */

import { isPattern } from "../../core/documents/actors.ts";
import { entryChange } from "../../core/ledger/ledger.ts";
import { notify } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { setting } from "../../core/settings.ts";
import { t } from "../../core/text.ts";
import type { Purse } from "../../rules/goods/coins.ts";
import { changedHoldings, type Deal } from "../../rules/goods/holdings.ts";
import { holdingsOf } from "./holdings.ts";

const { getProperty, mergeObject, randomID, setProperty } = foundry.utils;

export type Terms = Omit<Deal, "opening">;

export function purseOf(actor: Actor): Purse {
  return holdingsOf(actor).coins ?? { ...actor.system.startingCoins };
}

/** The change that enters a deal, with the wear of what it brings. Nothing if it would not count. */
export function dealChange(actor: Actor, terms: Terms): object | undefined {
  const goods = { deal: { ...terms, opening: purseOf(actor) } };
  const after = changedHoldings(holdingsOf(actor), goods);
  if (!after) return undefined;
  const gear = (terms.brings ?? []).flatMap(({ id, wear }) => (wear ? { item: id, set: wear } : []));
  const entry = entryChange(actor, { price: gear.length ? { goods, gear } : { goods } });
  // What an NPC in the sidebar has is what its tokens start with.
  return isPattern(actor) ? { ...entry, "system.startingCoins": after.coins } : entry;
}

export function prepareCoins(actor: Actor): void {
  const purse = purseOf(actor);
  for (const { key } of setting("coins")) actor.system.coins[key] = purse[key] ?? 0;
}

/** Turns an update of `system.coins` into a deal. A count that nobody could have changes nothing. */
export function enterSetCoins(actor: Actor, changes: object): void {
  const given: [string, unknown][] = Object.entries(getProperty(changes, "system.coins") ?? {});
  if (!given.length) return;
  setProperty(changes, "system.coins", {});
  const counts = given.map(([key, count]) => [key, Math.round(Number(count))] as const);
  const isSound = counts.every(
    ([key, count]) => key in actor.system.coins && Number.isSafeInteger(count) && count >= 0,
  );
  if (!isSound) return notify("warn", t("Refusal.CoinCount", { name: nameOf(actor) }));
  mergeObject(changes, dealChange(actor, { id: randomID(), sets: Object.fromEntries(counts) }) ?? {});
}
