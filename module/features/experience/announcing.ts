import type { Ability } from "../../core/abilities/ability.ts";
import { report, type Report } from "../../core/cards/report.ts";
import { notify, Refusal } from "../../core/refusal.ts";
import { subjectOf } from "../../core/rolls/subject.ts";
import { phrase, t } from "../../core/text.ts";

/** The log has been written by now, so a card that cannot be posted is no reason to do it all again. */
export async function announce(news: Report): Promise<void> {
  try {
    await report(news);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", t("Growth.unannounced"));
  }
}

/** Tells of a change to an ability. `title` is the key of a text that names the `ability`. */
export function announceFor(actor: Actor, ability: Ability, title: string, news: Pick<Report, "rows" | "rolls">) {
  const { actor: uuid, observers, open, guise } = subjectOf(actor, ability);
  const about = { actor: uuid, observers, open, guise: guise && phrase(title, { ability: guise }) };
  return announce({ ...news, actor, about, title: phrase(title, { ability: ability.name }) });
}
