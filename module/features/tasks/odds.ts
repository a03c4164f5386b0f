/** The chance of finishing from here, if everyone rolls their best ability, with neither retries nor luck. */

import { bar, type Share } from "../../core/rolls/working.ts";
import type { Check, Entrant } from "../../core/rule-set.ts";
import { mayKnow, nameOn } from "../../core/secrecy.ts";
import { list, t } from "../../core/text.ts";
import { chanceOfFinishing, singleRound, teamRound, type Turnout } from "../../rules/tasks/odds.ts";
import { isAgainstRival, type Side } from "./model.ts";
import { contestIn, entrantsOf, type Standing } from "./standing.ts";

export function namesOn({ members }: Standing, side: Side): string {
  return list([...new Set(members.flatMap((member) => (member.side === side ? nameOn(member.subject) : [])))]);
}

function bestOf({ members }: Standing): Entrant[] {
  return members.map(({ prospects: [best] }) => ({ check: best?.check ?? null, die: null }));
}

/** The seats of the present round: the dice that have fallen, and the best check of each who has yet to roll. */
export function presentEntrants(standing: Standing): Entrant[] {
  const { task, rolls, round, waiting } = standing;
  const made = entrantsOf(
    task,
    rolls.filter((roll) => roll.round === round),
  );
  return bestOf(standing).map((best, seat) => (waiting.includes(seat) ? best : (made[seat] ?? best)));
}

function contestRound({ task }: Standing, entrants: readonly Entrant[]): Turnout[] {
  const { contests, options } = contestIn(task);
  const [won = 0, lost = 0] = contests.odds(entrants, options).wins;
  return singleRound(won, lost);
}

function chanceFor(standing: Standing, present: readonly Entrant[]): number {
  const { task, members, waiting, successes, failures } = standing;
  const left = { needed: task.needed - successes, allowed: task.allowed - failures };
  if (isAgainstRival(task))
    return chanceOfFinishing(left, contestRound(standing, bestOf(standing)), contestRound(standing, present));
  const roundOf = (seats: readonly number[]) =>
    teamRound(seats.flatMap((seat) => members[seat]?.prospects[0]?.chance ?? []));
  return chanceOfFinishing(left, roundOf([...members.keys()]), roundOf(waiting));
}

/** Nothing where they would tell the user a rating or a roll. Against a rival, one seat may be `trying` another check. */
export function oddsOf(standing: Standing, trying?: { seat: number; check: Check }): Share[] | undefined {
  const { task, members, waiting, isBlind } = standing;
  if (isBlind || !waiting.length || !members.every(({ subject }) => mayKnow(subject))) return undefined;
  const present = presentEntrants(standing);
  const chance = chanceFor(standing, trying ? present.with(trying.seat, { check: trying.check, die: null }) : present);
  const share = (side: Side, kind: string, key: string) =>
    isAgainstRival(task)
      ? { kind: `side-${side}`, label: t("Task.odds.side", { names: namesOn(standing, side) }) }
      : { kind, label: t(key) };
  return bar([
    { ...share(0, "success", "Task.odds.finished"), chance },
    { ...share(1, "failure", "Task.odds.lost"), chance: 1 - chance },
  ]);
}
