/** What has been done to a body, and the changes that are entered against it. */

import { CONDITIONS, having, type Condition } from "./conditions.ts";
import { isAtLeast, woundAt } from "./figures.ts";
import { hasEnded, type Now, type Place } from "./time.ts";

export interface Injuries {
  /** Damage taken, by location, so that a change of CON or SIZ moves the maximum and keeps the wound. */
  damage: Record<string, number>;
  /** Natural armour that has been torn away. */
  sundered: Record<string, number>;
  conditions: Condition[];
  /** The last round for which bleeding and regeneration were counted. */
  counted?: Pick<Place, "combat" | "round">;
  /** A frenzy has ended, and the fatigue that it leaves is still to be set. */
  isWornOut?: boolean;
}

export type BodyChange =
  | { hurt: string; amount: number; max: number }
  | { heal: string; leaving: number; max: number }
  /** Healing by an amount still holds when a blow before it is undone, or another lands at the same moment. */
  | { heal: string; amount: number; max: number }
  | { sunder: string; amount: number }
  | { impose: Condition }
  | { lift: readonly string[]; at?: string; by?: string; item?: string }
  | { lapse: Now; isFightOver?: boolean }
  | { isWornOut: false }
  | { count: Pick<Place, "combat" | "round"> };

export const UNHURT: Injuries = { damage: {}, sundered: {}, conditions: [] };

/** What followed from a wound goes for good once its location has been better than that. */
function withDamage(state: Injuries, key: string, damage: number, max: number): Injuries {
  const best = woundAt(max - Math.min(damage, state.damage[key] ?? 0), max);
  return {
    ...state,
    damage: { ...state.damage, [key]: damage },
    conditions: state.conditions.filter(({ at, wound }) => !wound || at?.[0] !== key || isAtLeast(best, wound)),
  };
}

/** A second blow does not put off a death that the first has started. */
function imposed(conditions: readonly Condition[], fresh: Condition): Condition[] {
  const identity = ({ id, at, by, item, source, wound }: Condition) =>
    JSON.stringify(CONDITIONS[id].isStance ? [id, item, source] : [id, at, by, item, source, wound]);
  const twins = conditions.filter((condition) => identity(condition) === identity(fresh));
  if (twins.some(({ deadline }) => deadline)) return [...conditions];
  const overlaps = fresh.until && !CONDITIONS[fresh.id].isStance;
  return [...conditions.filter((condition) => overlaps || !twins.includes(condition)), fresh];
}

function without(state: Injuries, isGone: (condition: Condition) => unknown): Injuries {
  const left = { ...state, conditions: state.conditions.filter((condition) => !isGone(condition)) };
  return having(state, "frenzied") && !having(left, "frenzied") ? { ...left, isWornOut: true } : left;
}

export function changedBody(state: Injuries, change: BodyChange): Injuries {
  if ("isWornOut" in change) return { ...state, isWornOut: false };
  if ("hurt" in change)
    return withDamage(state, change.hurt, (state.damage[change.hurt] ?? 0) + change.amount, change.max);
  if ("heal" in change) {
    const left = "leaving" in change ? change.leaving : (state.damage[change.heal] ?? 0) - change.amount;
    return withDamage(state, change.heal, Math.max(0, left), change.max);
  }
  if ("impose" in change) return { ...state, conditions: imposed(state.conditions, change.impose) };
  if ("count" in change) return { ...state, counted: change.count };
  if ("sunder" in change) {
    const lost = Math.max(0, (state.sundered[change.sunder] ?? 0) + change.amount);
    return { ...state, sundered: { ...state.sundered, [change.sunder]: lost } };
  }
  if ("lapse" in change) {
    const endsWithFight = ({ id, until }: Condition) => until?.fight ?? (!until?.time && CONDITIONS[id].endsWithFight);
    return without(state, (one) => hasEnded(one.until, change.lapse) || (change.isFightOver && endsWithFight(one)));
  }
  const { lift, at, by, item } = change;
  return without(
    state,
    (one) =>
      lift.includes(one.id) && (!at || one.at?.includes(at)) && (!by || one.by === by) && (!item || one.item === item),
  );
}
