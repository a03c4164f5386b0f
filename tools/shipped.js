// @ts-check
// Gives the script, as the module `knack:shipped`, what the compendia's spells, Special Effects and proficiencies do,
// and as `knack:glossary` their names in every language.
import { documentsOf, shelf } from "./documents.js";
import { glossary } from "./languages.js";

/** @type {Record<string, () => string>} */
export const SOURCES = {
  "knack:shipped": shippedSource,
  "knack:glossary": () => `export const GLOSSARY = ${JSON.stringify(glossary())};`,
};

/**
 * Some fields of each entry of a pack, by its key. What is empty is left out.
 * @param {string} pack
 * @param {string[]} fields
 */
function fieldsOf(pack, fields) {
  if (shelf.isLeftOut(pack)) return "{}";
  const entries = documentsOf(pack).map(({ system }) => {
    const filled = fields.filter((field) => system[field].length || system[field].attribute);
    return [system.key, Object.fromEntries(filled.map((field) => [field, system[field]]))];
  });
  return JSON.stringify(Object.fromEntries(entries.filter(([, values]) => Object.keys(values).length)));
}

/** What the perks and margin effects that have words do, by those words. */
function benefits() {
  const rows = documentsOf("proficiencies").flatMap(({ system }) => [...system.perks, ...system.marginEffects]);
  const entries = rows.flatMap(({ text, does, amount }) => (text && does ? [[text, { does, amount }]] : []));
  return JSON.stringify(Object.fromEntries(entries));
}

function shippedSource() {
  return `
    export const SPELLS = ${fieldsOf("spells", ["parts"])};
    export const PROFICIENCIES = ${fieldsOf("proficiencies", ["hazard", "save", "results"])};
    export const BENEFITS = ${benefits()};
    export const SPECIAL_EFFECTS = ${fieldsOf("special-effects", ["parts", "kinds", "criticalKinds"])};`;
}

/** @returns {import("rollup").Plugin} */
export function shipped() {
  return {
    name: "shipped",
    resolveId: (id) => (id in SOURCES ? `\0${id}` : null),
    load: (id) => SOURCES[id.slice(1)]?.() ?? null,
  };
}
