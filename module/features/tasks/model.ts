/** A task is an Item of the world, which only a GM writes. Its card only points to it. */

import { CardModel } from "../../core/cards/card-model.ts";
import { formatSchema } from "../../core/documents/format.ts";
import { ItemModel, itemSchema, modelsOf, type FieldEditor } from "../../core/documents/item-model.ts";
import { idOf } from "../../core/documents/writes.ts";
import type { Subject } from "../../core/rolls/subject.ts";
import type { Situation } from "../../core/rule-set.ts";
import { each, flag, integer, jsonList, oneOf, text } from "../../core/schema.ts";
import { t } from "../../core/text.ts";
import { MODES, type Mode } from "../../foundry/versions.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Phrase } from "../../rules/steps.ts";
import type { Count } from "../../rules/tasks/progress.ts";
import type { Rolls } from "./rolls.ts";

/** Those who try the task are side 0, and their rivals side 1. */
export type Side = 0 | 1;

/** An ability that a side may use, and the GM's terms for it. */
export interface Approach {
  side: Side;
  rules: string;
  wanted: string;
  definition?: object;
  name: Phrase;
  situation: Situation;
}

export interface TaskSeat {
  side: Side;
  /** Its actor when the task began, for when that is gone. */
  subject: Subject;
  /** A copy of its rolls, made before its actor loses them. */
  kept: Rolls;
}

export interface Task extends Count {
  id: string;
  seats: TaskSeat[];
  approaches: Approach[];
  mode: Mode;
  retries: boolean;
  onlySuccessWins: boolean;
  /** The rounds that the GM has undone, in order. */
  undone: number[];
  isEnded: boolean;
}

export const USUAL_COUNT = 3;

const hidden = () => ({
  ...itemSchema(),
  seats: jsonList<TaskSeat>(),
  approaches: jsonList<Approach>(),
  mode: oneOf(MODES),
  onlySuccessWins: flag(),
  undone: new foundry.data.fields.ArrayField(integer(1, 1)),
});

const schema = () => ({
  ...hidden(),
  needed: integer(USUAL_COUNT, 1, LIMITS.tally),
  allowed: integer(USUAL_COUNT, 1, LIMITS.tally),
  retries: flag(true),
  isEnded: flag(),
});

export class TaskModel extends ItemModel<ReturnType<typeof schema>> implements Task {
  static override defineSchema = schema;

  /** One is begun from its own window, which asks who takes part. */
  static override isOffered(): boolean {
    return false;
  }

  get id(): string {
    return idOf(this.parent);
  }

  override get editors(): Record<string, FieldEditor> {
    return each(Object.keys(hidden()), () => false);
  }

  override get problems(): string[] {
    return this.seats.length ? [] : [t("Task.blank")];
  }
}

declare module "../../core/documents/item-model.ts" {
  interface ItemModels {
    task: typeof TaskModel;
  }
}

export function isAgainstRival({ seats }: Task): boolean {
  return seats.some(({ side }) => side);
}

export function taskAt(id: string): TaskModel | undefined {
  const model: unknown = game.items.get(id)?.system;
  return model instanceof TaskModel ? model : undefined;
}

export function allTasks(): TaskModel[] {
  return modelsOf(TaskModel, game.items);
}

export function openTasks(): TaskModel[] {
  return allTasks().filter(({ seats, isEnded }) => seats.length && !isEnded);
}

const cardSchema = () => ({ ...formatSchema(), task: text() });

export class TaskCardModel extends CardModel<ReturnType<typeof cardSchema>> {
  static override defineSchema = cardSchema;

  override get links(): string[] {
    return [this.task];
  }
}
