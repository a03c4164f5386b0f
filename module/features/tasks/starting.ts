/** Setting a task. */

import type { Sought } from "../../core/abilities/ability.ts";
import { seek } from "../../core/abilities/lookup.ts";
import { actorsFrom, type Who } from "../../core/documents/actors.ts";
import { create } from "../../core/documents/writes.ts";
import { Refusal, requireGM, requireOneOf, wholeNumber } from "../../core/refusal.ts";
import { anonymous } from "../../core/rolls/subject.ts";
import { requireTerms, termsFor, termsIn } from "../../core/rolls/terms.ts";
import type { Situation } from "../../core/rule-set.ts";
import { requireDie } from "../../core/seats/answers.ts";
import { groupMode, requireRoom, seatAskedFor } from "../../core/seats/seating.ts";
import { nameOf } from "../../core/secrecy.ts";
import { setting } from "../../core/settings.ts";
import { list, t } from "../../core/text.ts";
import { LIMITS } from "../../rules/limits.ts";
import { usualActors } from "../requests/index.ts";
import { taskAt, USUAL_COUNT, type Approach, type Side, type Task } from "./model.ts";
import { postCard, tidy } from "./running.ts";

export interface Asked {
  sought: Sought;
  situation: Situation;
}

interface Counts {
  needed?: number | string;
  allowed?: number | string;
  retries?: boolean;
  mode?: string;
}

export interface Plan extends Counts {
  actors: readonly Actor[];
  abilities: readonly Asked[];
  rivals: readonly Actor[];
  /** With none, the rivals use the same abilities. */
  rivalAbilities: readonly Asked[];
}

/** Refuses a side of whom nobody can roll, and terms that cannot be read. */
function approachesFor(side: Side, actors: readonly Actor[], asked: readonly Asked[], isOpposed: boolean): Approach[] {
  let isAble = false;
  const approaches = asked.map(({ sought, situation: given }): Approach => {
    const { ruleSet, wanted, definition, name } = sought;
    requireTerms(sought, given);
    const situation = { ...(side && ruleSet.contests.answerTerms), ...termsFor(ruleSet, given) };
    for (const { subject, check, unable } of actors.map((actor) => seatAskedFor(actor, sought, situation))) {
      if (check && isOpposed) requireDie(subject, check);
      isAble ||= !unable;
    }
    return { side, rules: ruleSet.key, wanted, definition, name, situation };
  });
  if (isAble) return approaches;
  const abilities = list([...new Set(asked.map(({ sought }) => sought.label))], "disjunction");
  throw new Refusal(side ? "NoRivalAble" : "NobodyAble", { abilities });
}

/** The task that a plan describes, if the rules allow it. */
export function taskFrom({ actors, abilities, rivals, rivalAbilities, ...counts }: Plan): Task {
  const isOpposed = rivals.length > 0;
  const countOf = (typed: unknown, key: string) => wholeNumber(typed, t(key), 1, LIMITS.tally);
  const needed = countOf(counts.needed ?? USUAL_COUNT, isOpposed ? "Task.toWin" : "Task.needed");
  const allowed = countOf(counts.allowed ?? (isOpposed ? needed : USUAL_COUNT), "Task.allowed");
  const twice = rivals.find((rival) => actors.includes(rival));
  if (!actors.length) throw new Refusal("NobodyInTask");
  if (twice) throw new Refusal("OwnRival", { name: nameOf(twice) });
  if (!abilities.length) throw new Refusal("NoAbility");
  requireRoom(actors.length + rivals.length);

  const approaches = [
    ...approachesFor(0, actors, abilities, isOpposed),
    ...(isOpposed ? approachesFor(1, rivals, rivalAbilities.length ? rivalAbilities : abilities, true) : []),
  ];
  if (isOpposed && new Set(approaches.map(({ rules }) => rules)).size > 1) throw new Refusal("MixedRules");
  const seatsOn = (side: Side, some: readonly Actor[]) =>
    some.map((actor) => ({ side, subject: anonymous(actor), kept: {} }));
  return {
    id: foundry.utils.randomID(),
    seats: [...seatsOn(0, actors), ...seatsOn(1, rivals)],
    approaches,
    needed,
    allowed,
    mode: groupMode(counts.mode),
    retries: requireOneOf(String(counts.retries ?? true), ["true", "false"]) === "true",
    onlySuccessWins: setting("onlySuccessWins"),
    undone: [],
    isEnded: false,
  };
}

/** Stores the task, and posts its card. If that is interrupted, the party board has the task and posts the card. */
export async function begin(name: string, plan: Plan): Promise<ChatMessage | null> {
  requireGM();
  if (!name.trim()) throw new Refusal("NoTaskName");
  const { id, ...system } = taskFrom(plan);
  await create("Item", [{ _id: id, type: "task", name: name.trim(), system }]);
  const task = taskAt(id);
  if (!task) throw new Refusal("Vetoed");
  const card = await postCard(task);
  await tidy([...plan.actors, ...plan.rivals]);
  return card;
}

type Named = string | (Situation & { ability: string });

/** What a macro may say of a task. Its terms apply to each ability that has none of its own. */
export interface TaskOptions extends Counts, Situation {
  name?: string;
  actors?: Who | Iterable<Who>;
  abilities?: Named | Named[];
  rivals?: Who | Iterable<Who>;
  rivalAbilities?: Named | Named[];
}

async function askedOf(actors: readonly Actor[], named: Named | Named[], shared: Situation): Promise<Asked[]> {
  const asked = [named].flat().map(async (one) => {
    const { ability = "", ...own } = one && typeof one === "object" ? one : { ability: one };
    const situation = { ...shared, ...own };
    return { sought: await seek(actors, String(ability ?? ""), termsIn(situation)), situation };
  });
  return Promise.all(asked);
}

export async function beginByName(options: TaskOptions = {}): Promise<ChatMessage | null> {
  requireGM();
  const { name, needed, allowed, retries, mode, abilities = [], rivalAbilities = [], ...rest } = options ?? {};
  const { actors: team, rivals: others, ...shared } = rest;
  const [actors, rivals] = [team ? actorsFrom(team) : usualActors(), actorsFrom(others ?? [])];
  return begin(String(name ?? ""), {
    needed,
    allowed,
    retries,
    mode,
    actors: team ? actors : actors.filter((actor) => !rivals.includes(actor)),
    abilities: await askedOf(actors, abilities, shared),
    rivals,
    rivalAbilities: await askedOf(rivals, rivalAbilities, shared),
  });
}
