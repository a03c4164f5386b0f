import { onFirstUse } from "../../core/load.ts";
import type { CheckForms, TermFields } from "../../core/rule-set.ts";
import { choices, percentage, say, t } from "../../core/text.ts";
import type { PercentileCheck } from "../../rules/percentile/check.ts";
import { GRADES } from "../../rules/percentile/grades.ts";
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

const pictures = onFirstUse(() => import("./pictures.ts"));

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
  pictures: async () => (await pictures()).PICTURES,
};
