/** Action Points, and whose turn comes next. */

import type { Place } from "./time.ts";

type Round = Pick<Place, "combat" | "round">;

/** What a fighter has done in a round. A later round needs no refill: this simply no longer applies to it. */
export interface Spending extends Round {
  spent: number;
  /** The last pass in which they spent a point. */
  pass?: number;
  /** They keep what is left for defence, and take no more turns. */
  isHolding?: boolean;
  hasAttacked?: boolean;
}

/** Points taken, or given if negative, from a fighter who has `max` of them. */
export interface PointChange extends Round, Pick<Spending, "pass" | "isHolding" | "hasAttacked"> {
  take: number;
  max: number;
}

export function spendingIn(state: readonly Spending[], { combat, round }: Round): Spending {
  return state.find((one) => one.combat === combat && one.round === round) ?? { combat, round, spent: 0 };
}

/** The round before is kept too, for a GM who steps back into it. */
export function changedSpending(state: readonly Spending[], { take, max: _, ...change }: PointChange): Spending[] {
  const before = spendingIn(state, change);
  return [...state.filter((one) => one !== before).slice(-1), { ...before, ...change, spent: before.spent + take }];
}

export function affordsPoints(state: readonly Spending[], change: PointChange): boolean {
  return change.take <= 0 || spendingIn(state, change).spent + change.take <= change.max;
}

export interface TurnTaker {
  /** Whether they would take a turn now. */
  isReady: boolean;
  /** Whether they spent a point in this pass. */
  hasActed: boolean;
}

/**
 * The next turn of this round: further down the order, or from its top in another pass. Nothing once nobody is ready,
 * or a whole pass has gone by in which nobody acted.
 */
export function nextTurnAfter(
  turn: number,
  order: readonly TurnTaker[],
): { turn: number; isNewPass: boolean } | undefined {
  for (let later = turn + 1; later < order.length; later++)
    if (order[later]?.isReady) return { turn: later, isNewPass: false };
  const first = order.findIndex(({ isReady }) => isReady);
  return first >= 0 && order.some(({ hasActed }) => hasActed) ? { turn: first, isNewPass: true } : undefined;
}
