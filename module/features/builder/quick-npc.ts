import { catalogueIndex, copyOf } from "../../core/documents/catalogue.ts";
import { inPlay } from "../../core/features.ts";
import { blankDraft, blankPick, planOf, professionalOffers, suggest } from "../../rules/building/index.ts";
import { baseRating } from "../../rules/percentile/characteristics.ts";
import { quickRating, type Competence } from "../../rules/percentile/skills.ts";
import { PERCENTILE } from "../percentile/index.ts";
import { PROFICIENCIES } from "../proficiencies/index.ts";
import type { BackgroundModel } from "./background.ts";
import { gearFor } from "./gear.ts";
import { skillCatalogue } from "./vocabulary.ts";

export interface QuickNPC {
  name: string;
  career: BackgroundModel;
  band: Exclude<Competence, "untrained">;
  /** The level of its proficiencies, or 0 for none. */
  level: number;
  d20: () => Promise<number>;
}

/** The data of an NPC with average characteristics, whose career's skills are each rolled within a competence band. */
export async function quickNPC({ name, career, band, level, d20 }: QuickNPC): Promise<object> {
  const [known, skill, proficiency] = await Promise.all([
    skillCatalogue(),
    catalogueIndex("professionalSkill"),
    catalogueIndex("proficiency"),
  ]);
  const draft = suggest({ ...blankDraft(), career: blankPick(career.offered) }, known);
  const { characteristics } = draft;
  const skills: Record<string, { training: number }> = {};
  const items: object[] = [];

  const standard = planOf(draft, known).skills.filter(
    ({ kind, pools }) => kind === "standard" && pools.includes("career"),
  );
  const trained = inPlay(PERCENTILE) ? [...standard, ...professionalOffers(career.offered, known)] : [];
  for (const { kind, key, speciality, base } of trained) {
    const training = quickRating(band, await d20()) - baseRating(base, characteristics);
    const model = kind === "professional" && skill(key);
    if (model) items.push(copyOf(model.parent, { speciality, training, gained: "career" }));
    else skills[key] = { training };
  }
  for (const model of level && inPlay(PROFICIENCIES)
    ? career.proficiencies.flatMap((key) => proficiency(key) ?? [])
    : []) {
    items.push(copyOf(model.parent, { level }));
  }
  items.push(...(await gearFor(career.gear)));
  return { type: "npc", name, system: { characteristics, skills, career: career.storedLabel }, items };
}
