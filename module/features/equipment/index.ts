/** Weapons and armour. An Item says what a thing is, and the ledger what use has done to it. */

import { update } from "../../core/documents/writes.ts";
import { addFeature } from "../../core/features.ts";
import { entryChange } from "../../core/ledger/ledger.ts";
import { listAccount } from "../../core/ledger/list-account.ts";
import { affordsGear, changedGear, type Gear, type GearChange } from "../../rules/combat/gear.ts";
import { ArmourModel } from "./armour.ts";
import { WeaponModel } from "./weapon.ts";

export { ArmourModel, WeaponModel };
export { CarriedModel, carriedSchema } from "./carried.ts";
export { gearOf } from "./wear.ts";

declare module "../../core/documents/item-model.ts" {
  interface ItemModels {
    weapon: typeof WeaponModel;
    armour: typeof ArmourModel;
  }
}

/** Enters changes that are nobody's action, and so have no Undo. */
export function changeGear(actor: Actor, ...gear: GearChange[]): Promise<void> {
  return update(actor, entryChange(actor, { price: { gear } }));
}

addFeature({
  items: { weapon: WeaponModel, armour: ArmourModel },
  accounts: { gear: listAccount<Gear, GearChange>({}, changedGear, affordsGear) },
});
