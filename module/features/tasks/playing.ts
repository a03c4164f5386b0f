/** Rolling for a round. */

import { repliesTo } from "../../core/cards/replies.ts";
import { wholeEntry } from "../../core/ledger/fields.ts";
import { enter } from "../../core/ledger/ledger.ts";
import { attempt, Refusal, requireGM } from "../../core/refusal.ts";
import { configure } from "../../core/rolls/path.ts";
import type { Answering } from "../../core/rolls/roll-dialog.ts";
import type { Intent } from "../../core/rolls/seams.ts";
import { dialogFor } from "../../core/rolls/starting.ts";
import { actorOf } from "../../core/rolls/subject.ts";
import { mayKnow } from "../../core/secrecy.ts";
import { postAnswers, requireDie, type Answer } from "../../core/seats/answers.ts";
import { EMPTY_SEAT } from "../../core/seats/seating.ts";
import { isAgainstRival, taskAt, type TaskModel } from "./model.ts";
import { oddsOf, presentEntrants } from "./odds.ts";
import { readKey, roundKey, type RollChange } from "./rolls.ts";
import { ABSENT, standingOf, type Standing } from "./standing.ts";

/** A seat in the round with a key. */
export interface Place {
  key: string;
  seat: number;
}

export function requireTask(id: string): TaskModel {
  const task = taskAt(id);
  if (!task) throw new Refusal("TaskGone");
  return task;
}

/** How the task stands, if the round that the user was shown is still being played. */
function standingIn(key: string): Standing {
  const standing = standingOf(requireTask(readKey(key).task));
  if (standing.task.isEnded || standing.result) throw new Refusal("TaskOver");
  if (roundKey(standing.task, standing.round) !== key) throw new Refusal("RoundOver");
  return standing;
}

function waitingAt({ members, waiting }: Standing, seat: number) {
  const member = members[seat];
  if (!member || !waiting.includes(seat)) throw new Refusal("Answered");
  return { ...member, actor: actorOf(member.subject) };
}

/** With no `approach`, the seat's best. */
function intentOf(standing: Standing, seat: number, approach?: number): Intent {
  const { actor, prospects } = waitingAt(standing, seat);
  const prospect = approach === undefined ? prospects[0] : prospects.find((one) => one.approach === approach);
  if (!prospect) throw new Refusal("Changed");
  return { actor, ability: prospect.ability, situation: prospect.situation, mode: standing.task.mode };
}

function answerFor({ task, round }: Standing, intent: Intent): Answer {
  const ready = configure(intent);
  if (isAgainstRival(task)) requireDie(ready.subject, ready.check);
  // The ledger decides which roll counts. One that the GM took back there must not hold the place of the next.
  const index = repliesTo(roundKey(task, round), intent.actor.uuid).length;
  return { index, seat: { ...EMPTY_SEAT, ...ready }, attempt: ready };
}

function send({ task, round }: Standing, answers: readonly Answer[]): Promise<ChatMessage | null> {
  return postAnswers({ id: roundKey(task, round), mode: task.mode, isOpposed: isAgainstRival(task) }, answers);
}

export function rollFor({ key, seat }: Place, approach?: number): Promise<ChatMessage | null> {
  const standing = standingIn(key);
  return send(standing, [answerFor(standing, intentOf(standing, seat, approach))]);
}

/** A seat that cannot roll says why, and does not hold up the rest. */
export async function rollForAll(key: string): Promise<void> {
  requireGM();
  const standing = standingIn(key);
  const ready = standing.waiting.map((seat) => attempt(() => answerFor(standing, intentOf(standing, seat))));
  await send(
    standing,
    (await Promise.all(ready)).filter((answer) => !!answer),
  );
}

/** What a seat's dialog may know of the other seats, as they stand whenever it is drawn. */
function contestFor({ key, seat }: Place): Answering["contest"] {
  return {
    keepsAbility: true,
    rivals() {
      const standing = standingIn(key);
      const isKnown = standing.members.map(({ subject }) => mayKnow(subject));
      return presentEntrants(standing)
        .map(({ check }, other) => (isKnown[other] ? check : null))
        .toSpliced(seat, 1);
    },
    odds: (check) => oddsOf(standingIn(key), { seat, check }),
  };
}

/** Opens the roll dialog, where the GM's terms bind a player. */
export async function rollWithOptions(place: Place, approach?: number): Promise<void> {
  const standing = standingIn(place.key);
  const intent = intentOf(standing, place.seat, approach);
  const dialog = await dialogFor(intent, {
    terms: game.user.isGM ? undefined : intent.situation,
    contest: isAgainstRival(standing.task) ? contestFor(place) : undefined,
    send(chosen) {
      const now = standingIn(place.key);
      waitingAt(now, place.seat);
      return send(now, [answerFor(now, chosen)]);
    },
  });
  dialog.open();
}

/** The GM lets a round go on without someone. */
export async function sitOut({ key, seat }: Place): Promise<void> {
  requireGM();
  const { actor } = waitingAt(standingIn(key), seat);
  const id = foundry.utils.randomID();
  const tasks: RollChange = [{ key, roll: { ...ABSENT, id, tries: 1 } }];
  await enter(actor, id, wholeEntry({ price: { tasks } }));
}
