import { flag, integer, oneOf, rows, text, texts } from "../foundry/fields.ts";
import { RESISTANCES } from "../rules/percentile/casting.ts";
import { CHARACTERISTICS, type Characteristic } from "../rules/percentile/characteristics.ts";
import { LIMITS } from "../rules/limits.ts";
import { keyOf, labelOf, referenceOf } from "../rules/names.ts";
import { CATEGORIES, DEFAULT_TARGET } from "../rules/proficiencies/proficiencies.ts";
import { formatSchema, VersionedModel } from "./format.ts";

const { fields } = foundry.data;

const WAYS_GAINED = ["gm", "culture", "career", "study"] as const;
const EFFECT_CONDITIONS = ["", "critical", "fumble"] as const;

/** Training may be negative, so that an imported rating below its base is kept. */
export function training() {
  return integer(0, -LIMITS.rating, LIMITS.rating);
}

function base(first: Characteristic, second: Characteristic) {
  return new fields.SchemaField({ first: oneOf(CHARACTERISTICS, first), second: oneOf(CHARACTERISTICS, second) });
}

function itemSchema() {
  return { ...formatSchema(), key: text(), speciality: text(), description: new fields.HTMLField() };
}
type ItemSchema = ReturnType<typeof itemSchema>;

export abstract class ItemModel<Schema extends ItemSchema = ItemSchema> extends VersionedModel<Schema, Item> {
  declare key: string;
  declare speciality: string;
  declare description: string;

  static override LOCALIZATION_PREFIXES = ["KNACK.Item"];

  /** Until an item is given a name of its own, its key follows its name. */
  override prepareBaseData(): void {
    this.key = keyOf(this.key || this.parent.name) || (this.parent.id ?? "");
  }

  get reference(): string {
    return referenceOf(this.key, this.speciality);
  }

  get label(): string {
    return labelOf(this.parent.name, this.speciality);
  }
}

const professionalSchema = () => ({
  ...itemSchema(),
  specialised: flag(),
  base: base("int", "int"),
  training: training(),
  gained: oneOf(WAYS_GAINED),
});

class ProfessionalModel extends ItemModel<ReturnType<typeof professionalSchema>> {
  static override defineSchema = professionalSchema;
}

const combatStyleSchema = () => ({ ...itemSchema(), weapons: text(), training: training() });

class CombatStyleModel extends ItemModel<ReturnType<typeof combatStyleSchema>> {
  static override defineSchema = combatStyleSchema;
}

const passionSchema = () => ({ ...itemSchema(), base: base("pow", "cha"), training: training() });

class PassionModel extends ItemModel<ReturnType<typeof passionSchema>> {
  static override defineSchema = passionSchema;
}

const level = () => integer(1, 0, LIMITS.level);

const proficiencySchema = () => ({
  ...itemSchema(),
  category: oneOf(CATEGORIES, "technical"),
  attribute: text(),
  level: level(),
  target: integer(DEFAULT_TARGET, 0, LIMITS.level),
  trainedOnly: flag(),
  retry: flag(true),
  consequence: text(),
  requirements: rows({ name: text(), level: level() }),
  perks: rows({ level: level(), text: text() }),
  marginEffects: rows({ over: integer(2, 1, LIMITS.level), every: flag(), text: text() }),
  /** The attempts so far under the GM's repeat effort penalty, which 0 switches off. */
  effort: integer(0, 0),
});

export class ProficiencyModel extends ItemModel<ReturnType<typeof proficiencySchema>> {
  static override defineSchema = proficiencySchema;
}

const spellSchema = () => ({ ...itemSchema(), traits: text(), resist: oneOf(["", ...RESISTANCES]) });

export class SpellModel extends ItemModel<ReturnType<typeof spellSchema>> {
  static override defineSchema = spellSchema;
}

const specialEffectSchema = () => ({
  ...itemSchema(),
  offensive: flag(true),
  defensive: flag(),
  requires: oneOf(EFFECT_CONDITIONS),
  stackable: flag(),
  weapons: text(),
});

class SpecialEffectModel extends ItemModel<ReturnType<typeof specialEffectSchema>> {
  static override defineSchema = specialEffectSchema;
}

const backgroundSchema = () => ({
  ...itemSchema(),
  standard: texts(),
  choices: rows({ count: integer(1, 1, 9), keys: texts() }),
  combatStyles: integer(0, 0, 9),
  professional: texts(),
  /** What a quick NPC of this career is proficient in. */
  proficiencies: texts(),
});

/** A culture or a career. */
export class BackgroundModel extends ItemModel<ReturnType<typeof backgroundSchema>> {
  static override defineSchema = backgroundSchema;
}

export const ITEM_MODELS = {
  proficiency: ProficiencyModel,
  professionalSkill: ProfessionalModel,
  combatStyle: CombatStyleModel,
  passion: PassionModel,
  spell: SpellModel,
  specialEffect: SpecialEffectModel,
  culture: BackgroundModel,
  career: BackgroundModel,
};
export type ItemType = keyof typeof ITEM_MODELS;
export type ModelOf<Type extends ItemType> = InstanceType<(typeof ITEM_MODELS)[Type]>;

export function isType<Type extends ItemType>(type: Type, model: unknown): model is ModelOf<Type> {
  return model instanceof ItemModel && String(model.parent.type) === type;
}

export function modelsOf<Type extends ItemType>(type: Type, items: Iterable<Item>): ModelOf<Type>[] {
  return [...items].map((item): unknown => item.system).filter((model) => isType(type, model));
}
