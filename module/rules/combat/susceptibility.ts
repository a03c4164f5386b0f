/** What a creature's traits make of the weapon that strikes it. */

import { keyOf } from "../names.ts";
import { blunted, formulaOf, sharpened, writeDamage } from "./damage.ts";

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
