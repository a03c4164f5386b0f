// @ts-check
// Expands the compact lists in packs/ into whole Foundry documents.
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { actor } from "./compendia/actors.js";
import { asset, effectOn, FORMAT, header, idOf, manifest, paragraphs, slug } from "./compendia/entries.js";
import { editionsOf, journal } from "./compendia/journals.js";
import { competencesOf } from "./compendia/people.js";
import { inProject } from "./project.js";

/** @import { Entry, PackDocument, Shelf } from "./compendia/entries.js" */

const BACKGROUND = { standard: [], choices: [], combatStyles: 0, professional: [], proficiencies: [], gear: [] };
const CARRIED = { quantity: 1, price: 0, weight: 0 };
const WEAPON = {
  ...CARRIED,
  ...{ kind: "melee", takesModifier: true, hands: 1, traits: [], family: [], armour: 0, hitPoints: 0 },
  ...{ range: { close: 0, effective: 0, long: 0 }, load: 0, magazine: 1, ammunition: 0, impaleSize: "" },
  ...{ wards: 1, location: "", isStowed: false, proficiency: "" },
};
const PART = { on: "target", when: "hit", what: [], amount: "", lasts: "", resist: [] };
const RESULT = { on: "target", what: [], amount: "", lasts: "", level: 0, over: 0 };
const BENEFIT = { does: "", amount: 1, text: "" };
const STAGE = { after: "", conditions: [], fatigue: 0, damage: "", every: "" };
const LOCATION = { armour: 0, hitPoints: 0, extra: 0 };

/**
 * Each Item pack's type, and the values of the fields that an entry leaves out.
 * @type {Record<string, { type: string, defaults: object }>}
 */
const ITEM_PACKS = {
  skills: { type: "professionalSkill", defaults: { speciality: "", specialised: false, training: 0, gained: "gm" } },
  "combat-styles": { type: "combatStyle", defaults: { weapons: "", trait: "", training: 0 } },
  passions: { type: "passion", defaults: { speciality: "", training: 0 } },
  proficiencies: {
    type: "proficiency",
    defaults: {
      speciality: "",
      stance: "attack",
      attribute: "",
      level: 1,
      target: 10,
      trainedOnly: false,
      retry: true,
      consequence: "",
      hazard: "",
      save: { attribute: "", target: 10 },
      results: [],
      requirements: [],
      perks: [],
      marginEffects: [],
    },
  },
  spells: { type: "spell", defaults: { speciality: "", traits: "", resist: "", parts: [] } },
  "special-effects": {
    type: "specialEffect",
    defaults: {
      offensive: false,
      defensive: false,
      requires: "",
      stackable: false,
      weapons: "",
      kinds: [],
      criticalKinds: [],
      parts: [],
    },
  },
  weapons: { type: "weapon", defaults: { ...WEAPON, venom: "" } },
  armour: { type: "armour", defaults: { ...CARRIED, covers: [], isWorn: true } },
  goods: { type: "goods", defaults: { ...CARRIED, isContainer: false, isInUse: false } },
  bodies: { type: "body", defaults: {} },
  traits: { type: "trait", defaults: { value: "" } },
  hazards: {
    type: "hazard",
    defaults: {
      resist: [],
      potency: 0,
      save: { attribute: "", target: 10, halves: false },
      metres: 3,
      damage: "",
      locations: "1",
      ignoresArmour: false,
      fatigue: "",
      onset: "",
      duration: "",
      cure: "",
      stages: [],
    },
  },
  cultures: { type: "culture", defaults: BACKGROUND },
  careers: { type: "career", defaults: BACKGROUND },
};

/**
 * Fills in what the rows of an Item's lists leave out.
 * @param {Record<string, any>} system Its `hide` is the natural armour of every location.
 */
function withWholeRows({ hide, ...system }) {
  const blanks = { stages: STAGE, parts: PART, results: RESULT, perks: BENEFIT, marginEffects: BENEFIT };
  for (const [list, blank] of Object.entries(blanks))
    system[list] &&= system[list].map((/** @type {object} */ row) => ({ ...blank, ...row }));
  if (system.stages) system.save = { halves: false, ...system.save };
  /** @type {{ locations?: Entry[] }} */
  const { locations } = system;
  if (Array.isArray(locations))
    system.locations = locations.map((row) => ({
      key: slug(row.name),
      ...LOCATION,
      ...row,
      ...(hide && { armour: hide }),
    }));
  return system;
}

/**
 * Weapons, hazards and proficiencies have an icon for each kind. A melee weapon has that of its type,
 * unless its entry names an `icon`.
 * @param {string} type
 * @param {Record<string, any>} system
 */
function iconOf(type, { isContainer, category, kind = category }) {
  if (isContainer) return "container";
  return kind && kind !== "melee" ? `kinds/${kind}` : type;
}

/**
 * @param {string} pack
 * @param {Entry} entry
 */
function item(pack, { name, icon, description, effect, ...fields }) {
  const id = idOf(pack, name);
  const { type, defaults } = ITEM_PACKS[pack];
  const system = { format: FORMAT, key: slug(name), description: paragraphs(description), ...defaults, ...fields };
  const effects = effect ? [effectOn("items", id, effect)] : [];
  const img = asset(icon ? `kinds/${icon}` : iconOf(type, system));
  return { ...header("items", id), name, type, img, system: withWholeRows(system), effects };
}

/**
 * @param {string} pack
 * @param {Entry} entry
 */
function macro(pack, { name, script }) {
  const command = readFileSync(inProject("packs", pack, script), "utf8");
  return { ...header("macros", idOf(pack, name)), name, type: "script", img: asset("effect"), command };
}

/** @type {Record<string, (pack: string, entry: Entry, shelf: Shelf) => PackDocument>} */
const EXPANDERS = { Item: item, Actor: actor, JournalEntry: journal, Macro: macro };

/**
 * Another pack's actor under a name of its own.
 * @param {Entry} entry
 * @returns {Entry[]}
 */
function castAs({ like, ...own }) {
  const [[pack, name]] = Object.entries(like);
  const model = variantsOf(pack).find((entry) => entry.name === name);
  if (!model) throw new Error(`"${name}" is not in packs/${pack}.yaml.`);
  const token = { ...model.token, ...own.token };
  return [{ ...model, ...own, goesBy: own.name, looksLike: model.goesBy ?? model.name, token }];
}

/**
 * The packs in which an entry is short for one or more whole ones.
 * @type {Record<string, (entry: Entry) => Entry[]>}
 */
const VARIANTS = { people: competencesOf, cast: castAs, adventure: editionsOf };

/**
 * @param {string} pack
 * @returns {string}
 */
function typeOf(pack) {
  return manifest.packs.find((/** @type {Entry} */ { name }) => name === pack).type;
}

/** @type {Shelf} */
export const shelf = {
  isLeftOut: (pack) => pack in ITEM_PACKS && manifest.packs.every((/** @type {Entry} */ { name }) => name !== pack),
  find: (pack, name) => documentsOf(pack).find((document) => document.name === name),
  uuidOf(pack, name) {
    const document = shelf.find(pack, name);
    if (!document) throw new Error(`"${name}" is not in packs/${pack}.yaml.`);
    return `Compendium.${manifest.id}.${pack}.${typeOf(pack)}.${document._id}`;
  },
  itemOf: item,
};

/** @type {Record<string, Entry[]>} */
const listed = {};

/**
 * A pack's entries as they are written.
 * @param {string} pack
 */
export function entriesOf(pack) {
  return (listed[pack] ??= parse(readFileSync(inProject("packs", `${pack}.yaml`), "utf8"), { merge: true }));
}

/**
 * @param {string} pack
 * @returns {Entry[]}
 */
function variantsOf(pack) {
  return entriesOf(pack).flatMap((entry) => VARIANTS[pack]?.(entry) ?? entry);
}

/** @param {string} pack */
function expand(pack) {
  const entries = variantsOf(pack);
  return entries.map((entry, index) => {
    if (entries.findIndex(({ name }) => name === entry.name) < index) {
      throw new Error(`packs/${pack}.yaml lists "${entry.name}" twice.`);
    }
    return EXPANDERS[typeOf(pack)](pack, entry, shelf);
  });
}

/** @type {Record<string, PackDocument[]>} */
const expanded = {};

/**
 * The documents of one of the manifest's packs. Each pack is read once, so treat them as read-only.
 * @param {string} pack
 */
export function documentsOf(pack) {
  return (expanded[pack] ??= expand(pack));
}
