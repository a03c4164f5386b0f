import { cardOf, type Card } from "./card-model.ts";

/** For each message, the ids of those that build on it, so that drawing a card never scans the log. */
let replies: Map<string, Set<string>> | undefined;

export function indexMessage(message: ChatMessage): void {
  const card = cardOf(message);
  if (!card) return;
  // Rolls are also listed by their actor, so that a seat never scans the other seats' answers.
  const actor = foundry.utils.getProperty(card, "subject.actor") ?? "";
  for (const link of card.links.flatMap((id) => [id, `${id}${actor}`]))
    replies?.set(link, (replies.get(link) ?? new Set<string>()).add(card.id));
}

/** The messages that build on one, earliest first. With `actor`, only that actor's. */
export function repliesTo(id: string, actor = ""): Card[] {
  if (!replies) {
    replies = new Map();
    for (const message of game.messages) indexMessage(message);
  }
  return [...(replies.get(id + actor) ?? [])]
    .flatMap((reply) => cardOf(game.messages.get(reply)) ?? [])
    .sort((a, b) => a.time - b.time || (a.id < b.id ? -1 : 1));
}
