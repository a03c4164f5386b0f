/** One state of a fighter's weapons, and what can be done with them. */

import type { Arm } from "../combat/arms.ts";
import { changedGear, type Gear, type GearChange } from "../combat/gear.ts";
import type { Held } from "../combat/landing/deal.ts";
import { isArmed } from "../combat/special-effects.ts";
import { heldAmong } from "../combat/wielding.ts";
import type { Ailment } from "./ailment.ts";
import type { Dossier } from "./dossier.ts";
import type { Swing } from "./line-up.ts";
import { Memo } from "./memo.ts";
import { parryKey, waysIn, type Plight, type Way } from "./plight.ts";
import type { Strain } from "./strain.ts";
import { plansIn, type Plan } from "./tactics.ts";

/** A plan, with the state that it leaves its maker's weapons in. */
export interface Course {
  plan: Plan;
  points: number;
  kit: Kit;
}

/** What conditions leave of a kit. */
interface Options {
  /** In order of preference. */
  courses: readonly Course[];
  /** The number of its set of parries. */
  parries: number;
}

export class Kit {
  readonly dossier: Dossier;
  readonly gear: Gear;
  readonly arms: readonly Arm[];
  readonly held: readonly Held[];
  readonly isArmed: boolean;
  private readonly next = new Memo<Kit>();
  /** By hindrance. */
  private readonly knownOptions: Options[] = [];

  constructor(dossier: Dossier, gear: Gear, arms: readonly Arm[]) {
    this.dossier = dossier;
    this.gear = gear;
    this.arms = arms;
    this.held = heldAmong(arms);
    this.isArmed = isArmed(arms);
  }

  /** Most blows that change a weapon only take it from the hand. */
  after(change: GearChange): Kit {
    const key = ("set" in change && change.set.hold) || JSON.stringify(change);
    return (this.next.at(change.item).at(key).value ??= this.dossier.kitWith(changedGear(this.gear, change)));
  }

  options(ailment: Ailment): Options {
    return (this.knownOptions[ailment.hindrance] ??= this.optionsIn(this.plight(ailment, 0)));
  }

  /** `threat` is the swing's number in the dossier. */
  ways(ailment: Ailment, strain: Strain, swing: Swing, threat: number, hasAttacked: boolean): readonly Way[] {
    const known = (strain.ways[this.options(ailment).parries] ??= []);
    const index = 2 * threat + Number(hasAttacked && this.dossier.isCautious);
    return (known[index] ??= waysIn(this.plight(ailment, strain.fatigue), swing, hasAttacked, (_, ...roll) =>
      strain.value(...roll),
    ));
  }

  private optionsIn(plight: Plight): Options {
    const { dossier } = this;
    const courses = plansIn(plight, dossier.swings, dossier.countsPoints).map((plan) => {
      const gear = "gear" in plan ? plan.gear : [];
      return {
        plan,
        points: plan.points,
        kit: gear.length ? dossier.kitWith(gear.reduce(changedGear, this.gear)) : this,
      };
    });
    return { courses, parries: dossier.parries.of(parryKey(plight)) };
  }

  private plight({ body, conditions }: Ailment, fatigue: number): Plight {
    const { profile } = this.dossier;
    return { profile, body, conditions, fatigue, arms: this.arms, hands: profile.hands };
  }
}
