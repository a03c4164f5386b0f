// @ts-check
// Turns lang/ and packs/lang/ into language files for Foundry, and into the glossary that commands are read with.
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { linked, manifest, paragraphs } from "./compendia/entries.js";
import { editionsOf } from "./compendia/journals.js";
import { rules } from "./compendia/rules.js";
import { englishTexts, PACKS, styleWeapons, wordLists } from "./compendia/texts.js";
import { documentsOf, entriesOf, shelf } from "./documents.js";
import { inProject, readJson } from "./project.js";

/** @import { Entry } from "./compendia/entries.js" */
/** @typedef {Record<string, Record<string, any>>} Texts */
/** @typedef {[kind: string, english: string, translation: string]} Line */

const { fingerprintOf, keyOf } = rules;

/** @type {string[]} All but English. */
export const LANGUAGES = manifest.languages.flatMap((/** @type {Entry} */ { lang }) => (lang === "en" ? [] : lang));

/** The kinds of name that a user may type into a field. */
const TYPED = ["professionalSkill", "proficiency", "passion", "weapon", "armour", "hazard", "speciality"];

/** @param {string} language */
export const interfaceIn = (language) => readJson(`lang/${language}.json`).KNACK;

/**
 * The words of the rules that the interface names, by key.
 * @param {string} language
 * @returns {Record<string, string>}
 */
function ruleWordsIn(language) {
  const { Condition, PartOfBody, Skill, WeaponKind } = interfaceIn(language);
  const conditions = Object.entries(Condition).map(([key, { name }]) => [key, name]);
  return { ...Object.fromEntries(conditions), ...PartOfBody, ...Skill, ...WeaponKind };
}

/** @type {Record<string, Texts>} */
const read = {};

/**
 * The texts of the compendia in one language. Each is read once, so treat them as read-only.
 * @param {string} language
 */
export function textsIn(language) {
  return (read[language] ??=
    language === "en"
      ? englishTexts(ruleWordsIn("en"))
      : parse(readFileSync(inProject(`packs/lang/${language}.yaml`), "utf8")));
}

/** @param {{ name: string, type: string }} pack */
const kindOf = ({ name, type }) => (type === "Item" ? documentsOf(name)[0].type : type);

/**
 * As the pack stores it. A link with no label of its own takes its entry's name.
 * @param {string} html
 * @param {Texts} texts
 */
function withLinks(html, texts) {
  const labelled = html.replace(/@([a-z-]+)\[([^\]]+)](?!\{)/g, (link, pack, label) => {
    const { name, speciality } = rules.splitLabel(label);
    return `${link}{${rules.labelOf(texts[pack][name]?.name ?? name, texts.specialities[speciality] ?? speciality)}}`;
  });
  return linked(labelled, shelf);
}

/**
 * Each text of an entry as its documents hold it, by kind. Every language gives them in the same order.
 * @param {{ name: string, type: string }} pack
 * @param {string} name
 * @param {Texts} texts
 * @returns {[kind: string, text: string][]}
 */
function storedTexts(pack, name, texts) {
  const english = textsIn("en")[pack.name][name];
  // What a language has yet to translate stays in English.
  const entry = { ...english, ...texts[pack.name][name] };
  const editions = entriesOf(pack.name).find((listed) => listed.name === name)?.editions;
  const pages = Object.keys(english.pages ?? {}).map((title) => entry.pages[title] ?? english.pages[title]);
  const whole = { name, editions, pages: Object.fromEntries(pages.map(({ text }, index) => [index, text])) };
  const contents = (editions ? editionsOf(whole) : [whole]).flatMap((edition) => Object.values(edition.pages));
  const prose = [
    paragraphs(entry.description ?? ""),
    paragraphs(withLinks(entry.notes ?? "", texts)),
    entry.consequence ?? "",
    ...contents.map((html) => withLinks(html, texts)),
  ];
  return [
    [kindOf(pack), entry.name],
    ...pages.map((page) => /** @type {[string, string]} */ (["page", page.name])),
    ...prose.map((text) => /** @type {[string, string]} */ (["text", text])),
  ];
}

/**
 * @param {string} language
 * @returns {Line[]}
 */
function linesIn(language) {
  const [english, texts] = [textsIn("en"), textsIn(language)];
  const entries = PACKS.flatMap((pack) =>
    Object.keys(english[pack.name]).flatMap((name) => {
      const theirs = storedTexts(pack, name, texts);
      return storedTexts(pack, name, english).map(([kind, text], index) => [kind, text, theirs[index][1]]);
    }),
  );
  const listed = (/** @type {string} */ kind, /** @type {string} */ section) =>
    Object.entries(texts[section]).map((pair) => [kind, ...pair]);

  const names = Object.entries({ ...texts.hazards, ...texts.weapons }).map(([name, entry]) => [
    keyOf(name),
    entry.name,
  ]);
  const words = { ...Object.fromEntries(names), ...ruleWordsIn(language), ...texts.words };
  const wordFor = (/** @type {string} */ word) => words[word.toLowerCase()] ?? words[keyOf(word)] ?? word;
  const weaponWords = [...styleWeapons(), ...documentsOf("weapons").flatMap(({ system }) => system.family)];

  return /** @type {Line[]} */ ([
    ...entries,
    ...listed("pack", "packs"),
    ...listed("location", "locations"),
    ...listed("speciality", "specialities"),
    ...listed("effect", "effects"),
    ...["locations", "specialities", "phrases"].flatMap((section) => listed("text", section)),
    ...listed("text", "phrases").map(([kind, ...pair]) => [kind, ...pair.map(paragraphs)]),
    ...wordLists().map((list) => ["text", list.join(", "), list.map(wordFor).join(", ")]),
    ...weaponWords.filter((word) => !(word in english.weapons)).map((word) => ["weapon", word, wordFor(word)]),
  ]);
}

/**
 * The file that Foundry loads: the interface, the compendia, and the way back from a typed name to the English.
 * @param {string} language
 */
export function languageFile(language) {
  const lines = linesIn(language).filter(([, english, translation]) => english !== translation);
  const back = lines.flatMap(([kind, english, name]) =>
    TYPED.includes(kind) ? [[`stored ${kind}`, keyOf(name), english]] : [],
  );
  const column = LANGUAGES.indexOf(language);
  for (const [, english, ...names] of glossary().ability)
    if (names[column] !== english) back.push(["stored ability", keyOf(names[column]), english]);
  // Of two texts with one key, the first counts.
  const keyed = [...lines, ...back]
    .reverse()
    .map(([kind, text, translation]) => [fingerprintOf(kind, text), translation]);
  const { KNACK, ...rest } = readJson(`lang/${language}.json`);
  return JSON.stringify({ ...rest, KNACK: { ...KNACK, Shipped: Object.fromEntries(keyed) } }, null, 1);
}

/** What a command may name, as `knack:glossary` has it: each thing's phrase, then its name in English and in the rest. */
export function glossary() {
  const languages = ["en", ...LANGUAGES];
  const [interfaces, texts] = [languages.map(interfaceIn), languages.map(textsIn)];
  const ofInterface = (/** @type {string} */ group) =>
    Object.keys(interfaces[0][group]).map((key) => [
      { key: `${group}.${key}` },
      ...interfaces.map((all) => all[group][key]),
    ]);
  const ofSection = (/** @type {string} */ section, /** @type {string} */ shipped) =>
    Object.keys(texts[0][section]).map((name) => [
      { shipped },
      ...texts.map((all) => all[section][name]?.name ?? all[section][name] ?? name),
    ]);
  const ofPacks = (/** @type {string[]} */ ...packs) =>
    packs.flatMap((name) => ofSection(name, kindOf({ name, type: "Item" })));
  const saves = ofInterface("Attribute").map(([attribute, ...names]) => [
    { key: "Save.name", values: { attribute } },
    ...names.map((name, index) => interfaces[index].Save.name.replace("{attribute}", name)),
  ]);
  return {
    ability: [
      ...ofInterface("Skill"),
      ...ofInterface("Attribute"),
      ...saves,
      ...ofPacks("skills", "proficiencies", "combat-styles", "passions"),
    ],
    speciality: ofSection("specialities", "speciality"),
    weapon: [...ofPacks("weapons"), ...ofInterface("Weapon")],
    hazard: ofPacks("hazards"),
    location: [...ofSection("locations", "location"), ...ofInterface("Location")],
    grade: ofInterface("Grade"),
  };
}
