/** The builder's steps for proficiencies, as its template shows them. */

import { catalogue } from "../../core/documents/catalogue.ts";
import { setting } from "../../core/settings.ts";
import { list, t, translated } from "../../core/text.ts";
import { input, select } from "../../core/windows/fields.ts";
import { costOfPicks, costOfScores, SCORE_RANGE } from "../../rules/building/index.ts";
import { toRoman } from "../../rules/numerals.ts";
import { proficiencyModifier } from "../../rules/proficiencies/proficiencies.ts";
import { attributes, proficiencyText, unmetRequirements, type ProficiencyModel } from "../proficiencies/index.ts";
import type { Build } from "./building.ts";
import { careerOf, pointsLeft, scoresIn } from "./proficiency-points.ts";
import { backgroundPicker } from "./steps.ts";

function tally(left: number, of: number) {
  return { text: t("Build.pointsLeftOf", { points: left, of }), isOver: left < 0 };
}

async function careerStep(build: Build) {
  const career = await careerOf(build);
  const { proficiencies = [], gear = [] } = career ?? {};
  return {
    picker: backgroundPicker("career", build, await catalogue("career")),
    notes: [
      proficiencies.length > 0 &&
        t("Build.suggests", { names: list(proficiencies.map((name) => translated("proficiency", name))) }),
      gear.length > 0 &&
        t("Build.gives", { names: list(gear.map((name) => translated("armour", translated("weapon", name)))) }),
    ].filter(Boolean),
    typos: await career?.typos("proficiencies", "gear"),
  };
}

function attributeStep(build: Build) {
  const scores = scoresIn(build);
  const left = setting("attributePoints") - costOfScores(Object.values(scores));
  const isInRange = (score = 0) => score >= SCORE_RANGE.min && score <= SCORE_RANGE.max;
  const strays = attributes().filter(({ key }) => !isInRange(scores[key]));
  return {
    tally: tally(left, setting("attributePoints")),
    fields: attributes().map(({ key, label }) => input("number", `attributes.${key}`, label, scores[key])),
    problems: [
      ...strays.map(({ label }) => t("Build.problem.scoreRange", { name: label, ...SCORE_RANGE })),
      ...(left < 0 ? [t("Build.problem.attributesOverspent", { points: -left })] : []),
    ],
  };
}

function learntIn(build: Build, models: readonly ProficiencyModel[]) {
  const scores = scoresIn(build);
  return build.proficiencies.flatMap(({ key: name, level }) => {
    const model = models.find(({ storedLabel }) => storedLabel === name);
    if (!model) return [];
    const { key, reference, label, category, attribute } = model;
    const strength = proficiencyModifier({ level, category, score: scores[attribute] });
    return { model, level, strength, id: label, key, reference, label };
  });
}

/** One that has been deleted from the world keeps its row, so that its points can be had back. */
function rowsOf(build: Build, learnt: ReturnType<typeof learntIn>) {
  return build.proficiencies.map((pick, index) => {
    const known = learnt.find(({ model }) => model.storedLabel === pick.key);
    const total = known && proficiencyText(known);
    return { index, label: known?.label ?? pick.key, level: toRoman(pick.level), cost: costOfPicks([pick]), total };
  });
}

/** Where these steps are `alone` in the builder, they ask for the career, and for at least one proficiency. */
export async function proficiencySteps(build: Build, { alone }: { alone: boolean }) {
  const models = await catalogue("proficiency");
  const [learnt, scores, left] = [learntIn(build, models), attributeStep(build), pointsLeft(build)];
  const open = models.filter((model) => learnt.every((known) => known.model !== model));
  const rows = rowsOf(build, learnt);
  const unmet = learnt.flatMap(({ model, label }) => {
    const needs = unmetRequirements(model, learnt);
    return needs ? t("Build.problem.requires", { name: label, needs }) : [];
  });
  return {
    career: alone && (await careerStep(build)),
    scores,
    tally: tally(left, setting("proficiencyPoints")),
    rows,
    learn: select(
      "learn",
      t("Build.learn"),
      "",
      open.map(({ storedLabel, label }) => ({ value: storedLabel, label })),
      "…",
    ),
    problems: [
      ...rows.filter(({ total }) => !total).map(({ label }) => t("Build.unknown.proficiencies", { name: label })),
      ...(left < 0 ? [t("Build.problem.proficienciesOverspent", { points: -left })] : []),
      ...(alone && !learnt.length ? [t("Build.problem.noProficiency")] : []),
      // The GM may allow any scores, and override a requirement.
      ...(game.user.isGM ? [] : [...scores.problems, ...unmet]),
    ],
  };
}
