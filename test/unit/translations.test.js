import { describe, expect, test } from "vitest";
import { readCommand } from "../../module/import/command.ts";
import { allSenses, squeezed } from "../../module/import/vocabulary/index.ts";
import { fingerprintOf, keyOf } from "../../module/rules/names.ts";
import { documentsOf } from "../../tools/documents.js";
import { languageFile, glossary, interfaceIn, LANGUAGES, textsIn } from "../../tools/languages.js";
import { readJson } from "../../tools/project.js";

const flatten = (tree, path = []) =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "object" && value ? flatten(value, [...path, key]) : [[[...path, key].join(" › "), value]],
  );

/** What a translation has to keep: placeholders, commands, links, the marks of editions, HTML tags and dice. */
const KEPT = /(?<!])\{\w+}|\[\[.*?]]|@[a-z-]+\[[^\]]+]|\{\{|\|\||}}|<\/?\w+|\d*d\d+/g;
const keptIn = (text) => [...(text.replace(/\s+/g, " ").match(KEPT) ?? [])].sort();

/** Each key of `english` that is missing, blank or has lost something in `translated`, and each that is extra. */
function faultsIn(translated, english) {
  const [theirs, ours] = [new Map(flatten(translated)), new Map(flatten(english))];
  const faults = [...ours].flatMap(([key, text]) => {
    const translation = theirs.get(key);
    if (typeof translation !== "string" || !translation.trim()) return `missing: ${key}`;
    return keptIn(translation).join() === keptIn(text).join() ? [] : `changed: ${key}`;
  });
  return [...faults, ...[...theirs.keys()].filter((key) => !ours.has(key)).map((key) => `extra: ${key}`)];
}

test("a missing key, an extra one and a changed placeholder or link are each found", () => {
  const english = { a: "{name} hits", b: { c: "Roll [[/skill Evade]]" }, d: "Gone", e: "Blank" };
  const translated = { a: "{nom} touche", b: { c: "Lancez [[/skill Swim]]" }, e: " ", f: "En trop" };
  expect(faultsIn(translated, english)).toEqual([
    "changed: a",
    "changed: b › c",
    "missing: d",
    "missing: e",
    "extra: f",
  ]);
});

test("the manifest gives each language the file that is built for it", () => {
  expect(LANGUAGES).toEqual(["es", "fr", "de", "it"]);
  const paths = LANGUAGES.map((language) => `dist/lang/${language}.json`);
  expect(readJson("system.json").languages.map(({ path }) => path)).toEqual(["lang/en.json", ...paths]);
});

describe.each(LANGUAGES)("%s", (language) => {
  test("the interface has the keys and the placeholders of the English", () => {
    expect(faultsIn(readJson(`lang/${language}.json`), readJson("lang/en.json"))).toEqual([]);
  });

  test("the compendia have the keys, the links and the dice of the English", () => {
    expect(faultsIn(textsIn(language), textsIn("en"))).toEqual([]);
  });

  test("every description and page is found by the text that its document holds", () => {
    const { Shipped } = JSON.parse(languageFile(language)).KNACK;
    const documents = readJson("system.json").packs.flatMap(({ name }) => documentsOf(name));
    const texts = documents
      .flatMap((document) => [document, ...(document.items ?? []), ...(document.pages ?? [])])
      .flatMap(({ system, text }) => [system?.description, system?.notes, system?.consequence, text?.content]);
    expect(texts.filter((text) => text && !Shipped[fingerprintOf("text", text)])).toEqual([]);
  });

  test.each(["scores", "skills", "passions", "traits", "spells"])("the importer's %s have our names", (table) => {
    const { Characteristic, Skill } = interfaceIn(language);
    const packed = Object.entries(textsIn(language)[table] ?? {}).map(([english, { name }]) => [keyOf(english), name]);
    const names = [...packed, ...Object.entries({ scores: Characteristic, skills: Skill }[table] ?? {})];
    const senses = allSenses(table).map(({ word, meaning }) => ({ word, means: keyOf(meaning) }));
    const sensesOf = (key) => senses.filter(({ means }) => means === key);
    const isMisread = ([key, name]) =>
      sensesOf(key).length > 0 && sensesOf(key).every(({ word }) => squeezed(word) !== squeezed(name));
    expect(names.length).toBeGreaterThan(6);
    expect(names.filter(isMisread)).toEqual([]);
  });
});

test.each(Object.entries(glossary()))("no %s has a name that means another in any language", (_, terms) => {
  const meanings = terms.flatMap(([, ...names]) =>
    names.map((name) => ({ name: keyOf(name), means: keyOf(names[0]) })),
  );
  const shared = meanings.filter((one) => meanings.some(({ name, means }) => name === one.name && means !== one.means));
  expect(shared).toEqual([]);
});

test("a command takes a grade of one or two words in another language", () => {
  const gradeNamed = (name) => ({ difícil: "Hard", fácil: "Easy", "muy fácil": "Very Easy" })[name];
  const read = (text) => readCommand(text, gradeNamed).sides[0];
  expect(read("/skill Sigilo difícil")).toEqual({ ability: "Sigilo", options: { grade: "hard" } });
  expect(read("/skill Sigilo muy fácil blind")).toEqual({
    ability: "Sigilo",
    options: { grade: "veryEasy", mode: "blind" },
  });
  expect(read("/skill Sigilo grade=muy fácil")).toEqual({ ability: "Sigilo", options: { grade: "veryEasy" } });
  expect(read('/skill "Tiro difícil"')).toEqual({ ability: "Tiro difícil", options: {} });
});
