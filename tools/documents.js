// @ts-check
// Expands the compact lists in packs/ into whole Foundry documents.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { inProject, readJson } from "./project.js";

/** @typedef {{ name: string } & Record<string, any>} Entry */
/** @typedef {Entry & { _id: string, _key: string }} PackDocument */

const manifest = readJson("system.json");
const FORMAT = 2;

/** An entry stamped by a newer Foundry than the one that opens it fails to load, so stamp the oldest we support. */
const STATS = { coreVersion: manifest.compatibility.minimum, systemId: manifest.id, systemVersion: manifest.version };

/** What Foundry and Knack give a new actor's token. A disposition of 0 is neutral, and 1 friendly. */
const TOKEN = {
  actorLink: false,
  disposition: 0,
  displayBars: 20,
  bar1: { attribute: manifest.primaryTokenAttribute },
  bar2: { attribute: manifest.secondaryTokenAttribute },
};
const CHARACTER_TOKEN = { actorLink: true, disposition: 1, sight: { enabled: true } };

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
 * Worlds link to entries by id, so an id depends on nothing but the entry's pack, parent and name.
 * @param {string[]} path
 */
function idOf(...path) {
  return createHash("sha1").update(path.join("/")).digest("hex").slice(0, 16);
}

/**
 * What every document starts with. The CLI silently skips one without a `_key`.
 * @param {string} collection
 * @param {string[]} ids Its parent's id, if it has a parent, then its own.
 */
function header(collection, ...ids) {
  return { _id: ids[ids.length - 1], _key: `!${collection}!${ids.join(".")}`, _stats: STATS };
}

/** @param {string} name */
function slug(name) {
  return name.toLowerCase().replaceAll(" ", "-");
}

/** @param {string} name */
function asset(name) {
  return `systems/${manifest.id}/assets/${name}.svg`;
}

/** @param {string} html Inline HTML. Each of its lines becomes a paragraph. */
function paragraphs(html) {
  return html.trim().replace(/.+/g, "<p>$&</p>");
}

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
 * An effect that the GM switches on, unless it `isOn`. It has v13's shape, which v14 migrates. Mode 0 is Custom.
 * @param {string} itemId
 * @param {Entry} entry
 */
function dormantEffect(itemId, { name, bonuses, isOn }) {
  const changes = Object.entries(bonuses).map(([target, amount]) => ({
    key: `flags.${manifest.id}.bonus.${target}`,
    mode: 0,
    value: String(amount),
  }));
  const state = { disabled: !isOn, transfer: true };
  return { ...header("items.effects", itemId, idOf(itemId, name)), name, img: asset("effect"), ...state, changes };
}

/**
 * @param {string} pack
 * @param {Entry} entry
 */
function item(pack, { name, description, effect, ...fields }) {
  const id = idOf(pack, name);
  const { type, defaults } = ITEM_PACKS[pack];
  const system = { format: FORMAT, key: slug(name), description: paragraphs(description), ...defaults, ...fields };
  const effects = effect ? [dormantEffect(id, effect)] : [];
  const img = asset(fields.isContainer ? "container" : type);
  return { ...header("items", id), name, type, img, system: withWholeRows(system), effects };
}

/**
 * A ready character's copies of compendium Items, each with what is the character's own laid over it.
 * @param {string} actorId
 * @param {string} pack
 * @param {Entry[]} wanted
 */
function copiesFrom(actorId, pack, wanted) {
  const originals = documentsOf(pack);
  return wanted.map(({ name, ...own }) => {
    const original = originals.find((candidate) => candidate.name === name);
    if (!original) throw new Error(`A ready character has "${name}", which is not in packs/${pack}.yaml.`);
    return {
      ...original,
      ...header("actors.items", actorId, idOf(actorId, pack, name, own.speciality ?? "")),
      _stats: { ...STATS, compendiumSource: `Compendium.${manifest.id}.${pack}.Item.${original._id}` },
      system: withWholeRows({ ...original.system, ...own }),
    };
  });
}

/**
 * @param {string} pack
 * @param {Entry} entry
 */
function actor(pack, { name, type, description, notes = "", skills, items, ...fields }) {
  const id = idOf(pack, name);
  const img = asset(`portraits/${slug(name)}`);
  return {
    ...header("actors", id),
    name,
    type,
    img,
    system: {
      format: FORMAT,
      description: paragraphs(description),
      notes: paragraphs(notes),
      skills: Object.fromEntries(Object.entries(skills).map(([key, training]) => [key, { training }])),
      ...fields,
    },
    prototypeToken: { name, texture: { src: img }, ...TOKEN, ...(type === "character" && CHARACTER_TOKEN) },
    items: Object.entries(items).flatMap(([from, wanted]) => copiesFrom(id, from, wanted)),
    effects: [],
  };
}

/**
 * @param {string} pack
 * @param {Entry} entry
 */
function journal(pack, { name, pages }) {
  const id = idOf(pack, name);
  return {
    ...header("journal", id),
    name,
    pages: Object.entries(pages).map(([title, content], index) => ({
      ...header("journal.pages", id, idOf(id, title)),
      name: title,
      type: "text",
      text: { content, format: 1 },
      sort: (index + 1) * 100_000,
    })),
  };
}

/**
 * @param {string} pack
 * @param {Entry} entry
 */
function macro(pack, { name, script }) {
  const command = readFileSync(inProject("packs", pack, script), "utf8");
  return { ...header("macros", idOf(pack, name)), name, type: "script", img: asset("effect"), command };
}

/** @type {Record<string, (pack: string, entry: Entry) => PackDocument>} */
const EXPANDERS = { Item: item, Actor: actor, JournalEntry: journal, Macro: macro };

/**
 * The documents of one of the manifest's packs.
 * @param {string} pack
 * @returns {PackDocument[]}
 */
export function documentsOf(pack) {
  const { type } = manifest.packs.find((/** @type {Entry} */ { name }) => name === pack);
  const file = inProject("packs", `${pack}.yaml`);
  /** @type {Entry[]} */
  const entries = parse(readFileSync(file, "utf8"));
  return entries.map((entry, index) => {
    if (entries.findIndex(({ name }) => name === entry.name) < index) {
      throw new Error(`packs/${pack}.yaml lists "${entry.name}" twice.`);
    }
    return EXPANDERS[type](pack, entry);
  });
}
