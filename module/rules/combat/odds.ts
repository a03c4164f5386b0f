/** The exact odds of an exchange, before Special Effects and luck. */

import { opposedOdds, reduced } from "../contests/opposed.ts";
import { needList, needObject, needOneOf, needWhole, refuse } from "../guards.ts";
import { D100, levelOfSuccess, succeeds } from "../levels.ts";
import { needSize, pastGuard, sizeGap, type MaybeSize } from "./blow.ts";
import { D20, locationAt } from "./body.ts";
import { needDamage, totalsOf, type Damage } from "./damage.ts";
import { DEFENCES, type Defence } from "./exchange.ts";
import { woundAt } from "./figures.ts";

interface Attack {
  /** `null` for one that hits without a roll. */
  value: number | null;
  /** Given once it has been rolled. */
  die?: number | null;
  damage: string | number;
  size?: MaybeSize;
  isLong?: boolean;
  /** The roll is halved, as for a weapon that was not made for throwing. */
  isHalved?: boolean;
  /** What spells add, after the roll has been kept from going below 0. */
  magic?: Damage;
}

interface Target {
  from: number;
  to: number;
  armour?: number;
  value: number;
  max: number;
  /** The size of what wards it. */
  ward?: MaybeSize;
}

export interface ExchangeQuestion {
  attack: Attack;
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

function needQuestion(question: ExchangeQuestion): void {
  needObject("The argument", question);
  const { attack, defence, locations } = question;
  needObject("The attack", attack);
  needObject("The defence", defence);
  needOneOf("A defence's kind", defence.kind, DEFENCES);
  needSize("A weapon's size", attack.size);
  needSize("A parry's size", defence.size);
  if (defence.kind !== "none") needWhole("A defence's value", defence.value);
  if (defence.kind === "parry" && !defence.size) refuse("A parry's size", "given", defence.size);
  needList("The locations", locations);
  for (const location of locations) {
    needObject("A location", location);
    for (const field of ["from", "to", "value"] as const) needWhole(`A location's "${field}"`, location[field]);
    needWhole("A location's maximum", location.max, 1);
    needWhole("A location's armour", location.armour ?? 0);
  }
}

function successChance(value: number | null | undefined, die?: number | null): number {
  if (value == null) return 0;
  const dice = die == null ? D100 : [die];
  return dice.filter((rolled) => succeeds(levelOfSuccess(rolled, value))).length / dice.length;
}

/** The chance of a hit that nothing meets, and of one that a parry does. */
function hitChances({ attack, defence }: ExchangeQuestion): { clean: number; parried: number } {
  if (attack.value === null) return { clean: 1, parried: 0 };
  const values = [attack.value, defence.kind === "none" ? null : (defence.value ?? null)];
  if (defence.kind === "evade") {
    const { wins, draw } = opposedOdds(values, { dice: [attack.die], onlySuccessWins: true });
    return { clean: (wins[0] ?? 0) + draw, parried: 0 };
  }
  const [striking, parrying] = reduced(values);
  const [hit, parry] = [successChance(striking, attack.die), successChance(parrying)];
  return { clean: hit * (1 - parry), parried: hit * parry };
}

/** The chance of each total that the blow starts with. */
function rolledTotals({ damage, isHalved, magic }: Attack): Map<number, number> {
  const own = totalsOf(needDamage(damage));
  if (!isHalved && !magic) return own;
  const [extras, totals] = [totalsOf(magic ?? { dice: [], bonus: 0 }), new Map<number, number>()];
  for (const [rolled, chance] of own) {
    for (const [extra, itsChance] of extras) {
      const total = (isHalved ? Math.ceil(rolled / 2) : rolled) + extra;
      totals.set(total, (totals.get(total) ?? 0) + chance * itsChance);
    }
  }
  return totals;
}

export function exchangeOdds(question: ExchangeQuestion): WoundOdds {
  needQuestion(question);
  const { attack, defence, locations } = question;
  const faces = D20.flatMap((die) => locationAt(locations, die) ?? []);
  if (!faces.length) refuse("The locations", "a list that has a face of the d20", locations);
  const [totals, { clean, parried }] = [rolledTotals(attack), hitChances(question)];

  const odds = { none: 0, minor: 0, serious: 0, major: 0 };
  let [unhurt, meanDamage] = [Math.max(0, 1 - clean - parried), 0];
  for (const [{ armour = 0, value, max, ward }, { length }] of Map.groupBy(faces, (location) => location)) {
    const better = sizeGap(ward, defence.size) > 0 ? ward : defence.size;
    for (const [parry, hit] of [[ward, clean] as const, [better, parried] as const]) {
      const guard = { size: attack.size, parry, isLong: attack.isLong };
      for (const [total, rolled] of hit ? totals : []) {
        const chance = (hit * rolled * length) / faces.length;
        const damage = Math.max(0, pastGuard(total, guard)[1] - Math.max(0, armour));
        if (damage) odds[woundAt(value - damage, max)] += chance;
        else unhurt += chance;
        meanDamage += chance * damage;
      }
    }
  }
  return { unhurt: unhurt + odds.none, minor: odds.minor, serious: odds.serious, major: odds.major, meanDamage };
}
