/** From the damage rolled to the damage that reaches a location. */

import { needFlag, needList, needObject, needOneOf, needWhole } from "../guards.ts";
import type { Named, Source } from "../steps.ts";

export const SIZES = ["small", "medium", "large", "huge", "enormous"] as const;
export type Size = (typeof SIZES)[number];

/** Blank for a weapon that has none, such as a laser. */
export type MaybeSize = Size | "" | null | undefined;

/** A size some steps larger, stopping at the ends. */
export function resized<S extends MaybeSize>(size: S, steps: number): S | Size {
  return size ? (SIZES[Math.max(0, SIZES.indexOf(size) + steps)] ?? "enormous") : size;
}

/** How many steps the first is larger. Whatever has no size is smaller than anything that has. */
export function sizeGap(first: MaybeSize, second: MaybeSize): number {
  const rank = (size: MaybeSize) => (size ? SIZES.indexOf(size) : -1);
  return rank(first) - rank(second);
}

export interface BlowStep {
  rule: "rolled" | "magic" | "range" | "parry" | "armour";
  source?: Source;
  /** What the step added or took away, and what is left after it. */
  amount: number;
  value: number;
}

export interface Blow {
  /** The rolled total. */
  damage: number;
  size?: MaybeSize;
  /** The size of a parry that succeeded. */
  parry?: MaybeSize;
  /** A number, or each layer with its source. */
  armour?: number | readonly Named[];
  magic?: readonly Named[];
  isLong?: boolean;
}

/** Halves round up. */
export function halved(damage: number): number {
  return Math.ceil(damage / 2);
}

/** The share of a blow that gets past a parry. Long range lowers its Force a step. */
export function sharePast({ size, parry, isLong }: Pick<Blow, "size" | "parry" | "isLong">): number {
  const gap = parry ? sizeGap(resized(size, isLong ? -1 : 0), parry) : 2;
  return Math.max(0, Math.min(gap, 2)) / 2;
}

/** What is left after long range, and then after a parry. */
export function pastGuard(damage: number, guard: Omit<Blow, "damage">): [number, number] {
  const carried = guard.isLong ? halved(damage) : damage;
  return [carried, Math.ceil(carried * sharePast(guard))];
}

export function needSize(what: string, size: unknown): void {
  if (size != null && size !== "") needOneOf(what, size, SIZES);
}

function needAmounts(what: string, amounts: readonly { value: number }[]): void {
  needList(what, amounts);
  for (const amount of amounts) {
    needObject(`Each part of ${what.toLowerCase()}`, amount);
    needWhole(what, amount.value);
  }
}

export function resolveBlow(blow: Blow): { damage: number; steps: BlowStep[] } {
  needObject("The argument", blow);
  const { damage: rolled, armour = 0, magic = [] } = blow;
  needWhole("The rolled damage", rolled);
  needSize("A weapon's size", blow.size);
  needSize("A parry's size", blow.parry);
  const layers: readonly { value: number; source?: Source }[] = Array.isArray(armour) ? armour : [{ value: armour }];
  needFlag("isLong", blow.isLong);
  needAmounts("Armour", layers);
  needAmounts("Magic", magic);

  let damage = 0;
  const steps: BlowStep[] = [];
  const reach = (rule: BlowStep["rule"], value: number, source?: Source) => {
    steps.push({ rule, amount: Math.max(0, value) - damage, value: Math.max(0, value), ...(source && { source }) });
    damage = Math.max(0, value);
  };

  reach("rolled", rolled);
  // Spells are summed before the total is kept from going below 0, so that their order does not matter.
  let enchanted = damage;
  for (const { value, source } of magic) reach("magic", (enchanted += value), source);
  const [carried, passed] = pastGuard(damage, blow);
  if (blow.isLong) reach("range", carried);
  if (blow.parry) reach("parry", passed);
  // A layer may be below 0, as a curse is. All of them together never are.
  let stopped = 0;
  for (const { value, source } of layers.filter((layer) => layer.value)) {
    stopped += value;
    reach("armour", passed - Math.max(0, stopped), source);
  }
  return { damage, steps };
}
