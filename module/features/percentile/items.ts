import { ItemModel, itemSchema, type FieldEditor, type Gaining } from "../../core/documents/item-model.ts";
import { namesEditor } from "../../core/documents/typed-names.ts";
import { flag, integer, oneOf, text } from "../../core/schema.ts";
import { STYLE_TRAITS } from "../../rules/combat/traits.ts";
import { LIMITS } from "../../rules/limits.ts";
import { CHARACTERISTICS, type Characteristic } from "../../rules/percentile/characteristics.ts";

/** Training may be negative, so that an imported rating below its base is kept. */
export function training() {
  return integer(0, -LIMITS.rating, LIMITS.rating);
}

function base(first: Characteristic, second: Characteristic) {
  const score = (initial: Characteristic) => oneOf(CHARACTERISTICS, { initial, group: "Characteristic" });
  return new foundry.data.fields.SchemaField({ first: score(first), second: score(second) });
}

const professionalSchema = () => ({
  ...itemSchema(),
  specialised: flag(),
  base: base("int", "int"),
  training: training(),
  gained: oneOf(["gm", "culture", "career", "study"], { group: "Gained" }),
});

export class ProfessionalModel extends ItemModel<ReturnType<typeof professionalSchema>> {
  static override defineSchema = professionalSchema;
  static override GAINING: Gaining = { paidWith: "rolls" };

  override get gaining(): Gaining {
    const needsSpeciality = this.specialised && !this.speciality;
    return { paidWith: "rolls", needsSpeciality, asks: needsSpeciality ? "Gain.speciality" : undefined };
  }
}

const combatStyleSchema = () => ({
  ...itemSchema(),
  weapons: text(),
  trait: oneOf(["", ...STYLE_TRAITS], { group: "StyleTrait" }),
  training: training(),
});

export class CombatStyleModel extends ItemModel<ReturnType<typeof combatStyleSchema>> {
  static override defineSchema = combatStyleSchema;
  static override GAINING: Gaining = {};

  override get editors(): Record<string, FieldEditor> {
    return { weapons: namesEditor("weapon") };
  }
}

const passionSchema = () => ({ ...itemSchema(), base: base("pow", "cha"), training: training() });

export class PassionModel extends ItemModel<ReturnType<typeof passionSchema>> {
  static override defineSchema = passionSchema;
  static override GAINING: Gaining = { asks: "Gain.object" };
}

export const ITEMS = { professionalSkill: ProfessionalModel, combatStyle: CombatStyleModel, passion: PassionModel };

declare module "../../core/documents/item-model.ts" {
  interface ItemModels {
    professionalSkill: typeof ProfessionalModel;
    combatStyle: typeof CombatStyleModel;
    passion: typeof PassionModel;
  }
}
