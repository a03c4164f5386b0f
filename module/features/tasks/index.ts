/** Extended tasks: a chase, a debate or a long repair, in either rule set. */

import { repliesTo } from "../../core/cards/replies.ts";
import { idOf } from "../../core/documents/writes.ts";
import { addFeature, type Tool } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";
import { attempt } from "../../core/refusal.ts";
import { t } from "../../core/text.ts";
import { allTasks, openTasks, TaskCardModel, TaskModel } from "./model.ts";
import { keepRolls, ROLLS, roundAt } from "./rolls.ts";
import type { TaskOptions } from "./starting.ts";

/** Nothing while no task is open. */
export async function taskListing() {
  return openTasks().length ? loaded(import("./listing.ts")) : undefined;
}

/** An open task of an actor's that has no card in the chat. */
function unpostedFor({ uuid }: Actor): TaskModel | undefined {
  return openTasks().find(
    ({ id, seats }) => seats.some(({ subject }) => subject.actor === uuid) && !repliesTo(id).length,
  );
}

/** The UUID of a token's actor holds the ids of its scene, its token and its base actor. */
function beforeDeleting(document: { id: string | null }): void {
  const isLosing = ({ seats }: TaskModel) => seats.some(({ subject }) => subject.actor.includes(idOf(document)));
  if (game.user.isGM) for (const task of allTasks().filter(isLosing)) void attempt(() => keepRolls(task));
}

const TASK: Tool = {
  icon: "bars-progress",
  text: "Task.open",
  isForGM: true,
  open: async () => new (await loaded(import("./task-dialog.ts"))).TaskDialog().open(),
};

addFeature({
  items: { task: TaskModel },
  accounts: { tasks: ROLLS },
  venueAt: roundAt,
  cards: {
    task: { model: TaskCardModel, template: "tasks/task", load: async () => (await import("./card.ts")).TASK_CARD },
  },
  partials: { track: "tasks/track", tasks: "tasks/listing" },
  sheet: {
    callout(actor) {
      const name = unpostedFor(actor)?.parent.name;
      return name ? { text: t("Task.unposted", { name }), action: "postTask", button: t("Task.post") } : undefined;
    },
    actions: {
      async postTask(actor) {
        const task = unpostedFor(actor);
        if (task) await (await loaded(import("./running.ts"))).postCard(task);
        actor.render();
      },
    },
  },
  party: { tools: [TASK] },
  tools: [TASK],
  api: { task: async (options?: TaskOptions) => (await loaded(import("./starting.ts"))).beginByName(options) },
  init() {
    for (const hook of ["preDeleteActor", "preDeleteToken", "preDeleteScene"] as const) Hooks.on(hook, beforeDeleting);
  },
});
