/** The exact odds of a blow with a martial proficiency. */

import { added, magicOf, maximised, needDamage, writeDamage, type Damage } from "../combat/damage.ts";
import { LEAST_GAIN, type RatedWay } from "../combat/defences.ts";
import type { Strike } from "../combat/landing/deal.ts";
import { exchangeOdds, type ExchangeQuestion, type WoundOdds } from "../combat/odds.ts";
import { attackOf, resolveAttack, type Attack } from "./blow.ts";
import type { ProficiencyCheck } from "./check.ts";
import { RESULTS, type Task } from "./proficiencies.ts";

export interface AttackQuestion {
  /** Its `die` is given once it has been rolled. */
  attack: Attack & { die?: number | null };
  defence?: Pick<Task, "modifier" | "dice">;
  /** The weapon's dice, and what spells and effects add. */
  damage: string;
  magic?: Damage;
  locations: ExchangeQuestion["locations"];
}

/** Each result of some dice, with its chance. */
function chancesOf(results: readonly number[]): [result: number, chance: number][] {
  const chanceOf = (result: number) => results.filter((other) => other === result).length / results.length;
  return [...new Set(results)].map((result) => [result, chanceOf(result)]);
}

/** The chance of each kind of hit: with the dice rolled or at their highest, by the damage that its margin adds. */
function hitsOf({ attack, defence }: AttackQuestion) {
  const hits = { rolled: new Map<number, number>(), highest: new Map<number, number>() };
  const totals: [number | undefined, number][] = defence
    ? chancesOf(RESULTS[defence.dice].map((die) => die + defence.modifier))
    : [[undefined, 1]];
  for (const [die, ofDie] of chancesOf(attack.die ? [attack.die] : RESULTS[attack.dice])) {
    for (const [total, ofTotal] of totals) {
      const { force } = resolveAttack(attack, die, total);
      if (!force) continue;
      const kind = force.isMaximised ? hits.highest : hits.rolled;
      kind.set(force.extra, (kind.get(force.extra) ?? 0) + ofDie * ofTotal);
    }
  }
  return hits;
}

/** `unhurt` takes in the misses. On Health, a Serious or a Major Wound stands for being down. */
export function attackOdds(question: AttackQuestion): WoundOdds & { hit: number } {
  const { rolled, highest } = hitsOf(question);
  const { damage, magic = { dice: [], bonus: 0 } } = question;
  const locations = question.locations.map((location) => ({ ...location, ward: undefined }));
  const odds = { hit: 0, unhurt: 0, minor: 0, serious: 0, major: 0, meanDamage: 0 };
  const count = (formula: string, extra: number, chance: number) => {
    const attack = { value: null, damage: formula, magic: added(magic, { dice: [], bonus: extra }) };
    const ofHit = exchangeOdds({ attack, defence: { kind: "none" }, locations });
    odds.hit += chance;
    for (const key of ["unhurt", "minor", "serious", "major", "meanDamage"] as const) odds[key] += chance * ofHit[key];
  };
  for (const [extra, chance] of rolled) count(damage, extra, chance);
  for (const [extra, chance] of highest) count(writeDamage(maximised(needDamage(damage), Infinity)), extra, chance);
  return { ...odds, unhurt: odds.unhurt + Math.max(0, 1 - odds.hit) };
}

/** The odds of a check's blow, against a defence with some `modifier` or against none. */
export function oddsOfCheck(
  check: ProficiencyCheck,
  die: number | null,
  { weapon }: Strike,
  modifier: number | undefined,
  locations: AttackQuestion["locations"],
): WoundOdds & { hit: number } {
  const defence = modifier === undefined ? undefined : { modifier, dice: check.dice };
  const blow = { damage: weapon.damage, magic: magicOf(weapon) };
  return attackOdds({ ...blow, attack: { ...attackOf(check), die }, defence, locations });
}

/** What an NPC takes. A defence costs nothing, but its roll may fall short of the 10 that stands for none. */
export function wisestGuard<W extends RatedWay>(
  ways: readonly W[],
  oddsOf: (way?: W) => { meanDamage: number; hit?: number } | undefined,
): W | undefined {
  let best: W | undefined;
  for (const way of ways) if (!best || (way.value ?? 0) > (best.value ?? 0)) best = way;
  const defended = best && oddsOf(best);
  const open = oddsOf();
  if (!defended || !open) return best;
  const gain = open.meanDamage - defended.meanDamage || (open.hit ?? 0) - (defended.hit ?? 0);
  return gain > LEAST_GAIN ? best : undefined;
}
