import { idOf } from "./documents.ts";
import type { Audience } from "./versions.ts";

export function usersWith(level: "OWNER" | "OBSERVER", actor: Actor): User[] {
  return game.users.filter((user) => actor.testUserPermission(user, level));
}

export function userIdsWith(level: "OWNER" | "OBSERVER", actor: Actor): string[] {
  return usersWith(level, actor).map(idOf);
}

/** The stored id, which outlives the user. */
export function authorId(message: ChatMessage): string {
  return message._source.author ?? "";
}

export function audienceFor({ whisper, blind }: ChatMessage): Audience {
  return { whisper: whisper.map(String), blind };
}

/** Foundry's `isContentVisible`, for a user other than the one at this screen. */
export function canRead(user: User, message: ChatMessage): boolean {
  const id = idOf(user);
  return !message.whisper.length || message.whisper.includes(id) || (authorId(message) === id && !message.blind);
}
