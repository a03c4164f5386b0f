/** The figure of a body on the combat page. Any plan is drawn as three columns, facing the reader. */

import { say, signed, t } from "../../core/text.ts";
import { isDown, isVital, type Location } from "../../rules/combat/body.ts";
import { hindranceAt, type Ailing } from "../../rules/combat/conditions.ts";
import { healthFor, locationsOf } from "../body/index.ts";

const [RIGHT, MIDDLE, LEFT] = [0, 1, 2];

/** From top to bottom. */
const DOWN_THE_MIDDLE = ["head", "chest", "abdomen", "limb"];
const DOWN_A_SIDE = ["limb", "arm", "leg"];

function armourHint({ natural, worn, magic }: Location): string {
  const hide = natural ? [{ source: t("Landing.natural"), value: natural }] : [];
  const layers = [...hide, ...(worn ? [worn] : []), ...magic];
  return layers.map(({ source, value }) => `${say(source)} ${signed(value)}`).join(", ");
}

/** Nothing for an arm or a leg that names no side. */
function columnOf(location: Location): number | undefined {
  if (isVital(location)) return MIDDLE;
  if (location.key.includes("right")) return RIGHT;
  if (location.key.includes("left")) return LEFT;
  return location.kind === "limb" ? MIDDLE : undefined;
}

function viewOf(ailing: Ailing, location: Location) {
  const { key, name, kind, from, to, value, max, armour, wound } = location;
  return {
    key,
    kind,
    value,
    max,
    armour,
    wound,
    name: say(name),
    range: from === to ? from : `${from}–${to}`,
    armourHint: armourHint(location),
    woundName: wound !== "none" && t(`Wound.${wound}`),
    isHindered: !!hindranceAt(ailing, key),
  };
}

export function figureOf(ailing: Ailing) {
  let unplaced = 0;
  const columns = Map.groupBy(ailing.body, (location) => columnOf(location) ?? (unplaced++ % 2 ? LEFT : RIGHT));
  return [RIGHT, MIDDLE, LEFT].map((column) => {
    const rank = ({ kind }: Location) => (column === MIDDLE ? DOWN_THE_MIDDLE : DOWN_A_SIDE).indexOf(kind);
    const locations = columns.get(column)?.toSorted((a, b) => rank(a) - rank(b) || b.from - a.from) ?? [];
    return locations.map((location) => viewOf(ailing, location));
  });
}

/** Health is drawn as a gauge. */
export function healthOf(actor: Actor) {
  const [health] = locationsOf(actor);
  if (!health) return undefined;
  const { key, value, max, natural, armour, wound } = health;
  return {
    key,
    value,
    max,
    natural,
    armour,
    armourHint: armourHint(health),
    share: Math.max(0, value) / max,
    state: isDown(health) ? "down" : wound === "none" ? "whole" : "hurt",
    daily: healthFor(actor)?.daily,
    stated: actor.system._source.stated,
  };
}
