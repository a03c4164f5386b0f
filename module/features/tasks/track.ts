/** The tally, as a card and the party board show it. */

import { mayKnow, nameOn } from "../../core/secrecy.ts";
import { list, t } from "../../core/text.ts";
import { isAgainstRival } from "./model.ts";
import { namesOn } from "./odds.ts";
import type { Member, Standing } from "./standing.ts";

function line(kind: string, label: string, count: number, of: number) {
  const marks = Array.from({ length: of }, (_, index) => index < count);
  return { kind, label, marks, text: t("Task.count", { count: Math.min(count, of), of }) };
}

export function trackOf(standing: Standing) {
  const { task, successes, failures } = standing;
  const isOpposed = isAgainstRival(task);
  return [
    line(
      isOpposed ? "side-0" : "success",
      isOpposed ? namesOn(standing, 0) : t("Task.successes"),
      successes,
      task.needed,
    ),
    line(
      isOpposed ? "side-1" : "failure",
      isOpposed ? namesOn(standing, 1) : t("Task.failures"),
      failures,
      task.allowed,
    ),
  ];
}

/** Leaving out one who cannot roll would tell what they lack. */
function isAwaited({ waiting, rolls, round }: Standing, { subject, isGone }: Member, seat: number): boolean {
  if (isGone || mayKnow(subject)) return waiting.includes(seat);
  return !rolls.some((roll) => roll.seat === seat && roll.round === round);
}

/** What has come of the task, or what it waits for. */
export function stateOf(standing: Standing): string {
  const { task, result, round } = standing;
  if (result && isAgainstRival(task))
    return t("Task.wonBy", { round, names: namesOn(standing, result === "finished" ? 0 : 1) });
  if (result) return t(`Task.${result}`, { round });
  if (task.isEnded) return t("Task.ended");
  const awaited = standing.members.filter((member, seat) => isAwaited(standing, member, seat));
  const names = list([...new Set(awaited.map(({ subject }) => nameOn(subject)))]);
  return t(names ? "Task.waitsFor" : "Task.stuck", { round, names });
}
