// @ts-check
// All that a reader meets in the compendia, laid out as the files in packs/lang/ are.
import { documentsOf, entriesOf } from "../documents.js";
import { manifest } from "./entries.js";
import { rules } from "./rules.js";

/** @import { Entry } from "./entries.js" */

/** @type {{ name: string, type: string }[]} */
export const PACKS = manifest.packs.filter((/** @type {Entry} */ { type }) => type !== "Macro");

/** The fields that hold words which the rules know, such as `cutting` or `1d3 days`. A sheet shows them as a list. */
const WORDED = `traits kinds criticalKinds covers family location venom onset duration parts.what parts.resist resist
  results.what stages.conditions stages.after stages.every`.split(/\s+/);

/**
 * @param {Record<string, any>} system
 * @param {string} path A field, or a list and a field of its rows.
 * @returns {any[]}
 */
function valuesAt(system, path) {
  const [field, column] = path.split(".");
  const value = system[field] ?? [];
  if (!column) return [value];
  return Array.isArray(value) ? value.map((row) => row[column]) : [];
}

function actors() {
  return PACKS.filter(({ type }) => type === "Actor").flatMap(({ name }) => documentsOf(name));
}

/** @returns {Entry[]} Those of the Item packs, and those that actors hold. */
function items() {
  const packed = PACKS.filter(({ type }) => type === "Item").flatMap(({ name }) => documentsOf(name));
  return [...packed, ...actors().flatMap((actor) => actor.items)];
}

/** @param {string[]} paths */
function valuesOfItems(...paths) {
  return items().flatMap(({ system }) => paths.flatMap((path) => valuesAt(system, path)));
}

/** @returns {string[][]} The words of each field that has some. */
export function wordLists() {
  return valuesOfItems(...WORDED)
    .map((value) => (Array.isArray(value) ? value : value.split(", ").filter(Boolean)))
    .filter((words) => words.length);
}

/** @returns {string[]} Each name in the list of a Combat Style. */
export function styleWeapons() {
  return items().flatMap(({ type, system }) => (type === "combatStyle" ? system.weapons.split(", ") : []));
}

/** @param {string} html */
const unwrapped = (html) => html.replace(/<\/?p>/g, "");

/** @param {any[]} texts */
const section = (texts) => Object.fromEntries(texts.flat().flatMap((text) => (text ? [[text, text]] : [])));

/** @param {Entry} entry */
function textsOf({ name, description, notes, consequence, pages }) {
  const titled = Object.entries(pages ?? {}).map(([title, text]) => [title, { name: title, text }]);
  const texts = { name, description, notes, consequence, pages: pages && Object.fromEntries(titled) };
  return Object.fromEntries(Object.entries(texts).filter(([, text]) => text));
}

/** @param {{ name: string, type: string }} pack */
function packSection({ name: pack, type }) {
  const entries = Object.fromEntries(entriesOf(pack).map((entry) => [entry.name, textsOf(entry)]));
  if (type !== "Item") return entries;
  // An actor's Item that no pack has is listed with its kind.
  for (const { name } of items().filter((item) => item.type === documentsOf(pack)[0].type)) entries[name] ??= { name };
  return entries;
}

/**
 * The English of every text. A word that the interface has already, such as a condition, is not among them.
 * @param {Record<string, string>} known Those words, by key.
 * @returns {Record<string, Record<string, any>>}
 */
export function englishTexts(known) {
  const packs = Object.fromEntries(PACKS.map((pack) => [pack.name, packSection(pack)]));
  const described = new Set(Object.values(packs).flatMap((all) => Object.values(all).map((one) => one.description)));
  const named = new Set([...Object.keys(packs.weapons), ...Object.keys(packs.hazards)].map(rules.keyOf));
  const labels = [
    ...PACKS.flatMap(({ name }) => documentsOf(name).map((entry) => entry.name)),
    valuesOfItems("professional"),
  ];
  return {
    packs: section(manifest.packs.map((/** @type {Entry} */ { label }) => label)),
    ...packs,
    locations: section(valuesOfItems("locations.name")),
    specialities: section([
      ...valuesOfItems("speciality"),
      labels.flat(2).map((label) => rules.splitLabel(label).speciality),
    ]),
    effects: section(
      [...items(), ...actors()].map(({ effects }) => effects.map((/** @type {Entry} */ { name }) => name)),
    ),
    phrases: section([
      valuesOfItems("perks.text", "marginEffects.text"),
      items().map(({ type, system }) => type === "specialEffect" && system.weapons),
      valuesOfItems("description")
        .map(unwrapped)
        .filter((text) => !described.has(text)),
    ]),
    words: section(
      [...wordLists().flat(), ...styleWeapons()]
        .map((word) => word.toLowerCase())
        .filter((word) => !(word in known) && !named.has(rules.keyOf(word))),
    ),
  };
}
