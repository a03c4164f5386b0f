/** What can be done with a roll once it is in chat: try again, roll anyway, or spend luck. */

import { actorAt, nameOf, update } from "../foundry/documents.ts";
import { Refusal, requireGM } from "../foundry/refusal.ts";
import { setting } from "../foundry/settings.ts";
import { audienceFor, authorId } from "../foundry/users.ts";
import { requireOwner, systemOf } from "../data/actor.ts";
import { isType } from "../data/items.ts";
import { ContestModel, type CheckModel, type Subject } from "../data/messages.ts";
import { balanceOf, recordCost } from "../data/pools.ts";
import { resultIn } from "../dice/rolls.ts";
import { retryOf, type Check, type Result } from "../rules/check.ts";
import { swapDigits } from "../rules/levels.ts";
import { followerOf } from "./replies.ts";
import { countEffort, evaluate, post } from "./roll.ts";
import { counts, groupAt } from "./standing.ts";

/** The actor behind a card, or the reason why its buttons no longer work. */
export function actorOf(subject: Subject): Actor {
  const actor = actorAt(subject.actor);
  if (!actor) throw new Refusal("ActorGone", { name: subject.name });
  requireOwner(actor);
  return actor;
}

/** The result of a roll that counts, and that nothing has followed yet. */
function openResult(roll: CheckModel): Result | undefined {
  const isOpen = roll.parent.isContentVisible && !roll.passive && !followerOf(roll) && counts(roll);
  return isOpen ? resultIn(roll.parent) : undefined;
}

/** A player may edit their own message, so leave to try again holds only where a GM wrote it. */
function rulingOn({ ruling, parent }: CheckModel): string {
  return ruling !== "allowed" || game.users.get(parent._stats.lastModifiedBy ?? "")?.isGM ? ruling : "";
}

export interface Offers {
  /** The next attempt, and whether the player may take it. */
  retry?: { check: Check; allowed: boolean };
  anyway: boolean;
  /** The die that swapping digits would give. */
  luck?: { swapped: number };
}

export function offersOn(roll: CheckModel): Offers {
  const result = openResult(roll);
  if (!result) return { anyway: false };
  const { check, die } = result;
  const policy = check.rules === "percentile" ? setting("retries") : "offered";
  // A contest is rolled again whole, and a spell is cast again at its cost.
  const next = policy !== "never" && !roll.spell && !(groupAt(roll.card) instanceof ContestModel) && retryOf(result);
  const ruling = rulingOn(roll);
  // Under repeat effort, every use since this roll counts as an attempt too.
  const model: unknown = next && actorAt(roll.subject.actor)?.items.get(roll.subject.ability)?.system;
  if (next && isType("proficiency", model)) next.attempt = Math.max(next.attempt, model.effort + 1);
  return {
    retry: next ? { check: next, allowed: ruling ? ruling === "allowed" : policy === "offered" } : undefined,
    anyway: check.rules === "proficiency" && die === null,
    luck: check.rules === "percentile" && die !== null && !roll.lucky ? { swapped: swapDigits(die) } : undefined,
  };
}

function prepare(roll: CheckModel) {
  const { subject } = roll;
  const actor = actorOf(subject);
  const ability = systemOf(actor).abilities.all.find(({ id }) => id === subject.ability);
  if (subject.ability && !ability) throw new Refusal("AbilityGone", { name: subject.name, ability: subject.label });
  const result = openResult(roll);
  if (!result) throw new Refusal("Followed");
  return { actor, ability, check: result.check, offers: offersOn(roll) };
}

/** A follow-up is seen by those who saw the roll, whoever posts it. */
function follower(roll: CheckModel, because: CheckModel["because"], check: Check, die?: number) {
  const { id, subject, card, seat, situation, untrained, spell, parent } = roll;
  const { whisper, blind } = audienceFor(parent);
  const audience = {
    blind,
    whisper: whisper.length && !blind ? [...new Set([...whisper, authorId(parent)])] : whisper,
  };
  const more = { card, seat, situation, untrained, spell, follows: id, origin: roll.origin || id, because };
  return evaluate({ subject, check, audience, die, more });
}

/** In a combat, another attempt at a proficiency waits for a later round, unless the GM says otherwise. */
export function waitsForRound(roll: CheckModel, check: Check): number | undefined {
  return check.rules === "proficiency" && roll.turn && rulingOn(roll) !== "allowed" ? roll.turn.round + 1 : undefined;
}

export async function retry(roll: CheckModel): Promise<void> {
  const { ability, offers } = prepare(roll);
  if (!offers.retry || !(offers.retry.allowed || game.user.isGM)) throw new Refusal("NoRetry");
  const check = { ...offers.retry.check };
  const round = waitsForRound(roll, check);
  const combat = game.combats.get(roll.turn?.combat ?? "");
  if (round && combat?.started && combat.round < round && !game.user.isGM) throw new Refusal("NextRound", { round });
  if (await post(await follower(roll, "retry", check))) await countEffort(ability, check);
}

export async function ruleOnRetry(roll: CheckModel, ruling: string): Promise<void> {
  requireGM();
  await update(roll.parent, { "system.ruling": ruling });
}

export async function rollAnyway(roll: CheckModel): Promise<void> {
  const { check, offers } = prepare(roll);
  if (offers.anyway) await post(await follower(roll, "anyway", check));
}

/**
 * The point is paid first, under the id of the roll that it replaces. So paying twice costs one point, and if the
 * new roll is never posted, the same button finishes the job for nothing.
 */
export async function spendLuck(roll: CheckModel, because: "reroll" | "swap"): Promise<void> {
  const { actor, check, offers } = prepare(roll);
  if (!offers.luck) throw new Refusal("Followed");
  const luck = () => systemOf(actor).luck;
  const noLuck = new Refusal("NoLuck", { name: nameOf(actor) });
  const unpaid = !luck().spent[roll.id];
  if (unpaid && luck().value < 1) throw noLuck;
  const data = await follower(roll, because, check, because === "swap" ? offers.luck.swapped : undefined);
  if (!data) return;
  if (unpaid) await recordCost(actor, "luck", roll.id, 1);
  try {
    // Someone else may have spent the last point meanwhile.
    if (balanceOf(luck()) < 0) throw noLuck;
    await post(data);
  } catch (error) {
    if (!followerOf(roll)?.lucky) await recordCost(actor, "luck", roll.id, 0);
    throw error;
  }
}
