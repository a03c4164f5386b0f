/** One state of a fighter's weapons, and what can be done with them. */

import type { Arm } from "../combat/arms.ts";
import { changedGear, type Gear, type GearChange } from "../combat/gear.ts";
import type { Held } from "../combat/landing/deal.ts";
import { isArmed } from "../combat/special-effects.ts";
import { heldAmong, isBroken } from "../combat/wielding.ts";
import { Memo } from "../memo.ts";
import type { Ailment } from "./ailment.ts";
import type { Dossier } from "./dossier.ts";
import type { Swing } from "./line-up.ts";
import { waysIn, type Plight, type Way } from "./plight.ts";
import type { Strain } from "./strain.ts";
import { plansIn, type Plan } from "./tactics.ts";

/** A plan, with the state that it leaves its maker's weapons in. */
export interface Course {
  plan: Plan;
  points: number;
  kit: Kit;
}

export class Kit {
  readonly dossier: Dossier;
  readonly gear: Gear;
  readonly arms: readonly Arm[];
  readonly held: readonly Held[];
  readonly isArmed: boolean;
  readonly #next = new Memo<Kit>();
  /** By hindrance. */
  readonly #courses: Course[][] = [];
  /** Kits that differ only in loading and ammunition have the same defences. */
  readonly #ways: Memo<Way[]>;

  constructor(dossier: Dossier, gear: Gear, arms: readonly Arm[]) {
    this.dossier = dossier;
    this.gear = gear;
    this.arms = arms;
    this.held = heldAmong(arms);
    this.isArmed = isArmed(arms);
    const grip = arms.map((arm) => (arm.hold === "wielded" && !isBroken(arm) ? arm.arms.join() : "-")).join(";");
    this.#ways = dossier.ways.at(grip);
  }

  /** Most blows that change a weapon only take it from the hand. */
  after(change: GearChange): Kit {
    const key = ("set" in change && change.set.hold) || JSON.stringify(change);
    return (this.#next.at(change.item).at(key).value ??= this.dossier.kitWith(changedGear(this.gear, change)));
  }

  /** In order of preference. */
  courses(ailment: Ailment): readonly Course[] {
    return (this.#courses[ailment.hindrance] ??= this.#coursesWith(ailment));
  }

  ways(ailment: Ailment, strain: Strain, swing: Swing, hasAttacked: boolean): readonly Way[] {
    const known = this.#ways.at(ailment.hindrance).at(strain).at(swing).at(hasAttacked);
    return (known.value ??= waysIn(this.#plight(ailment, strain.fatigue), swing, hasAttacked, (_, ...roll) => strain.value(...roll)));
  }

  #coursesWith(ailment: Ailment): Course[] {
    const { dossier } = this;
    return plansIn(this.#plight(ailment, 0), dossier.swings, dossier.countsPoints).map((plan) => {
      const gear = "gear" in plan ? plan.gear : [];
      return { plan, points: plan.points, kit: gear.length ? dossier.kitWith(gear.reduce(changedGear, this.gear)) : this };
    });
  }

  #plight({ body, conditions }: Ailment, fatigue: number): Plight {
    const { profile } = this.dossier;
    return { profile, body, conditions, fatigue, arms: this.arms, hands: profile.hands };
  }
}
