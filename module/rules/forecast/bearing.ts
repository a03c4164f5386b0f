/**
 * The tables that make a forecast quick. In ten thousand fights a fighter is in few states that the rules tell apart,
 * Hit Points and durations aside. So each rule is asked once for each state, and its answer is looked up from then on.
 */

import type { Arm } from "../combat/arms.ts";
import type { Location } from "../combat/body.ts";
import type { Role } from "../combat/circumstances.ts";
import { barTo, isAtLocation, type Ailing, type Condition } from "../combat/conditions.ts";
import { isAtLeast } from "../combat/figures.ts";
import { changedGear, type Gear, type GearChange } from "../combat/gear.ts";
import type { Held, Rated, Wielded } from "../combat/landing/deal.ts";
import { seenAs, type Side } from "../combat/special-effects.ts";
import { extraPoints, pointsUnderStrain } from "../combat/strain.ts";
import { armed, heldAmong } from "../combat/wielding.ts";
import { Memo } from "../memo.ts";
import type { StandingGrade } from "../percentile/check.ts";
import type { Profile, Prowess, Swing } from "./line-up.ts";
import { fatigueFelt, skillIn, valueIn, waysIn, type Plight, type Way } from "./plight.ts";
import { byWorth, plansIn, type Plan } from "./tactics.ts";

/** All that has been worked out for one profile. */
export class Dossier {
  readonly profile: Profile;
  readonly countsPoints: boolean;
  readonly swings: readonly Swing[];
  /** Wounds as such cost them Action Points. */
  readonly hasSpareParts: boolean;
  readonly #kits = new Map<string, Kit>();

  constructor(profile: Profile, countsPoints: boolean) {
    this.profile = profile;
    this.countsPoints = countsPoints;
    this.swings = byWorth(profile.swings);
    this.hasSpareParts = extraPoints(profile.body, profile.traits) > 0;
  }

  kitWith(gear: Gear): Kit {
    const arms = armed(this.profile.weapons, gear, this.profile.hands);
    const key = JSON.stringify(arms.map(({ hold, wear }) => [hold, Object.entries({ ...wear, hold }).sort()]));
    const kit = this.#kits.get(key) ?? new Kit(this, gear, arms);
    this.#kits.set(key, kit);
    return kit;
  }
}

/** What tells a condition from another with its id, for the rules that a bearing answers for. */
function markOf(condition: Condition): string | undefined {
  return condition.grade ?? (isAtLocation(condition) ? condition.at?.[0] : condition.item);
}

/** One state of a fighter's weapons. */
export class Kit {
  readonly dossier: Dossier;
  readonly gear: Gear;
  readonly arms: readonly Arm[];
  readonly held: readonly Held[];
  readonly #next = new Map<string, Kit>();
  /** By conditions in the order that they came, and by the same in any order. */
  readonly #paths = new Memo<Bearing>();
  readonly #bearings = new Map<string, Bearing>();

  constructor(dossier: Dossier, gear: Gear, arms: readonly Arm[]) {
    this.dossier = dossier;
    this.gear = gear;
    this.arms = arms;
    this.held = heldAmong(arms);
  }

  after(changes: readonly GearChange[]): Kit {
    const key = JSON.stringify(changes);
    const kit = this.#next.get(key) ?? this.dossier.kitWith(changes.reduce(changedGear, this.gear));
    this.#next.set(key, kit);
    return kit;
  }

  bearingOf(ailing: Ailing, fatigue: number): Bearing {
    const maimed = this.dossier.hasSpareParts ? ailing.body.map(({ wound }) => isAtLeast(wound, "serious")).join() : "";
    let path = this.#paths.at(maimed ? fatigue + maimed : fatigue);
    for (const condition of ailing.conditions) path = path.at(condition.id).at(markOf(condition));
    if (path.value) return path.value;

    const marks = new Set(ailing.conditions.map((condition) => `${condition.id} ${markOf(condition)}`));
    const key = [fatigue, maimed, ...[...marks].sort()].join();
    path.value = this.#bearings.get(key) ?? new Bearing(this, ailing, fatigue);
    this.#bearings.set(key, path.value);
    return path.value;
  }
}

/** A plan, with the state that it leaves its maker's weapons in. */
export interface Course {
  plan: Plan;
  kit: Kit;
}

/** One state of a fighter: their weapons, their conditions and their fatigue. */
export class Bearing implements Plight {
  readonly kit: Kit;
  readonly profile: Profile;
  readonly body: readonly Location[];
  readonly conditions: readonly Condition[];
  readonly arms: readonly Arm[];
  readonly hands: readonly string[];
  readonly fatigue: number;
  readonly canAct: boolean;
  /** The Action Points in a round. */
  readonly points: number;
  #courses: Course[] | undefined;
  readonly #values = new Memo<number | null>();
  readonly #skills = new Memo<Rated | null>();
  readonly #ways = new Memo<Way[]>();
  readonly #sides = new Memo<Side>();

  constructor(kit: Kit, { body, conditions }: Ailing, fatigue: number) {
    const { profile, hasSpareParts } = kit.dossier;
    this.kit = kit;
    this.profile = profile;
    this.body = hasSpareParts ? body.map((location) => ({ ...location })) : profile.body;
    this.conditions = conditions;
    this.arms = kit.arms;
    this.hands = profile.hands;
    this.fatigue = fatigue;
    this.canAct = !barTo(this, "act");
    this.points = pointsUnderStrain(profile.actionPoints, this, profile.traits, fatigueFelt(this));
  }

  get courses(): readonly Course[] {
    const { kit } = this;
    return (this.#courses ??= plansIn(this, kit.dossier.swings, kit.dossier.countsPoints).map((plan) => ({
      plan,
      kit: "gear" in plan ? kit.after(plan.gear) : kit,
    })));
  }

  /** Each prowess is used in one role only. */
  value(prowess: Prowess, role: Role, more?: StandingGrade): number | null {
    const known = more ? this.#values.at(prowess).at(more) : this.#values.at(prowess);
    if (known.value === undefined) known.value = valueIn(this, prowess, role, more);
    return known.value;
  }

  skill(key: string, harder: number): Rated | undefined {
    const known = harder ? this.#skills.at(key).at(harder) : this.#skills.at(key);
    if (known.value === undefined) known.value = skillIn(this, key, harder) ?? null;
    return known.value ?? undefined;
  }

  ways(swing: Swing, hasAttacked: boolean): readonly Way[] {
    const known = hasAttacked ? this.#ways.at(swing).at(hasAttacked) : this.#ways.at(swing);
    return (known.value ??= waysIn(this, swing, hasAttacked, (_, ...roll) => this.value(...roll)));
  }

  /** How they look to whoever picks Special Effects. */
  side(weapon: Wielded | undefined): Side {
    return (this.#sides.at(weapon).value ??= seenAs(this, this.arms, weapon));
  }
}
