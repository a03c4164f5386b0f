/** Makes the common Active Effects without a data path. */

import { changeData } from "../../foundry/versions.ts";
import { LIMITS } from "../../rules/limits.ts";
import { abilitiesIn } from "../abilities/lookup.ts";
import { MODIFIER_KINDS, modifierKey } from "../abilities/modifiers.ts";
import { isKnackActor } from "../documents/actors.ts";
import { create } from "../documents/writes.ts";
import { featuresInPlay, ruleSetsInPlay } from "../features.ts";
import { Refusal, wholeNumber } from "../refusal.ts";
import { assetPath } from "../templates.ts";
import { byLabel, choices, t, type Option } from "../text.ts";
import { input, select, soughtOptions } from "../windows/fields.ts";
import { ask } from "../windows/prompt.ts";

/** What each kind of effect can aim at, in the rule sets that the world uses. */
async function targetsFor(owner: Actor | Item) {
  const actor = owner instanceof Actor ? owner : owner.actor;
  const sets = await Promise.all(
    ruleSetsInPlay().map(async (rules) => {
      const all = [...(await rules.abilities.known()), ...(isKnackActor(actor) ? abilitiesIn(actor, rules) : [])];
      const abilities = [...new Map(all.map((ability) => [ability.reference, ability])).values()].sort(byLabel);
      return { ...rules.abilities.effects, abilities };
    }),
  );
  const figures = featuresInPlay()
    .flatMap(({ effectTargets }) => effectTargets?.(isKnackActor(actor) ? actor : undefined) ?? [])
    .filter(({ isHidden }) => !isHidden);
  const taking = (kind: string) => sets.filter(({ kinds }) => kinds.includes(kind));
  return {
    kinds: [...MODIFIER_KINDS.filter((kind) => taking(kind).length), "score"],
    grades: sets.flatMap(({ grades }) => grades?.() ?? []),
    caps: taking("cap").flatMap(({ abilities }) =>
      abilities.map(({ reference, label }) => ({ value: reference, label })),
    ),
    byKind: (kind: string): Option[] =>
      kind === "score"
        ? sets.flatMap(({ scores }) => scores())
        : [
            ...taking(kind).flatMap(({ groups }) => groups()),
            ...(kind === "bonus" ? figures : []),
            ...soughtOptions(taking(kind).flatMap(({ abilities }) => abilities)),
          ],
  };
}

export async function makeEffect(owner: Actor | Item): Promise<void> {
  const { kinds, grades, caps, byKind } = await targetsFor(owner);
  const targetIn = ({ kind, target }: { kind: string; target: string }) =>
    (byKind(kind).find(({ value }) => value === target) ?? byKind(kind)[0])?.value ?? "";

  ask({
    title: t("Effect.add"),
    values: { name: "", kind: "bonus", target: "", amount: "", grade: "hard", cap: "ride", limit: "" },
    form: (values) => {
      const { kind, cap } = values;
      const capFields = [select("cap", t("Effect.cappedBy"), cap, caps, t("Effect.number"))];
      if (!cap) capFields.push(input("number", "limit", t("Effect.number"), values.limit));
      const size =
        kind === "grade"
          ? select("grade", t("Roll.grade"), values.grade, grades)
          : input("number", "amount", t("Effect.amount"), values.amount);
      return {
        fields: [
          input("text", "name", t("Sheet.name"), values.name, { autofocus: true }),
          select("kind", t("Effect.does"), kind, choices("Effect.kind", kinds)),
          select("target", t("Effect.target"), targetIn(values), byKind(kind)),
          ...(kind === "cap" ? capFields : [size]),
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
