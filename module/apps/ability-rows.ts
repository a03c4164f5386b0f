/** An actor's abilities as the rows of a sheet. */

import { inPlay, setting } from "../foundry/settings.ts";
import { byLabel, t } from "../foundry/text.ts";
import { baseLabel, type Ability, type Proficiency, type Skill } from "../data/abilities.ts";
import { systemOf } from "../data/actor.ts";
import { isType, modelsOf } from "../data/items.ts";
import { keyOf } from "../rules/names.ts";
import { toRoman } from "../rules/numerals.ts";
import { attemptPenalty, benchmark, notate, perksAt, rank } from "../rules/proficiencies/proficiencies.ts";
import { competence } from "../rules/percentile/skills.ts";
import { sum } from "../rules/steps.ts";

/** The class of a number that effects have changed. */
export function changeOf(amount: number) {
  return amount > 0 ? "raised" : amount < 0 && "lowered";
}

export function proficiencyText({ level, effective }: { level: number; effective: number }): string {
  return notate(level, effective, setting("notation"));
}

function skillRow({ id, key, kind, item, base, rating, unaided, training }: Skill, fumbled: ReadonlySet<string>) {
  const model: unknown = item?.system;
  const gained = isType("professionalSkill", model) && t(`Gained.${model.gained}`);
  const weapons = isType("combatStyle", model) && model.weapons;
  return {
    hint: kind === "standard" ? t(`SkillUse.${key}`) : weapons,
    detail: gained ? `${gained} · ${baseLabel(base)}` : baseLabel(base),
    total: `${rating}%`,
    band: t(`Competence.${competence(rating)}`),
    change: changeOf(rating - Math.max(0, unaided)),
    isFumbled: fumbled.has(id),
    isPassion: kind === "passion",
    field: {
      name: item ? `items.${id}.system.training` : `system.skills.${key}.training`,
      value: training,
      isNumber: true,
    },
  };
}

function proficiencyRow(proficiency: Proficiency) {
  const { id, item, level, effective, definition, effort, bonuses } = proficiency;
  const model: unknown = item?.system;
  const [reached, ranked] = [benchmark(effective), rank(effective)];
  return {
    hint: t(`Category.${definition.category}`),
    detail: reached && t(`Benchmark.${reached}`),
    total: proficiencyText(proficiency),
    band: ranked && t(`Rank.${ranked}`),
    change: changeOf(sum(bonuses.map(({ amount = 0 }) => amount))),
    perks: isType("proficiency", model) && perksAt(model.perks, level).map(({ text }) => text),
    effort: effort && t("Sheet.effortPenalty", { penalty: -attemptPenalty(effort + 1) }),
    canStrain: game.user.isGM,
    field: { name: `items.${id}.system.level`, value: toRoman(level) },
  };
}

export function matchesSearch(search: string): (entry: { label: string }) => boolean {
  const wanted = keyOf(search);
  return ({ label }) => !wanted || keyOf(label).includes(wanted);
}

const SECTIONS: [kind: Ability["kind"], type: string][] = [
  ["standard", ""],
  ["professional", "professionalSkill"],
  ["combatStyle", "combatStyle"],
  ["passion", "passion"],
  ["proficiency", "proficiency"],
];

/** `showEmpty` keeps the sections that have nothing in them yet. */
export function sectionsOf(actor: Actor, search: string, showEmpty: boolean) {
  const { playable, growth } = systemOf(actor);
  const matches = matchesSearch(search);
  const found = playable.filter(matches).sort(byLabel);
  const sections: { kind: string; type: string; rows: object[] }[] = SECTIONS.filter(([kind]) =>
    inPlay(kind === "proficiency" ? kind : "percentile"),
  ).map(([kind, type]) => ({
    kind,
    type,
    rows: found
      .filter((ability) => ability.kind === kind)
      .map((ability) => ({
        id: ability.id,
        label: ability.label,
        isItem: !!ability.item,
        ...(ability.rules === "percentile" ? skillRow(ability, growth.fumbled) : proficiencyRow(ability)),
      })),
  }));
  if (inPlay("percentile")) {
    const rows = modelsOf("spell", actor.items)
      .filter(matches)
      .sort(byLabel)
      .map(({ parent, label, traits, resist }) => ({
        id: parent.id,
        label,
        isItem: true,
        isSpell: true,
        hint: traits,
        detail: resist && t("Spell.resistedBy", { skill: t(`Skill.${resist}`) }),
      }));
    sections.push({ kind: "spell", type: "spell", rows });
  }
  return sections
    .filter(({ rows }) => rows.length || (showEmpty && !search))
    .map((section) => ({ ...section, title: t(`Section.${section.kind}`) }));
}
