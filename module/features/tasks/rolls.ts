/** A task's rolls are in their actors' ledgers. So no GM has to be online, and the chat has no say in the tally. */

import { actorAt } from "../../core/documents/actors.ts";
import { update } from "../../core/documents/writes.ts";
import { isReplacement } from "../../core/rolls/chains.ts";
import type { Venue } from "../../core/rolls/seams.ts";
import type { Subject } from "../../core/rolls/subject.ts";
import type { Entrant } from "../../core/rule-set.ts";
import type { Account } from "../../rules/ledger.ts";
import type { Timing } from "../../rules/tasks/progress.ts";
import { isAgainstRival, taskAt, type Task, type TaskModel, type TaskSeat } from "./model.ts";

/** A seat's roll for a round. One who sits the round out has no check. */
export interface TaskRoll extends Entrant {
  /** The id of its message, which may be gone. */
  id: string;
  /** 1, and one more for each retry. */
  tries: number;
  named?: Pick<Subject, "label" | "guise">;
}

/** By the key of their round. */
export type Rolls = Record<string, TaskRoll>;

/** What the rolls of a round answer. */
export function roundKey({ id, undone }: Task, round: number): string {
  return `${id}-${undone.length}-${round}`;
}

export function readKey(key: string): Timing & { task: string } {
  const [task = "", undoings, round] = key.split("-");
  return { task, undoings: Number(undoings), round: Number(round) };
}

/** A round's roll, or with none, the forgetting of it. */
export type RollChange = { key: string; roll?: TaskRoll }[];

export const ROLLS: Account<Rolls, RollChange> = {
  opening: {},
  apply(rolls, changes) {
    const next = new Map(Object.entries(rolls));
    for (const { key, roll } of changes) {
      if (!roll) next.delete(key);
      else if (roll.tries >= (rolls[key]?.tries ?? 0)) next.set(key, roll);
    }
    return Object.fromEntries(next);
  },
  affords: (rolls, changes) => changes.every(({ key, roll }) => !roll || roll.tries > (rolls[key]?.tries ?? 0)),
  restored: (_, present) => present,
};

/** No sheet shows these, so what is sealed counts too. The card keeps it from those who may not see it. */
export function rollsHeldBy({ system: { balance } }: Actor): Rolls {
  const sealed = [...balance.open.values()].flatMap(({ sealed, outcome }) => (sealed && outcome.tasks) || []);
  return ROLLS.apply((balance.states.tasks ?? ROLLS.opening) as Rolls, sealed as RollChange);
}

export function rollsOf(task: Task, { subject, kept }: TaskSeat): Rolls {
  const actor = actorAt(subject.actor);
  const all = Object.entries({ ...kept, ...(actor && rollsHeldBy(actor)) });
  return Object.fromEntries(all.filter(([key]) => readKey(key).task === task.id));
}

/** Copies the rolls into the task itself. */
export function keepRolls(task: TaskModel): Promise<void> {
  return update(task.parent, { "system.seats": task.seats.map((seat) => ({ ...seat, kept: rollsOf(task, seat) })) });
}

/** Taking a turn is a roll's price, so of two owners who roll at once, one counts. Luck then replaces its outcome. */
export function roundAt(key: string): Venue | undefined {
  const task = taskAt(readKey(key).task);
  if (!task) return undefined;
  return {
    isOpposed: isAgainstRival(task),
    entryFor({ actor, subject: { label, guise } }, result, { id, because }) {
      const earlier = because ? (rollsHeldBy(actor)[key]?.tries ?? 0) : 0;
      const changes = (tries: number) => ({
        tasks: [{ key, roll: { ...result, id, tries, named: { label, guise } } }],
      });
      return isReplacement({ because }) ? { outcome: changes(earlier) } : { price: changes(earlier + 1) };
    },
  };
}
