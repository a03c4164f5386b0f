import { idOf } from "./writes.ts";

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

export function isGM(userId: string | null): boolean {
  return !!game.users.get(userId ?? "")?.isGM;
}

/** The one user who writes what is due to an actor: an owner who is online, or else the active GM. */
export function keeperOf(actor: Actor): User | null {
  const isOwner = (user: User) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER");
  return game.users.getDesignatedUser(isOwner) ?? game.users.activeGM;
}
