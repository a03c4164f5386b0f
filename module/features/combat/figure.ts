/** The figure of a body on the combat page. Its locations are listed on either side of a silhouette. */

import { list, say, signed, t } from "../../core/text.ts";
import { isDown, type Location } from "../../rules/combat/body.ts";
import { hindranceAt, type Ailing } from "../../rules/combat/conditions.ts";
import { healthFor, locationsOf } from "../body/index.ts";
import { LEFT, MIDDLE, RIGHT, silhouetteOf } from "./silhouette.ts";

function armourHint({ natural, worn, magic }: Location): string {
  const hide = natural ? [{ source: t("Landing.natural"), value: natural }] : [];
  const layers = [...hide, ...(worn ? [worn] : []), ...magic];
  const named = layers.map(({ source, value }) => `${say(source)} ${signed(value)}`);
  return list(named, "unit");
}

function viewOf(ailing: Ailing, location: Location) {
  const { key, name, kind, from, to, value, max, armour, wound } = location;
  return {
    key,
    kind,
    from,
    value,
    max,
    armour,
    wound,
    share: Math.max(0, value) / max,
    name: say(name),
    range: from === to ? from : `${from}–${to}`,
    armourHint: armourHint(location),
    woundName: wound !== "none" && t(`Wound.${wound}`),
    isHindered: !!hindranceAt(ailing, key),
  };
}

/** A location is named on its own side. One down the middle goes to whichever side has fewer. */
export function figureOf(ailing: Ailing) {
  const shapes = silhouetteOf(ailing.body.map((location) => viewOf(ailing, location)));
  const downwards = shapes.toSorted((a, b) => a.depth - b.depth);
  const right = downwards.filter(({ side }) => side === RIGHT);
  const left = downwards.filter(({ side }) => side === LEFT);
  for (const shape of downwards.filter(({ side }) => side === MIDDLE))
    (right.length <= left.length ? right : left).push(shape);
  const sides = [right, left].map((side) => downwards.flatMap((shape) => (side.includes(shape) ? shape.part : [])));
  return { shapes, sides };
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
