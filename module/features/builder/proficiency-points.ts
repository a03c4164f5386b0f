/** Spending a new character's points on attributes and proficiencies. */

import { matching } from "../../core/abilities/lookup.ts";
import { catalogue, catalogueIndex } from "../../core/documents/catalogue.ts";
import { Refusal } from "../../core/refusal.ts";
import { setting } from "../../core/settings.ts";
import { translated } from "../../core/text.ts";
import { costOfPicks, suggestLevels, suggestScores } from "../../rules/building/index.ts";
import { toRoman } from "../../rules/numerals.ts";
import { AVERAGE_SCORE } from "../../rules/proficiencies/proficiencies.ts";
import { attributes } from "../proficiencies/index.ts";
import type { BackgroundModel } from "./background.ts";
import type { Build } from "./building.ts";
import { gearNamed } from "./gear.ts";

export async function careerOf({ career }: Build): Promise<BackgroundModel | undefined> {
  return (await catalogue("career")).find(({ storedLabel }) => storedLabel === career.background?.name);
}

/** The scores of the attributes that the world lists. */
export function scoresIn(build: Build): Record<string, number> {
  return Object.fromEntries(attributes().map(({ key }) => [key, build.attributes[key] ?? AVERAGE_SCORE]));
}

export function pointsLeft({ proficiencies }: Build): number {
  return setting("proficiencyPoints") - costOfPicks(proficiencies);
}

/** Takes a proficiency at a level, if the points cover that. */
export function takeLevel(build: Build, key: string, level: number): void {
  const taken = build.proficiencies.find((pick) => pick.key === key);
  const [points, count] = [
    pointsLeft(build),
    costOfPicks([{ ...taken, key, level }]) - costOfPicks(taken ? [taken] : []),
  ];
  if (count > Math.max(0, points))
    throw new Refusal("BuildCost", { ability: translated("proficiency", key), level: toRoman(level), count, points });
  if (taken) taken.level = level;
  else build.proficiencies.push({ key, level });
}

/** Spends what is left on the proficiencies of the career and its first weapon, on those taken, and on attributes. */
export async function suggestProficiencies(build: Build): Promise<Pick<Build, "attributes" | "proficiencies">> {
  const [models, named] = [await catalogue("proficiency"), await catalogueIndex("proficiency")];
  const { proficiencies = [], gear = [] } = (await careerOf(build)) ?? {};
  const [weapon] = (await gearNamed(gear)).weapons;
  const names = [...proficiencies, weapon?.proficiency ?? "", ...build.proficiencies.map(({ key }) => key)];
  const wanted = [...new Set(names.flatMap((name) => named(name) ?? []))];
  if (!wanted.length) throw new Refusal("NothingToSpread");
  const requirementsOf = (key: string) =>
    (named(key)?.requirements ?? []).flatMap(({ name, level }) => {
      const [needed] = name ? matching(models, name) : [];
      return needed ? { key: needed.storedLabel, level } : [];
    });
  const keys = wanted.map(({ storedLabel }) => storedLabel);
  const used = wanted.map(({ attribute }) => attribute);
  const scores = suggestScores(scoresIn(build), used, setting("attributePoints"));
  return {
    attributes: { ...build.attributes, ...scores },
    proficiencies: suggestLevels(build.proficiencies, keys, setting("proficiencyPoints"), requirementsOf),
  };
}
