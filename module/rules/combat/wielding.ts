/** Which weapon is in which hand, and what it takes to use one. */

import { keyOf } from "../names.ts";
import type { Arm, Weapon, WeaponStats } from "./arms.ts";
import { hindranceAt, type Ailing, type Condition } from "./conditions.ts";
import type { Gear, GearChange } from "./gear.ts";
import type { Lift } from "./injuries.ts";
import type { Held, Wielded } from "./landing/deal.ts";

/** A fighter with their weapons. `hands` are the keys of the locations that can hold one. */
export interface Wielder extends Ailing {
  arms: readonly Arm[];
  hands: readonly string[];
}

/** A weapon goes in the first free hand and a shield in the last. Where none is free, it shares its usual one. */
function gripFor({ kind, hands, location }: WeaponStats, all: readonly string[], taken: ReadonlySet<string>): string[] {
  if (kind === "natural") return location ? [keyOf(location)] : [];
  const order = kind === "shield" ? all.toReversed() : all;
  return order.toSorted((a, b) => Number(taken.has(a)) - Number(taken.has(b))).slice(0, hands);
}

/** Weapons as use has left them. */
export function armed(weapons: readonly Weapon[], gear: Gear, hands: readonly string[]): Arm[] {
  const inHand = weapons.map(({ id }) => gear[id]).filter((wear) => wear?.hold === "wielded");
  const taken = new Set(inHand.flatMap((wear) => wear?.arms ?? []));
  return weapons.map(({ id, name, img, stats, hasItem }): Arm => {
    const { kind, isStowed } = stats;
    const wear = gear[id] ?? {};
    const hold = kind === "natural" ? "wielded" : (wear.hold ?? (isStowed ? "stowed" : "wielded"));
    const arms = hold === "wielded" || hold === "stuck" ? (wear.arms ?? gripFor(stats, hands, taken)) : [];
    // A weapon that was dropped by a blow leaves the others in the hands that they were in.
    if (kind !== "natural" && !isStowed && !wear.arms) for (const arm of gripFor(stats, hands, taken)) taken.add(arm);
    return { id, name, img, stats, hasItem, wear, hold, arms };
  });
}

export function isBroken({ stats, wear }: Arm): boolean {
  return stats.hitPoints > 0 && (wear.damage ?? 0) >= stats.hitPoints;
}

/** What a blow can knock from the hands, break, or meet. What is part of a location cannot fall from it. */
export function heldAmong(all: readonly Arm[]): Held[] {
  return all
    .filter((arm) => arm.hold === "wielded" && !isBroken(arm) && arm.hasItem)
    .map(({ id: item, name, stats: { kind, size, armour, hitPoints }, wear, arms }) => ({
      item,
      name,
      size,
      armour,
      kinds: [kind],
      arms: kind === "natural" ? [] : arms,
      hitPoints: hitPoints - (wear.damage ?? 0),
    }));
}

/** The condition that keeps a weapon from being used, if one does. */
export function hindranceTo(ailing: Ailing, { arms }: Arm): Condition | undefined {
  return arms.map((key) => hindranceAt(ailing, key)).find(Boolean);
}

/** The changes that take a weapon in hand, and put away whatever was there. Nothing for want of hands. */
export function takingInHand(wielder: Wielder, arm: Arm): GearChange[] | undefined {
  const others = wielder.arms.filter(({ id, stats, arms }) => id !== arm.id && stats.kind !== "natural" && arms.length);
  const usable = wielder.hands.filter((key) => !hindranceAt(wielder, key));
  if (usable.length < Math.min(arm.stats.hands, wielder.hands.length)) return undefined;
  const arms = gripFor(arm.stats, usable, new Set(others.flatMap((other) => other.arms)));
  const moved = others.map(({ id: item, arms: held, hold }): GearChange => {
    const isInTheWay = held.some((key) => arms.includes(key));
    return { item, set: isInTheWay ? { hold: hold === "stuck" ? "dropped" : "stowed" } : { hold, arms: held } };
  });
  return [...moved, { item: arm.id, set: { hold: "wielded", arms } }];
}

/** Picking a weapon up from the ground takes longer than drawing one. */
export function pointsToReady({ hold }: Arm): number {
  return hold === "dropped" ? 2 : 1;
}

/** The shots that are left in all, and before it must be loaded again. */
export function shotsLeft({ stats, wear }: Arm): { all: number; loaded: number } {
  const all = stats.ammunition ? Math.max(0, stats.ammunition - (wear.spent ?? 0)) : Infinity;
  return { all, loaded: Math.min(all, stats.load ? Math.max(0, stats.magazine - (wear.fired ?? 0)) : Infinity) };
}

/** An attack that is about to be made. Drawing and loading take time only for the hurried: those who count points. */
export interface Haste {
  shots: number;
  isFighting: boolean;
  isHurried: boolean;
}

export type Unreadiness = "hindered" | "broken" | "jammed" | "handless" | "outOfHand" | "empty" | "unloaded";

/** Why a weapon cannot attack now, if it cannot. */
export function unreadiness(
  wielder: Wielder,
  arm: Arm,
  { shots, isFighting, isHurried }: Haste,
): Unreadiness | undefined {
  if (hindranceTo(wielder, arm)) return "hindered";
  if (isBroken(arm)) return "broken";
  if (arm.wear.isJammed) return "jammed";
  if ((arm.hold === "stowed" || arm.hold === "dropped") && !takingInHand(wielder, arm)) return "handless";
  if ({ wielded: false, stowed: isHurried, dropped: isFighting, stuck: true }[arm.hold]) return "outOfHand";
  if (arm.stats.kind !== "ranged") return undefined;
  const { all, loaded } = shotsLeft(arm);
  if (all < shots) return "empty";
  return loaded < shots && (isHurried || shots > arm.stats.magazine) ? "unloaded" : undefined;
}

/** What an attack does to a weapon that is ready for it: it is drawn and loaded where it has to be, and shot. */
export function attackingWith(wielder: Wielder, arm: Arm, shots: number): GearChange[] {
  const drawn = arm.hold === "wielded" ? [] : (takingInHand(wielder, arm) ?? []);
  if (arm.stats.kind !== "ranged") return drawn;
  const refilled = shotsLeft(arm).loaded < shots ? [{ item: arm.id, set: { fired: 0 } }] : [];
  return [...drawn, ...refilled, { item: arm.id, shoot: shots, ammunition: arm.stats.ammunition }];
}

/** Using a weapon ends its ward, as well as any stances with these `ids`. */
export function stancesEnded({ conditions }: Ailing, item: string, ids: readonly string[] = []): Lift[] {
  const ended: Lift[] = [];
  if (conditions.some((one) => one.id === "warding" && one.item === item)) ended.push({ lift: ["warding"], item });
  if (conditions.some(({ id }) => ids.includes(id))) ended.push({ lift: ids });
  return ended;
}

/** What leaves the hand stops warding. */
export function wardsLost(ailing: Ailing, gear: readonly GearChange[]): Lift[] {
  const putAway = gear.filter((change) => "set" in change && change.set.hold !== "wielded");
  return putAway.flatMap(({ item }) => stancesEnded(ailing, item));
}

/** The wound that somebody's weapon is still in. */
export function woundAround({ conditions }: Ailing, item: string, by: string): Condition | undefined {
  return conditions.find((one) => one.id === "impaled" && one.item === item && one.by === by);
}

/** The skill that takes a weapon out of a wound. */
export const PULLING = ["brawn"];

/** It comes out for half its damage again, or all of it if it is barbed. */
export function pullingFree(weapon: Wielded, { at, item, by }: Condition) {
  const isHalved = !weapon.kinds.includes("barbed");
  return {
    strike: { weapon: { ...weapon, modifier: "", magic: [] }, isHalved, ignoresArmour: true },
    ruled: { location: at?.[0] },
    body: [{ lift: ["impaled"], item, by }],
  };
}
