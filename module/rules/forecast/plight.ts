/** What a fighter can roll, in the state that a fight has left them in. */

import { valueOf } from "../check.ts";
import type { Role } from "../combat/circumstances.ts";
import { having, hindranceAt, type Ailing } from "../combat/conditions.ts";
import { byMerit, canParry, cautiously } from "../combat/defences.ts";
import { fightingGrades, gradeAgainstRider } from "../combat/grades.ts";
import type { Rated } from "../combat/landing/deal.ts";
import { conditionGrades, ignoresFatigue, pointsUnderStrain } from "../combat/strain.ts";
import { hindranceTo, isBroken, type Wielder } from "../combat/wielding.ts";
import { valueToResist, type StandingGrade } from "../percentile/check.ts";
import { FATIGUE, fatigueGrade, type FatigueLevel } from "../percentile/fatigue.ts";
import type { Guard, Profile, Prowess, Swing } from "./line-up.ts";

interface Tired extends Ailing {
  profile: Pick<Profile, "traits">;
  /** The levels of it, whether or not they are felt. */
  fatigue: number;
}

export interface Strained extends Tired {
  profile: Profile;
}

export interface Plight extends Strained, Wielder {}

function fatigueFelt(plight: Tired): FatigueLevel | undefined {
  return plight.fatigue && !ignoresFatigue(plight, plight.profile.traits) ? FATIGUE[plight.fatigue - 1] : undefined;
}

/** The Action Points in a round. */
export function pointsIn(plight: Strained): number {
  const { actionPoints, traits } = plight.profile;
  return pointsUnderStrain(actionPoints, plight, traits, fatigueFelt(plight));
}

/** Conditions with the same key do the same to every roll and to Action Points, at any level of fatigue. */
export function strainKey(ailing: Ailing, { actionPoints, traits }: Profile): string {
  const grades = [...conditionGrades(ailing, ""), ...fightingGrades(ailing, [], "melee")];
  const rest = [
    pointsUnderStrain(actionPoints, ailing, traits),
    ignoresFatigue(ailing, traits),
    !!having(ailing, "mounted"),
  ];
  return [...grades.map(({ id }) => id).sort(), ...rest].join();
}

/** The grades that come and go in a fight. `role` is given for an attack or a defence. */
function passingGrades(plight: Tired, prowess: Prowess, role?: Role): StandingGrade[] {
  const fatigue = fatigueFelt(plight);
  const grades = conditionGrades(plight, prowess.skill);
  if (fatigue) grades.push(fatigueGrade(fatigue));
  if (role) grades.push(...fightingGrades(plight, prowess.traits, role));
  return grades;
}

/** A roll as the table would make it now, less the grades that come and go. */
export function lasting(now: Tired, prowess: Prowess): Prowess {
  const { check } = prowess;
  if (check.rules !== "percentile") return prowess;
  const passing = passingGrades(now, prowess, "melee").map(({ id }) => id);
  const standing = check.standing.filter(({ id }) => !passing.includes(id));
  return { ...prowess, check: { ...check, standing, parts: [] } };
}

export function isShot({ strike }: Pick<Swing, "strike">): boolean {
  return strike.weapon.kinds.includes("ranged");
}

/** The value of an attack or a defence, with `more` of a grade. Only percentile skills have grades. */
export function valueIn(plight: Strained, prowess: Prowess, role: Role, more?: StandingGrade): number | null {
  const { check } = prowess;
  if (check.rules !== "percentile") return valueOf(check);
  const standing = [...check.standing, ...passingGrades(plight, prowess, role), ...(more ? [more] : [])];
  return (role === "defence" ? valueOf : valueToResist)({ ...check, standing });
}

export function better(first: Rated | undefined, second: Rated | undefined): Rated | undefined {
  return !first || (second?.value ?? -1) > (first.value ?? -1) ? second : first;
}

/** The best skill with a key, at some grades harder. */
export function skillIn(plight: Strained, key: string, harder: number): Rated | undefined {
  let best: Rated | undefined;
  for (const prowess of plight.profile.skills) {
    const { check, skill } = prowess;
    if (skill !== key || check.rules !== "percentile") continue;
    const standing = [...check.standing, ...passingGrades(plight, prowess)];
    best = better(best, { source: key, value: valueToResist({ ...check, standing, harder }) });
  }
  return best;
}

export interface Way extends Pick<Guard, "id" | "way" | "weapon" | "falls"> {
  value: number;
}

/** Wielders with the same key can parry with the same weapons. */
export function parryKey(wielder: Wielder): string {
  const usable = wielder.arms.map((arm) => arm.hold === "wielded" && !isBroken(arm) && !hindranceTo(wielder, arm));
  return [...usable, wielder.hands.some((hand) => !hindranceAt(wielder, hand))].join();
}

/** Swings with the same key are met in the same ways. */
export function threatKey({ strike, check, isMounted }: Swing): string {
  const { size, kinds } = strike.weapon;
  return [check.rules, isMounted, strike.isLong, size, kinds.includes("ranged"), kinds.includes("firearm")].join();
}

/** The ways in which an attack can be met, in order of merit. `rate` stands in for `valueIn`. */
export function waysIn(plight: Plight, swing: Swing, hasAttacked: boolean, rate = valueIn): Way[] {
  const { strike, check, isMounted } = swing;
  const { guards, traits } = plight.profile;
  const { ways = [] } = guards.find((one) => one.rules === check.rules && one.isShot === isShot(swing)) ?? {};
  const grade = isMounted ? gradeAgainstRider(plight, strike.weapon) : undefined;
  const isOpen = ({ id, way }: Guard) =>
    way !== "parry" || plight.arms.some((arm) => arm.id === id && canParry(plight, Object.keys(traits), arm, strike));
  const rated: Way[] = [];
  for (const guard of ways) {
    const { id, way, falls, weapon } = guard;
    const value = isOpen(guard) ? rate(plight, guard, "defence", grade) : null;
    if (value === null) continue;
    rated.push({ id, way, falls, value, weapon: weapon && cautiously(weapon, guard.traits, hasAttacked) });
  }
  return byMerit(rated, strike);
}
