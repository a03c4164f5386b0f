/** A body is any list of hit locations, or Health alone. */

import type { Named, Source } from "../steps.ts";
import { hitPoints, woundAt, type Wound } from "./figures.ts";

/** An arm holds, a leg carries, and a limb is any other: a tail, a wing or a fin. The rest are vital. */
export const PARTS_OF_BODY = ["chest", "abdomen", "head", "arm", "leg", "limb"] as const;
export type PartOfBody = (typeof PARTS_OF_BODY)[number];

/** The key and the kind of the one location of a body that has no others, and no levels of wound. */
export const HEALTH = "health";

interface Range {
  from: number;
  to: number;
}

/** A location as a body's plan gives it. */
export interface Planned extends Range {
  key: string;
  kind: PartOfBody;
  /** Natural armour. */
  armour: number;
  /** 0 where CON and SIZ decide. */
  hitPoints: number;
  /** What it has above or below others of its kind. */
  extra: number;
}

/** What has been done for a wound since it was last hurt. */
export interface Care {
  /** Seconds of rest towards its next period of healing. */
  spare?: number;
  isAided?: boolean;
  isTreated?: boolean;
}

/** A location as it stands now. */
export interface Location extends Range {
  key: string;
  name: Source;
  kind: PartOfBody | typeof HEALTH;
  value: number;
  max: number;
  wound: Wound;
  care?: Care;
  natural: number;
  /** The best piece that is worn there. */
  worn?: Named & { item: string };
  /** What spells and effects add, which counts as worn. */
  magic: Named[];
  /** All three together. */
  armour: number;
}

function planned(key: string, kind: PartOfBody, from: number, to: number): Planned {
  return { key, kind, from, to, armour: 0, hitPoints: 0, extra: 0 };
}

export const HUMANOID = [
  planned("right-leg", "leg", 1, 3),
  planned("left-leg", "leg", 4, 6),
  planned("abdomen", "abdomen", 7, 9),
  planned("chest", "chest", 10, 12),
  planned("right-arm", "arm", 13, 15),
  planned("left-arm", "arm", 16, 18),
  planned("head", "head", 19, 20),
];

export function isVital({ kind }: Pick<Location, "kind">): boolean {
  return kind === "head" || kind === "chest" || kind === "abdomen" || kind === HEALTH;
}

export function isHealth(body: readonly Pick<Location, "kind">[]): boolean {
  return body[0]?.kind === HEALTH;
}

/** Any loss of Health counts as the least of wounds, from which nothing follows. */
export function woundOf({ kind, value, max }: Pick<Location, "kind" | "value" | "max">): Wound {
  if (kind !== HEALTH) return woundAt(value, max);
  return value < max ? "minor" : "none";
}

export function isDown({ kind, value }: Pick<Location, "kind" | "value">): boolean {
  return kind === HEALTH && value <= 0;
}

export function maximumOf({ kind, hitPoints: stated, extra }: Planned, conPlusSiz: number): number {
  return stated || Math.max(1, hitPoints(conPlusSiz)[kind === "limb" ? "leg" : kind] + extra);
}

export const D20 = Array.from({ length: 20 }, (_, index) => index + 1);

/** The later row takes an overlap. Nothing for a gap, which is rolled again. */
export function locationAt<L extends Range>(locations: readonly L[], die: number): L | undefined {
  return locations.findLast(({ from, to }) => from <= die && die <= to);
}

interface Face {
  die: number;
  location: Location;
}

const knownFaces = new WeakMap<readonly Location[], Face[]>();

/** The faces of the d20 that have a location. */
export function facesOf(body: readonly Location[]): readonly Face[] {
  const known = knownFaces.get(body);
  if (known) return known;
  const faces = D20.flatMap((die) => {
    const location = locationAt(body, die);
    return location ? { die, location } : [];
  });
  knownFaces.set(body, faces);
  return faces;
}

/** The faces of the d20 that no location has, and those that several share. */
export function flawsIn(locations: readonly Range[]): { gaps: number[]; overlaps: number[] } {
  const count = (die: number) => locations.filter(({ from, to }) => from <= die && die <= to).length;
  return { gaps: D20.filter((die) => !count(die)), overlaps: D20.filter((die) => count(die) > 1) };
}

type Joined = Pick<Location, "key" | "kind" | "from">;

/** A limb joins the part of the trunk that is nearest to it on the d20, and the head joins the chest. */
function trunkOf<L extends Joined>(body: readonly L[], location: L): L | undefined {
  const trunk = body.filter(({ kind }) => kind === "chest" || kind === "abdomen");
  if (trunk.includes(location)) return location;
  const gap = ({ from }: L) => Math.abs(from - location.from);
  return trunk.toSorted((a, b) => gap(a) - gap(b))[0];
}

/** The location that adjoins one on the way to another. */
export function towards<L extends Joined>(body: readonly L[], from: L, to: L): L {
  const [start, end] = [trunkOf(body, from), trunkOf(body, to)];
  if (from === to || !start || !end) return to;
  if (from !== start) return start;
  return start === end ? to : end;
}

export function legsOf<L extends Pick<Location, "kind">>(body: readonly L[]): L[] {
  return body.filter(({ kind }) => kind === "leg");
}
