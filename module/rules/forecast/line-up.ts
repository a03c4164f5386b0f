/** What a forecast starts from. It is plain data, taken from the actors as they are now. */

import type { Check } from "../check.ts";
import type { Weapon } from "../combat/arms.ts";
import type { Ailing, Condition } from "../combat/conditions.ts";
import type { Damage } from "../combat/damage.ts";
import type { Defence } from "../combat/exchange.ts";
import type { Gear } from "../combat/gear.ts";
import type { Applied, Fighter, Strike, Wielded } from "../combat/landing/deal.ts";
import type { Picked } from "../combat/landing/dealing.ts";
import type { SpecialEffect } from "../combat/special-effects.ts";
import { turnsLeft, type Place, type Until } from "../combat/time.ts";
import type { Tiredness } from "../recovery/tiredness.ts";

/** A roll that a fighter may make. Its check has none of the grades that conditions and fatigue bring. */
export interface Prowess {
  check: Check;
  /** The key of its skill, and the traits that apply while it is used. */
  skill: string;
  traits: readonly string[];
}

/** An attack with one weapon. */
export interface Swing extends Prowess {
  strike: Strike;
  extras: readonly Applied[];
  isMounted: boolean;
  /** By its rule set, it costs an Action Point to make and to meet. */
  takesPoints: boolean;
}

export interface Guard extends Prowess {
  /** The id of the weapon that parries, or a key of the rule set's own. */
  id: string;
  way: Defence;
  weapon?: Wielded;
  falls?: boolean;
}

export interface Profile extends Ailing, Pick<Fighter, "siz" | "str" | "con" | "healingRate" | "traits"> {
  /** When nothing ails them. */
  actionPoints: number;
  initiative: Damage;
  tiebreak: number;
  tiredness: Tiredness;
  hands: readonly string[];
  weapons: readonly Weapon[];
  gear: Gear;
  swings: readonly Swing[];
  /** Against each rule set's blows and shots: every weapon's parry, whether or not it is in hand, and each evasion. */
  guards: readonly { rules: string; isShot: boolean; ways: readonly Guard[] }[];
  /** What they resist with. Each Combat Style goes by the key `combat-style`. */
  skills: readonly Prowess[];
}

export interface Entrant {
  /** Tells them from every other entrant: their actor's UUID, where that will do. */
  id: string;
  side: number;
  /** Their risks are counted together with those of the same troop. */
  troop: number;
  /** Where it has been rolled already. */
  initiative?: number;
  /** Entrants who are alike should share one, so that what is worked out for one serves all. */
  profile: Profile;
}

export interface LineUp {
  entrants: readonly Entrant[];
  effects: readonly (SpecialEffect & Picked)[];
  /** The world's clock. */
  time: number;
  /** Turns cycle until Action Points are spent. Otherwise everyone has one turn in a round. */
  countsPoints: boolean;
  hasFatigue: boolean;
}

/** The id of the combat that a forecast plays. */
export const COMBAT = "forecast";

/** These depend on where everyone stands. */
const LEFT_OUT = ["aiming", "outmanoeuvred"];

function fromFirstRound(until: Until, place: Place): Until {
  const { combat, round, pass } = until;
  return {
    ...until,
    combat: combat && COMBAT,
    round: round && round - place.round + 1,
    pass: pass && turnsLeft(pass, place),
  };
}

/** Conditions as a forecast finds them at the top of its first round, with as long to last as they have now. */
export function carriedOver(conditions: readonly Condition[], place: Place | undefined): Condition[] {
  return conditions
    .filter(({ id }) => !LEFT_OUT.includes(id))
    .map((one) => (one.until && place ? { ...one, until: fromFirstRound(one.until, place) } : one));
}
