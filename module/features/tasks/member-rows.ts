/** What a viewer is shown of each who takes part: their last roll, and their buttons for the next. */

import type { Button } from "../../core/cards/card-model.ts";
import { rulesOf } from "../../core/features.ts";
import { rollAt } from "../../core/rolls/chat.ts";
import { mayActFor } from "../../core/rolls/subject.ts";
import { valueText } from "../../core/rolls/working.ts";
import type { Place } from "../../core/seats/places.ts";
import { followUpsOn, rowOf } from "../../core/seats/seat-rows.ts";
import { EMPTY_SEAT } from "../../core/seats/seating.ts";
import { mayKnow, nameOn } from "../../core/secrecy.ts";
import { percent, t } from "../../core/text.ts";
import type { Level } from "../../rules/levels.ts";
import { isAgainstRival } from "./model.ts";
import { ABSENT, contestIn, entrantsOf, settle, type MadeRoll, type Member, type Standing } from "./standing.ts";

const RETRY_ACTIONS = ["retry", "rule"];

/** How a roll reads. */
interface Reading {
  /** Its level, or that of another die, where the viewer may know it. */
  level?: Level;
  levelAt(die: number): Level | undefined;
  /** What a contest leaves of its value. */
  value?: number | null;
  margin?: string | false;
  notes?: string[];
  isWinner?: boolean;
}

function readAlone({ check, die }: MadeRoll, isKnown: boolean): Reading {
  if (!check) return { levelAt: () => undefined };
  const { checks, texts } = rulesOf(check);
  return {
    level: checks.level({ check, die }),
    levelAt: (other) => checks.level({ check, die: other }),
    margin: isKnown && texts.margin?.({ check, die }),
    notes: isKnown ? texts.effects?.({ check, die }) : [],
  };
}

/** As in any contest, levels appear once all have rolled, and only the ratings that the viewer knows reduce a value. */
function readOpposed(standing: Standing, { seat, round, check, die }: MadeRoll): Reading {
  const { task, members, rolls } = standing;
  const { contests } = contestIn(task);
  const entrants = entrantsOf(
    task,
    rolls.filter((roll) => roll.round === round),
  );
  const isKnown = members.map(({ subject }) => mayKnow(subject));
  const outcome = round < standing.round || standing.result ? settle(task, entrants) : undefined;
  const level = outcome?.levels[seat];
  const withDie = (other: number) => settle(task, entrants.with(seat, { check, die: other })).levels[seat];
  return {
    level: check && level && contests.showsLevel(level) ? level : undefined,
    levelAt: (other) => (outcome && isKnown.every(Boolean) ? withDie(other) : undefined),
    value: contests.values(entrants.map((entrant, other) => (isKnown[other] ? entrant.check : null)))[seat],
    margin: !!check && isKnown[seat] && contests.total?.({ check, die }),
    isWinner: outcome?.winner !== undefined && outcome.winners.includes(seat),
  };
}

function placeOf({ subject }: Member, roll: MadeRoll | undefined, state: Place["state"]): Place {
  const seen = state === "rolled" ? roll : undefined;
  const choices = { subject: { ...subject, ...seen?.named }, situation: null, untrained: null, carried: null };
  const { check, die } = seen ?? ABSENT;
  return { seat: { ...EMPTY_SEAT, ...choices }, state, check, die, answer: rollAt(roll?.id ?? "") };
}

function lastRoll(standing: Standing, member: Member, roll: MadeRoll) {
  const { task, isBlind } = standing;
  const place = placeOf(member, roll, roll.check ? (isBlind ? "hidden" : "rolled") : "passive");
  const read = () => (isAgainstRival(task) ? readOpposed(standing, roll) : readAlone(roll, mayKnow(member.subject)));
  const {
    level,
    levelAt,
    value,
    margin,
    notes = [],
    isWinner,
  }: Reading = isBlind ? { levelAt: () => undefined } : read();
  const row = rowOf(place, roll.seat, value);
  const isOffered = ({ action }: Button) => !task.isEnded && (task.retries || !RETRY_ACTIONS.includes(action));
  return {
    ...row,
    level,
    margin,
    isWinner,
    outcome: level && roll.check && rulesOf(roll.check).texts.level(level),
    status: roll.check ? row.status : t("Task.satOut"),
    tags: [...row.tags, t("Task.round", { round: roll.round })],
    notes: [...row.notes, ...notes],
    buttons: followUpsOn(place, levelAt)
      .filter(isOffered)
      .map((button) => ({ ...button, quiet: true })),
  };
}

/** That someone cannot roll would tell what they lack. */
function noRoll(member: Member, seat: number, isRolling: boolean) {
  const isUnable = member.isGone || (!member.prospects.length && mayKnow(member.subject));
  const row = rowOf(placeOf(member, undefined, isRolling ? "rolling" : "waiting"), seat);
  return { ...row, status: isRolling ? row.status : t(isUnable ? "Card.unable.unknown" : "Request.unrolled") };
}

/** A button for each ability that they may use, the best first. */
function offersTo({ task }: Standing, { subject, prospects }: Member) {
  return prospects.map(({ approach, ability, check, chance }) => {
    const values = { ability: ability.label, figure: isAgainstRival(task) ? valueText(check) : percent(chance) };
    const named = { ...values, name: nameOn(subject) };
    return {
      approach,
      label: t("Task.offer", values),
      name: t("Task.offerTo", named),
      options: t("Task.options", named),
    };
  });
}

/** `rolling` are the seats whose dice have yet to land. */
export function memberRows(standing: Standing, rolling: readonly number[]) {
  return standing.members.map((member, seat) => {
    const isRolling = rolling.includes(seat);
    const roll = isRolling ? undefined : standing.rolls.findLast((made) => made.seat === seat);
    const isDue = !isRolling && standing.waiting.includes(seat) && mayActFor(member.subject);
    return {
      ...(roll ? lastRoll(standing, member, roll) : noRoll(member, seat, isRolling)),
      offers: isDue ? offersTo(standing, member) : [],
      opensSide: member.side === 1 && standing.members[seat - 1]?.side === 0,
    };
  });
}
