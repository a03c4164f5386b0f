/** Who can meet an attack, with what, and which way is wisest. */

import type { Arm } from "./arms.ts";
import { resized, sharePast, sizeGap } from "./blow.ts";
import { barTo, having, hindranceAt, wardAt, type Ailing } from "./conditions.ts";
import type { Defence } from "./exchange.ts";
import type { Held, Strike, Wielded } from "./landing/deal.ts";
import type { Target } from "./odds.ts";
import type { Place } from "./time.ts";
import { hindranceTo, isBroken, type Wielder } from "./wielding.ts";

/** A way to meet an attack. Its value is `null` where it cannot be tried. */
export interface RatedWay {
  way: Defence;
  weapon?: Wielded;
  value: number | null;
}

/** The id of the condition that leaves someone no defence. The surprised have none until their first turn. */
export function barToDefence(ailing: Ailing, place: Place | undefined): string | undefined {
  const isFlatFooted = having(ailing, "surprised") && (!place || (place.isFirstPass && place.turn === "coming"));
  return barTo(ailing, "defend")?.id ?? (isFlatFooted ? "surprised" : undefined);
}

/** Only a shield parries a missile, and nothing parries gunfire. A beast needs Formidable Natural Weapons. */
export function canParry(
  wielder: Wielder,
  traits: readonly string[],
  arm: Arm,
  { weapon: { kinds } }: Strike,
): boolean {
  const { kind, key, size } = arm.stats;
  if (arm.hold !== "wielded" || isBroken(arm) || hindranceTo(wielder, arm) || !size || kinds.includes("firearm"))
    return false;
  if (kinds.includes("ranged") || kind === "ranged") return kind === "shield";
  const hasHand = key === "unarmed" && wielder.hands.some((hand) => !hindranceAt(wielder, hand));
  return kind !== "natural" || hasHand || (arm.hasItem && traits.includes("formidable-natural-weapons"));
}

export function isCautious(traits: readonly string[]): boolean {
  return traits.includes("defensive-minded");
}

/** The defensive-minded parry as with a larger weapon, until they attack. */
export function cautiously(weapon: Wielded, traits: readonly string[], hasAttacked: boolean): Wielded {
  return isCautious(traits) && !hasAttacked ? { ...weapon, size: resized(weapon.size, 1) } : weapon;
}

/** Parries come first, the best of them foremost. */
export function byMerit<W extends RatedWay>(ways: readonly W[], { weapon: { size }, isLong }: Strike): W[] {
  const stopped = ({ value, weapon }: W) => (value ?? 0) * (1 - sharePast({ size, isLong, parry: weapon?.size }));
  const parries = ways
    .filter(({ way }) => way === "parry")
    .sort(
      (a, b) => stopped(b) - stopped(a) || (b.value ?? 0) - (a.value ?? 0) || sizeGap(b.weapon?.size, a.weapon?.size),
    );
  return [...parries, ...ways.filter(({ way }) => way !== "parry")];
}

/** A body's locations, with what covers and wards them from a weapon. */
export function targetsOn(ailing: Ailing, held: readonly Held[], { kinds }: Wielded): Target[] {
  const cover = having(ailing, "covered");
  return ailing.body
    .filter(({ from, to }) => from <= to)
    .map(({ key, from, to, value, max, armour }) => ({
      ...{ from, to, value, max },
      ward: wardAt(ailing, held, key, kinds)?.size,
      armour: armour + ((cover?.at?.includes(key) && cover.amount) || 0),
    }));
}

/** Less than this is a rounding error, and no gain. */
export const LEAST_GAIN = 1e-9;

/**
 * What an NPC takes against a percentile attack, of some ways in order of merit: the first that lessens the mean
 * damage. Evading costs a turn on the ground, so it is for when the best parry would not help.
 */
export function wisestDefence<W extends RatedWay>(ways: readonly W[], harmWith: (way?: W) => number): W | undefined {
  const open = harmWith();
  if (!open) return undefined;
  return ways.find((one, index) => (one.way === "evade" || !index) && harmWith(one) < open - LEAST_GAIN);
}
