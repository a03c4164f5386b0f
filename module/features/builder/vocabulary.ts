/** Which entries of a culture's or a career's lists can be used. */

import { nearestTo } from "../../core/abilities/lookup.ts";
import { catalogue, catalogueIndex } from "../../core/documents/catalogue.ts";
import { t } from "../../core/text.ts";
import type { Catalogue } from "../../rules/building/draft.ts";
import { professionalOffer } from "../../rules/building/offers.ts";
import { splitLabel } from "../../rules/names.ts";
import { isStandardSkill, STANDARD_KEYS } from "../../rules/percentile/skills.ts";
import { skillName, type ListKind } from "./lists.ts";

export async function skillCatalogue(): Promise<Catalogue> {
  // Of several with one key the last counts, and that should be plain Lore, not Lore (Tides).
  const skills = (await catalogue("professionalSkill")).reverse();
  return new Map(skills.map(({ key, parent, base, specialised }) => [key, { name: parent.name, base, specialised }]));
}

/** What a list can hold. Each test is the look-up by which its entries are used. */
async function vocabularyOf(kind: ListKind): Promise<{ has(entry: string): unknown; names: string[] }> {
  if (kind === "standard") return { has: isStandardSkill, names: STANDARD_KEYS.map(skillName) };
  if (kind === "proficiencies")
    return {
      has: await catalogueIndex("proficiency"),
      names: (await catalogue("proficiency")).map(({ label }) => label),
    };
  if (kind === "gear") {
    const [weapon, armour] = await Promise.all([catalogueIndex("weapon"), catalogueIndex("armour")]);
    const names = [...(await catalogue("weapon")), ...(await catalogue("armour"))].map(({ label }) => label);
    return { has: (entry) => weapon(entry) ?? armour(entry), names };
  }
  const known = await skillCatalogue();
  return { has: (entry) => professionalOffer(entry, "", known), names: [...known.values()].map(({ name }) => name) };
}

/** A sentence or two for each entry that cannot be used. */
export async function typosIn(kind: ListKind, entries: readonly string[]): Promise<string[]> {
  if (!entries.length) return [];
  const { has, names } = await vocabularyOf(kind);
  return [...new Set(entries)]
    .filter((entry) => !has(entry))
    .map((name) => {
      const [problem, nearest] = [t(`Build.unknown.${kind}`, { name }), nearestTo(splitLabel(name).name, names)];
      return nearest ? t("Build.didYouMean", { problem, nearest }) : problem;
    });
}
