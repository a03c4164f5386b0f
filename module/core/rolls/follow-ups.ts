/** What can be done with a roll once it is in chat: try again, roll anyway, or what a feature offers. */

import type { Audience } from "../../foundry/versions.ts";
import type { Level } from "../../rules/levels.ts";
import { on, type Button, type CardAction } from "../cards/card-model.ts";
import { isGM } from "../documents/users.ts";
import { update } from "../documents/writes.ts";
import { featuresFor, rulesOf } from "../features.ts";
import { Refusal, requireGM, unlessRefused } from "../refusal.ts";
import type { Result, Retry } from "../rule-set.ts";
import { mayKnow, nameOn } from "../secrecy.ts";
import { say, t } from "../text.ts";
import { chains, isOpposed, opposesAnswers } from "./chat.ts";
import { isOfThisMoment, isOpen, roundNow } from "./moments.ts";
import { checkFor, configure, evaluate, type Attempt } from "./path.ts";
import { post } from "./posting.ts";
import { RollModel } from "./roll-model.ts";
import type { Intent } from "./seams.ts";
import { abilityIn, actorOf, mayActFor } from "./subject.ts";
import { successChance } from "./working.ts";

/** The result of a roll that counts, and that nothing has followed yet. */
export function standingResult(roll: RollModel): Result | undefined {
  return !roll.passive && !chains.followerOf(roll) && chains.counts(roll) ? roll.result : undefined;
}

/** A player may edit their own message, so leave to try again holds only where a GM wrote it. */
function rulingOn({ ruling, parent }: RollModel): string {
  return ruling !== "allowed" || isGM(parent._stats.lastModifiedBy) ? ruling : "";
}

/** The terms on which a roll may be tried again. One that waits for a later round cannot lapse with its own. */
function retryOf(roll: RollModel): (Retry & { isAllowed: boolean; round?: number }) | undefined {
  const result = standingResult(roll);
  const terms = result && !roll.carried && !isOpposed(roll) ? rulesOf(result.check).checks.retry(result) : undefined;
  if (!terms) return undefined;
  const now = terms.waitsForRound && roll.turn ? roundNow(roll.turn) : undefined;
  if (!(terms.waitsForRound ? now || isOfThisMoment(roll) : isOpen(roll))) return undefined;
  const ruling = rulingOn(roll);
  const round = roll.turn && now && now <= roll.turn.round && ruling !== "allowed" ? roll.turn.round + 1 : undefined;
  return { ...terms, round, isAllowed: ruling ? ruling === "allowed" : !terms.needsLeave };
}

export function retryNote(roll: RollModel): string | undefined {
  const round = retryOf(roll)?.round;
  return round ? t("Card.nextRound", { round }) : undefined;
}

/** The same intent, with the actor as they are now. */
export function intentOf(roll: RollModel): Intent {
  const { subject, result, situation, carried } = roll;
  const actor = actorOf(subject);
  const ability = result && abilityIn(actor, rulesOf(result.check), roll);
  if (!ability) throw new Refusal("AbilityGone", { name: nameOn(subject), ability: say(subject.label) });
  return { actor, ability, situation: situation ?? {}, carried };
}

/** Names the chance that the retry has now. */
function retryLabel(roll: RollModel, { check: old }: Result): string {
  const attempt = old.attempt + 1;
  const check = unlessRefused(() => {
    const { actor, ability, situation } = intentOf(roll);
    return checkFor(actor, ability, situation, attempt);
  }) ?? { ...old, attempt };
  return t("Card.retry", { terms: rulesOf(check).texts.retry(check), chance: successChance(check) });
}

function ownButtons(roll: RollModel, result: Result): Omit<Button, "message">[] {
  const buttons: Omit<Button, "message">[] = [];
  const retry = retryOf(roll);
  if (retry && (retry.isAllowed || game.user.isGM))
    buttons.push({ action: "retry", icon: "rotate-right", label: retryLabel(roll, result) });
  if (retry && game.user.isGM && !roll.subject.npc) {
    // A player is not shown that a blind roll failed, unless the GM's leave tells them.
    const isHeld = !retry.isAllowed || !!retry.round || (roll.parent.blind && rulingOn(roll) !== "allowed");
    const value = isHeld ? "allowed" : "withdrawn";
    const ruling = { action: "rule", value, icon: "gavel", label: t(`Card.ruling.${value}`), quiet: true };
    if (isHeld) buttons.push(ruling);
    else if (retry.mayBeWithdrawn) buttons.push({ ...ruling, brief: {} });
  }
  if (result.die === null && rulesOf(result.check).checks.cannotFail?.(result.check) && isOpen(roll))
    buttons.push({ action: "anyway", icon: "dice-d20", label: t("Card.anyway") });
  return buttons;
}

/** The buttons on a roll that the user may see. A feature's may outlast a retry, as the hazard of a failure does. */
export function buttonsOn(roll: RollModel, levelAt: (die: number) => Level | undefined): Button[] {
  const { result } = roll;
  if (!result || roll.passive || !chains.counts(roll)) return [];
  const own = !chains.followerOf(roll) && mayActFor(roll.subject) ? ownButtons(roll, result) : [];
  return [
    ...own.map((button) => ({ ...button, message: roll.id })),
    ...featuresFor(rulesOf(result.check)).flatMap(({ followUp }) => followUp?.(roll, levelAt) ?? []),
  ];
}

/** The one button on a roll that the user may not see: the retry that the GM has allowed. */
export function hiddenButtonsOn(roll: RollModel): Button[] {
  const isOffered = mayActFor(roll.subject) && rulingOn(roll) === "allowed" && retryOf(roll);
  return isOffered ? [{ action: "retry", icon: "rotate-right", label: t("Card.retryBlind"), message: roll.id }] : [];
}

/** What the buttons and notes of a roll change with. */
export function watchedBy(roll: RollModel): string[] {
  const isLive = isOfThisMoment(roll) || (roll.turn && roundNow(roll.turn));
  return [roll.id, ...(isLive || roll.action ? [roll.subject.actor, roll.turn?.combat ?? roll.id] : [])];
}

/** A follow-up is seen by those who saw the roll, whoever posts it. */
function audienceFor({ parent, author }: RollModel): Audience {
  const whisper = parent.whisper.map(String);
  return {
    blind: parent.blind,
    whisper: whisper.length && !parent.blind ? [...new Set([...whisper, author])] : whisper,
  };
}

/** Posts a roll that follows another. */
export async function follow(roll: RollModel, because: string, attempt: Attempt, die?: number): Promise<void> {
  const { id, card, seat, origin } = roll;
  const links = { card, seat, follows: id, origin: origin || id, because };
  const placing = { audience: audienceFor(roll), die, links, isOpposed: opposesAnswers(card) };
  // Those who could act for the first roll still can, and the table knows the actor by the same face.
  await post(await evaluate({ ...attempt, subject: { ...roll.subject, label: attempt.subject.label } }, placing));
}

async function retry(roll: RollModel): Promise<void> {
  const intent = intentOf(roll);
  const [terms, result] = [retryOf(roll), standingResult(roll)];
  if (!result) throw new Refusal("Followed");
  const isAllowed = mayKnow(roll.parent) ? terms?.isAllowed : rulingOn(roll) === "allowed";
  if (!terms || !(isAllowed || game.user.isGM)) throw new Refusal("NoRetry");
  if (terms.round && !game.user.isGM) throw new Refusal("NextRound", { round: terms.round });
  await follow(roll, "retry", configure(intent, result.check.attempt + 1));
}

async function rollAnyway(roll: RollModel): Promise<void> {
  const intent = intentOf(roll);
  const result = standingResult(roll);
  if (!result) throw new Refusal("Followed");
  // It is the same use of the ability, and no further attempt.
  const attempt = configure(intent);
  const check = { ...attempt.check, attempt: result.check.attempt };
  await follow(roll, "anyway", { ...attempt, check, ability: undefined });
}

export const FOLLOW_UP_ACTIONS: Record<string, CardAction> = {
  retry: on(RollModel, retry),
  anyway: on(RollModel, rollAnyway),
  rule: on(RollModel, ({ parent }, { value }) => {
    requireGM();
    return update(parent, { "system.ruling": value });
  }),
};
