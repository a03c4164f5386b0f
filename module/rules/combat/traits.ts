/** The traits that a Combat Style may have. */
export const STYLE_TRAITS = [
  "beast-back-lancer",
  "blind-fighting",
  "daredevil",
  "defensive-minded",
  "formation-fighting",
  "knockout-blow",
  "mounted-combat",
  "ranged-marksman",
  "skirmishing",
  "throw-weapons",
  "unarmed-prowess",
] as const;
