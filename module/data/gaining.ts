/** How an actor comes by an Item, whether it was dropped on the sheet or picked from a list. */

import { create, nameOf, update } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { setting } from "../foundry/settings.ts";
import { list } from "../foundry/text.ts";
import { STUDY_COST } from "../rules/percentile/experience.ts";
import { keyOf, labelOf, referenceOf } from "../rules/names.ts";
import { toRoman } from "../rules/numerals.ts";
import type { Identity } from "./abilities.ts";
import { requireOwner, systemOf } from "./actor.ts";
import { copyOf } from "./catalogue.ts";
import { isType, ItemModel, type ProficiencyModel } from "./items.ts";
import { logEntry } from "./log.ts";
import { matching } from "./lookup.ts";

export const GAINABLE = ["professionalSkill", "combatStyle", "passion", "proficiency", "spell"] as const;

/** A player pays for a new professional skill or spell. The GM's drop is permission. */
export function needsStudy(type: string): boolean {
  return !game.user.isGM && !setting("freeSkills") && ["professionalSkill", "spell"].includes(type);
}

export function needsSpeciality(model: unknown): boolean {
  return isType("professionalSkill", model) && model.specialised && !model.speciality;
}

/** The requirements to learn a proficiency that some abilities do not meet, by effective level. */
export function unmetRequirements(
  { requirements }: ProficiencyModel,
  proficiencies: readonly (Identity & { effective: number })[],
): string {
  const unmet = requirements.filter(
    ({ name, level }) => name && !matching(proficiencies, name).some(({ effective }) => effective >= level),
  );
  return list(unmet.map(({ name, level }) => `${name} ${toRoman(level)}`));
}

export function unmetFor(actor: Actor, model: unknown): string {
  return isType("proficiency", model)
    ? unmetRequirements(
        model,
        systemOf(actor).abilities.all.filter((ability) => ability.rules === "proficiency"),
      )
    : "";
}

export function heldItem(actor: Actor, type: string, key: string, speciality?: string): Item | undefined {
  const reference = referenceOf(key, speciality);
  return actor.items.find(
    (item) => item.type === type && item.system instanceof ItemModel && item.system.reference === reference,
  );
}

/** Nobody holds the same thing twice. */
export function requireNew(actor: Actor, type: string, name: string, speciality = "", key = keyOf(name)): void {
  if (heldItem(actor, type, key, speciality))
    throw new Refusal("AlreadyHas", { name: nameOf(actor), ability: labelOf(name, speciality) });
}

/** Only a GM gets past unmet requirements. */
export async function gain(actor: Actor, model: ItemModel, typed = model.speciality): Promise<Item | undefined> {
  requireOwner(actor);
  const speciality = keyOf(typed) && typed.trim();
  const item = model.parent;
  const values = { name: nameOf(actor), ability: labelOf(item.name, speciality) };
  if (!GAINABLE.some((type) => type === String(item.type))) throw new Refusal("NotGainable", values);
  if (needsSpeciality(model) && !speciality) throw new Refusal("Speciality", values);
  requireNew(actor, item.type, item.name, speciality, model.key);
  const needs = unmetFor(actor, model);
  if (needs && !game.user.isGM) throw new Refusal("RequiresToLearn", { ...values, needs });

  const isStudy = needsStudy(item.type);
  const data = copyOf(item, {
    speciality,
    ...(isStudy ? { gained: "study", training: 0 } : { gained: "gm" }),
  });
  const rolls = () => systemOf(actor).growth.rolls;
  const tooFew = () => new Refusal("StudyCost", { ...values, cost: STUDY_COST, rolls: rolls() });
  if (isStudy) {
    if (rolls() < STUDY_COST) throw tooFew();
    // The cost is logged first, and counts from the moment that its item exists.
    await update(
      actor,
      logEntry(actor, data._id, { kind: "study", ability: data._id, label: values.ability, rolls: -STUDY_COST }),
    );
  }
  const [created] = await create("Item", [data], actor);
  if (isStudy && rolls() < 0) {
    // Someone else spent the same rolls meanwhile.
    await created?.delete();
    throw tooFew();
  }
  // From here the entry stands by itself, so deleting the item refunds nothing.
  if (isStudy && created) await update(actor, { [`system.log.${data._id}.ability`]: "" });
  return created;
}
