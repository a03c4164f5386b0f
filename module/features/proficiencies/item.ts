import type { Identity } from "../../core/abilities/ability.ts";
import { matching } from "../../core/abilities/lookup.ts";
import { catalogue } from "../../core/documents/catalogue.ts";
import { conditionsEditor, formulaEditor, formulaProblem } from "../../core/documents/editors.ts";
import { ItemModel, itemSchema, type FieldEditor, type Gaining } from "../../core/documents/item-model.ts";
import { namesEditor } from "../../core/documents/typed-names.ts";
import { Refusal } from "../../core/refusal.ts";
import { flag, integer, oneOf, sheetRows, text, texts } from "../../core/schema.ts";
import { list, t, translated } from "../../core/text.ts";
import { isCondition } from "../../rules/combat/conditions.ts";
import { readDamage } from "../../rules/combat/damage.ts";
import { SPANS } from "../../rules/combat/time.ts";
import { LIMITS } from "../../rules/limits.ts";
import { readLevel, toRoman } from "../../rules/numerals.ts";
import { BENEFITS, RESULT_DOINGS, type SuccessResult } from "../../rules/proficiencies/benefits.ts";
import { callsForSave, STANCES } from "../../rules/proficiencies/check.ts";
import { CATEGORIES, DEFAULT_TARGET } from "../../rules/proficiencies/proficiencies.ts";
import { attributeOptions } from "./attributes.ts";
import { saveFields, saveProblem } from "./saves.ts";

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
  if (!unmet.length) return "";
  return list(unmet.map(({ name, level }) => `${translated("proficiency", name)} ${toRoman(level)}`));
}

const level = () => integer(1, 0, LIMITS.level);

const benefitFields = () => ({
  does: oneOf(BENEFITS, { group: "Benefit.does" }),
  amount: integer(1, 0, LIMITS.level),
  text: text(),
});

const resultFields = () => ({
  does: oneOf(RESULT_DOINGS, { group: "Part.does" }),
  on: oneOf(["target", "self"], { group: "Part.on" }),
  what: texts(),
  amount: text(),
  lasts: oneOf(SPANS, { group: "Part.lasts" }),
  level: integer(0, 0, LIMITS.level),
  over: integer(0, 0, LIMITS.level),
});

/** What is wrong with the things that a success does, such that they could not be carried out. */
export function problemsWith(results: readonly SuccessResult[] = []): string[] {
  const unknown = results.flatMap(({ does, what }) => (does === "damage" ? [] : what.filter((id) => !isCondition(id))));
  return [
    ...unknown.map((name) => t("Item.unknownWord", { name })),
    ...results.flatMap(({ amount }) => (amount && !readDamage(amount) ? formulaProblem(amount) : [])),
  ];
}

const HAZARD_EDITOR: FieldEditor = {
  ...namesEditor("hazard"),
  async problem(value) {
    const name = String(value);
    return name && !matching(await catalogue("hazard"), name).length ? t("Refusal.NoHazard", { name }) : "";
  },
};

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
  hazard: text(),
  save: new foundry.data.fields.SchemaField(saveFields()),
  results: sheetRows<ReturnType<typeof resultFields>, SuccessResult>(resultFields()),
  requirements: sheetRows({ name: text(), level: level() }),
  perks: sheetRows({ level: level(), ...benefitFields() }),
  marginEffects: sheetRows({ over: integer(2, 1, LIMITS.level), every: flag(), ...benefitFields() }),
  /** The attempts so far under the GM's repeat effort penalty, which 0 switches off. */
  effort: integer(0, 0),
});

export class ProficiencyModel extends ItemModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
  static override GAINING: Gaining = { paidWith: "points" };

  /** How many of its levels its holder has bought with points. Those are in their log, and not in the stored level. */
  get bought(): number {
    return this.level - this._source.level;
  }

  #storedLevel(typed: string): number {
    const level = levelFrom(typed) - this.bought;
    if (level < 0) throw new Refusal("LevelsBought", { ability: this.label, count: this.bought });
    return level;
  }

  override get gaining(): Gaining {
    const held = ({ system }: Actor) => system.abilities.filter(({ kind }) => kind === "proficiency");
    return { paidWith: "points", unmet: (actor) => unmetRequirements(this, held(actor)) };
  }

  override get editors(): Record<string, FieldEditor> {
    return {
      effort: false,
      // What a martial one has to overcome is the defence roll.
      ...(this.category === "martial" ? { save: false } : { stance: false }),
      ...(!this.save.attribute && { "save.target": false }),
      ...(!this.perks.some(({ does }) => does) && { "perks.amount": false }),
      ...(!this.marginEffects.some(({ does }) => does) && { "marginEffects.amount": false }),
      hazard: HAZARD_EDITOR,
      "requirements.name": namesEditor("proficiency"),
      what: conditionsEditor(t("Item.hint.conditions")),
      "results.amount": formulaEditor([""]),
      attribute: { options: attributeOptions },
      level: { show: (value) => toRoman(Number(value)), read: levelFrom },
      "level.level": { show: () => toRoman(this.level), read: (typed) => this.#storedLevel(typed) },
    };
  }

  override get problems(): string[] {
    const unsaved = callsForSave(this) && saveProblem(this.save.attribute);
    return [...(unsaved ? [unsaved] : []), ...problemsWith(this.results)];
  }
}

declare module "../../core/documents/item-model.ts" {
  interface ItemModels {
    proficiency: typeof ProficiencyModel;
  }
}
