// @ts-check
// The token that an actor of a pack is dropped on a scene as.
import { manifest } from "./entries.js";

/** @import { Entry } from "./entries.js" */

const DISPOSITIONS = { hostile: -1, neutral: 0, friendly: 1 };
const OWNER_HOVER = 20;

/** How far each trait lets a creature see in the dark, in metres. The SRD gives no ranges. */
const DARKVISION = { "night-sight": 20, "dark-sight": 60 };

/** What Knack gives a new actor's token. Our pictures are portraits, so they stay upright as the token moves. */
const TOKEN = {
  actorLink: false,
  disposition: DISPOSITIONS.neutral,
  displayBars: OWNER_HOVER,
  lockRotation: true,
  bar1: { attribute: manifest.primaryTokenAttribute },
  bar2: { attribute: manifest.secondaryTokenAttribute },
};
const CHARACTER_TOKEN = { ...TOKEN, actorLink: true, disposition: DISPOSITIONS.friendly, sight: { enabled: true } };

/** @param {Entry[]} items */
function sightOf(items) {
  const keys = items.map(({ system }) => system.key);
  const [, range] = Object.entries(DARKVISION).findLast(([trait]) => keys.includes(trait)) ?? [];
  return { enabled: true, ...(range && { range, visionMode: "darkvision" }) };
}

/**
 * @param {string} type
 * @param {{ metres?: number, disposition?: keyof typeof DISPOSITIONS } | undefined} own What the entry says of its token.
 * @param {Entry[]} items
 */
export function tokenFor(type, own, items) {
  if (type === "character") return CHARACTER_TOKEN;
  if (!own) return TOKEN;
  const { metres = 1, disposition = "hostile" } = own;
  const squares = metres / manifest.grid.distance;
  return {
    ...TOKEN,
    width: squares,
    height: squares,
    disposition: DISPOSITIONS[disposition],
    displayName: OWNER_HOVER,
    sight: sightOf(items),
    // Only a caster has a use for the bar of Magic Points.
    ...(items.every((item) => item.type !== "spell") && { bar2: { attribute: null } }),
  };
}
