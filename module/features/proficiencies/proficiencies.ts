/** An actor's proficiencies, worked out from its attributes, its Items and its effects. */

import type { Ability } from "../../core/abilities/ability.ts";
import { targetsIn } from "../../core/abilities/targets.ts";
import { modelsOf } from "../../core/documents/item-model.ts";
import { itemName } from "../../core/documents/shipped.ts";
import { idOf } from "../../core/documents/writes.ts";
import type { RuleSet } from "../../core/rule-set.ts";
import { setting } from "../../core/settings.ts";
import { phrase, say } from "../../core/text.ts";
import { labelOf, referenceOf, titleOf } from "../../rules/names.ts";
import { effectiveLevel, type ProficiencyCheck, type Sequel, type Stance } from "../../rules/proficiencies/check.ts";
import type { AttributeRoll, Category } from "../../rules/proficiencies/proficiencies.ts";
import type { Named, Phrase, Step } from "../../rules/steps.ts";
import { attributeName } from "./attributes.ts";
import { ProficiencyModel } from "./item.ts";

/** What a proficiency, an attribute check or a saving throw is, whoever tries it. */
export interface Definition extends Sequel {
  name: string;
  /** That name is from our compendia. */
  shipped?: string;
  key: string;
  speciality: string;
  category: Category | AttributeRoll;
  stance?: Stance;
  attribute: string;
  target: number;
  trainedOnly: boolean;
  retry: boolean;
}

/** Its `strength` is its effective level: with the attribute's bonus and effects. */
export interface Proficiency extends Ability {
  definition: Definition;
  level: number;
  /** What effects add. */
  bonuses: Step[];
  effort: number;
}

/** Every proficiency points to its rule set, whose parts are put in by `index.ts`. */
export const PROFICIENCIES = { key: "proficiency" } as RuleSet<Proficiency, ProficiencyCheck>;

/** The groups that an effect can aim at. */
export const GROUPS = {
  proficiency: "all-proficiencies",
  social: "all-social",
  technical: "all-technical",
  mystic: "all-mystic",
  martial: "all-martial",
  attribute: "all-attribute-checks",
  save: "all-saves",
};

export function sequelOf({ consequence, hazard, save, results, marginEffects, perks }: Sequel): Sequel {
  return { consequence, hazard, save, results, marginEffects, perks };
}

export function definitionOf(model: ProficiencyModel): Definition {
  const { key, speciality, category, stance, attribute, target, trainedOnly, retry } = model;
  const { text: name = "", ...shipped } = itemName(model.parent);
  return {
    name,
    ...shipped,
    key,
    speciality,
    category,
    stance,
    attribute,
    target,
    trainedOnly,
    retry,
    ...sequelOf(model),
  };
}

/** An attribute's part in a roll. One that has left the world's list is named, and gives nothing. */
export function attributeIn({ system }: Actor, key: string): { attribute?: Named; parts: Step[] } {
  if (!key) return { parts: [] };
  const listed = setting("attributes").find((row) => row.key === key);
  const value = system.attributes[key];
  const source = listed ? attributeName(listed) : titleOf(key);
  if (!listed || listed.removed || value === undefined) return { parts: [{ rule: "missing", source }] };
  return { attribute: { source, value }, parts: system.modifiers.behind(`system.attributes.${key}`) };
}

/** A weapon that names no proficiency is used with a nameless one. */
function nameIn({ key, name, speciality, shipped }: Definition): Phrase {
  return key ? { text: labelOf(name, speciality), shipped } : phrase("Fight.noProficiency");
}

/** Gives the function that works out one of an actor's proficiencies: with no `model`, one that they lack. */
export function proficiencyMaker(actor: Actor) {
  const namesOf = targetsIn(actor, PROFICIENCIES);
  return (definition: Definition, model?: ProficiencyModel): Proficiency => {
    const { key, speciality, category } = definition;
    const { level = 0, effort = 0, reference = referenceOf(key, speciality), parent: item } = model ?? {};
    const targets = [...namesOf({ key, reference, speciality }), GROUPS[category], GROUPS.proficiency];
    const bonuses = actor.system.modifiers.bonuses(targets);
    const { attribute } = attributeIn(actor, definition.attribute);
    const name = model?.storedName ?? nameIn(definition);
    const names = { id: item ? idOf(item) : "", key, reference, label: say(name), name, item };
    const numbers = {
      level,
      effort,
      bonuses,
      strength: effectiveLevel({ level, category, attribute, parts: bonuses }),
    };
    return { ...names, ...numbers, ruleSet: PROFICIENCIES, kind: "proficiency", isCommon: false, definition };
  };
}

export function workOutProficiencies(actor: Actor): Proficiency[] {
  const models = modelsOf(ProficiencyModel, actor.items);
  const make = models.length ? proficiencyMaker(actor) : undefined;
  return make ? models.map((model) => make(definitionOf(model), model)) : [];
}

/** Proficiencies alone, without attribute checks and saving throws. */
export function proficienciesOf(actor: Actor): Proficiency[] {
  return actor.system.abilities.filter((ability): ability is Proficiency => ability.kind === "proficiency");
}

/** The actor's own, or else the same at level 0. */
export function tried(actor: Actor, definition: Definition): Proficiency {
  const reference = referenceOf(definition.key, definition.speciality);
  return (
    proficienciesOf(actor).find((own) => own.reference === reference) ??
    actor.system.derived(proficiencyMaker)(definition)
  );
}

/** Anyone may try a proficiency at level 0, unless it is for the trained only. */
export function isUsable({ level, definition }: Proficiency): boolean {
  return level > 0 || !definition.trainedOnly;
}
