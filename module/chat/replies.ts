import { authorId } from "../foundry/users.ts";
import { CheckModel, messageAt, modelOf, type AnyMessage, type Subject } from "../data/messages.ts";

/**
 * For each message, the ids of those that build on it, so that drawing a card never scans the log. Rolls are also
 * listed under that id followed by their actor, so that a seat never scans the other seats' answers.
 */
let replies: Map<string, Set<string>> | undefined;

export function indexMessage(message: ChatMessage): void {
  const model = modelOf(message);
  if (!model) return;
  const actor = model instanceof CheckModel ? model.subject.actor : "";
  for (const link of model.links.flatMap((id) => [id, id + actor]))
    replies?.set(link, (replies.get(link) ?? new Set<string>()).add(model.id));
}

/** The server's clock orders messages, so that every client agrees however they arrived. */
function byAge(a: AnyMessage, b: AnyMessage): number {
  const time = ({ parent }: AnyMessage) => parent._stats.createdTime ?? 0;
  // Answers that were posted in one write share a time, and stand in the log in the order of their seats.
  const seat = (model: AnyMessage) => (model instanceof CheckModel ? model.seat : 0);
  return time(a) - time(b) || seat(a) - seat(b) || (a.id < b.id ? -1 : 1);
}

/** The messages that build on one, earliest first. */
export function repliesTo(id: string): AnyMessage[] {
  if (!replies) {
    replies = new Map();
    for (const message of game.messages) indexMessage(message);
  }
  return [...(replies.get(id) ?? [])].flatMap((reply) => messageAt(reply) ?? []).sort(byAge);
}

export function mayActFor({ owners }: Subject, userId = game.userId): boolean {
  return owners.includes(userId ?? "") || !!game.users.get(userId ?? "")?.isGM;
}

/** The rolls that build on a message and were made for a subject by someone who may. */
export function rollsOn(id: string, subject: Subject): CheckModel[] {
  return repliesTo(id + subject.actor)
    .filter((reply) => reply instanceof CheckModel)
    .filter((reply) => mayActFor(subject, authorId(reply.parent)));
}

/** The retry or replacement that counts: the earliest. Luck cannot follow luck. */
export function followerOf(roll: CheckModel): CheckModel | undefined {
  return rollsOn(roll.id, roll.subject).find((next) => next.follows === roll.id && !(next.lucky && roll.lucky));
}

/** The roll that stands in the end, after luck, and with `retries` after those too. */
export function lastOf(roll: CheckModel, { retries = false } = {}): CheckModel {
  const next = followerOf(roll);
  return next && (retries || next.because !== "retry") ? lastOf(next, { retries }) : roll;
}

export function checkAt(id: string): CheckModel | undefined {
  const model = messageAt(id);
  return model instanceof CheckModel ? model : undefined;
}

/** The roll that began an action: the one that luck replaced, or this one. */
export function firstOf(roll: CheckModel): CheckModel {
  const earlier = roll.because === "retry" ? undefined : checkAt(roll.follows);
  return earlier ? firstOf(earlier) : roll;
}
