/** What the world and its compendia know of the things that a stat block names. */

import { catalogue, catalogueIndex } from "../../core/documents/catalogue.ts";

export async function loadCompendia() {
  const [professionalSkill, passion, combatStyle, proficiency, spell, trait, body, armour, goods, weapon, weapons] =
    await Promise.all([
      catalogueIndex("professionalSkill"),
      catalogueIndex("passion"),
      catalogueIndex("combatStyle"),
      catalogueIndex("proficiency"),
      catalogueIndex("spell"),
      catalogueIndex("trait"),
      catalogueIndex("body"),
      catalogueIndex("armour"),
      catalogueIndex("goods"),
      catalogueIndex("weapon"),
      catalogue("weapon"),
    ]);
  return { professionalSkill, passion, combatStyle, proficiency, spell, trait, body, armour, goods, weapon, weapons };
}

export type Compendia = Awaited<ReturnType<typeof loadCompendia>>;
