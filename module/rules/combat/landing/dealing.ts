/** From an exchange and its Special Effects to what is dealt to each of those in it. */

import type { Source } from "../../steps.ts";
import { ATTACKER, DEFENDER, type Exchange } from "../exchange.ts";
import type { GearChange } from "../gear.ts";
import { BLOW_PARTS, type Doing, type Part } from "../parts.ts";
import type { Aftermath, Applied, Deal, Foe, Landing, Strike } from "./deal.ts";

export interface Picked {
  key: string;
  source: Source;
  parts: readonly Part[];
  location?: string;
}

export interface Settled {
  exchange: Exchange;
  /** The attacker and the defender, each as the other's foe. */
  foes: readonly [Foe, Foe];
  strike: Strike;
  picks: readonly Picked[];
  /** What the attacker's traits add to a hit. */
  extras: readonly Applied[];
}

function has(applied: readonly Applied[], doing: Doing): boolean {
  return applied.some(({ part }) => part.does === doing);
}

/** An effect that was picked twice applies once, twice over. Force Failure spoils the first roll to resist. */
function appliedIn(picks: readonly Picked[]): Applied[] {
  const applied: Applied[] = [];
  picks.forEach(({ key, parts, source, location }, index) => {
    if (picks.findIndex((other) => other.key === key) < index) return;
    const times = picks.reduce((count, other) => count + Number(other.key === key), 0);
    for (const part of parts) applied.push({ part, source, location, times });
  });
  const resistible = has(applied, "forceFailure") && applied.find(({ part }) => part.resist.length);
  if (resistible) resistible.isForced = true;
  return applied;
}

const OF_THE_BLOW = new Set<Doing>(BLOW_PARTS);

function changesBlow({ part }: Applied): boolean {
  return OF_THE_BLOW.has(part.does);
}

/** Whom a part befalls. What the attacker has picked comes to nothing without a hit. */
function sideFor(applied: Applied, { winner, isHit }: Exchange): number | undefined {
  const { when, on } = applied.part;
  if (winner !== DEFENDER && !isHit && when !== "always") return undefined;
  return changesBlow(applied) || (on === "self") === (winner === DEFENDER) ? DEFENDER : ATTACKER;
}

/** Every field is named, as objects of one shape are the quickest to read, and a forecast reads a million. */
function whole({ weapon, isLong, isHalved, rounds, parry, breaks, ignoresArmour, force }: Strike): Strike {
  return { weapon, isLong, isHalved, rounds, parry, breaks, ignoresArmour, force };
}

/** The attacker's deal, the defender's, and that of a bystander onto whom the blow was turned. */
export function dealsOf({ exchange, foes, strike, picks, extras }: Settled): [Deal, Deal, Deal?] {
  const { winner, isHit, isParried, force } = exchange;
  const [attacker, defender] = foes;
  const toAttacker: Deal = { foe: defender, weapon: attacker.weapon, parts: [], strike: undefined };
  const toDefender: Deal = { foe: attacker, weapon: defender.weapon, parts: [], strike: undefined };
  const deals: [Deal, Deal] = [toAttacker, toDefender];
  const applied = appliedIn(picks);
  if (exchange.earned) applied.push(...exchange.earned);
  for (const one of applied) {
    const side = sideFor(one, exchange);
    if (side !== undefined) deals[side]?.parts.push(one);
  }

  const isAtWeapon = has(applied, "damageWeapon");
  if (isHit) {
    const breaks = isAtWeapon && winner === ATTACKER ? defender.weapon?.item : undefined;
    toDefender.strike = whole({ ...strike, parry: isParried ? defender.weapon : undefined, breaks, force });
    for (const extra of extras) toDefender.parts.push(extra);
  }
  if (isAtWeapon && winner === DEFENDER && defender.weapon)
    toAttacker.counter = { weapon: defender.weapon, breaks: strike.weapon.item };
  // Nobody aims a blow that goes astray, so there is no roll to meet. A fist that does tears something inside.
  if (has(applied, "turnBlow")) {
    toAttacker.strike = { ...strike, rounds: 1, isLong: false, ignoresArmour: strike.weapon.kinds.includes("unarmed") };
    toAttacker.isOwnStrike = true;
  }
  if (!has(applied, "divertBlow")) return deals;
  return [...deals, { foe: { ...attacker, roll: null }, strike: { ...strike, rounds: 1 }, parts: [] }];
}

/** Whether a deal would come to nothing, whoever it fell on. */
export function isEmpty({ strike, counter, affliction, parts }: Deal): boolean {
  return !strike && !counter && !affliction && parts.every(changesBlow);
}

function needsWound({ part }: Applied): boolean {
  return part.on === "self" && part.when === "wound";
}

/** Whether a fighter's `own` deal hangs on how the one that they `dealt` lands. */
export function hangsOnWound(own: Deal, dealt: Deal): boolean {
  return own.parts.some(needsWound) || (!!own.weapon?.kinds.includes("melee") && has(dealt.parts, "impale"));
}

/** A fighter's own deal, and what becomes of their weapon, once their blow has landed on a victim or has not. */
export function afterWound(
  own: Deal,
  blow: Pick<Aftermath, "wound" | "isImpaled"> | undefined,
  stuckIn: string,
): { deal: Deal; gear: GearChange[] | undefined } {
  const isEarned = (blow && blow.wound !== "none") || !own.parts.some(needsWound);
  const item = blow?.isImpaled && own.weapon?.kinds.includes("melee") && own.weapon.item;
  return {
    deal: isEarned ? own : { ...own, parts: own.parts.filter((applied) => !needsWound(applied)) },
    gear: item ? [{ item, set: { hold: "stuck", stuckIn } }] : undefined,
  };
}

export const NOTHING: Landing = {
  body: [],
  gear: [],
  points: 0,
  lines: [],
  working: [],
  wound: "none",
  isImpaled: false,
  tests: [],
};

/** The first wound, as modules are told of it. */
export function harmIn({ body, wound }: Landing) {
  const hurt = body.find((change) => "hurt" in change);
  return hurt && { damage: hurt.amount, location: hurt.hurt, wound };
}
