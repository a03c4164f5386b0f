import type { Identity } from "../../core/abilities/ability.ts";
import { matching } from "../../core/abilities/lookup.ts";
import { ItemModel, itemSchema, type FieldEditor, type Gaining } from "../../core/documents/item-model.ts";
import { Refusal } from "../../core/refusal.ts";
import { flag, integer, oneOf, sheetRows, text } from "../../core/schema.ts";
import { list, t } from "../../core/text.ts";
import { LIMITS } from "../../rules/limits.ts";
import { titleOf } from "../../rules/names.ts";
import { readLevel, toRoman } from "../../rules/numerals.ts";
import { STANCES } from "../../rules/proficiencies/check.ts";
import { CATEGORIES, DEFAULT_TARGET } from "../../rules/proficiencies/proficiencies.ts";
import { attributes } from "./attributes.ts";

export function levelFrom(typed: number | string): number {
  const level = readLevel(String(typed));
  if (level === undefined || level > LIMITS.level) throw new Refusal("Level", { typed, max: LIMITS.level });
  return level;
}

/** The requirements to learn a proficiency that some others do not meet, by effective level. */
export function unmetRequirements(
  { requirements }: ProficiencyModel,
  proficiencies: readonly (Identity & { strength: number })[],
): string {
  const unmet = requirements.filter(
    ({ name, level }) => name && !matching(proficiencies, name).some(({ strength }) => strength >= level),
  );
  return list(unmet.map(({ name, level }) => `${name} ${toRoman(level)}`));
}

/** An attribute that has left the world's list is kept until someone chooses another. */
function attributeOptions(chosen: unknown) {
  const options = [
    { value: "", label: t("Roll.none") },
    ...attributes().map(({ key, label }) => ({ value: key, label })),
  ];
  const isListed = options.some(({ value }) => value === chosen);
  return isListed ? options : [...options, { value: String(chosen), label: titleOf(String(chosen)) }];
}

const level = () => integer(1, 0, LIMITS.level);

const schema = () => ({
  ...itemSchema(),
  category: oneOf(CATEGORIES, { initial: "technical", group: "Category" }),
  /** How a martial one rolls, unless a roll says otherwise. */
  stance: oneOf(STANCES, { group: "Stance" }),
  attribute: text(),
  level: level(),
  target: integer(DEFAULT_TARGET, 0, LIMITS.level),
  trainedOnly: flag(),
  retry: flag(true),
  consequence: text(),
  requirements: sheetRows({ name: text(), level: level() }),
  perks: sheetRows({ level: level(), text: text() }),
  marginEffects: sheetRows({ over: integer(2, 1, LIMITS.level), every: flag(), text: text() }),
  /** The attempts so far under the GM's repeat effort penalty, which 0 switches off. */
  effort: integer(0, 0),
});

export class ProficiencyModel extends ItemModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
  static override GAINING: Gaining = {};

  override get gaining(): Gaining {
    const held = ({ system }: Actor) => system.abilities.filter(({ kind }) => kind === "proficiency");
    return { unmet: (actor) => unmetRequirements(this, held(actor)) };
  }

  override get editors(): Record<string, FieldEditor> {
    return {
      effort: false,
      ...(this.category !== "martial" && { stance: false }),
      attribute: { options: attributeOptions },
      level: { show: (value) => toRoman(Number(value)), read: levelFrom },
    };
  }
}

declare module "../../core/documents/item-model.ts" {
  interface ItemModels {
    proficiency: typeof ProficiencyModel;
  }
}
