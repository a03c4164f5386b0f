import { soughtOf } from "../../core/abilities/ability.ts";
import { catalogue } from "../../core/documents/catalogue.ts";
import { update } from "../../core/documents/writes.ts";
import { requireGM } from "../../core/refusal.ts";
import type { AbilityRules } from "../../core/rule-set.ts";
import { setting } from "../../core/settings.ts";
import { signed, t } from "../../core/text.ts";
import { toRoman } from "../../rules/numerals.ts";
import { perksAt } from "../../rules/proficiencies/benefits.ts";
import {
  attemptPenalty,
  ATTRIBUTE_ROLLS,
  AVERAGE_SCORE,
  benchmark,
  BENCHMARKS,
  isAttributeRoll,
  notate,
  rank,
} from "../../rules/proficiencies/proficiencies.ts";
import { sum } from "../../rules/steps.ts";
import { attributeRollId, knownAttributeRolls, workOutAttributeRolls } from "./attribute-rolls.ts";
import { attributes } from "./attributes.ts";
import {
  definitionOf,
  GROUPS,
  isUsable,
  PROFICIENCIES,
  proficienciesOf,
  tried,
  workOutProficiencies,
  type Definition,
  type Proficiency,
} from "./proficiencies.ts";
import { benefitText } from "./texts.ts";

export function proficiencyText({ level, strength }: { level: number; strength: number }): string {
  return notate(level, strength, setting("notation"));
}

async function known() {
  const proficiencies = (await catalogue("proficiency")).map((model) => {
    const { key, reference, label } = model;
    const names = { key, reference, label, name: model.storedName };
    return soughtOf({ ...names, ruleSet: PROFICIENCIES, kind: "proficiency", definition: definitionOf(model) });
  });
  return [...proficiencies, ...knownAttributeRolls()];
}

function row({ id, item, level, strength, definition, effort, bonuses }: Proficiency) {
  const change = sum(bonuses.map(({ amount = 0 }) => amount));
  if (!item) return { change };
  const [reached, ranked] = [benchmark(strength), rank(strength)];
  const strain = { action: "effort", icon: "repeat", text: effort ? "Sheet.effortOff" : "Sheet.effortOn" };
  return {
    hint: t(`Category.${definition.category}`),
    detail: reached && t(`Benchmark.${reached}`),
    band: ranked && t(`Rank.${ranked}`),
    share: strength / BENCHMARKS.legendary,
    change,
    perks: perksAt(definition.perks ?? [], level).map(benefitText),
    tag: effort ? t("Sheet.effortPenalty", { penalty: -attemptPenalty(effort + 1) }) : "",
    tools: game.user.isGM ? [strain] : [],
    field: { name: `items.${id}.system.level`, value: toRoman(level), text: "Sheet.levelOf" },
  };
}

export async function toggleEffort(actor: Actor, id: string | undefined): Promise<void> {
  requireGM();
  const { item, effort } = proficienciesOf(actor).find((own) => own.id === id) ?? {};
  if (item) await update(item, { "system.effort": effort ? 0 : 1 });
}

export const ABILITIES: AbilityRules<Proficiency> = {
  kinds: [{ kind: "proficiency", type: "proficiency" }, ...ATTRIBUTE_ROLLS.map((kind) => ({ kind, isInHeader: true }))],
  of: (actor) => [...workOutProficiencies(actor), ...workOutAttributeRolls(actor)],
  known,
  // An attribute that has left the world's list is rolled by nobody.
  untrained: (actor, definition: Definition) =>
    isAttributeRoll(definition.category) ? undefined : tried(actor, definition),
  isUsable,
  text: (ability) => (isAttributeRoll(ability.kind) ? signed(ability.strength) : proficiencyText(ability)),
  row,
  scores: ({ system }) =>
    attributes().map(({ key, label }) => ({
      name: `system.attributes.${key}`,
      label,
      value: system._source.attributes[key] ?? AVERAGE_SCORE,
      now: system.attributes[key] ?? AVERAGE_SCORE,
      rolls: { main: attributeRollId("attribute", key), beside: attributeRollId("save", key), icon: "shield-halved" },
    })),
  effects: {
    kinds: ["bonus"],
    groups: () => Object.entries(GROUPS).map(([group, value]) => ({ value, label: t(`Effect.group.${group}`) })),
    scores: () => attributes().map(({ key, label }) => ({ value: `system.attributes.${key}`, label })),
  },
};
