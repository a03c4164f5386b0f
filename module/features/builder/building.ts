/** Stores a character while it is being built, and turns it into skills once it is confirmed. */

import { catalogue, catalogueIndex, copyOf } from "../../core/documents/catalogue.ts";
import type { ItemModel } from "../../core/documents/item-model.ts";
import { create, saved, update } from "../../core/documents/writes.ts";
import { inPlay } from "../../core/features.ts";
import {
  blankDraft,
  PASSION_BONUSES,
  planOf,
  type Background,
  type Catalogue,
  type Draft,
  type Plan,
} from "../../rules/building/index.ts";
import { keyOf } from "../../rules/names.ts";
import { heldItem } from "../experience/index.ts";
import { PERCENTILE } from "../percentile/index.ts";
import { PROFICIENCIES } from "../proficiencies/index.ts";
import type { BackgroundModel } from "./background.ts";

export interface Build extends Draft {
  attributes: Record<string, number>;
  proficiencies: { key: string; level: number }[];
  /** The user who confirmed it. If they drop out before it is finished, it is finished when they return. */
  confirmedBy?: string;
}

export function buildOf(actor: Actor): Build {
  const { draft, _source: stored } = actor.system;
  const passions = PASSION_BONUSES.map(() => ({ name: "", speciality: "", object: "person" as const }));
  const blank = { ...blankDraft(), passions, attributes: { ...stored.attributes }, proficiencies: [] };
  try {
    return { ...blank, ...JSON.parse(draft) };
  } catch {
    return blank;
  }
}

export function saveBuild(actor: Actor, build: Build): Promise<void> {
  return update(actor, { "system.draft": JSON.stringify(build) });
}

/** Points are kept by reference, which changes when a skill is given its speciality or a style its name. */
export function carryPoints(draft: Draft, pool: "culture" | "career", before: Plan, after: Plan): void {
  const offered = ({ skills }: Plan, by = pool) =>
    skills.filter(({ pools }) => pools.includes(by)).map(({ reference }) => reference);
  const [old, now] = [offered(before), offered(after)];
  const [from, to] = [old.find((skill) => !now.includes(skill)), now.find((skill) => !old.includes(skill))];
  if (!from || !to) return;
  // Bonus points stay while the other background still trains the skill.
  const isShared = offered(after, pool === "culture" ? "career" : "culture").includes(from);
  for (const points of isShared ? [draft[pool].points] : [draft[pool].points, draft.bonus]) {
    [points[to], points[from]] = [(points[to] ?? 0) + (points[from] ?? 0), 0];
  }
}

export function backgroundOf({ parent, standard, choices, combatStyles, professional }: BackgroundModel): Background {
  return { name: parent.name, standard, choices, combatStyles, professional };
}

export async function skillCatalogue(): Promise<Catalogue> {
  // Of several with one key the last counts, and that should be plain Lore, not Lore (Tides).
  const skills = (await catalogue("professionalSkill")).reverse();
  return new Map(skills.map(({ key, parent, base, specialised }) => [key, { name: parent.name, base, specialised }]));
}

interface Wanted {
  type: string;
  name: string;
  known?: ItemModel;
  system: { speciality?: string } & Record<string, unknown>;
}

/** The changes to the actor, and the items that it should hold. */
async function resultOf(build: Build): Promise<{ system: object; items: Wanted[] }> {
  const [skill, proficiency] = await Promise.all([catalogueIndex("professionalSkill"), catalogueIndex("proficiency")]);
  const items = build.proficiencies.flatMap(({ key, level }): Wanted | [] => {
    const known = inPlay(PROFICIENCIES) && proficiency(key);
    return known
      ? { type: "proficiency", name: known.parent.name, known, system: { level, speciality: known.speciality } }
      : [];
  });
  const { attributes, characteristics } = build;
  if (!inPlay(PERCENTILE)) return { system: { attributes }, items };

  const plan = planOf(build, await skillCatalogue());
  const skills: Record<string, { training: number }> = {};
  for (const { kind, key, name, speciality, training, gained } of plan.skills) {
    if (kind === "standard") skills[key] = { training };
    else if (kind === "combatStyle") items.push({ type: kind, name, system: { training } });
    else items.push({ type: "professionalSkill", name, known: skill(key), system: { speciality, training, gained } });
  }
  for (const { name, speciality, base, training } of plan.passions)
    items.push({ type: "passion", name, system: { speciality, base, training } });
  const [culture, career] = [build.culture.background?.name, build.career.background?.name];
  return { system: { attributes, characteristics, skills, culture, career }, items };
}

/** Safe to repeat: items that are already there are brought up to date, and the draft is cleared last. */
export async function finishBuild(actor: Actor): Promise<void> {
  const build = buildOf(actor);
  if (!build.confirmedBy) return;
  const { system, items } = await resultOf(build);
  const fresh: object[] = [];
  const changed: object[] = [];
  for (const { type, name, known, system } of items) {
    const held = heldItem(actor, type, known?.key ?? keyOf(name), system.speciality);
    if (held) changed.push({ _id: held.id, system });
    else fresh.push(known ? copyOf(known.parent, system) : { type, name, system });
  }
  await create("Item", fresh, actor);
  if (changed.length) await saved(actor.updateEmbeddedDocuments("Item", changed));
  await update(actor, { system: { ...system, draft: "" } });
}

export async function finishInterruptedBuilds(actors: readonly Actor[]): Promise<void> {
  for (const actor of actors) if (buildOf(actor).confirmedBy === game.user.id) await finishBuild(actor);
}
