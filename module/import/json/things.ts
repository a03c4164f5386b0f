/** Weapons and hit locations from objects, whatever a source calls their fields. */

import type { Draft } from "../draft.ts";
import { addLocation } from "../meaning/locations.ts";
import { addWeapon } from "../meaning/weapons.ts";
import { WEAPON_KINDS } from "../character.ts";
import { meaningOf } from "../vocabulary/index.ts";
import { describe, entriesOf, fieldsOf, firstOf, textOf } from "./values.ts";

/** The fields that a table would have as columns, as a table would write them. */
function cellsOf(thing: unknown, wanted: readonly string[]): Map<string, string> {
  const cells = new Map<string, string>();
  for (const [key, value] of entriesOf(thing)) {
    const column = meaningOf("columns", key) ?? "";
    const inner = column === "damage" && firstOf(fieldsOf(value), "formula", "dice", "value");
    const text = value === false ? "no" : describe(inner && entriesOf(value).length === 1 ? inner : value);
    if (text && wanted.includes(column) && !cells.has(column)) cells.set(column, text);
  }
  return cells;
}

const OF_A_WEAPON = ["name", "damage", "size", "reach", "points", "armour", "hitPoints", "effects", "takesModifier"];

function rangeOf(fields: ReadonlyMap<string, unknown>): string {
  const range = fieldsOf(fields.get("range"));
  const lengths = ["close", "effective", "long"].map((key) => Number(range.get(key) ?? fields.get(`range${key}`)));
  return lengths.every((length) => length > 0) ? lengths.join("/") : describe(fields.get("range"));
}

/** `type` is what the source files it as, such as `2h-melee`. */
export function addWeaponObject(name: string, thing: unknown, draft: Draft, type = ""): boolean {
  const fields = fieldsOf(thing);
  const cells = cellsOf(thing, [...OF_A_WEAPON, "rating"]).set("name", name);
  const sort = `${type} ${describe(firstOf(fields, "type", "category", "kind"))} ${describe(fields.get("hands"))}`;
  const kind = WEAPON_KINDS.findLast((each) => sort.toLowerCase().includes(each));
  const force = kind === "ranged" && textOf(fields.get("force"));
  const more = {
    // Most sources have no kind for what is natural, and file it under melee.
    kind: kind !== "melee" && kind,
    size: force,
    hands: /2h|two|\b2\b/i.test(sort) && "2",
    reach: rangeOf(fields),
    load: kind === "ranged" && /^\d+$/.test(textOf(fields.get("load"))) && textOf(fields.get("load")),
    effects: describe(fields.get("combat-effects")),
  };
  for (const [column, text] of Object.entries(more)) if (text) cells.set(column, text);
  return addWeapon(cells, "data", draft);
}

export function addLocationObject(name: string, thing: unknown, draft: Draft): boolean {
  const fields = fieldsOf(thing);
  const cells = cellsOf(thing, ["faces", "range", "points", "armour", "hitPoints"]).set("location", name);
  const from = firstOf(fields, "from", "rangemin", "rollrangestart", "range_start");
  const to = firstOf(fields, "to", "rangemax", "rollrangeend", "range_end");
  const range = fields.get("range");
  if (from !== undefined) cells.set("faces", `${textOf(from)}-${textOf(to ?? from)}`);
  else if (Array.isArray(range)) cells.set("faces", range.join("-"));
  return addLocation(cells, draft);
}
