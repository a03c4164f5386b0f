/** What a viewer is shown of a task, and what its buttons do. */

import { on, type Button, type CardFace, type CardView } from "../../core/cards/card-model.ts";
import { isRolling } from "../../core/cards/dice-animation.ts";
import { rulesOf } from "../../core/features.ts";
import { rollAt } from "../../core/rolls/chat.ts";
import { watchedBy } from "../../core/rolls/follow-ups.ts";
import { mayActFor } from "../../core/rolls/subject.ts";
import { mayKnow } from "../../core/secrecy.ts";
import { list, say, t } from "../../core/text.ts";
import { memberRows } from "./member-rows.ts";
import { TaskCardModel, taskAt, type TaskModel } from "./model.ts";
import { oddsOf } from "./odds.ts";
import { requireTask, rollFor, rollForAll, rollWithOptions, sitOut, type Place } from "./playing.ts";
import { roundKey } from "./rolls.ts";
import { reveal, setEnded, undoRound } from "./running.ts";
import { rollsIn, standingOf, type MadeRoll, type Standing } from "./standing.ts";
import { stateOf, trackOf } from "./track.ts";

/** What may be used. Of a task for NPCs alone, that is only for those who may know one of them. */
function approachTags({ task, members }: Standing): string[] {
  const isShown = members.some(({ side, subject }) => !side && (!subject.npc || mayKnow(subject)));
  return task.approaches
    .filter(({ side }) => isShown && !side)
    .map((approach) => {
      const [ability, terms] = [say(approach.name), rulesOf(approach).texts.terms(approach.situation)];
      return terms.length ? t("Task.onTerms", { ability, terms: list(terms, "unit") }) : ability;
    });
}

function gmButtons(message: string, { task, waiting, rolls, round }: Standing): Button[] {
  const button = (action: string, icon: string, label: string, value?: string): Button => {
    return { action, icon, label, value, message, quiet: action !== "rollAll" };
  };
  const last = task.isEnded ? undefined : rolls.at(-1)?.round;
  return [
    waiting.length > 1 && button("rollAll", "dice", t("Card.rollAll"), roundKey(task, round)),
    !!last && button("undoRound", "rotate-left", t("Task.undo", { round: last }), String(last)),
    task.mode !== "public" && button("reveal", "eye", t("Card.reveal")),
    task.isEnded ? button("reopen", "play", t("Task.reopen")) : button("end", "flag-checkered", t("Task.end")),
  ].filter((offered) => !!offered);
}

function isInTheAir({ id }: MadeRoll): boolean {
  const message = game.messages.get(id);
  return !!message && isRolling(message);
}

/** A roll's message is the news that it was made. */
function watched({ task, round, members, rolls: counted }: Standing, rolls: readonly MadeRoll[]): string[] {
  const latest = members.flatMap((_, seat) => rollAt(counted.findLast((roll) => roll.seat === seat)?.id ?? "") ?? []);
  return [
    roundKey(task, round),
    ...members.map(({ subject }) => subject.actor),
    ...rolls.flatMap(({ id, key }) => [id, key]),
    ...latest.flatMap(watchedBy),
  ];
}

function viewOf(card: TaskCardModel, task: TaskModel): CardView {
  const rolls = rollsIn(task);
  const standing = standingOf(
    task,
    rolls.filter((roll) => !isInTheAir(roll)),
  );
  const { members, isBlind, round, result } = standing;
  // Anyone can post a card that points to a task.
  if (task.mode !== "public" && !members.some(({ subject }) => mayActFor(subject)))
    return { notice: { icon: "eye-slash", text: t("Card.hiddenRoll") } };
  return {
    title: task.parent.name,
    tags: [...approachTags(standing), ...(task.mode === "public" ? [] : [t(`Mode.${task.mode}`)])],
    track: !isBlind && trackOf(standing),
    result,
    round: roundKey(task, round),
    rows: memberRows(
      standing,
      rolls.filter(isInTheAir).map(({ seat }) => seat),
    ),
    isGM: game.user.isGM,
    odds: oddsOf(standing),
    sentences: [stateOf(standing), ...(isBlind ? [t("Card.hiddenResults")] : [])],
    buttons: game.user.isGM ? gmButtons(card.id, standing) : [],
    watch: watched(standing, rolls),
  };
}

function view(card: TaskCardModel): CardView {
  const task = taskAt(card.task);
  const shown = task ? viewOf(card, task) : { notice: { icon: "ban", text: t("Refusal.TaskGone") } };
  return { ...shown, watch: [...(shown.watch ?? []), `Item.${card.task}`] };
}

function placeIn({ round = "", seat }: DOMStringMap): Place {
  return { key: round, seat: Number(seat) };
}

export const TASK_CARD: CardFace<TaskCardModel> = {
  view,
  actions: {
    answer: (_, data, { shiftKey }) => (shiftKey ? rollWithOptions : rollFor)(placeIn(data), Number(data.approach)),
    options: (_, data) => rollWithOptions(placeIn(data), Number(data.approach)),
    sitOut: (_, data) => sitOut(placeIn(data)),
    rollAll: (_, { value = "" }) => rollForAll(value),
    undoRound: on(TaskCardModel, ({ task }, { value }) => undoRound(requireTask(task), Number(value))),
    reveal: on(TaskCardModel, ({ task }) => reveal(requireTask(task))),
    end: on(TaskCardModel, ({ task }) => setEnded(requireTask(task), true)),
    reopen: on(TaskCardModel, ({ task }) => setEnded(requireTask(task), false)),
  },
};
