/** The world's coins, as its setting stores them. */

import type { Coin } from "../../rules/goods/coins.ts";

export interface StoredCoin extends Coin {
  /** Blank for one of ours that has not been renamed, which each user reads in their language. */
  label: string;
}

export const DEFAULT_COINS: StoredCoin[] = [
  { key: "gold", label: "", value: 100 },
  { key: "silver", label: "", value: 10 },
  { key: "copper", label: "", value: 1 },
];

function isCoin({ key, label, value = 0 }: Partial<StoredCoin>): boolean {
  return typeof key === "string" && typeof label === "string" && Number.isInteger(value) && value > 0;
}

/** Change can always be made as long as one coin is worth 1. */
export function areCoins(coins: unknown): boolean {
  return Array.isArray(coins) && coins.every(isCoin) && coins.some(({ value, removed }) => value === 1 && !removed);
}
