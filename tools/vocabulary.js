// @ts-check
// Writes the names that Knack shows in each language into the importer's vocabulary, which must load without a build.
import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { interfaceIn, LANGUAGES, textsIn } from "./languages.js";
import { inProject } from "./project.js";

const FILE = inProject("module/import/vocabulary/shown.ts");

/** @param {string} language */
function tablesIn(language) {
  const [ours, theirs, texts] = [interfaceIn("en"), interfaceIn(language), textsIn(language)];
  /** @param {string} pack */
  const namesIn = (pack) => Object.entries(texts[pack]).map(([english, { name }]) => [english, name]);
  const standard = Object.entries(theirs.Skill).map(([key, name]) => [ours.Skill[key], name]);
  return {
    scores: theirs.Characteristic,
    skills: Object.fromEntries([...standard, ...namesIn("skills")]),
    ...Object.fromEntries(
      ["passions", "proficiencies", "traits", "spells", "weapons"].map((pack) => [
        pack,
        Object.fromEntries(namesIn(pack)),
      ]),
    ),
  };
}

const shown = Object.fromEntries(LANGUAGES.map((language) => [language, tablesIn(language)]));
const source = `/** The names that Knack itself shows. \`npm run vocabulary\` writes this file from lang/ and packs/lang/. */

/* eslint-disable max-lines -- It is written by a tool. */

export const SHOWN: Record<string, Record<string, Record<string, string>>> = ${JSON.stringify(shown)};
`;
writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }));
