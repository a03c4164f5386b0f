import { PARTS_OF_BODY, type PartOfBody } from "../../rules/combat/body.ts";
import { LIMITS } from "../../rules/limits.ts";
import { keyOf } from "../../rules/names.ts";
import type { Location, Piece } from "../character.ts";
import type { Draft } from "../draft.ts";
import { reveal } from "../quoting.ts";
import { languagesOf, startsOf } from "../vocabulary/index.ts";
import { count, oneOf, readFields, TEXT, withPoints, WORDS, YES_OR_NO, type Codecs } from "./values.ts";

const KINDS: Record<string, PartOfBody> = {
  head: "head",
  chest: "chest",
  body: "chest",
  thorax: "chest",
  forequarters: "chest",
  abdomen: "abdomen",
  hindquarters: "abdomen",
  arm: "arm",
  leg: "leg",
  tail: "limb",
  wing: "limb",
  fin: "limb",
  tentacle: "limb",
};
const SIDES = ["right", "left"];

/** What each word of a name means, or nothing for one that is not known. */
function placesIn(name: string): (string | undefined)[] {
  const places = [];
  for (let rest = name.slice(0, 100).replace(/[()]/g, ""); rest;) {
    const [start] = startsOf("places", rest);
    places.push(start?.meaning);
    rest = start ? start.rest : rest.replace(/^\S* ?/, "");
  }
  return places;
}

export function isPlace(name: string): boolean {
  return placesIn(name).some((place = "") => place in KINDS);
}

/** `Right Front` is a leg whose last word was left out. Whatever else is not known is a limb. */
export function partOfBody(name: string): PartOfBody {
  const places = placesIn(name);
  const [kind] = places.flatMap((place = "") => KINDS[place] ?? []);
  return kind ?? (places.length > 1 && places.every(Boolean) ? "leg" : "limb");
}

/** A side and a part have the same key in any language, so that weapons, armour and macros find them. */
export function keyOfPlace(name: string): string {
  const places = placesIn(name);
  const order = (place = "") => (SIDES.includes(place) ? 0 : place in KINDS ? 2 : 1);
  const isTranslated = name.split(" ").some((word) => word.length < 3 || languagesOf("places", word).length > 0);
  const isSpeltOut = isTranslated && places.length > 0 && places.every(Boolean);
  return isSpeltOut ? places.sort((a, b) => order(a) - order(b)).join("-") : keyOf(name);
}

export const LOCATION_FIELDS: Codecs<Location & { hitPoints: number }> = {
  armour: count(LIMITS.score),
  hitPoints: count(LIMITS.rating),
  kind: oneOf(PARTS_OF_BODY),
  key: TEXT,
  isFixed: YES_OR_NO,
};

export const PIECE_FIELDS: Codecs<Piece> = { armour: count(LIMITS.score), covers: WORDS, isWorn: YES_OR_NO };

function locationOf(given: ReadonlyMap<string, string>): Location | undefined {
  const fields = withPoints(given);
  const name = reveal(fields.get("location") ?? fields.get("name") ?? "");
  const [, first, last = first] =
    /^(\d+)(?: ?[-–—] ?(\d+))?$/.exec(fields.get("faces") ?? fields.get("range") ?? "") ?? [];
  const [from, to] = [Number(first), Number(last)];
  const { thing, unread } = readFields(LOCATION_FIELDS, fields, "en");
  const isUnread = unread.length > 0 || fields.has("points") || fields.has("reversedPoints");
  if (!name || isUnread || !(from >= 1 && from <= 20 && to >= 1 && to <= 20)) return undefined;
  const { hitPoints: max, armour = 0, ...rest } = thing;
  return { name, from, to, armour, ...(max && { max }), ...rest };
}

export function addLocation(fields: ReadonlyMap<string, string>, draft: Draft): boolean {
  return draft.addLocation(locationOf(fields));
}

export function addPiece(fields: ReadonlyMap<string, string>, draft: Draft): boolean {
  const { thing, unread } = readFields(PIECE_FIELDS, fields, "en");
  const [name, { armour }] = [reveal(fields.get("name") ?? ""), thing];
  return !!name && !unread.length && armour !== undefined && draft.addPiece({ ...thing, name, armour });
}
