import { onFirstUse } from "../../core/load.ts";
import type { CheckForms, TermFields } from "../../core/rule-set.ts";
import { choices, t } from "../../core/text.ts";
import { STANCES, type ProficiencyCheck } from "../../rules/proficiencies/check.ts";
import { isAttributeRoll } from "../../rules/proficiencies/proficiencies.ts";
import { attributes } from "./attributes.ts";
import type { Proficiency } from "./proficiencies.ts";

function fields({ ability }: { ability?: Proficiency }): TermFields {
  const { category, target, stance } = ability?.definition ?? {};
  const usual = { value: "", label: t("Roll.usual") };
  const scores = attributes().map(({ key, label }) => ({ value: key, label }));
  const stances = choices("Stance", STANCES);
  return {
    stance: (!ability || category === "martial") && {
      options: [
        { ...usual, ...(stance && { label: t("Roll.usualIs", { usual: t(`Stance.${stance}`) }) }) },
        ...stances,
      ],
    },
    target: { type: "number", hint: String(target ?? usual.label) },
    modifier: { type: "number", hint: "0" },
    attribute: category !== "martial" &&
      !isAttributeRoll(category) && { options: [usual, ...scores, { value: "none", label: t("Roll.none") }] },
    requires: !isAttributeRoll(category) && { type: "text", hint: t("Roll.none") },
  };
}

const pictures = onFirstUse(() => import("./pictures.ts"));

export const FORMS: CheckForms<Proficiency, ProficiencyCheck> = {
  usual: {
    seat: ["stance", "modifier"],
    request: ["target", "requires"],
    dialog: ["stance", "target", "modifier", "attribute", "requires"],
    fight: ["modifier"],
  },
  fields,
  pictures: async () => (await pictures()).PICTURES,
};
