// @ts-check
// What every document of a pack is made of.
import { createHash } from "node:crypto";
import { readJson } from "../project.js";

/** @typedef {{ name: string } & Record<string, any>} Entry */
/** @typedef {Entry & { _id: string, _key: string }} PackDocument */

/**
 * The other packs, for a document that is made from them or links to them.
 * @typedef {object} Shelf
 * @property {(pack: string) => boolean} isLeftOut Whether system.json no longer lists one of our kinds of pack.
 * @property {(pack: string, name: string) => PackDocument | undefined} find
 * @property {(pack: string, name: string) => string} uuidOf Throws for a name that the pack lacks.
 * @property {(pack: string, entry: Entry) => PackDocument} itemOf The Item that an entry would be in that pack.
 */

export const manifest = readJson("system.json");
export const FORMAT = 2;

/** An entry stamped by a newer Foundry than the one that opens it fails to load, so stamp the oldest we support. */
export const STATS = {
  coreVersion: manifest.compatibility.minimum,
  systemId: manifest.id,
  systemVersion: manifest.version,
};

/**
 * Worlds link to entries by id, so an id depends on nothing but the entry's pack, parent and name.
 * @param {string[]} path
 */
export function idOf(...path) {
  return createHash("sha1").update(path.join("/")).digest("hex").slice(0, 16);
}

/**
 * What every document starts with. The CLI silently skips one without a `_key`.
 * @param {string} collection
 * @param {string[]} ids Its parents' ids, if it has parents, then its own.
 */
export function header(collection, ...ids) {
  return { _id: ids[ids.length - 1], _key: `!${collection}!${ids.join(".")}`, _stats: STATS };
}

/** @param {string} name */
export function slug(name) {
  return name.toLowerCase().replaceAll(" ", "-");
}

/** @param {string} name */
export function asset(name) {
  return `systems/${manifest.id}/assets/${name}.svg`;
}

/** @param {string} html Inline HTML. Each of its lines becomes a paragraph. */
export function paragraphs(html) {
  return html.trim().replace(/.+/g, "<p>$&</p>");
}

/**
 * Turns each `@creatures[Giant Ant]{two ants}` into Foundry's link to that entry of that pack. The label may be left out.
 * @param {string} html
 * @param {Shelf} shelf
 */
export function linked(html, shelf) {
  return html.replace(
    /@([a-z-]+)\[([^\]]+)](?:\{([^}]+)})?/g,
    (_, pack, name, label = name) => `@UUID[${shelf.uuidOf(pack, name)}]{${label}}`,
  );
}

/**
 * An effect that the GM switches on, unless it `isOn`. It has v13's shape, which v14 migrates. Mode 0 is Custom.
 * @param {string} collection Its parent's.
 * @param {string} parentId
 * @param {Entry} entry
 */
export function effectOn(collection, parentId, { name, bonuses, isOn }) {
  const changes = Object.entries(bonuses).map(([target, amount]) => ({
    key: `flags.${manifest.id}.bonus.${target}`,
    mode: 0,
    value: String(amount),
  }));
  const state = { disabled: !isOn, transfer: collection === "items" };
  const start = header(`${collection}.effects`, parentId, idOf(parentId, name));
  return { ...start, name, img: asset("effect"), ...state, changes };
}
