/** The builder's steps for percentile skills, as its template shows them. */

import { byLabel, captioned, choices, list, signed, t, translated, typeLabel } from "../../core/text.ts";
import { input, select, type Field } from "../../core/windows/fields.ts";
import {
  PASSION_BASES,
  PASSION_BONUSES,
  POOL_KEYS,
  POOLS,
  professionalOffer,
  type Catalogue,
  type Plan,
  type Problem,
} from "../../rules/building/index.ts";
import { labelOf } from "../../rules/names.ts";
import { CHARACTERISTICS } from "../../rules/percentile/characteristics.ts";
import type { BackgroundModel } from "./background.ts";
import type { Build } from "./building.ts";
import { skillName } from "./lists.ts";

const skillLabel = (label: string) => translated("professionalSkill", label);

function problemText({ reason, subject = "" }: Problem, { left }: Plan): string {
  const pool = POOL_KEYS.find((key) => key === subject && (reason === "overspent" || reason === "unspent"));
  const name = pool
    ? t(`Build.pool.${pool}`)
    : reason === "outOfRange"
      ? t(`Characteristic.${subject}`)
      : skillLabel(subject);
  return t(`Build.problem.${reason}`, { name, points: Math.abs(left[pool ?? "characteristics"]) });
}

/** The choice of a culture or a career. One that has been deleted since it was chosen stays on the list. */
export function backgroundPicker(pool: "culture" | "career", build: Build, models: readonly BackgroundModel[]): Field {
  const chosen = build[pool].background?.name;
  const options = models.map(({ storedLabel, label }) => ({ value: storedLabel, label }));
  if (chosen && options.every(({ value }) => value !== chosen)) options.push({ value: chosen, label: chosen });
  return select(`${pool}.background`, typeLabel("Item", pool), chosen, options, "…");
}

async function backgroundStep(pool: "culture" | "career", build: Build, known: Catalogue, models: BackgroundModel[]) {
  const { background, chosen, professional, styles } = build[pool];
  const picker = backgroundPicker(pool, build, models);
  const title = picker.label;
  if (!background) return { title, picker };
  return {
    title,
    picker,
    standard: t("Build.trains", { skills: list(background.standard.map(skillName)) }),
    typos: await models
      .find(({ storedLabel }) => storedLabel === background.name)
      ?.typos("standard", "professional", "gear"),
    choices: background.choices.map(({ count, keys }) => ({
      legend: t("Build.choose", { count }),
      fields: keys.map((key) => input("checkbox", `${pool}.choose.${key}`, skillName(key), chosen.includes(key))),
    })),
    professional: background.professional.map((label, option) =>
      input(
        "checkbox",
        `${pool}.take.${option}`,
        skillLabel(label),
        professional.some((pick) => pick.option === option),
      ),
    ),
    names: [
      ...professional.flatMap(({ option, speciality }, index) => {
        const name = background.professional[option] ?? "";
        return professionalOffer(name, "", known)?.incomplete
          ? input(
              "text",
              `${pool}.professional.${index}.speciality`,
              t("Build.specialityOf", { name: skillLabel(name) }),
              speciality,
            )
          : [];
      }),
      ...Array.from({ length: background.combatStyles }, (_, slot) =>
        input("text", `${pool}.styles.${slot}`, t("Build.style"), styles[slot] ?? "", {
          hint: t("Skill.combat-style"),
        }),
      ),
    ],
  };
}

export async function percentileSteps(
  build: Build,
  plan: Plan,
  known: Catalogue,
  backgrounds: Record<"culture" | "career", BackgroundModel[]>,
) {
  const { method, characteristics } = build;
  const rated = (name: string, speciality: string) =>
    plan.passions.find((passion) => passion.name === name.trim() && passion.speciality === speciality.trim())?.rating;
  return {
    method: select(
      "method",
      t("Build.methodLabel"),
      method,
      choices("Build.method", method === "roll" ? ["roll", "points", "typed"] : ["points", "typed"]),
    ),
    scoresLeft: method === "points" && t("Build.left", { points: plan.left.characteristics }),
    scores: CHARACTERISTICS.map((key) => ({
      ...input("number", `characteristics.${key}`, t(`Characteristic.${key}`), characteristics[key]),
      readonly: method === "roll",
    })),
    backgrounds: await Promise.all(
      (["culture", "career"] as const).map((pool) => backgroundStep(pool, build, known, backgrounds[pool])),
    ),
    pools: POOL_KEYS.map((pool) => ({
      label: t(`Build.pool.${pool}`),
      left: plan.left[pool],
      of: POOLS[pool],
      isOver: plan.left[pool] < 0,
    })),
    skills: plan.skills
      .map(({ kind, name, speciality, reference, pools, points, rating }) => {
        const label = kind === "standard" ? skillName(name) : skillLabel(labelOf(name, speciality));
        const cells = POOL_KEYS.map(
          (pool) =>
            pools.includes(pool) && {
              name: `${pool === "bonus" ? pool : `${pool}.points`}.${reference}`,
              value: points[pool] || "",
              label: captioned(label, t(`Build.pool.${pool}`)),
            },
        );
        const kept = build.kept?.[reference];
        return { label, reference, rating, cells, kept: kept && t("Build.kept", { points: signed(kept) }) };
      })
      .sort(byLabel),
    passions: build.passions.map(({ name, speciality, object }, index) => ({
      legend: t("Build.passion", { number: index + 1, bonus: PASSION_BONUSES[index] ?? 0 }),
      rating: rated(name, speciality),
      fields: [
        input("text", `passions.${index}.name`, t("Build.feeling"), name, { hint: t("Build.feelingHint") }),
        input("text", `passions.${index}.speciality`, t("Gain.object"), speciality),
        select(
          `passions.${index}.object`,
          t("Build.objectKind"),
          object,
          choices("Build.object", Object.keys(PASSION_BASES)),
        ),
      ],
    })),
    problems: plan.problems.map((problem) => problemText(problem, plan)),
  };
}
