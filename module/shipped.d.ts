/** What the compendia's entries do, by key. The build makes it from packs/, with tools/shipped.js. */
declare module "knack:shipped" {
  export const SPELLS: Record<string, object>;
  export const PROFICIENCIES: Record<string, object>;
  /** Of proficiencies' perks and margin effects, by their words. */
  export const BENEFITS: Record<string, object>;
  export const SPECIAL_EFFECTS: Record<string, object>;
}

/** What a command may name. The build makes it from lang/ and packs/lang/, with tools/languages.js. */
declare module "knack:glossary" {
  export type Group = "ability" | "speciality" | "weapon" | "hazard" | "location" | "grade";
  /** Each thing's phrase, less its `text`, and its name in English and then in each other language. */
  export const GLOSSARY: Record<Group, [phrase: import("./rules/steps.ts").Phrase, ...names: string[]][]>;
}
