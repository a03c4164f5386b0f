/** The weapons and armour that come with a career. */

import { catalogue, catalogueIndex, copyOf } from "../../core/documents/catalogue.ts";
import { modelsOf } from "../../core/documents/item-model.ts";
import { armed } from "../../rules/building/arming.ts";
import { ArmourModel, WeaponModel } from "../equipment/index.ts";

/** What a career's list names. An entry that names nothing is left out. */
export async function gearNamed(names: readonly string[]): Promise<{ weapons: WeaponModel[]; armour: ArmourModel[] }> {
  const [weapon, armour] = await Promise.all([catalogueIndex("weapon"), catalogueIndex("armour")]);
  return {
    weapons: names.flatMap((name) => weapon(name) ?? []),
    armour: [...new Set(names.flatMap((name) => (weapon(name) ? [] : (armour(name) ?? []))))],
  };
}

/** The data of that gear, and of a weapon for each style that lacks one, less what is among the `held` Items. */
export async function gearFor(
  names: readonly string[],
  styles: readonly string[] = [],
  held: readonly Item[] = [],
): Promise<object[]> {
  const [{ weapons, armour }, known] = await Promise.all([gearNamed(names), catalogue("weapon")]);
  const worn = modelsOf(ArmourModel, held).map(({ key }) => key);
  const arms = armed({ held: modelsOf(WeaponModel, held), gear: weapons, known, styles });
  return [
    ...arms.map(({ weapon, isStowed }) => copyOf(weapon.parent, { isStowed })),
    ...armour.filter(({ key }) => !worn.includes(key)).map(({ parent }) => copyOf(parent, { isWorn: true })),
  ];
}
