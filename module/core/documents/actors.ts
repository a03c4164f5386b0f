/** Finding actors. */

import type { Who } from "../public.ts";
import { Refusal } from "../refusal.ts";

/** A module may add types of its own. */
export function isKnackActor(actor: unknown): actor is Actor {
  return actor instanceof Actor && ["character", "npc"].includes(actor.type);
}

export function isCharacter(actor: Actor): boolean {
  return actor.type === "character";
}

/** An actor in the sidebar whose tokens are each a creature of their own, and start from what it has. */
export function isPattern({ isToken, prototypeToken }: Actor): boolean {
  return !isToken && !prototypeToken.actorLink;
}

/** Works for an unlinked token's actor too, which the sidebar does not hold. */
export function actorAt(uuid: string): Actor | undefined {
  const found: unknown = fromUuidSync(uuid, { strict: false });
  return isKnackActor(found) ? found : undefined;
}

export type { Who };

export function actorFrom(who: Who, role: "actor" | "target" = "actor"): Actor {
  const actor = typeof who === "string" ? actorAt(who) : who && !(who instanceof Actor) ? who.actor : who;
  if (!isKnackActor(actor)) throw new Refusal(role === "target" ? "NoTarget" : "NoActor");
  return actor;
}

export function isInParty(actor: Actor): boolean {
  return isCharacter(actor) && actor.hasPlayerOwner;
}

/** The characters that players own. */
export function party(): Actor[] {
  return game.actors.filter(isInParty).sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

export function requireParty(): Actor[] {
  const actors = party();
  if (!actors.length) throw new Refusal("NoParty");
  return actors;
}

export function listOf(given: Who | Iterable<Who>): Who[] {
  return given && typeof given === "object" && Symbol.iterator in given ? [...given] : [given];
}

/** One actor or many, as a macro names them, each once. */
export function actorsFrom(given: Who | Iterable<Who>, role?: "actor" | "target"): Actor[] {
  return [...new Set(listOf(given).map((who) => actorFrom(who, role)))];
}
