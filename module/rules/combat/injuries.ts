/** What has been done to a body, and the changes that are entered against it. */

import type { Affliction } from "../recovery/affliction.ts";
import { FRESH, tiredBy, type Cause, type Tiredness } from "../recovery/tiredness.ts";
import type { Care, Location } from "./body.ts";
import { CONDITIONS, having, type Condition } from "./conditions.ts";
import { isAtLeast, woundAt, type Wound } from "./figures.ts";
import { hasEnded, type Now, type Place } from "./time.ts";

export interface Injuries {
  /** Damage taken, by location, so that a change of CON or SIZ moves the maximum and keeps the wound. */
  damage: Record<string, number>;
  /** Natural armour that has been torn away. */
  sundered: Record<string, number>;
  conditions: Condition[];
  care?: Record<string, Care>;
  tiredness?: Tiredness;
  afflictions?: Affliction[];
  /** The last round for which bleeding and regeneration were counted. */
  counted?: Pick<Place, "combat" | "round">;
  /** A frenzy has ended, and the fatigue that it leaves is still to be set. */
  isWornOut?: boolean;
}

/** Ends some conditions: all of them, or only those that match the rest. */
export interface Lift {
  lift: readonly string[];
  at?: string;
  by?: string;
  item?: string;
  wound?: Wound;
}

export type BodyChange =
  | { hurt: string; amount: number; max: number }
  | { heal: string; leaving: number; max: number }
  /** Healing by an amount still holds when a blow before it is undone, or another lands at the same moment. */
  | { heal: string; amount: number; max: number }
  | { sunder: string; amount: number }
  | { care: string; set: Care }
  | { tire: Cause[] }
  | { tiredness: Tiredness }
  | { afflict: Affliction }
  /** An affliction as it now stands, or `null` once it has run its course. */
  | { course: string; is: Affliction | null }
  /** Tolls count only while their afflictions stand as they did: so never twice, and not once a hazard is undone. */
  | { given: Pick<Affliction, "id" | "counted">[]; changes: BodyChange[] }
  | { cure: string; time: number }
  | { impose: Condition }
  | Lift
  | { lapse: Now; isFightOver?: boolean }
  | { isWornOut: false }
  | { count: Pick<Place, "combat" | "round"> };

export const UNHURT: Injuries = { damage: {}, sundered: {}, conditions: [] };

/** What followed from a wound goes for good once its location has healed out of it. */
function withDamage(state: Injuries, key: string, damage: number, max: number): Injuries {
  const isWorse = damage > (state.damage[key] ?? 0);
  const isCareLost = !damage || isWorse;
  const lasts = ({ at, wound }: Condition) =>
    isWorse || !wound || at?.[0] !== key || isAtLeast(woundAt(max - damage, max), wound);
  return {
    ...state,
    ...(isCareLost && state.care?.[key] && { care: { ...state.care, [key]: {} } }),
    damage: { ...state.damage, [key]: damage },
    conditions: state.conditions.filter(lasts),
  };
}

function areAlike(first: unknown, second: unknown): boolean {
  return first === second || JSON.stringify(first ?? null) === JSON.stringify(second ?? null);
}

/** A stance is one wherever it is taken. */
function areTwins(one: Condition, other: Condition): boolean {
  if (one.id !== other.id || !areAlike(one.item, other.item) || !areAlike(one.source, other.source)) return false;
  if (CONDITIONS[one.id].isStance) return true;
  const [here, there] = [one.at ?? [], other.at ?? []];
  const isAtSame = here.length === there.length && here.every((key, index) => key === there[index]);
  return isAtSame && one.wound === other.wound && one.by === other.by;
}

/** A condition takes its twin's place, unless it lasts only a time. A second blow does not put off a death. */
export function imposed(conditions: readonly Condition[], fresh: Condition): Condition[] {
  const kept: Condition[] = [];
  for (const condition of conditions) {
    const isTwin = areTwins(condition, fresh);
    if (isTwin && condition.deadline) return [...conditions];
    if (!isTwin || (fresh.until && !CONDITIONS[fresh.id].isStance)) kept.push(condition);
  }
  kept.push(fresh);
  return kept;
}

export function isLiftedBy({ lift, at, by, item, wound }: Lift, condition: Condition): boolean {
  return (
    lift.includes(condition.id) &&
    (!at || !!condition.at?.includes(at)) &&
    (!by || condition.by === by) &&
    (!item || condition.item === item) &&
    (!wound || condition.wound === wound)
  );
}

function tired(state: Injuries, causes: readonly Cause[]): Injuries {
  const { tiredness, isFatal } = tiredBy(state.tiredness ?? FRESH, causes);
  return { ...state, tiredness, conditions: isFatal ? imposed(state.conditions, { id: "dead" }) : state.conditions };
}

/** A cure ends all that an affliction brings, but for a death that has already come. */
function cured(state: Injuries, id: string, time: number): Injuries {
  return {
    ...state,
    afflictions: state.afflictions?.filter((affliction) => affliction.id !== id) ?? [],
    conditions: state.conditions.filter((one) => one.item !== id || (one.id === "dead" && (one.from ?? time) <= time)),
  };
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
  if ("care" in change)
    return { ...state, care: { ...state.care, [change.care]: { ...state.care?.[change.care], ...change.set } } };
  if ("tire" in change) return tired(state, change.tire);
  if ("tiredness" in change) return { ...state, tiredness: change.tiredness };
  if ("cure" in change) return cured(state, change.cure, change.time);
  if ("afflict" in change) return { ...state, afflictions: [...(state.afflictions ?? []), change.afflict] };
  if ("course" in change)
    return {
      ...state,
      afflictions: state.afflictions?.flatMap((one) => (one.id === change.course ? (change.is ?? []) : one)) ?? [],
    };
  if ("given" in change) {
    const stands = change.given.every(({ id, counted }) =>
      state.afflictions?.some((one) => one.id === id && one.counted === counted),
    );
    return stands ? change.changes.reduce(changedBody, state) : state;
  }
  if ("count" in change) return { ...state, counted: change.count };
  if ("sunder" in change) {
    const lost = Math.max(0, (state.sundered[change.sunder] ?? 0) + change.amount);
    return { ...state, sundered: { ...state.sundered, [change.sunder]: lost } };
  }
  if ("lapse" in change) {
    const endsWithFight = ({ id, until }: Condition) => until?.fight ?? (!until?.time && CONDITIONS[id].endsWithFight);
    return without(state, (one) => hasEnded(one.until, change.lapse) || (change.isFightOver && endsWithFight(one)));
  }
  return without(state, (one) => isLiftedBy(change, one));
}

/**
 * Lifts what is tied to a wound that is no longer there, as after an Undo, so that a new wound does not bring it back.
 * The wounds of another body wait for it to return.
 */
export function outgrown({ conditions }: Injuries, body: readonly Pick<Location, "key" | "wound">[]): BodyChange[] {
  return conditions.flatMap(({ id, at: [at] = [], wound }) => {
    const now = body.find(({ key }) => key === at)?.wound;
    return wound && now && !isAtLeast(now, wound) ? { lift: [id], at, wound } : [];
  });
}
