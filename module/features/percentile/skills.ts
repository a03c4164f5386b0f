/** An actor's skills, worked out from its scores, its Items and its effects. */

import type { Ability, Identity } from "../../core/abilities/ability.ts";
import type { Modifier } from "../../core/abilities/modifiers.ts";
import { targetsIn } from "../../core/abilities/targets.ts";
import { modelOf } from "../../core/documents/item-model.ts";
import { idOf } from "../../core/documents/writes.ts";
import type { RuleSet } from "../../core/rule-set.ts";
import { asPhrase, phrase, t } from "../../core/text.ts";
import { keyOf } from "../../rules/names.ts";
import { baseRating, type Base } from "../../rules/percentile/characteristics.ts";
import type { PercentileCheck, StandingGrade } from "../../rules/percentile/check.ts";
import { GRADES } from "../../rules/percentile/grades.ts";
import { STANDARD_KEYS, STANDARD_SKILLS, type SkillKind } from "../../rules/percentile/skills.ts";
import { sum, type Phrase, type Step } from "../../rules/steps.ts";
import { CombatStyleModel, PassionModel, ProfessionalModel } from "./items.ts";

export interface Skill extends Ability {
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

/** Every skill points to its rule set, whose parts are put in by `index.ts`. */
export const PERCENTILE = { key: "percentile" } as RuleSet<Skill, PercentileCheck>;

/** The groups that an effect can aim at. */
export const GROUPS = {
  percentile: "all-skills",
  standard: "all-standard",
  professional: "all-professional",
  combatStyle: "all-combat-styles",
  passion: "all-passions",
};

/** What another feature adds to skills. */
interface Extension {
  /** Grades that apply to the skill with a key. */
  standing?(actor: Actor, key: string): StandingGrade[];
  /** Caps on all of an actor's. */
  caps?(actor: Actor): Modifier[];
  /** What one has gained for good. */
  gain?(actor: Actor, skill: Identity): number;
}

const extensions: Extension[] = [];

export function extendSkills(extension: Extension): void {
  extensions.push(extension);
}

/** `STR+DEX`, `CON×2` or `INT×2+40`. */
export function basePhrase({ first, second, bonus }: Base): Phrase {
  const scores = { first: phrase(`Characteristic.${first}`), second: phrase(`Characteristic.${second}`) };
  const base = phrase(first === second ? "Base.double" : "Base.pair", scores);
  return bonus ? phrase("Base.plus", { base, bonus }) : base;
}

interface Source extends Identity, Pick<Skill, "kind" | "base" | "training" | "name"> {
  speciality?: string;
  /** What Foundry's own changes have added. */
  extra?: Step[];
}

function standardSources({ system }: Actor): Source[] {
  return STANDARD_KEYS.map((key) => {
    const { training } = system._source.skills[key];
    const amount = system.skills[key].training - training;
    const source = system.modifiers
      .on(`system.skills.${key}.training`)
      .map((modifier) => asPhrase(modifier.source).text);
    const names = { id: key, key, reference: key, label: t(`Skill.${key}`), name: phrase(`Skill.${key}`) };
    const extra: Step[] = amount ? [{ rule: "effect", source: source.join(", "), amount }] : [];
    return { ...names, kind: "standard", base: STANDARD_SKILLS[key], training, extra };
  });
}

function itemSource(item: Item): Source | [] {
  const model = modelOf(item);
  if (!model) return [];
  const { key, reference, label, speciality } = model;
  const names = { id: idOf(item), key, reference, label, name: model.storedName, speciality, item };
  const typed: unknown = model;
  if (typed instanceof CombatStyleModel)
    return { ...names, kind: "combatStyle", base: STANDARD_SKILLS["combat-style"], training: typed.training };
  if (!(typed instanceof ProfessionalModel || typed instanceof PassionModel)) return [];
  return { ...names, kind: "gained" in typed ? "professional" : "passion", base: typed.base, training: typed.training };
}

export function workOutSkills(actor: Actor): Skill[] {
  const { modifiers, characteristics, _source: stored } = actor.system;
  const caps = extensions.flatMap((extension) => extension.caps?.(actor) ?? []);
  const namesOf = targetsIn(actor, PERCENTILE);

  return [...standardSources(actor), ...actor.items.contents.flatMap(itemSource)].map(({ extra = [], ...source }) => {
    const { key, kind, base, training } = source;
    const targets = [...namesOf(source), GROUPS[kind], GROUPS.percentile];
    if (key === "combat-style") targets.push(GROUPS.combatStyle);
    const gain = sum(extensions.map((extension) => extension.gain?.(actor, source) ?? 0));

    const parts: Step[] = [{ rule: "base", source: basePhrase(base), amount: baseRating(base, characteristics) }];
    for (const score of new Set([base.first, base.second]))
      parts.push(...modifiers.behind(`system.characteristics.${score}`));
    if (training) parts.push({ rule: "training", amount: training });
    if (gain) parts.push({ rule: "experience", amount: gain });
    parts.push(...extra, ...modifiers.bonuses(targets));

    const standing = extensions.flatMap((extension) => extension.standing?.(actor, key) ?? []);
    for (const { id, source: effect, value } of modifiers.of("grade", targets)) {
      const grade = GRADES.find((name) => name.toLowerCase() === keyOf(value).replace("-", ""));
      if (grade) standing.push({ id, grade, source: effect });
      else parts.push({ rule: "unread", source: effect });
    }

    const rating = Math.max(0, sum(parts.map(({ amount = 0 }) => amount)));
    const unaided = baseRating(base, stored.characteristics) + training + gain;
    const numbers = {
      rating,
      strength: rating,
      unaided,
      parts,
      standing,
      caps: [...caps, ...modifiers.of("cap", targets)],
    };
    return { ...source, ...numbers, ruleSet: PERCENTILE, isCommon: kind === "standard" };
  });
}

export function skillsOf(actor: Actor): Skill[] {
  return actor.system.abilities.filter((ability): ability is Skill => ability.ruleSet === PERCENTILE);
}

/** A named style, or the standard skill that stands in for one. */
export function isCombatStyle({ kind, key }: { kind: string; key: string }): boolean {
  return kind === "combatStyle" || key === "combat-style";
}

/** An actor's skills with some keys. `combat-style` means any style. */
export function skillsAmong(actor: Actor, keys: readonly string[]): Skill[] {
  const isMeant = (skill: Skill) => keys.includes(skill.key) || (keys.includes("combat-style") && isCombatStyle(skill));
  return skillsOf(actor).filter(isMeant);
}
