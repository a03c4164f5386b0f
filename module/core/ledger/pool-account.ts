import type { Account } from "../../rules/ledger.ts";

/**
 * Points taken, or given back if negative; or a person's word on how many are `spent`. Taking records the maximum as
 * it then was, so that a later change of it moves the points left and never the past.
 */
export type PoolChange = { take: number; max: number } | { spent: number };

/** A pool's state is how far it is below its maximum. Only a person can put it above, and nothing puts it below 0. */
export const POOL_ACCOUNT: Account<number, PoolChange> = {
  opening: 0,
  apply(spent, change) {
    if ("spent" in change) return change.spent;
    return Math.max(Math.min(spent, 0), Math.min(spent + change.take, Math.max(spent, change.max)));
  },
  affords: (spent, change) => "spent" in change || change.max - spent >= change.take,
  net: (price, outcome) =>
    "take" in price && "take" in outcome ? { ...price, take: price.take + outcome.take } : outcome,
};
