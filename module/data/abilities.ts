import { attributes } from "../foundry/settings.ts";
import { idOf } from "../foundry/documents.ts";
import { t } from "../foundry/text.ts";
import { baseRating, type Base, type Characteristics } from "../rules/percentile/characteristics.ts";
import { GRADES } from "../rules/percentile/grades.ts";
import { keyOf, labelOf, referenceOf, titleOf } from "../rules/names.ts";
import type { StandingGrade } from "../rules/percentile/check.ts";
import type { Category, MarginEffect } from "../rules/proficiencies/proficiencies.ts";
import { effectiveLevel } from "../rules/proficiencies/check.ts";
import { STANDARD_KEYS, STANDARD_SKILLS, type SkillKind, type StandardSkill } from "../rules/percentile/skills.ts";
import { sum, type Named, type Step } from "../rules/steps.ts";
import { fatigueOf } from "./fatigue.ts";
import { isType, type ProficiencyModel } from "./items.ts";
import { GROUPS, Modifiers, type Modifier } from "./modifiers.ts";

/** Whatever can be rolled: a standard skill, which is a field of the actor, or an Item. */
export type Ability = Skill | Proficiency;

export interface Identity {
  /** Unique on its actor: a standard skill's key, or an item's id. Blank for a proficiency that the actor lacks. */
  id: string;
  key: string;
  reference: string;
  label: string;
  item?: Item;
}

export interface Skill extends Identity {
  rules: "percentile";
  kind: SkillKind;
  base: Base;
  training: number;
  /** The rating without effects. */
  unaided: number;
  rating: number;
  parts: Step[];
  standing: StandingGrade[];
  caps: Modifier[];
}

/** What a proficiency is, whoever tries it. */
export interface Definition {
  name: string;
  key: string;
  speciality: string;
  category: Category;
  attribute: string;
  target: number;
  trainedOnly: boolean;
  retry: boolean;
  consequence: string;
  marginEffects: MarginEffect[];
}

export interface Proficiency extends Identity {
  rules: "proficiency";
  kind: "proficiency";
  definition: Definition;
  level: number;
  /** With the attribute's bonus and effects. */
  effective: number;
  /** What effects add. */
  bonuses: Step[];
  effort: number;
}

interface Scores {
  characteristics: Characteristics;
  attributes: Record<string, number>;
  skills: Record<StandardSkill, { training: number }>;
}

export function definitionOf(model: ProficiencyModel): Definition {
  const { key, speciality, category, attribute, target, trainedOnly, retry, consequence, marginEffects } = model;
  return {
    name: model.parent.name,
    key,
    speciality,
    category,
    attribute,
    target,
    trainedOnly,
    retry,
    consequence,
    marginEffects,
  };
}

/** A named style, or the standard skill that stands in for one. */
export function isCombatStyle(ability?: Ability): boolean {
  return ability?.kind === "combatStyle" || ability?.key === "combat-style";
}

/** `STR+DEX`, `CON×2` or `INT×2+40`. */
export function baseLabel({ first, second, bonus }: Base): string {
  const name = t(`Characteristic.${first}`);
  return `${first === second ? `${name}×2` : `${name}+${t(`Characteristic.${second}`)}`}${bonus ? `+${bonus}` : ""}`;
}

function bonusStep({ source, value }: Modifier): Step {
  const amount = Number(value.replace("−", "-").replace("%", ""));
  return Number.isInteger(amount) ? { rule: "effect", source, amount } : { rule: "unread", source };
}

/** An actor's abilities, worked out from its scores with effects (`now`), without them (`stored`), and its log. */
export class Abilities {
  readonly all: Ability[];
  readonly #now: Scores;
  readonly #stored: Scores;
  readonly #gains: ReadonlyMap<string, number>;
  readonly #modifiers: Modifiers;
  readonly #fatigue: StandingGrade[];

  constructor(actor: Actor, now: Scores, stored: Scores, gains: ReadonlyMap<string, number>) {
    this.#now = now;
    this.#stored = stored;
    this.#gains = gains;
    this.#modifiers = new Modifiers(actor);
    const fatigue = fatigueOf(actor);
    this.#fatigue = fatigue ? [{ grade: fatigue.grade, source: t(`Fatigue.${fatigue.key}`) }] : [];
    this.all = [
      ...STANDARD_KEYS.map((key) => this.#standard(key)),
      ...actor.items.contents.flatMap((item) => this.#fromItem(item)),
    ];
  }

  #standard(key: StandardSkill): Skill {
    const { training } = this.#stored.skills[key];
    const amount = this.#now.skills[key].training - training;
    const source = this.#modifiers
      .on(`system.skills.${key}.training`)
      .map((modifier) => modifier.source)
      .join(", ");
    const identity = { id: key, key, reference: key, label: t(`Skill.${key}`) };
    return this.#skill(
      identity,
      "standard",
      STANDARD_SKILLS[key],
      training,
      amount ? [{ rule: "effect", source, amount }] : [],
    );
  }

  #fromItem(item: Item): Ability | [] {
    const model: unknown = item.system;
    const id = idOf(item);
    if (isType("proficiency", model))
      return { ...this.proficiency(definitionOf(model), model.level), id, item, effort: model.effort };
    if (!(isType("professionalSkill", model) || isType("passion", model) || isType("combatStyle", model))) return [];

    const identity = { id, key: model.key, reference: model.reference, label: model.label, item };
    if (!("base" in model))
      return this.#skill(identity, "combatStyle", STANDARD_SKILLS["combat-style"], model.training);
    return this.#skill(identity, "gained" in model ? "professional" : "passion", model.base, model.training);
  }

  #skill(identity: Identity, kind: SkillKind, base: Base, training: number, extra: Step[] = []): Skill {
    const { id, key, reference } = identity;
    const targets = [key, reference, GROUPS[kind], GROUPS.percentile];
    if (key === "combat-style") targets.push(GROUPS.combatStyle);
    const gain = this.#gains.get(id) ?? 0;

    const parts: Step[] = [
      { rule: "base", source: baseLabel(base), amount: baseRating(base, this.#now.characteristics) },
    ];
    for (const score of new Set([base.first, base.second]))
      parts.push(...this.#changed(`system.characteristics.${score}`));
    if (training) parts.push({ rule: "training", amount: training });
    if (gain) parts.push({ rule: "experience", amount: gain });
    parts.push(...extra, ...this.#modifiers.of("bonus", targets).map(bonusStep));

    const standing = [...this.#fatigue];
    for (const { source, value } of this.#modifiers.of("grade", targets)) {
      const grade = GRADES.find((name) => name.toLowerCase() === keyOf(value).replace("-", ""));
      if (grade) standing.push({ grade, source });
      else parts.push({ rule: "unread", source });
    }

    return {
      ...identity,
      rules: "percentile",
      kind,
      base,
      training,
      parts,
      standing,
      unaided: baseRating(base, this.#stored.characteristics) + training + gain,
      rating: Math.max(0, sum(parts.map(({ amount = 0 }) => amount))),
      caps: this.#modifiers.of("cap", targets),
    };
  }

  /** Names the effects behind a score that Foundry has already changed. */
  #changed(path: string): Step[] {
    return this.#modifiers.on(path).map(({ source }) => ({ rule: "changed", source }));
  }

  /** An attribute's part in a roll. One that has left the world's list is named, and gives nothing. */
  attribute(key: string): { attribute?: Named; parts: Step[] } {
    if (!key) return { parts: [] };
    const label = attributes().find((listed) => listed.key === key)?.label;
    const value = this.#now.attributes[key];
    if (label === undefined || value === undefined) return { parts: [{ rule: "missing", source: titleOf(key) }] };
    return { attribute: { source: label, value }, parts: this.#changed(`system.attributes.${key}`) };
  }

  /** A proficiency at a level; at level 0, one that the actor lacks. */
  proficiency(definition: Definition, level = 0): Proficiency {
    const { name, key, speciality, category } = definition;
    const reference = referenceOf(key, speciality);
    const bonuses = this.#modifiers.of("bonus", [key, reference, GROUPS[category], GROUPS.proficiency]).map(bonusStep);
    const { attribute } = this.attribute(definition.attribute);
    const effective = effectiveLevel({ level, category, attribute, parts: bonuses });
    const identity = { id: "", key, reference, label: labelOf(name, speciality) };
    return { ...identity, rules: "proficiency", kind: "proficiency", definition, level, effective, bonuses, effort: 0 };
  }
}
