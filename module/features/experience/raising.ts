/** Buying the next level of a proficiency with points. */

import { Refusal } from "../../core/refusal.ts";
import { nameOf, requireOwner } from "../../core/secrecy.ts";
import { phrase, signed } from "../../core/text.ts";
import { costOfLevels } from "../../rules/building/levels.ts";
import { keyOf } from "../../rules/names.ts";
import { toRoman } from "../../rules/numerals.ts";
import type { ProficiencyModel } from "../proficiencies/index.ts";
import { announceFor } from "./announcing.ts";
import { labelled, writeLine } from "./log.ts";

/** `level` is the one that the user was offered, which another may have bought meanwhile. */
function refusalOf(actor: Actor, model: ProficiencyModel, level: number): Refusal | undefined {
  const { points } = actor.system.growth;
  const [needs, count] = [model.gaining.unmet?.(actor), costOfLevels(level - 1, level)];
  const values = { name: nameOf(actor), ability: model.label };
  if (level !== model.level + 1) return new Refusal("Forestalled", values);
  if (needs) return new Refusal("RequiresToRaise", { ...values, needs });
  return count > points ? new Refusal("LevelCost", { ...values, level: toRoman(level), count, points }) : undefined;
}

export async function raise(actor: Actor, model: ProficiencyModel, level: number): Promise<void> {
  requireOwner(actor);
  const ability = actor.system.abilities.find(({ item }) => item === model.parent);
  const refusal = refusalOf(actor, model, level);
  if (refusal) throw refusal;
  if (!ability) return;
  const { id, name } = ability;
  const [line, cost] = [foundry.utils.randomID(), costOfLevels(level - 1, level)];
  const subject = `${model.parent.type} ${keyOf(model.storedLabel)}`;
  if (
    !(await writeLine(actor, line, { kind: "raise", ability: id, ...labelled(name), subject, gain: 1, points: -cost }))
  )
    throw new Refusal("Forestalled", { name: nameOf(actor) });

  const rows = [
    { label: phrase("Advance.gained"), value: signed(1), actor: actor.uuid, line },
    { label: phrase("Advance.spent"), value: String(cost), secret: true },
    { label: name, value: toRoman(level), secret: true },
  ];
  await announceFor(actor, ability, "Growth.improves", { rows });
}
