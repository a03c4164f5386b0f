/** The log as a sheet shows it, and the GM's undoing of its lines. */

import { modelOf } from "../../core/documents/item-model.ts";
import { saved, update } from "../../core/documents/writes.ts";
import { Refusal } from "../../core/refusal.ts";
import type { LogLine } from "../../core/sheets/seams.ts";
import { signed, t } from "../../core/text.ts";
import { reversalToRestore } from "../../rules/percentile/experience.ts";
import { isStandardSkill } from "../../rules/percentile/skills.ts";
import { identityFor } from "./gaining.ts";
import { isUnfinishedStudy, undoLine, type Line } from "./log.ts";

/** Refused where the actor has since taken up the old passion anew. */
async function rename(actor: Actor, item: Item, before: { name: string }): Promise<void> {
  if (item.name !== before.name)
    identityFor(actor, item.type, { name: before.name, speciality: modelOf(item)?.speciality });
  await update(item, before);
}

/** The Item is put right first, so that an undoing that is interrupted can be pressed again. */
async function undo(actor: Actor, line: Line): Promise<void> {
  const { lines, growth } = actor.system;
  if (line.rolls > growth.rolls) throw new Refusal("AwardSpent");
  const item = actor.items.get(line.ability || line.key);
  if (item && line.kind === "study") await saved(item.delete());
  const restored = line.kind === "reverse" && reversalToRestore(lines, line);
  if (item && restored) await rename(actor, item, JSON.parse(restored.before));
  if (!(await undoLine(actor, line.key))) throw new Refusal("AwardSpent");
}

/** A purchase that failed and was refunded is no part of the story. */
export function logLines(actor: Actor): LogLine[] {
  return actor.system.lines
    .filter((line) => line.kind !== "undo" && !(line.undone && isUnfinishedStudy(line)))
    .map((line) => {
      const { key, kind, ability, gain, rolls, undone, time } = line;
      const label = isStandardSkill(ability) ? t(`Skill.${ability}`) : line.label;
      const text = t(`Log.${kind}`, { label, gain: signed(gain), rolls: Math.abs(rolls) });
      return { key, text, time, undone, undo: () => undo(actor, line) };
    });
}
