import type { Migrations, Old } from "../../core/documents/migrating.ts";
import { asPhrase, phrase } from "../../core/text.ts";
import { admitted } from "../../rules/log.ts";
import { isStandardSkill } from "../../rules/percentile/skills.ts";
import type { Source } from "../../rules/steps.ts";
import { skillNamed } from "../percentile/index.ts";

function dropLabels({ log = {} }: Old): void {
  for (const line of Object.values<Old>(log)) if (line.label && isStandardSkill(line.ability)) line.label = "";
}

/**
 * Format 1 added up the log in any order, so the GM could undo an award that had been spent if a later one covered it.
 * Judged in order, what it paid for would no longer count. So it stands where it is, and is undone at the end.
 */
function undoAwardsLast({ log = {} }: Old): void {
  const lines = Object.keys(log).map((key) => ({ points: 0, ...log[key], key }));
  if (admitted(lines).length === lines.length) return;
  for (const { key, points: _points, ...line } of lines.filter(({ kind, undone }) => kind === "award" && undone)) {
    log[key].undone = false;
    log[`undo-${key}`] = { ...line, kind: "undo", ability: key, rolls: 0, undone: false };
  }
}

function improvementRow(text: string): Source {
  const [, die, int, rating] = /^d100 \((\d+)\) \+ INT (\d+), against (-?\d+)$/.exec(text) ?? [];
  if (die) return phrase("Growth.test", { die: Number(die), int: Number(int), rating: Number(rating) });
  const [, d4] = /^Gains 1d4 \((\d)\) \+ 1$/.exec(text) ?? [];
  if (d4) return phrase("Growth.larger", { die: Number(d4) });
  return text === "The smaller gain" ? phrase("Growth.smaller") : skillNamed(text);
}

/** Format 1 stored a report in English. */
function migrateReport(system: Old): void {
  if (system.title === "Experience Rolls awarded") system.title = phrase("Growth.awarded");
  const [, ability = "", change] = /^(.+) (improves|deepens|wanes)$/.exec(system.title) ?? [];
  if (change === "improves") {
    system.title = phrase("Growth.improves", { ability: asPhrase(skillNamed(ability)) });
    for (const row of system.rows) row.label = improvementRow(row.label);
  } else if (change) system.title = phrase(`Passion.${change}`, { ability: asPhrase(ability) });
}

export const MIGRATIONS: Migrations = {
  1: {
    Actor(system) {
      dropLabels(system);
      undoAwardsLast(system);
    },
    Token: dropLabels,
    ChatMessage: migrateReport,
  },
};
