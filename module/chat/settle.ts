/**
 * What a roll does to its actor: a Luck Point, a spell's cost, and the mark that a Fumble leaves. A level may be known
 * only later, and on another client, so these follow from the chat. Settling twice changes nothing.
 */

import { actorAt, update } from "../foundry/documents.ts";
import { attempt } from "../foundry/refusal.ts";
import { authorId, canRead, usersWith } from "../foundry/users.ts";
import { isCharacter, systemOf } from "../data/actor.ts";
import { logEntry } from "../data/log.ts";
import { ContestModel, type CheckModel } from "../data/messages.ts";
import { POOLS } from "../data/pools.ts";
import { resultIn } from "../dice/rolls.ts";
import { castingCost } from "../rules/percentile/casting.ts";
import { levelOf } from "../rules/check.ts";
import type { Level } from "../rules/levels.ts";
import { checkAt, followerOf, lastOf, repliesTo, rollsOn } from "./replies.ts";
import { counts, groupAt, outcomeOf, placesOf, sequelTo, type Reader } from "./standing.ts";

/** The level at which an action ended, once a reader may know it. */
function finalLevel(first: CheckModel, reads: Reader): Level | undefined {
  const card = groupAt(first.card);
  if (card instanceof ContestModel) return outcomeOf(card, placesOf(card, reads))?.levels[first.seat];
  // With its card gone, an answer keeps what was settled.
  if (first.card && !card) return undefined;
  const { parent } = lastOf(first);
  const result = resultIn(parent);
  return result && reads(parent) ? levelOf(result) : undefined;
}

function changesFor(roll: CheckModel, actor: Actor, owners: User[]): Record<string, unknown> {
  const { id, card, follows, spell, subject } = roll;
  const { luck, magic, log } = systemOf(actor);
  const changes: Record<string, unknown> = {};

  // Luck is paid in advance, and given back if its roll does not count, as when a retry got in first.
  const point = Number(
    rollsOn(follows, subject).some((next) => next.follows === follows && next.lucky && counts(next)),
  );
  if (follows && point !== (luck.spent[follows] ?? 0)) changes[`system.luck.spent.${follows}`] = point;
  if (roll.lucky) return changes;

  const players = owners.filter((user) => !user.isGM);
  // The sheet would give away a result that its player may not see.
  const reads: Reader = (message) => !players.length || players.some((user) => canRead(user, message));
  const stands = counts(roll);
  const level = stands ? finalLevel(roll, reads) : undefined;

  // A point that was paid for a roll that never came is given back once it is too late to make it.
  const group = groupAt(card);
  if (luck.spent[id] && (!stands || (group instanceof ContestModel && !followerOf(roll) && sequelTo(group))))
    changes[`system.luck.spent.${id}`] = 0;

  // Until the level is known, a cast costs one point. What is known stays paid if the chat is cleared.
  // A resisted cast is paid under its card, so that it costs no more if the GM has it rolled anew.
  const cast = card || id;
  const cost = spell && stands && (level || !(cast in magic.spent)) ? castingCost(level, spell.d3) : undefined;
  if (cost !== undefined && cost !== magic.spent[cast]) changes[`system.magic.spent.${cast}`] = cost;

  const mark = log[id];
  if (level === "fumble") {
    const { ability, label } = subject;
    if (!mark && isCharacter(actor))
      Object.assign(changes, logEntry(actor, id, { kind: "fumble", ability, label, gain: 1 }));
  } else if ((level || !stands) && mark && !mark.undone) changes[`system.log.${id}.undone`] = true;
  return changes;
}

async function settleRoll(id: string): Promise<void> {
  const roll = checkAt(id);
  const actor = roll && actorAt(roll.subject.actor);
  if (!actor?.isOwner || !roll || resultIn(roll.parent)?.check.rules !== "percentile") return;
  const owners = usersWith("OWNER", actor);
  const author = owners.find((user) => user.id === authorId(roll.parent));
  // One client writes: the author's, or with them away, the first owner's. A stranger's message costs nothing.
  if (!author || [author, ...owners].find(({ active }) => active) !== game.user) return;
  const changes = changesFor(roll, actor, owners);
  if (Object.keys(changes).length) await update(actor, changes);
}

const pending = new Set<string>();
let queue = Promise.resolve();

/**
 * Settles some messages and those that build on them. They take turns, so that each sees what the last one wrote.
 * A write that is turned down is tried again with the next call.
 */
export function settle(ids: Iterable<string>): Promise<void> {
  for (const id of ids) {
    pending.add(id);
    for (const reply of repliesTo(id)) pending.add(reply.id);
  }
  return (queue = queue.then(async () => {
    for (const id of [...pending]) {
      pending.delete(id);
      if ((await attempt(() => settleRoll(id)).catch(console.error)) === null) pending.add(id);
    }
  }));
}

export function registerSettling(): void {
  // Whatever was left unsettled when a user dropped out.
  const settleAll = () => void settle(game.messages.keys());
  Hooks.once("ready", settleAll);
  Hooks.on("userConnected", settleAll);
  // A payment or a refund may arrive after the roll that overtook it.
  Hooks.on("updateActor", (_, changes) => {
    const ids = POOLS.flatMap((pool) => Object.keys(foundry.utils.getProperty(changes, `system.${pool}.spent`) ?? {}));
    if (ids.length) void settle(ids);
  });
}
