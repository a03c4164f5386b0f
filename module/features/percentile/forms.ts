import type { Chart, CheckForms, TermFields } from "../../core/rule-set.ts";
import { choices, percentage, say, t } from "../../core/text.ts";
import { select } from "../../core/windows/fields.ts";
import { D100, levelOfSuccess, succeeds } from "../../rules/levels.ts";
import type { PercentileCheck } from "../../rules/percentile/check.ts";
import { GRADES, gradeSkill, isGrade, METHODS } from "../../rules/percentile/grades.ts";
import { skillsOf, type Skill } from "./skills.ts";

function fields({ ability, actor }: { ability?: Skill; actor?: Actor }): TermFields {
  const skills = actor ? skillsOf(actor).filter(({ id }) => id !== ability?.id) : [];
  const passions = skills
    .filter(({ kind }) => kind === "passion")
    .map(({ reference, label, rating }) => ({ value: reference, label: `${label} ${percentage(rating)}` }));
  const none = { value: "", label: t("Roll.none") };
  const stacks = [-2, -1, 1, 2, 3].map((by) => ({
    value: String(by),
    label: t(by > 0 ? "Step.harder" : "Step.easier", { from: Math.abs(by) }),
  }));
  return {
    grade: { options: [{ value: "", label: t("Roll.ungraded") }, ...choices("Grade", GRADES)] },
    cap: { type: "text", suggestions: skills.map(({ label }) => label).sort(), hint: t("Roll.capHint") },
    passion: actor ? passions.length > 0 && { options: [none, ...passions] } : { type: "text" },
    harder: { options: [none, ...stacks] },
  };
}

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

export const FORMS: CheckForms<Skill, PercentileCheck> = {
  usual: {
    seat: ["grade", "cap", "passion"],
    request: ["grade"],
    dialog: ["cap", "passion", "harder"],
    fight: ["grade", "passion", "cap", "harder"],
  },
  fields,
  standing: ({ standing }) =>
    standing.map(({ id, source, grade }) => ({
      id,
      name: say(source),
      label: t("Step.standing", { source: say(source), grade: t(`Grade.${grade}`) }),
    })),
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
