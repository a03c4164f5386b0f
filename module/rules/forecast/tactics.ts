/**
 * What a fighter does with a turn. At the table that is always a person's choice, so these tactics are the forecast's
 * own. Defences and Special Effects are chosen as NPCs choose them.
 */

import { valueOf } from "../check.ts";
import type { Arm } from "../combat/arms.ts";
import { barTo, cannotStand, having, hindranceAt, type Ailing } from "../combat/conditions.ts";
import type { GearChange } from "../combat/gear.ts";
import { blowOf, hitChances, oddsOfHits } from "../combat/odds.ts";
import { attackingWith, isBroken, pointsToReady, shotsLeft, takingInHand, unreadiness } from "../combat/wielding.ts";
import { oddsOfCheck } from "../proficiencies/blow-odds.ts";
import type { Swing } from "./line-up.ts";
import { isShot, type Plight } from "./plight.ts";

export type Plan =
  | { does: "rise"; points: number }
  | { does: "attack" | "reload" | "ready"; points: number; swing: Swing; gear: readonly GearChange[] };

const UNARMOURED = [{ from: 1, to: 20, value: 1, max: 1 }];

/** The damage that a weapon deals in a turn on average, before any defence or armour. */
function worthOf({ check, strike }: Swing): number {
  if (check.rules === "proficiency") return oddsOfCheck(check, null, strike, undefined, UNARMOURED).meanDamage;
  const chances = hitChances({ value: valueOf(check) ?? 0 }, "none");
  return oddsOfHits(blowOf(strike), UNARMOURED, chances).meanDamage / (1 + strike.weapon.load);
}

/** The best first. */
export function byWorth(swings: readonly Swing[]): Swing[] {
  const worths = swings.map((swing) => ({ swing, worth: worthOf(swing) }));
  return worths.sort((a, b) => b.worth - a.worth).map(({ swing }) => swing);
}

function mayRise(ailing: Ailing): boolean {
  return !!having(ailing, "prone") && !cannotStand(ailing);
}

/** Conditions with the same key leave the same plans and parries to someone who fights with these `limbs`. */
export function hindranceKey(ailing: Ailing, limbs: readonly string[]): string {
  const bars = [barTo(ailing, "act"), barTo(ailing, "attack"), barTo(ailing, "shoot"), mayRise(ailing)];
  return [...bars, ...limbs.map((key) => hindranceAt(ailing, key))].map(Boolean).join();
}

/** The next step towards attacking with a weapon, if there is one. */
function stepWith(plight: Plight, swing: Swing, arm: Arm): Exclude<Plan, { does: "rise" }> | undefined {
  const lack = unreadiness(plight, arm, { shots: 1, isFighting: true, isHurried: swing.takesPoints });
  if (lack === "unloaded") return { does: "reload", points: 1, swing, gear: [{ item: arm.id, load: arm.stats.load }] };
  const isWorthFetching = lack === "outOfHand" && !isBroken(arm) && shotsLeft(arm).all > 0;
  const gear = isWorthFetching ? takingInHand(plight, arm) : !lack && attackingWith(plight, arm, 1);
  if (!gear) return undefined;
  if (lack) return { does: "ready", points: pointsToReady(arm), swing, gear };
  return { does: "attack", points: Number(swing.takesPoints), swing, gear };
}

/**
 * In order of preference; a fighter takes the first that they can pay for. They get up if they can, and fight with the
 * best weapon in hand. Left with a shield or their own body, they fetch a better, and pull one from a wound only
 * for want of another. `swings` has the best first.
 */
export function plansIn(plight: Plight, swings: readonly Swing[], countsPoints: boolean): Plan[] {
  if (barTo(plight, "act")) return [];
  const steps = swings.flatMap((swing) => {
    const arm = plight.arms.find(({ id }) => id === swing.strike.weapon.item);
    const step = arm && stepWith(plight, swing, arm);
    return step ? { step, hold: arm.hold, isMakeshift: ["shield", "natural"].includes(arm.stats.kind) } : [];
  });
  const inHand = steps.find(({ hold }) => hold === "wielded");
  const better = inHand?.isMakeshift === false ? [] : steps.slice(0, inHand && steps.indexOf(inHand));
  const fetched = better.find(({ hold, isMakeshift }) => hold !== "stuck" && !isMakeshift) ?? better[0];
  const plans = [fetched, inHand]
    .flatMap((one) => one?.step ?? [])
    .filter(({ does, swing }) => does !== "attack" || !barTo(plight, isShot(swing) ? "shoot" : "attack"));
  return countsPoints && mayRise(plight) ? [{ does: "rise", points: 1 }, ...plans] : plans;
}
