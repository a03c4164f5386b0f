/**
 * What a roll does to its actor: a spell's cost, and the mark that a Fumble leaves. A level may be known only later,
 * and on another client, so these follow from the chat. Settling twice changes nothing.
 */

import { actorAt, update } from "../foundry/documents.ts";
import { attempt } from "../foundry/refusal.ts";
import { authorId, canRead, usersWith } from "../foundry/users.ts";
import { isCharacter, systemOf } from "../data/actor.ts";
import { CheckModel, ContestModel, modelOf } from "../data/messages.ts";
import { resultIn } from "../dice/rolls.ts";
import { castingCost } from "../rules/casting.ts";
import { levelOf } from "../rules/check.ts";
import type { Level } from "../rules/levels.ts";
import { firstOf, followerOf, lastOf } from "./replies.ts";
import { answerTo, counts, groupAt, outcomeOf, placesOf, type Reader } from "./standing.ts";

/** The level at which an action ended, once a reader may know it. */
function finalLevel(first: CheckModel, reads: Reader): Level | undefined {
  const card = groupAt(first.card);
  if (card instanceof ContestModel) return outcomeOf(card, placesOf(card, reads))?.levels[first.seat];
  const { parent } = lastOf(first);
  const result = resultIn(parent);
  return result && reads(parent) ? levelOf(result) : undefined;
}

function changesFor(first: CheckModel, actor: Actor, owners: User[]): Record<string, unknown> {
  const { id, spell, subject } = first;
  const { luck, magic, log, growth } = systemOf(actor);
  const players = owners.filter((user) => !user.isGM);
  // The sheet would give away a result that its player may not see.
  const reads: Reader = (message) => !players.length || players.some((user) => canRead(user, message));
  const level = finalLevel(first, reads);
  const changes: Record<string, unknown> = {};

  // A retry got in before the luck that was paid for, or a refund got in after it.
  const next = followerOf(first);
  if (next && Number(next.lucky) !== (luck.spent[id] ?? 0)) changes[`system.luck.spent.${id}`] = Number(next.lucky);

  // Until the level is known, a cast costs one point. What is known stays paid if the chat is cleared.
  const cost = spell && (level || !(id in magic.spent)) ? castingCost(level, spell.d3) : undefined;
  if (cost !== undefined && cost !== magic.spent[id]) changes[`system.magic.spent.${id}`] = cost;

  const mark = log[id];
  if (level === "fumble" && !mark && isCharacter(actor)) {
    const { ability, label } = subject;
    changes[`system.log.${id}`] = { kind: "fumble", award: growth.award, ability, label, gain: 1, time: Date.now() };
  } else if (level && level !== "fumble" && mark && !mark.undone) changes[`system.log.${id}.undone`] = true;
  return changes;
}

async function settleAction(first: CheckModel): Promise<void> {
  const actor = actorAt(first.subject.actor);
  if (!actor?.isOwner || resultIn(first.parent)?.check.rules !== "percentile" || first.lucky || !counts(first)) return;
  const owners = usersWith("OWNER", actor);
  const author = owners.find(({ id }) => id === authorId(first.parent));
  // One client writes: the author's, or with them away, the first owner's. A stranger's message costs nothing.
  if (!author || [author, ...owners].find(({ active }) => active) !== game.user) return;
  const changes = changesFor(first, actor, owners);
  if (Object.keys(changes).length) await update(actor, changes);
}

let queue: Promise<unknown> = Promise.resolve();

/** Settles the actions that some messages bear on. They take turns, so that each sees what the last one wrote. */
export function settle(messages: Iterable<ChatMessage>): void {
  const actions = new Set<CheckModel>();
  for (const message of messages) {
    const roll = modelOf(message);
    if (!(roll instanceof CheckModel)) continue;
    const card = groupAt(roll.card);
    const rivals = card instanceof ContestModel ? card.seats.flatMap((_, index) => answerTo(card, index) ?? []) : [];
    for (const action of [roll, ...rivals]) actions.add(firstOf(action));
  }
  queue = queue.then(async () => {
    for (const action of actions) await attempt(() => settleAction(action)).catch(console.error);
  });
}
