/** From an exchange and its Special Effects to what is dealt to each of those in it. */

import type { Source } from "../../steps.ts";
import { ATTACKER, DEFENDER, type Exchange } from "../exchange.ts";
import { BLOW_PARTS, type Doing, type Part } from "../parts.ts";
import type { Applied, Deal, Foe, Landing, Strike } from "./deal.ts";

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

/** An effect that was picked twice applies once, twice over. Force Failure spoils the first roll to resist. */
function appliedIn(picks: readonly Picked[]): Applied[] {
  const applied: Applied[] = picks.flatMap(({ key, parts, source, location }, index) => {
    const same = picks.filter((other) => other.key === key);
    return picks.findIndex((other) => other.key === key) < index
      ? []
      : parts.map((part) => ({ part, source, location, times: same.length }));
  });
  const resistible = applied.find(({ part }) => part.resist.length);
  if (resistible && applied.some(({ part }) => part.does === "forceFailure")) resistible.isForced = true;
  return applied;
}

function changesBlow({ part }: Applied): boolean {
  return BLOW_PARTS.some((doing) => doing === part.does);
}

/** The attacker's deal, the defender's, and that of a bystander onto whom the blow was turned. */
export function dealsOf({ exchange, foes: [attacker, defender], strike, picks, extras }: Settled): [Deal, Deal, Deal?] {
  const { winner, isHit, isParried, force, earned = [] } = exchange;
  const applied = [...appliedIn(picks), ...earned];
  const has = (doing: Doing) => applied.some(({ part }) => part.does === doing);
  const holds = ({ part }: Applied) => winner === DEFENDER || isHit || part.when === "always";
  const partsOn = (side: number) =>
    applied.filter(
      (one) => holds(one) && (changesBlow(one) ? side === DEFENDER : (one.part.on === "self") === (side === winner)),
    );

  const toAttacker: Deal = { foe: defender, weapon: attacker.weapon, parts: partsOn(ATTACKER) };
  const toDefender: Deal = { foe: attacker, weapon: defender.weapon, parts: partsOn(DEFENDER) };
  const parry = isParried ? defender.weapon : undefined;
  if (isHit) {
    const breaks = winner === ATTACKER && has("damageWeapon") ? defender.weapon?.item : undefined;
    toDefender.strike = { ...strike, parry, breaks, force };
    toDefender.parts.push(...extras);
  }
  if (winner === DEFENDER && has("damageWeapon") && defender.weapon)
    toAttacker.counter = { weapon: defender.weapon, breaks: strike.weapon.item };
  // Nobody aims such a blow, so there is no roll to meet. A fist that goes astray tears something inside.
  const astray = { foe: { ...attacker, roll: null }, strike: { ...strike, rounds: 1 } };
  if (has("turnBlow")) {
    toAttacker.strike = { ...astray.strike, isLong: false, ignoresArmour: strike.weapon.kinds.includes("unarmed") };
    toAttacker.isOwnStrike = true;
  }
  return has("divertBlow") ? [toAttacker, toDefender, { ...astray, parts: [] }] : [toAttacker, toDefender];
}

/** Whether a deal would come to nothing, whoever it fell on. */
export function isEmpty({ strike, counter, affliction, parts }: Deal): boolean {
  return !strike && !counter && !affliction && parts.every(changesBlow);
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
