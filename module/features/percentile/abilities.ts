import { soughtOf } from "../../core/abilities/ability.ts";
import { catalogue } from "../../core/documents/catalogue.ts";
import { shownNames } from "../../core/documents/typed-names.ts";
import { unlessRefused } from "../../core/refusal.ts";
import type { AbilityRules } from "../../core/rule-set.ts";
import { choices, percentage, phrase, say, t } from "../../core/text.ts";
import { LIMITS } from "../../rules/limits.ts";
import { CHARACTERISTICS } from "../../rules/percentile/characteristics.ts";
import { GRADES } from "../../rules/percentile/grades.ts";
import { competence, STANDARD_KEYS } from "../../rules/percentile/skills.ts";
import { CHECKS } from "./checks.ts";
import { CombatStyleModel, ProfessionalModel } from "./items.ts";
import { basePhrase, GROUPS, isCombatStyle, PERCENTILE, workOutSkills, type Skill } from "./skills.ts";

async function known() {
  const standard = STANDARD_KEYS.map((key) => ({
    kind: "standard",
    key,
    reference: key,
    name: phrase(`Skill.${key}`),
  }));
  const professional = (await catalogue("professionalSkill")).map(({ key, reference, storedName }) => ({
    kind: "professional",
    key,
    reference,
    name: storedName,
  }));
  return [...standard, ...professional].map((skill) =>
    soughtOf({ ...skill, label: say(skill.name), ruleSet: PERCENTILE }),
  );
}

function row({ id, key, kind, item, base, rating, unaided, training }: Skill) {
  const model: unknown = item?.system;
  const gained = model instanceof ProfessionalModel && t(`Gained.${model.gained}`);
  return {
    hint:
      kind === "standard"
        ? t(`SkillUse.${key}`)
        : model instanceof CombatStyleModel
          ? shownNames("weapon", model.weapons)
          : "",
    detail: [gained, say(basePhrase(base))].filter(Boolean).join(" · "),
    band: t(`Competence.${competence(rating)}`),
    share: rating / 100,
    change: rating - Math.max(0, unaided),
    field: {
      name: item ? `items.${id}.system.training` : `system.skills.${key}.training`,
      value: training,
      text: "Sheet.trainingOf",
      min: -LIMITS.rating,
      max: LIMITS.rating,
    },
  };
}

export const ABILITIES: AbilityRules<Skill> = {
  kinds: [
    { kind: "standard" },
    { kind: "professional", type: "professionalSkill" },
    { kind: "combatStyle", type: "combatStyle" },
    { kind: "passion", type: "passion" },
  ],
  of: workOutSkills,
  known,
  standsIn: (skill, wanted) => wanted === "combat-style" && isCombatStyle(skill),
  text: ({ rating }) => percentage(rating),
  present(actor, skill) {
    const check = unlessRefused(() => CHECKS.build(actor, skill, {}));
    const value = check ? CHECKS.value(check) : skill.rating;
    if (value !== null) return { text: percentage(value), strength: value };
    return check && CHECKS.obstacle(check)
      ? { text: t("Grade.hopeless"), strength: -1 }
      : { text: t("Grade.automatic"), strength: Infinity };
  },
  row,
  scores: ({ system }) =>
    CHARACTERISTICS.map((key) => ({
      name: `system.characteristics.${key}`,
      label: t(`Characteristic.${key}`),
      value: system._source.characteristics[key],
      now: system.characteristics[key],
    })),
  effects: {
    kinds: ["bonus", "grade", "cap"],
    groups: () => Object.entries(GROUPS).map(([group, value]) => ({ value, label: t(`Effect.group.${group}`) })),
    scores: () =>
      CHARACTERISTICS.map((key) => ({ value: `system.characteristics.${key}`, label: t(`Characteristic.${key}`) })),
    grades: () => choices("Grade", GRADES),
  },
};
