/** Weapons, armour, bodies and traits coming onto a sheet. */

import { copyOf } from "../../core/documents/catalogue.ts";
import { modelsOf, type ItemModel } from "../../core/documents/item-model.ts";
import { create, saved } from "../../core/documents/writes.ts";
import { requireOwner } from "../../core/secrecy.ts";
import { hindranceAt } from "../../rules/combat/conditions.ts";
import { ailingOf, planOf, setHealth } from "../body/index.ts";
import { changeGear, WeaponModel } from "../equipment/index.ts";
import { armsOf, handsOf, wielding } from "./arms.ts";

/** A weapon comes in hand if there is a working hand free for it. */
async function takeWeapon(actor: Actor, weapon: WeaponModel): Promise<Item | undefined> {
  const ailing = ailingOf(actor);
  const used = armsOf(actor).flatMap(({ stats, arms }) => (stats.kind === "natural" ? [] : arms));
  const free = handsOf(actor).filter((key) => !used.includes(key) && !hindranceAt(ailing, key));
  const isCarried = weapon.kind !== "natural";
  const data = copyOf(weapon.parent, { isStowed: isCarried && weapon.hands > free.length });
  const [item] = await create("Item", [data], actor);
  const arm = armsOf(actor).find(({ id }) => id === item?.id);
  // An Item alone does not say which hands have been emptied or hurt since.
  const wanted = (weapon.kind === "shield" ? free.toReversed() : free).slice(0, weapon.hands);
  if (isCarried && arm?.arms.some((key) => !wanted.includes(key))) await changeGear(actor, ...wielding(actor, arm));
  return item;
}

/** A body takes the place of the last. */
export async function take(actor: Actor, model: ItemModel): Promise<Item | undefined> {
  requireOwner(actor);
  const [weapon] = modelsOf(WeaponModel, [model.parent]);
  if (weapon) return takeWeapon(actor, weapon);
  const isBody = model.parent.type === "body";
  const old = isBody ? planOf(actor) : undefined;
  const [item] = await create("Item", [copyOf(model.parent)], actor);
  if (item && old) await saved<unknown>(old.parent.delete());
  if (item && isBody) await setHealth(actor, false);
  return item;
}
