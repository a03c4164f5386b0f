/** Stores a character while it is being built, and turns it into skills once it is confirmed. */

import { catalogueIndex, copyOf } from "../../core/documents/catalogue.ts";
import { modelOf, modelsOf, type ItemModel } from "../../core/documents/item-model.ts";
import { create, saved, update } from "../../core/documents/writes.ts";
import { inPlay } from "../../core/features.ts";
import { each } from "../../core/schema.ts";
import {
  blankDraft,
  PASSION_BONUSES,
  planOf,
  withSheetScores,
  type Draft,
  type Plan,
  type ScoredDraft,
  type Scores,
  type Taken,
} from "../../rules/building/index.ts";
import { keyOf } from "../../rules/names.ts";
import { CHARACTERISTICS } from "../../rules/percentile/characteristics.ts";
import { isStandardSkill } from "../../rules/percentile/skills.ts";
import { AVERAGE_SCORE } from "../../rules/proficiencies/proficiencies.ts";
import { heldItem, lineChange } from "../experience/index.ts";
import { CombatStyleModel, PERCENTILE, skillsOf } from "../percentile/index.ts";
import { PROFICIENCIES, ProficiencyModel } from "../proficiencies/index.ts";
import { gearFor, gearNamed } from "./gear.ts";
import { skillCatalogue } from "./vocabulary.ts";
import { careerOf, pointsLeft } from "./proficiency-points.ts";

export interface Build extends ScoredDraft {
  proficiencies: Taken[];
  /** The user who confirmed it. If they drop out before it is finished, it is finished when they return. */
  confirmedBy?: string;
}

function scoresOf({ system: { _source: stored } }: Actor): Scores {
  return { characteristics: { ...stored.characteristics }, attributes: { ...stored.attributes } };
}

/** A build with whatever has been typed on the sheet since it last looked. */
export function withSheet(build: Build, actor: Actor): Build {
  const next = withSheetScores(build, scoresOf(actor));
  // Once it is confirmed, what the sheet gains may be the build's own doing.
  if (build.confirmedBy) return next;
  const held = new Map(modelsOf(ProficiencyModel, actor.items).map(({ storedLabel, level }) => [storedLabel, level]));
  return {
    ...next,
    kept: Object.fromEntries(
      skillsOf(actor).flatMap(({ reference, training, item }) => (training || item ? [[reference, training]] : [])),
    ),
    proficiencies: build.proficiencies.map(({ key, level }) => {
      const own = held.get(key) ?? 0;
      return { key, level: Math.max(level, own), held: own };
    }),
  };
}

function storedDraft({ system }: Actor): Partial<Build> {
  try {
    return JSON.parse(system.draft);
  } catch {
    return {};
  }
}

/** A sheet whose characteristics nobody has touched starts from a spread that uses up the point-buy. */
export function buildOf(actor: Actor): Build {
  const { characteristics, attributes } = scoresOf(actor);
  const isTouched = Object.values(characteristics).some((score) => score !== AVERAGE_SCORE);
  const blank = {
    ...blankDraft(),
    ...(isTouched && { characteristics }),
    attributes,
    seen: { characteristics: each(CHARACTERISTICS, () => AVERAGE_SCORE), attributes },
    passions: PASSION_BONUSES.map(() => ({ name: "", speciality: "", object: "person" as const })),
    proficiencies: [],
  };
  return withSheet({ ...blank, ...storedDraft(actor) }, actor);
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

interface Wanted {
  type: string;
  name: string;
  known?: ItemModel;
  system: { speciality?: string; training?: number; level?: number; weapons?: string } & Record<string, unknown>;
}

async function careerGear(build: Build): Promise<string[]> {
  return (await careerOf(build))?.gear ?? [];
}

/** A style with the name of a known one has its weapons and trait. Any other is for the career's weapons. */
async function styleNamed(name: string, build: Build): Promise<{ weapons: string; trait?: string }> {
  const known = (await catalogueIndex("combatStyle"))(name);
  if (known) return { weapons: known.weapons, trait: known.trait };
  const { weapons } = await gearNamed(await careerGear(build));
  return { weapons: weapons.map(({ storedLabel }) => storedLabel).join(", ") };
}

/** The items that a build gives. It has a `plan` where the world uses percentile skills. */
async function itemsOf(build: Build, plan: Plan | undefined): Promise<Wanted[]> {
  const [skill, proficiency] = await Promise.all([catalogueIndex("professionalSkill"), catalogueIndex("proficiency")]);
  const items = build.proficiencies.flatMap(({ key, level }): Wanted | [] => {
    const known = inPlay(PROFICIENCIES) && proficiency(key);
    return known
      ? { type: "proficiency", name: known.parent.name, known, system: { level, speciality: known.speciality } }
      : [];
  });
  for (const { kind, key, name, speciality, training, gained } of plan?.skills ?? []) {
    if (kind === "combatStyle")
      items.push({ type: kind, name, system: { training, ...(await styleNamed(name, build)) } });
    else if (kind === "professional")
      items.push({ type: "professionalSkill", name, known: skill(key), system: { speciality, training, gained } });
  }
  for (const { name, speciality, base, training } of plan?.passions ?? [])
    items.push({ type: "passion", name, system: { speciality, base, training } });
  return items;
}

/** What a build adds to an Item that is there already. Nothing, if it has been added once. */
function additionTo(held: Item, { level = 0, training = 0 }: Wanted["system"], { kept }: Build): object | undefined {
  const stored = (field: string) => Number(foundry.utils.getProperty(held._source, `system.${field}`));
  const [proficiency] = modelsOf(ProficiencyModel, [held]);
  if (proficiency) return level > proficiency.level ? { level: level - proficiency.bought } : undefined;
  const isAsConfirmed = stored("training") === kept?.[modelOf(held)?.reference ?? ""];
  return isAsConfirmed && training ? { training: stored("training") + training } : undefined;
}

/** The changes to the actor itself, on top of what it has at this instant. */
function changesTo(actor: Actor, plan: Plan | undefined): object {
  const { attributes, characteristics, culture, career } = buildOf(actor);
  if (!plan) return { attributes, career: career.background?.name ?? actor.system.career };
  const skills = plan.skills.flatMap(({ kind, key, training }) =>
    kind === "standard" && isStandardSkill(key) && training
      ? [[key, { training: actor.system._source.skills[key].training + training }]]
      : [],
  );
  const backgrounds = { culture: culture.background?.name, career: career.background?.name };
  return { attributes, characteristics, skills: Object.fromEntries(skills), ...backgrounds };
}

const SPARE = "spare";

/** Whoever has taken a proficiency keeps the points that are left, once in their life. */
function sparePoints(actor: Actor, build: Build): object {
  const points = inPlay(PROFICIENCIES) && build.proficiencies.length ? pointsLeft(build) : 0;
  return points > 0 && !(SPARE in actor.system.log) ? lineChange(actor, SPARE, { kind: "spare", points }) : {};
}

/** Safe to repeat: no Item is made or added to twice, and the actor's own changes go with the clearing of the draft. */
export async function finishBuild(actor: Actor): Promise<void> {
  const build = buildOf(actor);
  if (!build.confirmedBy) return;
  const plan = inPlay(PERCENTILE) ? planOf(build, await skillCatalogue()) : undefined;
  const fresh: object[] = [];
  const changed: object[] = [];
  const styles = modelsOf(CombatStyleModel, actor.items).map(({ weapons }) => weapons);
  for (const { type, name, known, system } of await itemsOf(build, plan)) {
    const held = heldItem(actor, type, known?.key ?? keyOf(name), system.speciality);
    const addition = held && additionTo(held, system, build);
    if (addition) changed.push({ _id: held.id, system: addition });
    else if (!held) fresh.push(known ? copyOf(known.parent, system) : { type, name, system });
    if (!held && system.weapons) styles.push(system.weapons);
  }
  fresh.push(...(await gearFor(await careerGear(build), styles, [...actor.items])));
  await create("Item", fresh, actor);
  if (changed.length) await saved(actor.updateEmbeddedDocuments("Item", changed));
  if (!actor.system.draft) return;
  const changes = foundry.utils.flattenObject({ system: { ...changesTo(actor, plan), draft: "" } });
  await update(actor, { ...changes, ...sparePoints(actor, build) });
}

export async function finishInterruptedBuilds(actors: readonly Actor[]): Promise<void> {
  for (const actor of actors) if (buildOf(actor).confirmedBy === game.user.id) await finishBuild(actor);
}
