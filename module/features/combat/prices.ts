/** What acting in a fight costs, and who may not. */

import { update } from "../../core/documents/writes.ts";
import { entryChange } from "../../core/ledger/ledger.ts";
import { Refusal, requireGM } from "../../core/refusal.ts";
import type { RuleSet } from "../../core/rule-set.ts";
import { roll } from "../../core/rolls/path.ts";
import type { Cargo, Carried } from "../../core/rolls/seams.ts";
import { nameOf } from "../../core/secrecy.ts";
import { say } from "../../core/text.ts";
import { barTo, conditionName, type Activity } from "../../rules/combat/conditions.ts";
import type { PointChange } from "../../rules/combat/turns.ts";
import type { Changes } from "../../rules/ledger.ts";
import { actionPointsOf, ailingOf, countsPoints, placeOf, spendingOf } from "../body/index.ts";

export function requireAble(actor: Actor, activity: Activity): void {
  const bar = barTo(ailingOf(actor), activity);
  if (bar) throw new Refusal(`Barred.${activity}`, { name: nameOf(actor), condition: say(conditionName(bar)) });
}

/** The change that takes Action Points, or gives them. They are counted only in a combat, and in a world that has them. */
export function takingPoints(actor: Actor, take: number, more: Partial<PointChange> = {}): Changes {
  const place = placeOf(actor);
  if (!place || !countsPoints()) return {};
  const { combat, round, pass } = place;
  const { value, max } = actionPointsOf(actor, place);
  if (take > value) throw new Refusal("NoActionPoints", { name: nameOf(actor), count: take });
  const change: PointChange = { combat, round, take, max, ...(take > 0 && { pass }), ...more };
  // A point that is given can be spent, even by someone who has lost more than they had.
  const overdrawn = Math.max(0, (spendingOf(actor, place)?.spent ?? 0) - max);
  if (change.take < 0) change.take -= overdrawn;
  return { actionPoints: change };
}

/** The price of an action that takes one point. */
export function priceOf(actor: Actor, activity: Activity, more?: Partial<PointChange>): Changes {
  requireAble(actor, activity);
  return takingPoints(actor, 1, more);
}

/** The price of an attack or a defence. An attack that takes no point is its maker's last turn of the round. */
export function priceOfMove({ fights }: RuleSet, actor: Actor, activity: "attack" | "shoot" | "defend"): Changes {
  const isAttack = activity !== "defend";
  if (fights.hasActionPoints) return priceOf(actor, activity, isAttack ? { hasAttacked: true } : {});
  requireAble(actor, activity);
  return isAttack ? takingPoints(actor, 0, { hasAttacked: true, isHolding: true }) : {};
}

/** The price of a combat action, which may be free. */
export function priceOfAction(actor: Actor, activity: Activity, points: number): Changes {
  requireAble(actor, activity);
  return points ? takingPoints(actor, points, activity === "attack" ? { hasAttacked: true } : {}) : {};
}

/** Accounts that keep lists have no entry where there is nothing to change. */
export function listed(lists: Record<string, readonly unknown[] | undefined>): Changes {
  return Object.fromEntries(Object.entries(lists).filter(([, changes]) => changes?.length));
}

/** An action with no point left is refused, and this is how the GM allows it. */
export function setActionPoints(actor: Actor, value: number): Promise<void> {
  requireGM();
  const price = takingPoints(actor, 0, { take: actionPointsOf(actor).value - value });
  return update(actor, entryChange(actor, { price }));
}

/** What the roll of a combat action carries. */
export interface Manoeuvring extends Carried {
  points: number;
  activity: Activity;
}

export const MANOEUVRE: Cargo<Manoeuvring> = {
  price: (actor, { points, activity }) => priceOfAction(actor, activity, points),
  perform: roll,
};
