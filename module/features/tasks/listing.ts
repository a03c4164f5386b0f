/** The open tasks, for the party board. */

import { byLabel } from "../../core/text.ts";
import type { Actions } from "../../core/windows/application.ts";
import { openTasks } from "./model.ts";
import { requireTask } from "./playing.ts";
import { postCard, setEnded } from "./running.ts";
import { standingOf } from "./standing.ts";
import { stateOf, trackOf } from "./track.ts";

/** For the partial `knack-tasks`. One that has been decided stays until the GM, who may have been away, ends it. */
export function taskRows() {
  const rows = openTasks().map((task) => {
    const standing = standingOf(task);
    return { id: task.id, label: task.parent.name, state: stateOf(standing), track: trackOf(standing) };
  });
  return rows.sort(byLabel);
}

export const TASK_ACTIONS: Actions = {
  postTask: ({ key = "" }) => postCard(requireTask(key)),
  endTask: ({ key = "" }) => setEnded(requireTask(key), true),
};
