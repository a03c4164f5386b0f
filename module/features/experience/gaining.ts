/** How an actor comes by an Item, whether it was dropped on the sheet or picked from a list. */

import { isKnackActor } from "../../core/documents/actors.ts";
import { copyOf } from "../../core/documents/catalogue.ts";
import { modelOf, type Gaining, type ItemModel } from "../../core/documents/item-model.ts";
import { keeperOf } from "../../core/documents/users.ts";
import { create, update } from "../../core/documents/writes.ts";
import { gathered } from "../../core/features.ts";
import { Refusal } from "../../core/refusal.ts";
import { nameOf, requireOwner } from "../../core/secrecy.ts";
import { setting } from "../../core/settings.ts";
import { freeKey, keyOf, labelOf, referenceOf } from "../../rules/names.ts";
import { STUDY_COST } from "../../rules/percentile/experience.ts";
import { isUnfinishedStudy, undoLine, writeLine, type Line } from "./log.ts";

declare module "../../core/settings.ts" {
  interface Settings {
    freeSkills: boolean;
  }
}

export function gainingOf(type: string): Gaining | undefined {
  return gathered(({ items }) => items)[type]?.GAINING;
}

export function studiedTypes(): string[] {
  return Object.keys(gathered(({ items }) => items)).filter((type) => gainingOf(type)?.isStudied);
}

/** A player pays for what is studied. The GM's drop is permission. */
export function needsStudy(type: string): boolean {
  return !game.user.isGM && !setting("freeSkills") && !!gainingOf(type)?.isStudied;
}

function modelsOfType(actor: Actor, type: string): ItemModel[] {
  return actor.items.filter((item) => item.type === type).flatMap((item) => modelOf(item) ?? []);
}

export function heldItem(actor: Actor, type: string, key: string, speciality?: string): Item | undefined {
  return modelsOfType(actor, type).find(({ reference }) => reference === referenceOf(key, speciality))?.parent;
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
  if (held.some(({ label }) => keyOf(label) === keyOf(ability)))
    throw new Refusal("AlreadyHas", { name: nameOf(actor), ability });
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

function unfinishedStudies({ system }: Actor): Line[] {
  return system.lines.filter((line) => isUnfinishedStudy(line) && !line.undone);
}

export async function finishStudies(): Promise<void> {
  for (const actor of game.actors.filter(isKnackActor)) {
    if (keeperOf(actor) !== game.user) continue;
    for (const { key, before } of unfinishedStudies(actor)) await finishStudy(actor, key, JSON.parse(before));
  }
}

async function study(actor: Actor, data: { _id: string }, ability: string): Promise<Item | undefined> {
  const paid = unfinishedStudies(actor).find(({ label }) => label === ability);
  if (paid) return finishStudy(actor, paid.key, JSON.parse(paid.before));
  const rolls = () => actor.system.growth.rolls;
  const line = { kind: "study", ability: data._id, label: ability, rolls: -STUDY_COST } as const;
  if (rolls() < STUDY_COST || !(await writeLine(actor, data._id, { ...line, before: JSON.stringify(data) })))
    throw new Refusal("StudyCost", { name: nameOf(actor), ability, cost: STUDY_COST, rolls: rolls() });
  try {
    return await finishStudy(actor, data._id, data);
  } finally {
    if (!actor.items.has(data._id)) await undoLine(actor, data._id);
  }
}

/** Only a GM gets past unmet requirements. */
export async function gain(actor: Actor, model: ItemModel, typed = model.speciality): Promise<Item | undefined> {
  requireOwner(actor);
  const speciality = keyOf(typed) && typed.trim();
  const { parent: item, gaining, key } = model;
  const values = { name: nameOf(actor), ability: labelOf(item.name, speciality) };
  if (!gaining) throw new Refusal("NotGainable", values);
  if (gaining.needsSpeciality && !speciality) throw new Refusal("Speciality", values);
  const identity = { ...identityFor(actor, item.type, { name: item.name, speciality, key }), speciality };
  const needs = gaining.unmet?.(actor);
  if (needs && !game.user.isGM) throw new Refusal("RequiresToLearn", { ...values, needs });

  if (needsStudy(item.type))
    return study(actor, copyOf(item, { ...identity, gained: "study", training: 0, gains: {} }), values.ability);
  return (await create("Item", [copyOf(item, { ...identity, gained: "gm" })], actor))[0];
}
