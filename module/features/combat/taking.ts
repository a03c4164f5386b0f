/** Weapons, armour, bodies and traits coming onto a sheet. */

import { copyOf } from "../../core/documents/catalogue.ts";
import type { ItemModel } from "../../core/documents/item-model.ts";
import { create, saved } from "../../core/documents/writes.ts";
import { requireOwner } from "../../core/secrecy.ts";
import { BodyModel, locationsOf, planOf, TraitModel } from "../body/index.ts";
import { ArmourModel, WeaponModel } from "../equipment/index.ts";
import { armsOf } from "./arms.ts";

/** A weapon comes in hand if there is a hand for it. A body takes the place of the last. */
export async function take(actor: Actor, model: ItemModel): Promise<Item | undefined> {
  requireOwner(actor);
  const typed: unknown = model;
  const used = new Set(armsOf(actor).flatMap(({ stats, arms }) => (stats.kind === "natural" ? [] : arms)));
  const free = locationsOf(actor).filter(({ key, kind }) => kind === "arm" && !used.has(key)).length;
  const own = typed instanceof WeaponModel ? { isStowed: typed.kind !== "natural" && typed.hands > free } : {};
  const old = typed instanceof BodyModel && planOf(actor);
  const [item] = await create("Item", [copyOf(model.parent, own)], actor);
  if (item && old) await saved<unknown>(old.parent.delete());
  return item;
}

export function drop(actor: Actor, model: ItemModel): Promise<Item | undefined> | undefined {
  return [WeaponModel, ArmourModel, BodyModel, TraitModel].some((type) => model instanceof type)
    ? take(actor, model)
    : undefined;
}
