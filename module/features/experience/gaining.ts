/** How an actor comes by an Item, whether it was dropped on the sheet or picked from a list. */

import { copyOf } from "../../core/documents/catalogue.ts";
import type { Gaining, ItemModel } from "../../core/documents/item-model.ts";
import { itemName } from "../../core/documents/shipped.ts";
import { create, update } from "../../core/documents/writes.ts";
import { gathered } from "../../core/features.ts";
import { Refusal } from "../../core/refusal.ts";
import { nameOf, requireOwner } from "../../core/secrecy.ts";
import { setting } from "../../core/settings.ts";
import { say } from "../../core/text.ts";
import { costOfLevels } from "../../rules/building/levels.ts";
import { freeKey, keyOf, labelOf, referenceOf } from "../../rules/names.ts";
import { toRoman } from "../../rules/numerals.ts";
import { STUDY_COST } from "../../rules/percentile/experience.ts";
import type { Phrase } from "../../rules/steps.ts";
import { modelsOfType } from "./held.ts";
import { labelled, undoLine, unfinishedStudies, writeLine } from "./log.ts";

declare module "../../core/settings.ts" {
  interface Settings {
    freeSkills: boolean;
  }
}

type Purse = NonNullable<Gaining["paidWith"]>;

/** For each way to pay: its line in the log, its cost, and what the Item starts as. */
export const STUDIES = {
  rolls: { kind: "study", cost: STUDY_COST, start: { gained: "study", training: 0 } },
  points: { kind: "learn", cost: costOfLevels(0, 1), start: { level: 1 } },
} as const;

export function gainingOf(type: string): Gaining | undefined {
  return gathered(({ items }) => items)[type]?.GAINING;
}

export function studiedTypes(): string[] {
  return Object.keys(gathered(({ items }) => items)).filter((type) => gainingOf(type)?.paidWith === "rolls");
}

/** What an Item of a type has to be paid with, if anything. The GM's drop is permission. */
export function purseFor(type: string, isGift = game.user.isGM): Purse | undefined {
  return isGift || setting("freeSkills") ? undefined : gainingOf(type)?.paidWith;
}

/**
 * The keys for something that an actor is to hold. Nobody holds two of one name. A name that was given up is free
 * again, while its keys stay with what was renamed.
 */
export function identityFor(
  actor: Actor,
  type: string,
  { name, speciality = "", key = keyOf(name) }: { name: string; speciality?: string; key?: string },
): { key: string; specialityKey: string } {
  const held = modelsOfType(actor, type);
  const ability = labelOf(name, speciality);
  const same = held.find(({ label, storedLabel }) => [label, storedLabel].map(keyOf).includes(keyOf(ability)));
  if (same) throw new Refusal("AlreadyHas", { name: nameOf(actor), ability: same.label });
  const isTaken = (reference: string) => held.some((model) => model.reference === reference);
  if (!speciality) return { key: freeKey(key, isTaken), specialityKey: "" };
  const own = freeKey(keyOf(speciality), (free) => isTaken(referenceOf(key, free)));
  return { key, specialityKey: own === keyOf(speciality) ? "" : own };
}

/** Makes the Item that a study has paid for. From then on its line stands by itself, so deleting it refunds nothing. */
async function finishStudy(actor: Actor, id: string, data: object): Promise<Item | undefined> {
  const item = actor.items.get(id) ?? (await create("Item", [data], actor))[0];
  if (item) await update(actor, { [`system.log.${id}`]: { ability: "", before: "" } });
  return item;
}

export async function finishStudies(actor: Actor): Promise<void> {
  for (const { key, before } of unfinishedStudies(actor)) await finishStudy(actor, key, JSON.parse(before));
}

/** Why an actor cannot pay for a study, if they cannot. */
function shortfall(actor: Actor, purse: Purse, ability: string): Refusal | undefined {
  const { rolls, points } = actor.system.growth;
  const values = { name: nameOf(actor), ability, cost: STUDIES[purse].cost };
  if (actor.system.growth[purse] >= values.cost) return undefined;
  return purse === "rolls"
    ? new Refusal("StudyCost", { ...values, rolls })
    : new Refusal("LevelCost", { ...values, level: toRoman(1), count: values.cost, points });
}

async function study(actor: Actor, item: Item, identity: object, name: Phrase, purse: Purse) {
  const [named, ability] = [labelled(name), say(name)];
  const paid = unfinishedStudies(actor).find(({ label }) => label === named.label);
  if (paid) return finishStudy(actor, paid.key, JSON.parse(paid.before));
  const { kind, cost, start } = STUDIES[purse];
  const data = copyOf(item, { ...identity, ...start, gains: {} });
  const line = { kind, ability: data._id, ...named, subject: `${item.type} ${keyOf(named.label)}`, [purse]: -cost };
  const isPaid =
    !shortfall(actor, purse, ability) && (await writeLine(actor, data._id, { ...line, before: JSON.stringify(data) }));
  if (!isPaid) throw shortfall(actor, purse, ability) ?? new Refusal("Forestalled", { name: nameOf(actor) });
  try {
    return await finishStudy(actor, data._id, data);
  } finally {
    if (!actor.items.has(data._id)) await undoLine(actor, data._id);
  }
}

/** A gift, which only a GM makes, is free and gets past unmet requirements. */
export async function gain(
  actor: Actor,
  model: ItemModel,
  typed = model.speciality,
  isGift = game.user.isGM,
): Promise<Item | undefined> {
  requireOwner(actor);
  const speciality = keyOf(typed) && typed.trim();
  const { parent: item, gaining, key } = model;
  const name = itemName(item, speciality);
  const values = { name: nameOf(actor), ability: say(name) };
  if (!gaining) throw new Refusal("NotGainable", values);
  if (gaining.needsSpeciality && !speciality) throw new Refusal("Speciality", values);
  const identity = { ...identityFor(actor, item.type, { name: item.name, speciality, key }), speciality };
  const needs = gaining.unmet?.(actor);
  if (needs && !isGift) throw new Refusal("RequiresToLearn", { ...values, needs });

  const purse = purseFor(item.type, isGift);
  if (purse) return study(actor, item, identity, name, purse);
  return (await create("Item", [copyOf(item, { ...identity, gained: "gm" })], actor))[0];
}
