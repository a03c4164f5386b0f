/** What a creature's traits make of the weapon that strikes it. */

import { keyOf } from "../names.ts";
import { blunted, formulaOf, sharpened, writeDamage } from "./damage.ts";
import type { Strike } from "./landing/deal.ts";
import type { WoundOdds } from "./odds.ts";

type Traits = Readonly<Record<string, string>>;

interface Weapon {
  damage: string;
  kinds: readonly string[];
}

/** The kind of a weapon that does a creature no harm, if it has one. */
export function immunityTo({ kinds }: Weapon, { immunity }: Traits): string | undefined {
  const immunities = immunity?.split(/[,;]/).map(keyOf);
  return immunities && kinds.find((kind) => immunities.includes(kind));
}

/** Bare bone shatters under a club, turns an edge and lets a point slip by. A weapon is used in its best way. */
export function diceAgainst({ damage, kinds }: Weapon, traits: Traits): string {
  if (!("skeletal" in traits)) return damage;
  const own = formulaOf(damage);
  if (kinds.includes("bludgeoning")) return writeDamage(sharpened(own));
  if (kinds.includes("cutting")) return writeDamage(blunted(own));
  return kinds.includes("impaling") ? writeDamage(blunted(blunted(own))) : damage;
}

const UNHARMED: WoundOdds = { unhurt: 1, minor: 0, serious: 0, major: 0, meanDamage: 0 };

/** The odds of a strike at a creature, from `oddsOf` a strike at anyone. */
export function oddsAgainst<Odds extends WoundOdds>(
  strike: Strike,
  traits: Traits,
  oddsOf: (felt: Strike) => Odds,
): Odds {
  const { weapon } = strike;
  const odds = oddsOf({ ...strike, weapon: { ...weapon, damage: diceAgainst(weapon, traits) } });
  return immunityTo(weapon, traits) ? { ...odds, ...UNHARMED } : odds;
}
