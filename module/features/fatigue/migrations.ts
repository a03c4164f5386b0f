import { choicesOf, type Migrations, type Old } from "../../core/documents/migrating.ts";
import { phrase } from "../../core/text.ts";
import { FATIGUE } from "../../rules/percentile/fatigue.ts";

/** Format 1 stored a level by its English name. */
function levelNamed(name: unknown) {
  return FATIGUE.find(({ key }) => name === key.charAt(0).toUpperCase() + key.slice(1));
}

/** Fatigue came first among the standing grades. The rest are effects, whatever they are called. */
function migrateCheck({ standing }: Old): void {
  const first = standing?.[0];
  const level = levelNamed(first?.source);
  if (level && level.grade === first.grade)
    Object.assign(first, { id: level.key, source: phrase(`Fatigue.${level.key}`) });
}

function migrateMessage(system: Old): void {
  for (const { situation } of choicesOf(system))
    if (situation?.waive) situation.waive = situation.waive.map((name: string) => levelNamed(name)?.key ?? name);
}

export const MIGRATIONS: Migrations = { 1: { ChatMessage: migrateMessage, Check: migrateCheck } };
