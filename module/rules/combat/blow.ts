/** From the damage rolled to the damage that reaches a location. */

import { needObject, needOneOf, needWhole } from "../guards.ts";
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

/** What is left after long range, and then after a parry. Halves round up. */
export function pastGuard(damage: number, { size, parry, isLong }: Omit<Blow, "damage">): [number, number] {
  const carried = isLong ? Math.ceil(damage / 2) : damage;
  const gap = parry ? sizeGap(resized(size, isLong ? -1 : 0), parry) : 2;
  return [carried, gap <= 0 ? 0 : gap === 1 ? Math.ceil(carried / 2) : carried];
}

export function needSize(what: string, size: unknown): void {
  if (size != null && size !== "") needOneOf(what, size, SIZES);
}

export function resolveBlow(blow: Blow): { damage: number; steps: BlowStep[] } {
  needObject("The argument", blow);
  const { damage: rolled, armour = 0, magic = [] } = blow;
  needWhole("The rolled damage", rolled);
  needSize("A weapon's size", blow.size);
  needSize("A parry's size", blow.parry);
  const layers: readonly { value: number; source?: Source }[] = Array.isArray(armour) ? armour : [{ value: armour }];
  for (const { value } of layers) needWhole("Armour", value);

  let damage = 0;
  const steps: BlowStep[] = [];
  const reach = (rule: BlowStep["rule"], value: number, source?: Source) => {
    steps.push({ rule, amount: Math.max(0, value) - damage, value: Math.max(0, value), ...(source && { source }) });
    damage = Math.max(0, value);
  };

  reach("rolled", rolled);
  for (const { value, source } of magic) reach("magic", damage + value, source);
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
