/** Whether an actor has Health or hit locations. Each keeps its own wounds, so a change of body loses nothing. */

import { update } from "../../core/documents/writes.ts";
import { ruleSetsInPlay } from "../../core/features.ts";

/** A blank follows the world. */
export const BODY_KINDS = ["", "health", "locations"] as const;

/** The first rule set in use says what bodies there usually are. */
export function isHealthUsual(): boolean {
  return !!ruleSetsInPlay()[0]?.fights.health;
}

/** What Health would come to for an actor. Nothing in a world whose rules have none. */
export function healthFor(actor: Actor): { max: number; daily: number } | undefined {
  return ruleSetsInPlay()
    .find(({ fights }) => fights.health)
    ?.fights.health?.(actor);
}

export function hasHealth(actor: Actor): boolean {
  const { body } = actor.system;
  return body === "health" ? !!healthFor(actor) : !body && isHealthUsual();
}

/** Whoever is given the world's usual body follows the world again. */
export async function setHealth(actor: Actor, wanted: boolean): Promise<void> {
  const other = wanted ? "health" : "locations";
  const body = wanted === isHealthUsual() ? "" : other;
  if (body !== actor.system.body) await update(actor, { "system.body": body });
}
