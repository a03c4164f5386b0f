import { BENEFITS, PROFICIENCIES } from "knack:shipped";
import { choicesOf, type Migrations, type Old } from "../../core/documents/migrating.ts";
import { phrase } from "../../core/text.ts";

/** Format 1 stored the default attributes' names in English. */
const ATTRIBUTES = ["Strength", "Agility", "Stamina", "Intellect", "Awareness", "Presence", "Spirit"];

/** Format 1 had no stance, and took every martial proficiency for an attack. */
function migrateDefinition(definition: Old | null | undefined): void {
  if (definition?.key === "dodging") definition.stance ??= "defence";
}

/** Format 1 had only the words of a margin effect or a perk. They stay, and those that can be read now act. */
function migrateBenefit(benefit: Old, hasSave: boolean): void {
  if (benefit.does !== undefined) return;
  const { text = "" } = benefit;
  const [, damage] = /^\+(\d{1,3}) damage\.?$/i.exec(text) ?? [];
  const [, penalty] = /^[-−](\d{1,3}) to the (subject's )?saving throw\.?$/i.exec(text) ?? [];
  if (damage) Object.assign(benefit, { does: "damage", amount: Number(damage) });
  else if (penalty && hasSave) Object.assign(benefit, { does: "save", amount: Number(penalty) });
  else if (Object.hasOwn(BENEFITS, text)) Object.assign(benefit, BENEFITS[text]);
}

/** A copy of one of ours gains what that now does. */
function migrateItem(system: Old): void {
  migrateDefinition(system);
  if (!Array.isArray(system.marginEffects)) return;
  const shipped = Object.hasOwn(PROFICIENCIES, system.key) ? structuredClone(PROFICIENCIES[system.key]) : {};
  for (const [field, value] of Object.entries(shipped ?? {})) system[field] ??= value;
  for (const benefit of [...system.marginEffects, ...(system.perks ?? [])]) migrateBenefit(benefit, !!system.save);
}

function migrateCheck({ rules, attribute }: Old): void {
  if (rules === "proficiency" && ATTRIBUTES.includes(attribute?.source))
    attribute.source = phrase(`Attribute.${attribute.source.toLowerCase()}`);
}

export const MIGRATIONS: Migrations = {
  1: {
    Item: migrateItem,
    ChatMessage: (system) => choicesOf(system).forEach(({ untrained }) => migrateDefinition(untrained)),
    Check: migrateCheck,
  },
};
