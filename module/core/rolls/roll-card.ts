/** What a viewer is shown of one roll. */

import { succeeds, type Level } from "../../rules/levels.ts";
import type { CardType, CardView } from "../cards/card-model.ts";
import { rulesOf } from "../features.ts";
import type { Check, Result } from "../rule-set.ts";
import { abilityName, mayKnow } from "../secrecy.ts";
import { say, t } from "../text.ts";
import { isReplacement } from "./chains.ts";
import { chains } from "./chat.ts";
import { buttonsOn, hiddenButtonsOn, retryNote, watchedBy } from "./follow-ups.ts";
import { isUndone } from "./moments.ts";
import { cargoOf } from "./path.ts";
import { RollModel } from "./roll-model.ts";
import type { Choices } from "./subject.ts";
import { waitingNote } from "./upkeep.ts";
import { remarksOn, workingOf } from "./working.ts";

/** What a roll is of, as the viewer may know it: what it carries, or else its ability. */
export function titleOf({ subject, carried }: Choices): string {
  if (!carried) return abilityName(subject);
  const guise = subject.guise && !mayKnow(subject) && cargoOf(carried)?.guise;
  return guise ? t(guise) : say(carried.name);
}

export function tagsOf(roll: RollModel | undefined, check: Check, isKnown: boolean): string[] {
  return [
    ...(isKnown ? rulesOf(check).texts.tags(check) : []),
    check.attempt > 1 ? t("Card.attempt", { attempt: check.attempt }) : "",
    roll && isReplacement(roll) ? t(`Card.because.${roll.because}`) : "",
  ].filter(Boolean);
}

/** What became of a roll after it was posted, beside its result. */
export function newsOf(roll: RollModel): string[] {
  return [retryNote(roll), waitingNote(roll), isUndone(roll) && t("Card.undone")].flatMap((note) => note || []);
}

function notesOn(roll: RollModel, result: Result, level: Level): string[] {
  const { subject, carried } = roll;
  const isKnown = mayKnow(subject);
  const cargo = cargoOf(carried);
  // Anyone sees what a character's failure leads to. What a success earns goes by its margin, and so by the rating.
  const showsEffects = isKnown || (!subject.guise && !succeeds(level));
  return [
    ...(isKnown ? remarksOn(result.check) : []),
    ...((showsEffects && rulesOf(result.check).texts.effects?.(result)) || []),
    ...(carried && cargo?.fate ? [cargo.fate(carried, { name: titleOf(roll), level })] : []),
    ...(carried && cargo?.cost && isKnown ? [cargo.cost(carried, level)] : []),
    ...newsOf(roll),
  ];
}

function view(roll: RollModel): CardView {
  const { subject, carried, result } = roll;
  if (!result) throw new Error("Its roll cannot be read.");
  const { check, die } = result;
  const { checks, texts } = rulesOf(check);
  const head = { img: subject.img, title: titleOf(roll), die: die === null ? "" : texts.die(die) };
  if (!chains.counts(roll)) return { ...head, slim: t("Card.void") };
  // An answer's level belongs to its card: in a contest it depends on the other seats.
  if (roll.card)
    return { ...head, slim: t(roll.passive ? "Card.passive" : `Card.because.${roll.because || "answer"}`) };

  const level = checks.level(result);
  const next = chains.followerOf(roll);
  const isReplaced = !!next && mayKnow(next.parent) && next.because !== "retry";
  const isKnown = mayKnow(subject);
  const ability = carried && (isKnown || !subject.guise) && abilityName(subject);
  return {
    ...head,
    level,
    isReplaced,
    tags: [...(ability && ability !== head.title ? [ability] : []), ...tagsOf(roll, check, isKnown)],
    outcome: die === null && isKnown ? texts.unrolled() : texts.level(level),
    target: isKnown && texts.target(result),
    margin: isKnown && texts.margin?.(result),
    working: isKnown && workingOf(check),
    notes: isReplaced ? [t("Card.replaced")] : notesOn(roll, result, level),
    buttons: buttonsOn(roll, (other) => checks.level({ check, die: other })),
    watch: watchedBy(roll),
  };
}

export const ROLL_CARD: CardType<RollModel> = {
  model: RollModel,
  template: "core/cards/check",
  view,
  hiddenButtons: hiddenButtonsOn,
};
