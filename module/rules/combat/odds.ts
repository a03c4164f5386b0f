/** The exact odds of an exchange, before Special Effects and luck. */

import { reducedBy } from "../contests/opposed.ts";
import { needFlag, needList, needObject, needOneOf, needWhole, refuse } from "../guards.ts";
import { criticalRange, needD100, successRange } from "../levels.ts";
import { LIMITS } from "../limits.ts";
import { halved, needSize, sharePast, sizeGap, type MaybeSize } from "./blow.ts";
import { added, magicOf, mapped, needDamage, totalsOf, writeDamage, type Damage, type Totals } from "./damage.ts";
import { DEFENCES, type Defence } from "./exchange.ts";
import { woundAt } from "./figures.ts";
import type { Strike } from "./landing/deal.ts";

interface AttackRoll {
  /** `null` for one that hits without a roll. */
  value: number | null;
  /** Given once it has been rolled. */
  die?: number | null;
}

interface Blow {
  damage: string | number;
  size?: MaybeSize;
  isLong?: boolean;
  /** The roll is halved, as for a weapon that was not made for throwing. */
  isHalved?: boolean;
  /** What spells add, after the roll has been kept from going below 0. */
  magic?: Damage | string;
}

export interface Target {
  from: number;
  to: number;
  armour?: number;
  value: number;
  max: number;
  /** The size of what wards it. */
  ward?: MaybeSize;
}

export interface ExchangeQuestion {
  attack: AttackRoll & Blow;
  defence: { kind: Defence; value?: number | null; size?: MaybeSize };
  locations: readonly Target[];
}

export interface WoundOdds {
  unhurt: number;
  minor: number;
  serious: number;
  major: number;
  meanDamage: number;
}

/** For the first round that strikes. */
export function blowOf({ weapon, isLong, isHalved }: Strike): Blow {
  const damage = writeDamage(added(...[weapon.damage, weapon.modifier || 0].map(needDamage)));
  return { damage, size: weapon.size, isLong, isHalved, magic: magicOf(weapon) };
}

function needQuestion(question: ExchangeQuestion): void {
  needObject("The argument", question);
  const { attack, defence, locations } = question;
  needObject("The attack", attack);
  needObject("The defence", defence);
  needOneOf("A defence's kind", defence.kind, DEFENCES);
  if (attack.value !== null) needWhole("An attack's value", attack.value);
  if (attack.die != null) needD100(attack.die);
  needFlag("isLong", attack.isLong);
  needFlag("isHalved", attack.isHalved);
  needSize("A weapon's size", attack.size);
  needSize("A parry's size", defence.size);
  if (defence.kind !== "none") needWhole("A defence's value", defence.value);
  if (defence.kind === "parry" && !defence.size) refuse("A parry's size", "given", defence.size);
  needList("The locations", locations);
  if (!locations.length || locations.length > LIMITS.locations)
    refuse("The locations", `a list of 1 to ${LIMITS.locations}`, locations);
  for (const location of locations) {
    needObject("A location", location);
    needWhole('A location\'s "from"', location.from, 1, 20);
    needWhole('A location\'s "to"', location.to, location.from, 20);
    needWhole("A location's Hit Points", location.value);
    needWhole("A location's maximum", location.max, 1);
    needWhole("A location's armour", location.armour ?? 0);
    needSize("A ward's size", location.ward);
  }
}

/** The Evade rolls that beat a hit: those of a better level, and the higher ones of the same. */
function evasions(rolled: number, striking: number, evading: number): number {
  const criticals = criticalRange(evading);
  if (rolled <= criticalRange(striking)) return Math.max(0, criticals - rolled);
  return criticals + Math.max(0, successRange(evading) - Math.max(rolled, criticals));
}

/** The chance of a hit that nothing meets, and of one that a parry does. */
export function hitChances({ value, die }: AttackRoll, way: Defence, guard = 0): { clean: number; parried: number } {
  if (value === null) return { clean: 1, parried: 0 };
  const highest = way === "none" ? value : Math.max(value, guard);
  const striking = reducedBy(highest, value);
  const defending = reducedBy(highest, guard);
  const last = Math.min(die ?? 100, successRange(striking));
  let hits = 0;
  for (let rolled = die ?? 1; rolled <= last; rolled++)
    hits += way === "evade" ? 100 - evasions(rolled, striking, defending) : 100;
  const hit = hits / (die == null ? 10_000 : 100);
  const parry = way === "parry" ? successRange(defending) / 100 : 0;
  return { clean: hit * (1 - parry), parried: hit * parry };
}

/** The chance of each total that meets the guard. */
function carriedTotals({ damage, isHalved, magic, isLong }: Blow): Totals {
  let totals = totalsOf(needDamage(damage));
  if (isHalved) totals = mapped(totals, halved);
  if (magic)
    totals = totalsOf(needDamage(typeof magic === "object" && magic.dice ? writeDamage(magic) : magic), totals);
  return isLong ? mapped(totals, halved) : totals;
}

/** The location at each face of the d20 that has one. The later row takes an overlap, and a gap is rolled again. */
function facesOf(locations: readonly Target[]): Target[] {
  const faces = new Array<Target | undefined>(20);
  for (const location of locations) for (let die = location.from; die <= location.to; die++) faces[die - 1] = location;
  return faces.filter((location) => !!location);
}

/** The odds where a blow has these chances to hit, and any parry is of this `size`. */
export function oddsOfHits(
  attack: Blow,
  locations: readonly Target[],
  { clean, parried }: ReturnType<typeof hitChances>,
  size?: MaybeSize,
): WoundOdds {
  const { lowest, chances } = carriedTotals(attack);
  const odds = { unhurt: Math.max(0, 1 - clean - parried), minor: 0, serious: 0, major: 0, meanDamage: 0 };

  const strike = ({ armour, value, max }: Target, parry: MaybeSize, hit: number) => {
    const share = sharePast({ size: attack.size, parry, isLong: attack.isLong });
    const stopped = Math.max(0, armour ?? 0);
    for (let index = 0; hit && index < chances.length; index++) {
      const chance = hit * (chances[index] ?? 0);
      const damage = Math.max(0, Math.ceil((lowest + index) * share) - stopped);
      const wound = damage ? woundAt(value - damage, max) : "none";
      if (wound === "minor") odds.minor += chance;
      else if (wound === "serious") odds.serious += chance;
      else if (wound === "major") odds.major += chance;
      else odds.unhurt += chance;
      odds.meanDamage += chance * damage;
    }
  };

  const faces = facesOf(locations);
  let run = 0;
  faces.forEach((location, index) => {
    run++;
    if (location === faces[index + 1]) return;
    const { ward } = location;
    strike(location, ward, (clean * run) / faces.length);
    strike(location, ward && sizeGap(ward, size) > 0 ? ward : size, (parried * run) / faces.length);
    run = 0;
  });
  return odds;
}

export function exchangeOdds(question: ExchangeQuestion): WoundOdds {
  needQuestion(question);
  const { attack, defence, locations } = question;
  return oddsOfHits(attack, locations, hitChances(attack, defence.kind, defence.value ?? 0), defence.size);
}
