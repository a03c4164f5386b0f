// @ts-check
// An actor of a pack: its figures, and its copies of the other packs' Items.
import { asset, effectOn, FORMAT, header, idOf, linked, manifest, paragraphs, slug, STATS } from "./entries.js";
import { attributesFor, bulkOf, proficienciesFor } from "./proficiencies.js";
import { rules } from "./rules.js";
import { tokenFor } from "./tokens.js";

/** @import { Entry, PackDocument, Shelf } from "./entries.js" */
/** @typedef {Record<string, (string | Entry)[]>} Wanted Names, or entries that say what differs, by pack. */

const { armed, baseRating, isStandardSkill, keyOf, labelOf, splitLabel, STANDARD_SKILLS } = rules;

/**
 * A copy of a compendium's Item, with what is the actor's own laid over it. One with a description is all its own.
 * @param {string} pack
 * @param {Entry} wanted It is renamed `as` something else, and its `hide` is the natural armour of every location.
 * @param {Shelf} shelf
 * @returns {PackDocument}
 */
function copyOf(pack, wanted, shelf) {
  if (wanted.description) return shelf.itemOf(pack, wanted);
  const { name, as = name, hide, ...own } = wanted;
  const _stats = { ...STATS, compendiumSource: shelf.uuidOf(pack, name) };
  const original = /** @type {PackDocument} */ (shelf.find(pack, name));
  const system = { ...original.system, key: slug(as), ...own };
  if (hide) system.locations = system.locations.map((/** @type {Entry} */ row) => ({ ...row, armour: hide }));
  return { ...original, _stats, name: as, system };
}

/**
 * @param {string} actorId
 * @param {Wanted} wanted
 * @param {Shelf} shelf
 * @returns {PackDocument[]}
 */
function itemsOf(actorId, wanted, shelf) {
  const listed = Object.entries(wanted).filter(([pack]) => !shelf.isLeftOut(pack));
  return listed.flatMap(([pack, entries]) =>
    entries.map((given) => {
      /** @type {Entry} */
      const entry = typeof given === "string" ? { name: given } : given;
      const copy = copyOf(pack, entry, shelf);
      const id = idOf(actorId, pack, copy.name, entry.speciality ?? "");
      const effects = copy.effects.map((/** @type {PackDocument} */ effect) => ({
        ...effect,
        ...header("actors.items.effects", actorId, id, effect._id),
      }));
      return { ...copy, ...header("actors.items", actorId, id), _stats: copy._stats, effects };
    }),
  );
}

/**
 * The first weapon and the first shield are in hand, as a new character's are.
 * @param {PackDocument[]} items
 */
function stowSpareWeapons(items) {
  const gear = items
    .filter(({ type }) => type === "weapon")
    .map(({ name, system }) => ({ ...system, storedLabel: name, system }));
  for (const { weapon, isStowed } of armed({ held: [], gear, known: [], styles: [] }))
    weapon.system.isStowed = isStowed;
}

/**
 * The Items that an entry's ratings call for, beyond those that it lists.
 * @param {string[]} labels
 * @param {PackDocument[]} held
 * @param {Shelf} shelf
 * @returns {Wanted}
 */
function ratedItems(labels, held, shelf) {
  const lacking = labels
    .filter((label) => !isStandardSkill(keyOf(label)) && held.every(({ name }) => name !== label))
    .map(splitLabel);
  const styles = lacking.filter(({ name }) => shelf.find("combat-styles", name));
  return { "combat-styles": styles.map(({ name }) => name), skills: lacking.filter((one) => !styles.includes(one)) };
}

/**
 * An NPC that is given by its `ratings`, as a stat block is. What is stored is the training that comes to each.
 * @param {string} id
 * @param {Entry} entry
 * @param {Shelf} shelf
 */
function fromRatings(id, { ratings, characteristics, items: wanted }, shelf) {
  const items = itemsOf(id, wanted, shelf);
  items.push(...itemsOf(id, ratedItems(Object.keys(ratings), items, shelf), shelf));

  /** @type {Record<string, number>} */
  const skills = {};
  for (const [label, rating] of Object.entries(ratings)) {
    const key = keyOf(label);
    if (isStandardSkill(key)) skills[key] = rating - baseRating(STANDARD_SKILLS[key], characteristics);
    else {
      const [{ system }] = items.filter((item) => labelOf(item.name, item.system.speciality) === label);
      system.training = rating - baseRating(system.base ?? STANDARD_SKILLS["combat-style"], characteristics);
    }
  }

  const byKey = Object.fromEntries(Object.entries(ratings).map(([label, rating]) => [keyOf(label), rating]));
  const derived = proficienciesFor(byKey, items).filter(({ name }) => items.every((item) => item.name !== name));
  items.push(...itemsOf(id, { proficiencies: derived }, shelf));
  for (const { system } of items.filter(
    (item) => item.system.category === "martial" && item.system.stance === "attack",
  ))
    system.perks = [...bulkOf(characteristics), ...system.perks];
  return { skills, items, attributes: attributesFor(characteristics, byKey) };
}

/**
 * @param {string} pack
 * @param {Entry} entry Its token `goesBy` another name, where its own would tell players too much. It has the
 * portrait of whoever it `looksLike`.
 * @param {Shelf} shelf
 */
export function actor(pack, entry, shelf) {
  const { name, goesBy = name, looksLike = goesBy, type = "npc", ...more } = entry;
  const { description, notes = "", token, effect, ratings, ...rest } = more;
  const id = idOf(pack, name);
  const img = asset(`portraits/${slug(looksLike)}`);
  /** @type {Record<string, any>} */
  const { skills, items, ...fields } = {
    ...rest,
    ...(ratings ? fromRatings(id, entry, shelf) : { items: itemsOf(id, entry.items, shelf) }),
  };
  stowSpareWeapons(items);
  // What is all its own came from here, and so is translated as the rest is.
  const uuid = `Compendium.${manifest.id}.${pack}.Actor.${id}`;
  for (const item of items) item._stats = { compendiumSource: `${uuid}.Item.${item._id}`, ...item._stats };
  return {
    ...header("actors", id),
    name,
    type,
    img,
    system: {
      format: FORMAT,
      description: paragraphs(description),
      notes: paragraphs(linked(notes, shelf)),
      skills: Object.fromEntries(Object.entries(skills).map(([key, training]) => [key, { training }])),
      ...fields,
    },
    prototypeToken: { name: goesBy, texture: { src: img }, ...tokenFor(type, token, items) },
    items,
    effects: effect ? [effectOn("actors", id, effect)] : [],
  };
}
