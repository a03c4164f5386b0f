/** A rest: worked out whole for everyone, written in one entry each, and then the clock is moved. */

import { messageData } from "../../core/cards/card-model.ts";
import { actorsFrom, type Who } from "../../core/documents/actors.ts";
import { actorsAtHand } from "../../core/documents/tokens.ts";
import { create, saved, updateActors } from "../../core/documents/writes.ts";
import { featuresInPlay } from "../../core/features.ts";
import { entryChange, stepsOf } from "../../core/ledger/ledger.ts";
import { inOneGo } from "../../core/pacing.ts";
import { Refusal, requireGM } from "../../core/refusal.ts";
import { modeFrom } from "../../core/rolls/path.ts";
import { anonymous } from "../../core/rolls/subject.ts";
import { phrase } from "../../core/text.ts";
import { audienceOf } from "../../foundry/versions.ts";
import { having } from "../../rules/combat/conditions.ts";
import type { Changes } from "../../rules/ledger.ts";
import { FATIGUE } from "../../rules/percentile/fatigue.ts";
import { DAY, HOUR, LONGEST_YEARS, UNITS } from "../../rules/recovery/durations.ts";
import { changesBetween } from "../../rules/recovery/changes.ts";
import { passTime, type Patient, type Stretch } from "../../rules/recovery/passing.ts";
import { NO_RESTS, wholeHours, type Rests } from "../../rules/recovery/rests.ts";
import type { Phrase } from "../../rules/steps.ts";
import { adoptFatigue, ailingOf, injuriesOf, locationsOf } from "../body/index.ts";
import { owesTolls, patientOf } from "./patient.ts";
import { tollsOn } from "./tolls.ts";

export interface Recovery {
  actor: Actor;
  changes: Changes;
  lines: Phrase[];
}

function woundLines(actor: Actor, before: Patient, after: Patient): Phrase[] {
  return locationsOf(actor).flatMap(({ name: location, max, wound, care }, index) => {
    const [from = 0, to = 0] = [before, after].map(({ wounds }) => wounds[index]?.value);
    if (from !== to) return phrase("Rest.wound", { location, from, to, max });
    return wound === "major" && !care?.isTreated ? phrase("Rest.untreated", { location }) : [];
  });
}

function courseLines(actor: Actor, before: Patient, after: Patient, [, end]: Stretch): Phrase[] {
  const [from, to] = [before, after].map(({ tiredness }) =>
    phrase(`Fatigue.${FATIGUE[tiredness.levels.length - 1]?.key ?? "fresh"}`),
  );
  const { conditions } = injuriesOf(actor);
  const isOfIllness = (item?: string) => before.afflictions.some(({ id }) => id === item);
  const dies = after.isDead || conditions.some(({ id, from: at = -Infinity }) => id === "dead" && at <= end);
  // The card is for the victim's eyes too, so it names only what will have shown.
  const shown = before.afflictions.filter(({ onset }) => onset <= end && !dies);
  const ending = ailingOf(actor).conditions.filter(
    ({ until, item }) => !isOfIllness(item) && (until?.time ?? Infinity) <= end,
  );
  return [
    ...(from && to && from.key !== to.key ? [phrase("Rest.fatigue", { from, to })] : []),
    ...shown.map(({ id, name }) =>
      phrase(after.afflictions.some((one) => one.id === id) ? "Rest.lasts" : "Rest.ends", { name }),
    ),
    ...[...new Set(ending.map(({ id }) => id))].map((id) =>
      phrase("Rest.ends", { name: phrase(`Condition.${id}.name`) }),
    ),
    ...(having(ailingOf(actor), "bleeding") ? [phrase("Rest.bleeding")] : []),
    ...(ailingOf(actor).conditions.some(({ deadline = Infinity }) => deadline <= end) ? [phrase("Rest.dying")] : []),
    ...(dies ? [phrase("Condition.dead.name")] : []),
  ];
}

/** What a stretch of rest would do for an actor. */
export function recoveryOf(actor: Actor, stretch: Stretch): Recovery {
  const rests = (actor.system.balance.states.rests ?? NO_RESTS) as Rests;
  const before = patientOf(actor);
  const { patient: after, rest } = passTime(before, stretch, rests.stretches);
  const hours = wholeHours(rests, rest);
  const regained = featuresInPlay().flatMap(({ recovers }) => recovers?.(actor, hours * before.rate) ?? []);
  const isRepeated = rests.stretches.some(([from, to]) => from < stretch[1] && stretch[0] < to);
  return {
    actor,
    changes: Object.assign(
      { body: changesBetween(before, after), rests: { stretch, rest } },
      ...regained.map(({ changes }) => changes),
    ),
    lines: [
      ...woundLines(actor, before, after),
      ...regained.map(({ line }) => line),
      ...courseLines(actor, before, after, stretch),
      ...(isRepeated ? [phrase("Rest.repeated")] : []),
    ],
  };
}

/** What the same stretch would do to someone who does not rest. */
export function linesWithoutRest(actor: Actor, stretch: Stretch): Phrase[] {
  const before = patientOf(actor);
  const { patient: after } = passTime(before, stretch, [stretch]);
  return [...woundLines(actor, before, after), ...courseLines(actor, before, after, stretch)];
}

export interface Length {
  hours?: number | string;
  days?: number | string;
}

/** A decimal comma is as good as a point. */
export function secondsIn({ hours, days }: Length): number {
  const amountOf = (typed: unknown) =>
    typeof typed === "string" ? Number(typed.replace(",", ".").replace("−", "-")) : (typed ?? 0);
  const amounts = [amountOf(hours), amountOf(days)];
  const seconds = Math.round(Number(amounts[0]) * HOUR + Number(amounts[1]) * DAY);
  const isSound = amounts.every((amount) => typeof amount === "number" && amount >= 0);
  if (!isSound || seconds < 1 || seconds > LONGEST_YEARS * (UNITS.year + DAY / 4))
    throw new Refusal("RestLength", { years: LONGEST_YEARS });
  return seconds;
}

/**
 * A rest ends each actor's moment, and is the first thing in the next. Of two GMs who rest someone at once, the later
 * finds that moment gone, and so counts for nothing.
 */
function restChange({ actor, changes }: Recovery, action: string): object {
  const [{ moment }, next] = [actor.system.balance, foundry.utils.randomID()];
  const label = phrase("Rest.title");
  return {
    ...entryChange(actor, { moment, closes: true }, next),
    ...entryChange(actor, { action, moment: next, outcome: changes, label }),
  };
}

export async function rest(
  given: Who | Iterable<Who>,
  terms?: Length & { mode?: string },
): Promise<ChatMessage | null> {
  requireGM();
  const actors = actorsFrom(given);
  if (!actors.length) throw new Refusal("NobodyRests");
  const audience = audienceOf(modeFrom(terms?.mode ?? "public"));
  const from = game.time.worldTime;
  const to = from + secondsIn(terms ?? {});

  // The sick who do not rest grow worse all the same, and the Undo has to cover that too.
  const others = actorsAtHand().filter((actor) => !actors.includes(actor) && owesTolls(actor, to));
  await Promise.all([...actors, ...others].map(adoptFatigue));
  if (game.time.worldTime !== from) throw new Refusal("ClockMoved");
  const recoveries = actors.map((actor) => recoveryOf(actor, [from, to]));
  const rows = recoveries.map(({ actor, lines }) => ({ subject: anonymous(actor), lines }));
  const data = messageData("rest", { from, to, rows, others: others.map(({ uuid }) => uuid) }, audience);
  const changes = new Map(recoveries.map((recovery) => [recovery.actor, restChange(recovery, data._id)]));

  return inOneGo(async () => {
    await updateActors(actors, (actor) => changes.get(actor) ?? {});
    if (!actors.some((actor) => stepsOf(actor, data._id).length)) throw new Refusal("ClockMoved");
    await updateActors(others, (actor) => entryChange(actor, { action: data._id, outcome: tollsOn(actor, to) }));
    // The card holds the Undo, so it is due whether or not the clock can be moved.
    const [, [message]] = await Promise.all([saved(game.time.set(to)), create("ChatMessage", [data])]);
    return message ?? null;
  });
}
