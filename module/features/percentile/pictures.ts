import type { Chart, CheckPictures } from "../../core/rule-set.ts";
import { choices, t } from "../../core/text.ts";
import { select } from "../../core/windows/fields.ts";
import { D100, levelOfSuccess, succeeds } from "../../rules/levels.ts";
import type { PercentileCheck } from "../../rules/percentile/check.ts";
import { GRADES, gradeSkill, isGrade, METHODS } from "../../rules/percentile/grades.ts";
import type { Skill } from "./skills.ts";

function chart(choice = "hard"): Chart {
  const grades = isGrade(choice) ? [choice] : [];
  return {
    title: t("Odds.methods"),
    axis: t("Odds.rating"),
    field: select("", t("Roll.grade"), choice, choices("Grade", GRADES.slice(1, -1))),
    xs: Array.from({ length: 141 }, (_, rating) => rating),
    step: 20,
    label: String,
    series: METHODS.map((method) => ({
      name: t(`Odds.${method}`),
      chance(rating) {
        const { value } = gradeSkill({ rating, method, grades });
        return D100.filter((die) => succeeds(levelOfSuccess(die, value ?? 0))).length / D100.length;
      },
    })),
  };
}

export const PICTURES: CheckPictures<Skill, PercentileCheck> = {
  dialog({ situation, isOpposed, valueWith }) {
    const rungs = GRADES.filter((grade) => !isOpposed || grade !== "automatic").map((grade) => ({
      terms: JSON.stringify({ grade }),
      label: t(`Grade.${grade}`),
      value: valueWith({ grade }),
      isChosen: grade === situation.grade,
    }));
    return { caption: t("Roll.under"), showsOdds: true, picture: { rungs: rungs.filter(({ value }) => value) } };
  },
  template: "percentile/ladder",
  chart,
};
