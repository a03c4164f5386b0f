/** Money. A price is a whole number of the smallest coin, which is worth 1. */

export interface Coin {
  key: string;
  value: number;
  /** It is no longer minted: those who hold it can spend it, and nobody is given it as change. */
  removed?: boolean;
}

/** How many there are of each coin, by its key. */
export type Purse = Record<string, number>;

export function worthOf(purse: Purse, coins: readonly Coin[]): number {
  return coins.reduce((sum, { key, value }) => sum + (purse[key] ?? 0) * value, 0);
}

/** With a `sign` of -1, what is left of the first without the second. */
export function plus(purse: Purse, more: Purse, sign = 1): Purse {
  const sum = { ...purse };
  for (const [key, count] of Object.entries(more)) sum[key] = (sum[key] ?? 0) + sign * count;
  return sum;
}

export function isOverdrawn(purse: Purse): boolean {
  return Object.values(purse).some((count) => count < 0);
}

const largestFirst = (coins: readonly Coin[]) => coins.toSorted((a, b) => b.value - a.value);

/** As much of an amount as can be counted out, largest coins first, from a purse or else from the mint. */
export function countedOut(amount: number, coins: readonly Coin[], purse?: Purse): Purse {
  const counted: Purse = {};
  for (const { key, value, removed } of largestFirst(coins)) {
    const minted = removed ? 0 : Infinity;
    const count = Math.min(Math.floor(amount / value), purse ? (purse[key] ?? 0) : minted);
    if (count) counted[key] = count;
    amount -= count * value;
  }
  return counted;
}

/** The purse after paying, or nothing if it is too light. What cannot be counted out breaks the smallest coin left. */
export function paid(purse: Purse, amount: number, coins: readonly Coin[]): Purse | undefined {
  const counted = countedOut(amount, coins, purse);
  const left = plus(purse, counted, -1);
  const owed = amount - worthOf(counted, coins);
  if (!owed) return left;
  const broken = largestFirst(coins).findLast(({ key }) => left[key]);
  return broken && plus(plus(left, { [broken.key]: -1 }), countedOut(broken.value - owed, coins));
}
