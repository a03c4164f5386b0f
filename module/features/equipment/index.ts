/** Weapons and armour. An Item says what a thing is, and the ledger what use has done to it. */

import { addFeature } from "../../core/features.ts";
import { listAccount } from "../../core/ledger/list-account.ts";
import { affordsGear, changedGear, type Gear } from "../../rules/combat/gear.ts";
import { PERCENTILE } from "../percentile/index.ts";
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

addFeature({
  within: PERCENTILE,
  items: { weapon: WeaponModel, armour: ArmourModel },
  accounts: { gear: listAccount<Gear, Parameters<typeof changedGear>[1]>({}, changedGear, affordsGear) },
});
