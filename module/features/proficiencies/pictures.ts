import type { Chart, CheckPictures } from "../../core/rule-set.ts";
import { captioned, percent, signed, t } from "../../core/text.ts";
import { select } from "../../core/windows/fields.ts";
import { taskOf, type ProficiencyCheck } from "../../rules/proficiencies/check.ts";
import {
  DEFAULT_TARGET,
  DICE,
  proficiencyChance,
  proficiencyOutcome,
  RESULTS,
} from "../../rules/proficiencies/proficiencies.ts";
import type { Proficiency } from "./proficiencies.ts";

/** How often the dice show each result, and what it would mean. */
function curveOf(check: ProficiencyCheck) {
  const task = taskOf(check);
  const results = RESULTS[task.dice];
  const needed = task.target - task.modifier;
  const bars = [...new Set(results)].map((die) => {
    const chance = results.filter((result) => result === die).length / results.length;
    const level = proficiencyOutcome(die, task);
    return {
      die,
      level,
      height: chance * 1000,
      title: captioned(String(die), percent(chance)),
      isTarget: die === needed,
    };
  });
  return { bars, label: t("Roll.curve", { dice: task.dice, needed }) };
}

function chart(target = String(DEFAULT_TARGET)): Chart {
  const targets = ["10", "15", "20"].map((value) => ({ value, label: value }));
  return {
    title: t("Odds.dice"),
    axis: t("Roll.modifier"),
    field: select("", t("Roll.target"), target, targets),
    xs: Array.from({ length: 22 }, (_, index) => index - 6),
    step: 3,
    label: signed,
    series: DICE.map((dice) => ({
      name: dice,
      chance: (modifier) => proficiencyChance({ modifier, target: Number(target), dice }),
    })),
  };
}

export const PICTURES: CheckPictures<Proficiency, ProficiencyCheck> = {
  dialog: ({ check, isOpposed }) =>
    isOpposed
      ? { caption: t("Roll.highest"), showsOdds: false }
      : {
          caption: t("Roll.against", { dice: check.dice, target: check.target }),
          showsOdds: true,
          picture: curveOf(check),
        },
  template: "proficiencies/curve",
  chart,
};
