/** What the compendia's entries do, by key. The build makes it from packs/, with tools/shipped.js. */
declare module "knack:shipped" {
  export const SPELLS: Record<string, object>;
  export const PROFICIENCIES: Record<string, object>;
  /** Of proficiencies' perks and margin effects, by their words. */
  export const BENEFITS: Record<string, object>;
  export const SPECIAL_EFFECTS: Record<string, object>;
}
