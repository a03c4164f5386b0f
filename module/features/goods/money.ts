/** Coins by name, and amounts in words. */

import { Refusal } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { setting } from "../../core/settings.ts";
import { list, t } from "../../core/text.ts";
import { countedOut, worthOf, type Purse } from "../../rules/goods/coins.ts";
import type { Deal } from "../../rules/goods/holdings.ts";
import type { StoredCoin } from "./mint.ts";
import { purseOf } from "./purse.ts";

/** Largest first, with those that have been removed. */
export function allCoins(): StoredCoin[] {
  const named = setting("coins").map((coin) => ({ ...coin, label: coin.label || t(`Coin.${coin.key}`) }));
  return named.sort((a, b) => b.value - a.value);
}

/** A coin that has been removed stays in the purses that hold it. */
export function coinsFor(actor: Actor): StoredCoin[] {
  const purse = purseOf(actor);
  return allCoins().filter(({ key, removed }) => !removed || purse[key]);
}

/** Blank for an empty purse. */
export function purseText(purse: Purse, coins = allCoins()): string {
  const held = coins.filter(({ key }) => purse[key]);
  const amounts = held.map(({ key, label }) => t("Goods.coins", { number: purse[key] ?? 0, coin: label }));
  return list(amounts, "unit");
}

export function priceText(amount: number, coins = allCoins()): string {
  return purseText(countedOut(amount, coins), coins);
}

export function wealthText(actor: Actor): string {
  return purseText(purseOf(actor)) || t("Goods.noMoney");
}

/** The part of a deal that pays an amount. */
export function paying(actor: Actor, amount: number): Deal["pays"] {
  const coins = setting("coins").map(({ label, ...coin }) => coin);
  if (worthOf(purseOf(actor), coins) < amount)
    throw new Refusal("TooLittleMoney", { name: nameOf(actor), price: priceText(amount), purse: wealthText(actor) });
  return { amount, coins };
}
