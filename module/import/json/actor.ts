/** An actor that another Foundry system has exported. */

import { STYLE_TRAITS } from "../../rules/combat/traits.ts";
import { LIMITS } from "../../rules/limits.ts";
import { keyOf, labelOf } from "../../rules/names.ts";
import { sum } from "../../rules/steps.ts";
import type { Draft } from "../draft.ts";
import { keyOfPlace } from "../meaning/locations.ts";
import type { ScoreNames } from "../meaning/scores.ts";
import { skillNamed } from "../meaning/skill-names.ts";
import { addTraits } from "../meaning/traits.ts";
import { whole } from "../numbers.ts";
import { meaningOf, squeezed } from "../vocabulary/index.ts";
import { addField, addScore, note } from "./creature.ts";
import { addLocationObject, addWeaponObject } from "./things.ts";
import { describe, entriesOf, fieldsOf, firstOf, isObject, listOf, textOf, withoutTags } from "./values.ts";

type Fields = ReadonlyMap<string, unknown>;

export interface Item {
  id: string;
  name: string;
  type: string;
  data: Fields;
  /** Its own data, as it was written. */
  stored: unknown;
}

/** Numbers may be strings, and a blank is 0. Anything else spoils the sum, which is then refused. */
function amount(value: unknown): number {
  return typeof value === "number" || typeof value === "string" || value == null ? Number(value ?? 0) : NaN;
}

/** Older exports keep under `data` what newer ones keep under `system`. */
const storedIn = (document: unknown) => firstOf(fieldsOf(document), "system", "data");

const scoresOf = (system: Fields) => firstOf(system, "characteristics", "stats");

export function isActor(value: object): boolean {
  const system = fieldsOf(storedIn(value));
  return system.has("characteristics") || (isObject(scoresOf(system)) && fieldsOf(value).has("items"));
}

export function itemsOf(actor: object): Item[] {
  return listOf(fieldsOf(actor).get("items")).map((entry) => {
    const [item, stored] = [fieldsOf(entry), storedIn(entry)];
    const [id, name, type] = [textOf(item.get("_id")), textOf(item.get("name")), textOf(item.get("type"))];
    return { id, name, type, data: fieldsOf(stored), stored: name ? stored : entry };
  });
}

/** Without the blanks and zeroes that a system stores for all that it does not use. */
function pruned(value: unknown): unknown {
  if (typeof value === "string") return withoutTags(value);
  if (!isObject(value)) return value || undefined;
  if (Array.isArray(value)) return value.map(pruned);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, pruned(field)]));
}

/** Keeps in the notes each field that holds a number, but for those that are `used`. */
function noteNumbers(name: string, stored: unknown, used: readonly string[], draft: Draft): void {
  const unused = entriesOf(stored).filter(([key]) => key && !used.includes(key.toLowerCase()));
  const numbered = unused.map(([key, field]) => [key, pruned(field)]).filter(([, field]) => /\d/.test(describe(field)));
  if (numbered.length > 0) draft.notes.push(`${name}: ${describe(Object.fromEntries(numbered))}`);
}

/** What Foundry keeps of every document, which says nothing of the creature. */
const OF_A_DOCUMENT =
  "_id _key _stats name type img system data items flags folder sort ownership permission token prototypetoken".split(
    " ",
  );
const TOTALS = ["total", "totalval", "rating", "value", "score", "percent", "percentage", "chance"];

/** The community system's stored totals are stale, so where it names the characteristics, the rating is added up. */
function ratingOf(data: Fields, draft: Draft): unknown {
  if (data.has("trainingval") || data.has("primarychar")) {
    const base = ["primarychar", "secondarychar"].map((field) => {
      const name = textOf(data.get(field));
      const key = meaningOf("scores", name);
      return name ? ((key && draft.characteristics.get(key)) ?? NaN) : 0;
    });
    return sum([...base, data.get("trainingval"), data.get("miscbonus")].map(amount));
  }
  const total = firstOf(data, ...TOTALS);
  const isStale = amount(total) === 0 && ["basevalue", "bonuspoints", "base"].some((key) => amount(data.get(key)) > 0);
  return isStale ? undefined : total;
}

function addSkill({ name, type, data, stored }: Item, draft: Draft): void {
  const sort = squeezed(`${type} ${textOf(data.get("category"))}`);
  const kind = sort.includes("passion") ? "passion" : sort.includes("style") ? "combatStyle" : undefined;
  const speciality = textOf(firstOf(data, "speciality", "specialty", "specialisation", "specialization"));
  const skill = skillNamed(name.endsWith(")") ? name : labelOf(name, speciality), kind);
  if (skill.kind === "combatStyle") {
    const weapons = listOf(data.get("weapons")).flatMap(
      (weapon) => describe(fieldsOf(weapon).get("name") ?? weapon) || [],
    );
    const trait = STYLE_TRAITS.find((key) => squeezed(describe(data.get("traits"))).includes(squeezed(key)));
    Object.assign(skill, weapons.length > 0 && { weapons: weapons.join(", ") }, trait && { trait });
  }
  if (!draft.addSkill(skill, ratingOf(data, draft))) draft.refuse(name, stored);
  else noteNumbers(name, stored, [...TOTALS, "trainingval", "miscbonus"], draft);
}

/** The armour that is on a location, by the location's id or its name. */
function isOn({ data }: Item, { id, name }: Item): boolean {
  const places = ["location", "hitloc", "locationname"].flatMap((field) => listOf(data.get(field)).map(textOf));
  return places.some((place) => !!place && (place === id || keyOf(place) === keyOf(name)));
}

const isWorn = ({ data }: Item) => data.get("equipped") !== false;
const pointsOf = ({ data }: Item) => whole(firstOf(data, "ap", "points") ?? 0, LIMITS.score);

/** In the community system, a location's Hit Points are a fifth of CON+SIZ, and what it and its actor add. */
function addLocation(location: Item, armour: readonly Item[], system: Fields, draft: Draft): boolean {
  const { name, data } = location;
  const [con = NaN, siz = NaN] = [draft.characteristics.get("con"), draft.characteristics.get("siz")];
  const all = fieldsOf(fieldsOf(system.get("attributes")).get("hitpointmod")).get("mod");
  const added = Math.ceil((con + siz) / 5) + sum([data.get("basehp"), data.get("maxhpmod"), all].map(amount));
  const worn = armour.filter((piece) => isWorn(piece) && isOn(piece, location)).map((piece) => pointsOf(piece) ?? 0);
  const ap = amount(firstOf(data, "naturalarmor", "ap", "armour", "armor")) + Math.max(0, ...worn);
  const hp = data.has("basehp") ? Math.max(1, added) : firstOf(data, "maxhp", "hp");
  const range = [...data].filter(([key]) => /range|^from$|^to$/.test(key));
  return addLocationObject(name, { ...Object.fromEntries(range), ap, hp }, draft);
}

/** A piece that is on no location is only carried. */
function addPiece(piece: Item, locations: readonly Item[], draft: Draft): boolean {
  const covers = locations.filter((location) => isOn(piece, location)).map(({ name }) => keyOfPlace(name));
  const armour = pointsOf(piece);
  return draft.addPiece(
    armour === undefined ? undefined : { name: piece.name, armour, covers, isWorn: isWorn(piece) && covers.length > 0 },
  );
}

const isOfType = (pattern: RegExp) => (item: Item) => pattern.test(squeezed(item.type));
const isLocation = isOfType(/location$/);
const isArmour = isOfType(/^armou?r$/);

export function readActor(actor: object, draft: Draft, names: ScoreNames): void {
  const system = fieldsOf(storedIn(actor));
  const scores = scoresOf(system);
  for (const [name, stored] of entriesOf(scores)) {
    const score = fieldsOf(stored);
    addScore(name, amount(firstOf(score, "value", "total") ?? stored ?? NaN) + amount(score.get("mod")), draft, stored);
    noteNumbers(name, stored, ["value", "total", "mod"], draft);
  }

  const items = itemsOf(actor);
  const [locations, armour] = [items.filter(isLocation).slice(0, LIMITS.locations), items.filter(isArmour)];
  const isSkill = (item: Item) => item.data.has("trainingval") || isOfType(/skill$|style$|^passion$/)(item);
  for (const item of items) if (isSkill(item)) addSkill(item, draft);

  function add(item: Item): boolean {
    const { name, type, stored } = item;
    if (isLocation(item)) return locations.includes(item) && addLocation(item, armour, system, draft);
    if (isArmour(item)) return addPiece(item, locations, draft);
    if (isOfType(/weapon$|^shield$/)(item)) return addWeaponObject(name, stored, draft, type);
    if (isOfType(/^(trait|ability)$/)(item)) return !addTraits([name], draft).length;
    return type.toLowerCase() === "spell" ? draft.addSpell(name) : true;
  }
  for (const item of items.filter((each) => !isSkill(each))) {
    const details = describe(pruned(item.stored));
    if (item.name) draft.notes.push(`${item.name} (${item.type.toLowerCase()}${details && `, ${details}`})`);
    if (!item.name || !add(item)) draft.refuse(item.name || "item", item.stored);
  }

  for (const document of [actor, ...listOf(fieldsOf(actor).get("items"))])
    noteNumbers(textOf(fieldsOf(document).get("name")), document, OF_A_DOCUMENT, draft);

  for (const [key, content] of entriesOf(storedIn(actor))) {
    if (content === scores) continue;
    // Its `value` is what is left of this round's Action Points, and the system works out the rest as it runs.
    const hasOnlyMods =
      key.toLowerCase() === "attributes" && entriesOf(content).some(([, each]) => fieldsOf(each).has("mod"));
    if (/^journal$/i.test(key) && pruned(content)) draft.notes.push(describe(pruned(content)));
    else if (hasOnlyMods || !meaningOf("labels", key)) note(key, pruned(content), draft);
    else addField(key, content, draft, names);
  }
}
