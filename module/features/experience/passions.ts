/** Changes of heart. */

import { modelOf } from "../../core/documents/item-model.ts";
import { isShipped } from "../../core/documents/shipped.ts";
import { storedNameOf } from "../../core/documents/typed-names.ts";
import { update } from "../../core/documents/writes.ts";
import { Refusal } from "../../core/refusal.ts";
import { rollDice } from "../../core/rolls/check-roll.ts";
import { nameOf, requireOwner } from "../../core/secrecy.ts";
import { captioned, choices, signed, t } from "../../core/text.ts";
import { input, select } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import { keyOf, labelOf } from "../../rules/names.ts";
import { PASSION_SHIFTS } from "../../rules/percentile/experience.ts";
import { skillsOf, type Skill } from "../percentile/index.ts";
import { announceFor } from "./announcing.ts";
import { identityFor } from "./gaining.ts";
import { labelled, undoLine, writeLine } from "./log.ts";

/** `direction` is 1 to deepen and −1 to wane, by 1d10 + `bonus`. A passion stops at 0. */
async function shift(actor: Actor, passion: Skill, direction: number, bonus: number): Promise<void> {
  const { id, name, unaided } = passion;
  const dice = await rollDice(bonus ? `1d10 + ${bonus}` : "1d10");
  const gain = Math.max(-Math.max(0, unaided), direction * dice.total);
  const line = foundry.utils.randomID();
  if (!(await writeLine(actor, line, { kind: "shift", ability: id, ...labelled(name), gain })))
    throw new Refusal("Vetoed");
  // A change that is cut short at 0 tells the rating.
  const isSecret = Math.abs(gain) < dice.total;
  const rows = [
    { label: { text: dice.formula }, value: signed(gain), secret: isSecret, actor: actor.uuid, line },
    { label: name, value: `${unaided + gain}%`, secret: true },
  ];
  await announceFor(actor, passion, direction > 0 ? "Passion.deepens" : "Passion.wanes", { rows, rolls: [dice] });
}

/** Love turns to hate at the same rating. */
async function reverse(actor: Actor, { id, item }: Skill, typed: string): Promise<void> {
  const model = modelOf(item);
  const name = isShipped(item) ? storedNameOf("passion", typed) : typed;
  if (!keyOf(name)) throw new Refusal("NoName");
  if (!item || !model) return;
  const identity = identityFor(actor, item.type, { name, speciality: model.speciality });
  const before = JSON.stringify({ name: item.name, system: { key: model.key, specialityKey: model.specialityKey } });
  const line = foundry.utils.randomID();
  await writeLine(actor, line, {
    kind: "reverse",
    ability: id,
    ...labelled({ ...model.storedName, text: `${model.storedLabel} → ${labelOf(name, model.speciality)}` }),
    before,
  });
  try {
    await update(item, { name, system: identity });
  } catch (error) {
    await undoLine(actor, line);
    throw error;
  }
}

export function changePassion(actor: Actor, id: string): void {
  const passion = () => skillsOf(actor).find((skill) => skill.id === id);
  const { label = "", key } = passion() ?? {};
  const sizes = Object.values(PASSION_SHIFTS).map((bonus) => ({
    value: String(bonus),
    label: bonus ? `1d10+${bonus}` : "1d10",
  }));
  const changes = choices("Passion.change", ["deepen", "wane", "reverse"]);
  ask({
    title: captioned(nameOf(actor), label),
    values: { change: "deepen", bonus: "0", name: t(key === "hate" ? "Passion.love" : "Passion.hate") },
    form: ({ change, bonus, name }) => ({
      fields: [
        { ...select("change", t("Passion.changeLabel"), change, changes), autofocus: true },
        change === "reverse"
          ? input("text", "name", t("Passion.becomes"), name)
          : select("bonus", t("Passion.by"), bonus, sizes),
      ],
      button: t(`Passion.change.${change}`),
    }),
    submit: ({ change, bonus, name }) => {
      requireOwner(actor);
      const skill = passion();
      if (!skill) return undefined;
      if (change === "reverse") return reverse(actor, skill, name.trim());
      return shift(actor, skill, change === "deepen" ? 1 : -1, Number(bonus));
    },
  });
}
