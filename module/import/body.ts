/** Between a location as a stat block gives it, and a row of a body's plan. */

import { maximumOf, type Planned } from "../rules/combat/body.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Location, Piece } from "./character.ts";
import { keyOfPlace, partOfBody } from "./meaning/locations.ts";

export type Row = Planned & { name: string };

/** The points of the best piece that is worn on a location. */
function wornOn({ key, kind }: Pick<Planned, "key" | "kind">, pieces: readonly Piece[]): number {
  const fits = ({ covers = [] }: Piece) =>
    !covers.length || [key, kind, `${kind}s`].some((name) => covers.includes(name));
  return Math.max(0, ...pieces.filter((piece) => piece.isWorn !== false && fits(piece)).map(({ armour }) => armour));
}

/** Its Hit Points are as given, and from then on follow CON and SIZ. */
export function rowOf(location: Location, conPlusSiz: number, pieces: readonly Piece[] = []): Row {
  const { name, from, to, max, isFixed, key = keyOfPlace(name), kind = partOfBody(name) } = location;
  const armour = Math.max(0, location.armour - wornOn({ key, kind }, pieces));
  const usual = { key, name, from, to, kind, armour, hitPoints: 0, extra: 0 };
  const extra = max ? max - maximumOf(usual, conPlusSiz) : 0;
  return max && (isFixed || extra > LIMITS.score) ? { ...usual, hitPoints: max } : { ...usual, extra };
}

export function locationOf(row: Row, conPlusSiz: number, pieces: readonly Piece[] = []): Location {
  const { name, from, to, key, kind, hitPoints } = row;
  return {
    name,
    from,
    to,
    armour: row.armour + wornOn(row, pieces),
    max: maximumOf(row, conPlusSiz),
    ...(kind !== partOfBody(name) && { kind }),
    ...(key !== keyOfPlace(name) && { key }),
    ...(hitPoints > 0 && { isFixed: true }),
  };
}
