import { saved, update } from "../foundry/documents.ts";
import { Refusal, requireGM } from "../foundry/refusal.ts";
import { systemOf, type LogEntry } from "./actor.ts";

/** The change that adds an entry to an actor's log. Writing the same key twice makes one entry. */
export function logEntry(actor: Actor, key: string, entry: Partial<LogEntry>): object {
  const blank = { award: systemOf(actor).growth.award, ability: "", label: "", before: "", gain: 0, rolls: 0 };
  return { [`system.log.${key}`]: { ...blank, undone: false, time: Date.now(), ...entry } };
}

export function markUndone(key: string): object {
  return { [`system.log.${key}.undone`]: true };
}

export async function undo(actor: Actor, key: string): Promise<void> {
  requireGM();
  const { log, growth } = systemOf(actor);
  const entry = log[key];
  if (!entry || entry.undone) return;
  if (entry.rolls > Math.max(0, growth.rolls)) throw new Refusal("AwardSpent");
  const item = actor.items.get(entry.ability || key);
  if (item && entry.kind === "study") await saved(item.delete());
  if (item && entry.kind === "reverse") await update(item, JSON.parse(entry.before));
  await update(actor, markUndone(key));
}
