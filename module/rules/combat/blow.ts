/** From the damage rolled to the damage that reaches a location. */

import { needFlag, needList, needObject, needOneOf, needWhole } from "../guards.ts";
import type { Named, Source } from "../steps.ts";

export const SIZES = ["small", "medium", "large", "huge", "enormous"] as const;
export type Size = (typeof SIZES)[number];

/** Blank for a weapon that has none, such as a laser. */
export type MaybeSize = Size | "" | null | undefined;

/** Whatever has no size is smaller than anything that has. */
function rankOf(size: MaybeSize): number {
  return size ? SIZES.indexOf(size) : -1;
}

/** A size some steps larger, stopping at the ends. */
export function resized<S extends MaybeSize>(size: S, steps: number): S | Size {
  return size && steps ? (SIZES[Math.max(0, rankOf(size) + steps)] ?? "enormous") : size;
}

/** How many steps the first is larger. */
export function sizeGap(first: MaybeSize, second: MaybeSize): number {
  return rankOf(first) - rankOf(second);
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

interface Layer {
  value: number;
  source?: Source;
}

/**
 * What is `carried` to the guard, and the `damage` that reaches the location. Whoever wants the working is told each
 * step.
 */
export function followBlow(
  blow: Omit<Blow, "armour"> & { armour: readonly Layer[] },
  tell?: (step: BlowStep) => void,
): { carried: number; damage: number } {
  const reach = tell && stepper(tell);
  let enchanted = Math.max(0, blow.damage);
  reach?.("rolled", enchanted);
  // Spells are summed before the total is kept from going below 0, so that their order does not matter.
  for (const { value, source } of blow.magic ?? []) {
    enchanted += value;
    reach?.("magic", enchanted, source);
  }
  const carried = Math.max(0, blow.isLong ? halved(enchanted) : enchanted);
  if (blow.isLong) reach?.("range", carried);
  const passed = blow.parry ? Math.ceil(carried * sharePast(blow)) : carried;
  if (blow.parry) reach?.("parry", passed);
  // A layer may be below 0, as a curse is. All of them together never are.
  let stopped = 0;
  for (const { value, source } of blow.armour) {
    stopped += value;
    if (value) reach?.("armour", passed - Math.max(0, stopped), source);
  }
  return { carried, damage: Math.max(0, passed - Math.max(0, stopped)) };
}

/** Makes a step of each total that is reached. */
function stepper(tell: (step: BlowStep) => void) {
  let last = 0;
  return (rule: BlowStep["rule"], total: number, source?: Source) => {
    const value = Math.max(0, total);
    tell({ rule, amount: value - last, value, ...(source && { source }) });
    last = value;
  };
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
  const layers: readonly Layer[] = Array.isArray(armour) ? armour : [{ value: armour }];
  needFlag("isLong", blow.isLong);
  needAmounts("Armour", layers);
  needAmounts("Magic", magic);

  const steps: BlowStep[] = [];
  const { damage } = followBlow({ ...blow, armour: layers }, (step) => steps.push(step));
  return { damage, steps };
}
