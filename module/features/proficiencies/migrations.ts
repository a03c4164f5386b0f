import { choicesOf, type Migrations, type Old } from "../../core/documents/migrating.ts";
import { phrase } from "../../core/text.ts";

/** Format 1 stored the default attributes' names in English. */
const ATTRIBUTES = ["Strength", "Agility", "Stamina", "Intellect", "Awareness", "Presence", "Spirit"];

/** Format 1 had no stance, and took every martial proficiency for an attack. */
function migrateDefinition(definition: Old | null | undefined): void {
  if (definition?.key === "dodging") definition.stance ??= "defence";
}

function migrateCheck({ rules, attribute }: Old): void {
  if (rules === "proficiency" && ATTRIBUTES.includes(attribute?.source))
    attribute.source = phrase(`Attribute.${attribute.source.toLowerCase()}`);
}

export const MIGRATIONS: Migrations = {
  1: {
    Item: migrateDefinition,
    ChatMessage: (system) => choicesOf(system).forEach(({ untrained }) => migrateDefinition(untrained)),
    Check: migrateCheck,
  },
};
