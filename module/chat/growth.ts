/** Experience Rolls and changes of heart. Each is one entry in the actor's log, written before it is announced. */

import { nameOf, saved, update } from "../foundry/documents.ts";
import { Refusal, requireGM } from "../foundry/refusal.ts";
import { signed, t } from "../foundry/text.ts";
import type { Skill } from "../data/abilities.ts";
import { requireOwner, systemOf } from "../data/actor.ts";
import { requireNew } from "../data/gaining.ts";
import { ItemModel } from "../data/items.ts";
import { logEntry, markUndone } from "../data/log.ts";
import { adjustmentFor } from "../data/pools.ts";
import { rollDice } from "../dice/rolls.ts";
import { experienceModifier } from "../rules/percentile/characteristics.ts";
import { experienceGain } from "../rules/percentile/experience.ts";
import { keyOf, labelOf } from "../rules/names.ts";
import { report } from "./roll.ts";

/** Changes a whole party in one write. */
async function updateAll(actors: readonly Actor[], changes: (actor: Actor) => object): Promise<void> {
  requireGM();
  if (!actors.length) throw new Refusal("NoParty");
  await saved(Actor.implementation.updateDocuments(actors.map((actor) => ({ _id: actor.id, ...changes(actor) }))));
}

function rollsAwarded(actor: Actor, count: number): number {
  return Math.max(0, count + experienceModifier(systemOf(actor)._source.characteristics.cha));
}

export async function award(actors: readonly Actor[], count: number): Promise<void> {
  await updateAll(actors, (actor) => {
    const number = Math.max(0, ...Object.values(systemOf(actor).log).map((entry) => entry.award)) + 1;
    return logEntry(actor, `award-${number}`, { kind: "award", award: number, rolls: rollsAwarded(actor, count) });
  });
  await report(
    t("Growth.awarded"),
    actors.map((actor) => ({ label: actor.name, value: String(rollsAwarded(actor, count)) })),
  );
}

export function refillLuck(actors: readonly Actor[]): Promise<void> {
  return updateAll(actors, (actor) => {
    const { luck } = systemOf(actor);
    return { "system.luck.adjustment": adjustmentFor(luck, luck.max) };
  });
}

export async function improve(actor: Actor, { id, label, unaided: rating }: Skill): Promise<void> {
  requireOwner(actor);
  const { growth, log, _source: stored } = systemOf(actor);
  const noRolls = new Refusal("NoRolls", { name: nameOf(actor) });
  if (growth.rolls < 1) throw noRolls;
  if (growth.improved.has(id)) throw new Refusal("Improved", { ability: label });

  const { int } = stored.characteristics;
  const [d100, d4] = [await rollDice("1d100"), await rollDice("1d4")];
  const gain = experienceGain({ d100: d100.total, d4: d4.total, int, rating });
  // Two owners who improve the same skill at once arrive at the same key, and so spend one roll.
  const stem = `${id}-${growth.award}-`;
  const key = stem + Object.keys(log).filter((known) => known.startsWith(stem)).length;
  await update(actor, logEntry(actor, key, { kind: "improve", ability: id, label, gain, rolls: -1 }));
  if (systemOf(actor).growth.rolls < 0) {
    await update(actor, markUndone(key));
    throw noRolls;
  }
  const rows = [
    { label: t("Growth.test", { die: d100.total, int, rating }), value: String(d100.total + int) },
    { label: gain > 1 ? t("Growth.larger", { die: d4.total }) : t("Growth.smaller"), value: signed(gain) },
    { label, value: `${rating + gain}%` },
  ];
  await report(t("Growth.improves", { ability: label }), rows, gain > 1 ? [d100, d4] : [d100], actor);
}

/** `direction` is 1 to deepen and −1 to wane, by 1d10 + `bonus`. A passion stops at 0. */
export async function shiftPassion(
  actor: Actor,
  { id, label, unaided }: Skill,
  direction: number,
  bonus: number,
): Promise<void> {
  requireOwner(actor);
  const dice = await rollDice(bonus ? `1d10 + ${bonus}` : "1d10");
  const gain = Math.max(-Math.max(0, unaided), direction * dice.total);
  await update(actor, logEntry(actor, foundry.utils.randomID(), { kind: "shift", ability: id, label, gain }));
  const rows = [
    { label: dice.formula, value: signed(gain) },
    { label, value: `${unaided + gain}%` },
  ];
  await report(t(direction > 0 ? "Passion.deepens" : "Passion.wanes", { ability: label }), rows, [dice], actor);
}

/** Love turns to hate at the same rating. */
export async function reversePassion(actor: Actor, { id, label, item }: Skill, name: string): Promise<void> {
  requireOwner(actor);
  if (!keyOf(name)) throw new Refusal("NoName");
  if (!(item?.system instanceof ItemModel)) return;
  requireNew(actor, item.type, name.trim(), item.system.speciality);
  const before = JSON.stringify({ name: item.name, "system.key": item.system.key });
  const now = labelOf(name.trim(), item.system.speciality);
  await update(item, { name: name.trim(), "system.key": keyOf(name) });
  await update(
    actor,
    logEntry(actor, foundry.utils.randomID(), { kind: "reverse", ability: id, label: `${label} → ${now}`, before }),
  );
}
