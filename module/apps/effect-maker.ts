/** Makes the common Active Effects without a data path. */

import { assetPath, create } from "../foundry/documents.ts";
import { Refusal, wholeNumber } from "../foundry/refusal.ts";
import { attributes } from "../foundry/settings.ts";
import { byLabel, choices, t } from "../foundry/text.ts";
import { changeData } from "../foundry/versions.ts";
import { systemOf } from "../data/actor.ts";
import { catalogue } from "../data/catalogue.ts";
import { GROUPS, MODIFIER_KINDS, modifierKey } from "../data/modifiers.ts";
import { CHARACTERISTICS } from "../rules/percentile/characteristics.ts";
import { GRADES } from "../rules/percentile/grades.ts";
import { LIMITS } from "../rules/limits.ts";
import { STANDARD_KEYS } from "../rules/percentile/skills.ts";
import { input, select, type Option } from "./fields.ts";
import { ask } from "./prompt.ts";

const SKILL_GROUPS = ["percentile", "standard", "professional", "combatStyle", "passion"];

async function targetsFor(owner: Actor | Item) {
  const actor = owner instanceof Actor ? owner : owner.actor;
  const own = actor ? systemOf(actor).abilities.all : [];
  const options = (known: { reference: string; label: string }[]): Option[] =>
    [...new Map(known.map(({ reference, label }) => [reference, { value: reference, label }])).values()].sort(byLabel);
  const standard = STANDARD_KEYS.map((key) => ({ reference: key, label: t(`Skill.${key}`) }));
  const skills = options([
    ...standard,
    ...(await catalogue("professionalSkill")),
    ...own.filter(({ rules }) => rules === "percentile"),
  ]);
  const proficiencies = options([
    ...(await catalogue("proficiency")),
    ...own.filter(({ rules }) => rules === "proficiency"),
  ]);
  const groups = (ofSkills: boolean) =>
    Object.entries(GROUPS)
      .filter(([group]) => SKILL_GROUPS.includes(group) === ofSkills)
      .map(([group, value]) => ({ value, label: t(`Effect.group.${group}`) }));
  const scores = [
    ...CHARACTERISTICS.map((key) => ({ value: `system.characteristics.${key}`, label: t(`Characteristic.${key}`) })),
    ...attributes().map(({ key, label }) => ({ value: `system.attributes.${key}`, label })),
  ];
  const graded = [...groups(true), ...skills];
  return {
    skills,
    byKind: (kind: string) =>
      kind === "score"
        ? scores
        : kind === "bonus"
          ? [...groups(true), ...groups(false), ...skills, ...proficiencies]
          : graded,
  };
}

export async function makeEffect(owner: Actor | Item): Promise<void> {
  const { skills, byKind } = await targetsFor(owner);
  const targetIn = ({ kind, target }: { kind: string; target: string }) =>
    (byKind(kind).find(({ value }) => value === target) ?? byKind(kind)[0])?.value ?? "";

  ask({
    title: t("Effect.add"),
    values: { name: "", kind: "bonus", target: "", amount: "", grade: "hard", cap: "ride", limit: "" },
    form: (values) => {
      const { kind, cap } = values;
      const caps = [select("cap", t("Effect.cappedBy"), cap, skills, t("Effect.number"))];
      if (!cap) caps.push(input("number", "limit", t("Effect.number"), values.limit));
      const size =
        kind === "grade"
          ? select("grade", t("Roll.grade"), values.grade, choices("Grade", GRADES))
          : input("number", "amount", t("Effect.amount"), values.amount);
      return {
        fields: [
          input("text", "name", t("Sheet.name"), values.name, { autofocus: true }),
          select("kind", t("Effect.does"), kind, choices("Effect.kind", [...MODIFIER_KINDS, "score"])),
          select("target", t("Effect.target"), targetIn(values), byKind(kind)),
          ...(kind === "cap" ? caps : [size]),
        ],
        button: t("Effect.create"),
      };
    },
    submit: async (values) => {
      if (!values.name.trim()) throw new Refusal("NoName");
      const kind = MODIFIER_KINDS.find((known) => known === values.kind);
      const amount = () => wholeNumber(values.amount, t("Effect.amount"), -LIMITS.score, LIMITS.score);
      const cap = () => values.cap || wholeNumber(values.limit, t("Effect.number"), 0, LIMITS.rating);
      const value = String(kind === "grade" ? values.grade : kind === "cap" ? cap() : amount());
      const change = kind
        ? changeData(modifierKey(kind, targetIn(values)), "custom", value)
        : changeData(targetIn(values), "add", value);
      await create("ActiveEffect", [{ name: values.name, img: assetPath("effect"), ...change }], owner);
    },
  });
}
