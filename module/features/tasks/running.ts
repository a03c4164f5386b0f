/** What the GM does with a task once it has begun. */

import { messageData } from "../../core/cards/card-model.ts";
import { repliesTo } from "../../core/cards/replies.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { saved, update, updateActors } from "../../core/documents/writes.ts";
import { entryChange, takeBack } from "../../core/ledger/ledger.ts";
import { inOneGo } from "../../core/pacing.ts";
import { requireGM } from "../../core/refusal.ts";
import { post } from "../../core/rolls/posting.ts";
import { cardAudience } from "../../core/seats/seating.ts";
import { stands } from "../../rules/tasks/progress.ts";
import { taskAt, type Task, type TaskModel } from "./model.ts";
import { keepRolls, readKey, rollsHeldBy, type RollChange } from "./rolls.ts";
import { membersOf, rollsIn } from "./standing.ts";

export function postCard(task: Task): Promise<ChatMessage | null> {
  return post({ data: messageData("task", { task: task.id }, cardAudience(task.mode, membersOf(task))) });
}

export async function setEnded(task: TaskModel, isEnded: boolean): Promise<void> {
  requireGM();
  await update(task.parent, { "system.isEnded": isEnded });
}

function actorsIn({ seats }: Task): Actor[] {
  return seats.flatMap(({ subject }) => actorAt(subject.actor) ?? []);
}

/** Gives back the luck, and takes away the marks, of the rolls that have been undone, where their moment lasts. */
function refund(actor: Actor, task: Task): Promise<void> {
  const isUndone = ({ key }: { key: string }) => readKey(key).task === task.id && !stands(readKey(key), task.undone);
  const steps = [...actor.system.balance.open].filter(([, { action }]) => action);
  const firsts = steps.filter(([, { price }]) => ((price.tasks ?? []) as RollChange).some(isUndone));
  const actions = new Set(firsts.map(([, { action }]) => action));
  return takeBack(
    actor,
    steps.flatMap(([key, { action }]) => (actions.has(action) ? key : [])),
  );
}

/** Two GMs who undo a round at once write the same list, and so undo one round. */
export async function undoRound(task: TaskModel, round: number): Promise<void> {
  requireGM();
  await inOneGo(async () => {
    await update(task.parent, { "system.undone": [...task.undone, round] });
    const now = taskAt(task.id);
    if (now) await Promise.all(actorsIn(now).map((actor) => refund(actor, now)));
  });
}

/** Makes a private or blind task public, with its cards and rolls. */
export async function reveal(task: TaskModel): Promise<void> {
  requireGM();
  const replies = [task.id, ...new Set(rollsIn(task).map(({ key }) => key))].flatMap((id) => repliesTo(id));
  const changes = replies.map(({ id }) => ({ _id: id, whisper: [], blind: false }));
  await inOneGo(async () => {
    await update(task.parent, { "system.mode": "public" });
    await saved(ChatMessage.implementation.updateDocuments(changes));
  });
}

/** Takes the rolls of ended and deleted tasks off some actors, so that none grows with each task. */
export async function tidy(actors: readonly Actor[]): Promise<void> {
  const isPast = (key: string) => taskAt(readKey(key).task)?.isEnded ?? true;
  const pastOf = (actor: Actor) => Object.keys(rollsHeldBy(actor)).filter(isPast);
  const ended = new Set(actors.flatMap(pastOf).flatMap((key) => taskAt(readKey(key).task) ?? []));
  await Promise.all([...ended].map(keepRolls));
  await updateActors(
    actors.filter((actor) => pastOf(actor).length),
    (actor) => entryChange(actor, { price: { tasks: pastOf(actor).map((key) => ({ key })) } }),
  );
}
