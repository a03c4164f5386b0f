/**
 * The gate: whatever is drawn or said of an actor or a roll asks here first. Foundry sends every document to every
 * browser, so this keeps secrets off the screen, and not out of the console.
 */

import type { Phrase } from "../rules/steps.ts";
import { actorAt } from "./documents/actors.ts";
import { isShipped, shownName } from "./documents/shipped.ts";
import { tokenOf } from "./documents/tokens.ts";
import { authorId, usersWith } from "./documents/users.ts";
import { idOf } from "./documents/writes.ts";
import { Refusal } from "./refusal.ts";
import { setting } from "./settings.ts";
import { say } from "./text.ts";

/** What a card keeps of who might know its actor when it was posted. */
export interface Remembered {
  actor: string;
  observers: string[];
  /** Its numbers were shown to everyone. */
  open: boolean;
}

/**
 * Whether a user may know an actor's abilities and numbers, an Item's contents, or what a message says. A private
 * message is also open to those that it is `sharedWith`, as the answers to a contest are to all who take part.
 */
export function mayKnow(
  about: Actor | Remembered | Item | ChatMessage,
  { user = game.user, sharedWith = [] }: { user?: User; sharedWith?: readonly string[] } = {},
): boolean {
  const id = idOf(user);
  if (about instanceof ChatMessage) {
    const { whisper, blind } = about;
    return !whisper.length || whisper.includes(id) || (!blind && (authorId(about) === id || sharedWith.includes(id)));
  }
  if (about instanceof Item) return about.testUserPermission(user, "OBSERVER");
  if (user.isGM || setting("openRatings")) return true;
  if (about instanceof Actor) return about.testUserPermission(user, "OBSERVER");
  return about.open || about.observers.includes(id) || !!actorAt(about.actor)?.testUserPermission(user, "OBSERVER");
}

/** Whether what a roll did would show on the actor's sheet to someone who may not see the roll. */
export function wouldLeaveTrace(message: ChatMessage, actor: Actor): boolean {
  return usersWith("OBSERVER", actor).some((user) => !mayKnow(message, { user }));
}

/** A video, or a wildcard for many pictures, cannot be shown in an `<img>`. */
const NO_PICTURE = /\*|\.(webm|mp4|m4v|ogv)$/i;

/** `name` is as it is stored. `nameOn` gives it in the reader's language. */
export interface Face {
  name: string;
  img: string;
  /** The actor came from our compendia. */
  shipped: boolean;
}

/** A face's name, as a phrase stores it. */
export function faceName({ name, shipped }: Face): Phrase {
  if (!name) return { key: "Guise.actor" };
  return shipped ? { text: name, shipped: "Actor" } : { text: name };
}

export function nameOn(face: Face): string {
  return say(faceName(face));
}

/** An actor as the table sees it: by its token's name and picture, which may be a disguise. */
export function faceOf(actor: Actor): Face {
  const token = tokenOf(actor) ?? (actor.hasPlayerOwner ? undefined : actor.prototypeToken);
  const shipped = isShipped(actor);
  if (!token) return { name: actor.name, img: actor.img ?? "", shipped };
  const { src } = token.texture;
  const name = token.name || (actor.hasPlayerOwner ? actor.name : "");
  return { name, img: src && !NO_PICTURE.test(src) ? src : Actor.DEFAULT_ICON, shipped };
}

/** An actor's name, as this user may know it. */
export function nameOf(actor: Actor): string {
  return actor.isToken || !actor.testUserPermission(game.user, "OBSERVER") ? nameOn(faceOf(actor)) : shownName(actor);
}

/** The name of what was rolled, or the guise that it goes by for those who may not know the actor. */
export function abilityName(subject: Remembered & { label: Phrase; guise: Phrase | null }): string {
  return say(subject.guise && !mayKnow(subject) ? subject.guise : subject.label);
}

export function requireOwner(actor: Actor): void {
  if (!actor.isOwner) throw new Refusal("NotOwner", { name: nameOf(actor) });
}
