/** How a task stands, as far as this user may know. It is derived on each client, and never stored. */

import type { Ability } from "../../core/abilities/ability.ts";
import { abilityFor } from "../../core/abilities/lookup.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { inPlay, rulesOf } from "../../core/features.ts";
import { unlessRefused } from "../../core/refusal.ts";
import { checkFor } from "../../core/rolls/path.ts";
import { anonymous, type Subject } from "../../core/rolls/subject.ts";
import type { Check, Entrant, Situation } from "../../core/rule-set.ts";
import type { Outcome } from "../../rules/contests/contest.ts";
import type { ContestOptions } from "../../rules/contests/ranking.ts";
import { succeeds } from "../../rules/levels.ts";
import { progressOf, stands, type Progress, type Tally } from "../../rules/tasks/progress.ts";
import { isAgainstRival, type Side, type Task } from "./model.ts";
import { readKey, rollsOf, type TaskRoll } from "./rolls.ts";

/** An approach, as one actor would roll it now. */
export interface Prospect {
  /** Its place among the task's approaches. */
  approach: number;
  ability: Ability;
  situation: Situation;
  check: Check;
  /** Of a success, where it is not opposed. */
  chance: number;
}

export interface Member {
  side: Side;
  subject: Subject;
  /** The best first. There is none for one who cannot roll. */
  prospects: Prospect[];
  /** Its actor has been deleted. */
  isGone?: boolean;
}

export interface MadeRoll extends TaskRoll {
  key: string;
  seat: number;
  round: number;
}

export interface Standing extends Progress {
  task: Task;
  members: Member[];
  /** Those that count, the earliest round first. */
  rolls: MadeRoll[];
  /** The user may see neither the dice nor the tally, nor whether the task has been decided. */
  isBlind: boolean;
}

export const ABSENT: Entrant = { check: null, die: null };

function prospectsOf(task: Task, actor: Actor, own: Side): Prospect[] {
  const isOpposed = isAgainstRival(task);
  const prospects = task.approaches.flatMap(({ side, situation, ...asked }, approach) => {
    const ruleSet = rulesOf(asked);
    const ability = side === own && inPlay(ruleSet) && abilityFor(actor, { ...asked, ruleSet });
    const check = ability && unlessRefused(() => checkFor(actor, ability, situation));
    if (!ability || !check || ruleSet.checks.obstacle(check)) return [];
    const { critical, success } = ruleSet.checks.odds(check);
    const chance = critical + success;
    return {
      approach,
      ability,
      situation,
      check,
      chance,
      rank: isOpposed ? (ruleSet.checks.value(check) ?? 0) : chance,
    };
  });
  return prospects.sort((a, b) => b.rank - a.rank);
}

/** A task may last for many evenings, so its members go by their present names and owners. */
export function membersOf(task: Task): Member[] {
  return task.seats.map(({ side, subject }) => {
    const actor = actorAt(subject.actor);
    if (!actor) return { side, subject, prospects: [], isGone: true };
    return { side, subject: anonymous(actor), prospects: prospectsOf(task, actor, side) };
  });
}

/** The rules by which the rounds against a rival are settled. */
export function contestIn({ approaches: [first], seats, onlySuccessWins }: Task) {
  const options: ContestOptions = { onlySuccessWins, teams: seats.map(({ side }) => side) };
  return { contests: rulesOf({ rules: first?.rules ?? "" }).contests, options };
}

/** Each seat's part in a round. Whoever has no roll in it does not resist. */
export function entrantsOf({ seats }: Task, round: readonly MadeRoll[]): Entrant[] {
  return seats.map((_, seat) => round.find((roll) => roll.seat === seat) ?? ABSENT);
}

export function settle(task: Task, entrants: readonly Entrant[]): Outcome & { winner?: Side } {
  const { contests, options } = contestIn(task);
  const outcome = contests.resolve("opposed", entrants, options);
  const sides = [...new Set(outcome.winners.map((seat) => task.seats[seat]?.side))];
  return { ...outcome, winner: sides.length === 1 ? sides[0] : undefined };
}

function scoreOf(task: Task, round: readonly MadeRoll[], isOver: boolean): Tally {
  if (isAgainstRival(task)) {
    const winner = isOver ? settle(task, entrantsOf(task, round)).winner : undefined;
    return { successes: Number(winner === 0), failures: Number(winner === 1) };
  }
  const levels = round.flatMap(({ check, die }) => (check ? rulesOf(check).checks.level({ check, die }) : []));
  const successes = levels.filter(succeeds).length;
  return { successes, failures: levels.length - successes };
}

export function rollsIn(task: Task): MadeRoll[] {
  const rolls = task.seats.flatMap((own, seat) =>
    Object.entries(rollsOf(task, own)).map(([key, roll]) => ({ ...roll, ...readKey(key), key, seat })),
  );
  return rolls.filter((roll) => stands(roll, task.undone)).sort((a, b) => a.round - b.round);
}

export function standingOf(task: Task, rolls = rollsIn(task)): Standing {
  const members = membersOf(task);
  const able = members.flatMap(({ prospects }, seat) => (prospects.length ? seat : []));
  const isBlind = task.mode === "blind" && !game.user.isGM;
  const progress = progressOf(task, rolls, able, (round, isOver) =>
    isBlind ? { successes: 0, failures: 0 } : scoreOf(task, round, isOver),
  );
  return {
    ...progress,
    waiting: task.isEnded ? [] : progress.waiting,
    task,
    members,
    rolls: rolls.filter(({ round }) => round <= progress.round),
    isBlind,
  };
}
