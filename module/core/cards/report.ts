/** Dice that are not checks, and news such as an award: a title over some rows. */

import { audienceOf, chosenMode } from "../../foundry/versions.ts";
import type { Phrase } from "../../rules/steps.ts";
import { actorAt } from "../documents/actors.ts";
import { formatSchema } from "../documents/format.ts";
import { create } from "../documents/writes.ts";
import { features } from "../features.ts";
import { data, flag, json, rows, text } from "../schema.ts";
import { mayKnow, type Remembered } from "../secrecy.ts";
import { logOf } from "../sheets/log.ts";
import { percentage, say, t } from "../text.ts";
import { CardModel, messageData, type CardType } from "./card-model.ts";

export interface ReportRow {
  label: Phrase;
  value: string;
  /** Only those who may know the report's actor see it. */
  secret?: boolean;
  /** The actor and the line of its log that it tells of, which may be undone. The card watches the line's key. */
  actor?: string;
  line?: string;
}

const schema = () => ({
  ...formatSchema(),
  title: data<Phrase>(),
  /** The actor whose numbers it holds, and its title for those who may not know them. */
  about: json<Remembered & { guise: Phrase | null }>(),
  rows: rows({ label: data<Phrase>(), value: text(), secret: flag(), actor: text(), line: text() }),
});

class ReportModel extends CardModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
}

function undoneLines(actor: Actor): Set<string> {
  return new Set(logOf(actor, features()).flatMap(({ key, undone }) => (undone ? key : [])));
}

function isUndone({ actor: uuid, line }: { actor: string; line: string }): boolean {
  const actor = line ? actorAt(uuid) : undefined;
  return !!actor?.system.derived(undoneLines).has(line);
}

/** A rating is stored as `45%`, which not every language writes so. */
function valueText(value: string): string {
  return /^\d+%$/.test(value) ? percentage(parseInt(value)) : value;
}

export const REPORT_CARD: CardType<ReportModel> = {
  model: ReportModel,
  template: "core/cards/report",
  view({ title, about, rows: all }) {
    const isKnown = !about || mayKnow(about);
    return {
      title: say((!isKnown && about?.guise) || title),
      rows: all
        .filter(({ secret }) => isKnown || !secret)
        .map((row) => ({
          label: say(row.label),
          value: valueText(row.value),
          undone: isUndone(row) && t("Log.undone"),
        })),
      watch: all.flatMap(({ line }) => line || []),
    };
  },
};

export interface Report {
  title: Phrase;
  rows: ReportRow[];
  rolls?: Roll[];
  actor?: Actor;
  about?: Remembered & { guise: Phrase | null };
}

export async function report({ rolls = [], actor, ...system }: Report): Promise<void> {
  const audience = audienceOf(rolls.length ? chosenMode() : "public");
  await create("ChatMessage", [{ ...messageData("report", system, audience, actor), rolls }]);
}
