/** The GM's undoing of a line of the log. */

import { modelOf } from "../../core/documents/item-model.ts";
import { saved, update } from "../../core/documents/writes.ts";
import { Refusal } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { say } from "../../core/text.ts";
import { isBuiltOn } from "../../rules/log.ts";
import { reversalToRestore } from "../../rules/percentile/experience.ts";
import { identityFor } from "./gaining.ts";
import { isStudy, undoLine, type Line } from "./log.ts";

/** Refused where the actor has since taken up the old passion anew. */
async function rename(actor: Actor, item: Item, before: { name: string }): Promise<void> {
  if (item.name !== before.name)
    identityFor(actor, item.type, { name: before.name, speciality: modelOf(item)?.speciality });
  await update(item, before);
}

function standing({ system }: Actor, key: string): Line | undefined {
  return system.lines.find((line) => line.key === key && !line.undone);
}

function refusalOf({ system: { lines, growth } }: Actor, line: Line): Refusal | undefined {
  if (line.rolls > growth.rolls) return new Refusal("AwardSpent");
  if (line.points > growth.points) return new Refusal("PointsSpent");
  return isBuiltOn(lines, line)
    ? new Refusal("RaisedSince", { ability: say({ text: line.label, shipped: line.shipped }) })
    : undefined;
}

/** The Item is put right first, so that an undoing that is interrupted can be pressed again. */
export async function undo(actor: Actor, key: string): Promise<void> {
  const line = standing(actor, key);
  if (!line) return;
  const refusal = refusalOf(actor, line);
  if (refusal) throw refusal;
  const item = actor.items.get(line.ability || key);
  const restored = line.kind === "reverse" && reversalToRestore(actor.system.lines, line);
  if (item && isStudy(line)) await saved(item.delete());
  if (item && restored) await rename(actor, item, JSON.parse(restored.before));
  await undoLine(actor, key);
  const kept = standing(actor, key);
  if (kept) throw refusalOf(actor, kept) ?? new Refusal("Forestalled", { name: nameOf(actor) });
}
