/** What a viewer is shown of one roll. Whatever they may not see is dropped here, before the template. */

import { signed, t } from "../foundry/text.ts";
import type { Casting, CheckModel } from "../data/messages.ts";
import { resultIn } from "../dice/rolls.ts";
import { castingCost, spellOutcome } from "../rules/percentile/casting.ts";
import { levelOf, marginOf, valueOf, type Check, type Result } from "../rules/check.ts";
import { succeeds, type Level } from "../rules/levels.ts";
import { gradeCheck } from "../rules/percentile/check.ts";
import { attemptPenalty, earnedEffects } from "../rules/proficiencies/proficiencies.ts";
import { offersOn, waitsForRound } from "./follow-ups.ts";
import { followerOf, mayActFor } from "./replies.ts";
import { counts, groupAt, seesRating } from "./standing.ts";
import { dieText, digits, levelText, remarksOn, successChance, valueText, workingOf } from "./working.ts";

export interface Button {
  action: string;
  label: string;
  icon: string;
  /** The id of the message that it acts on. */
  message: string;
  value?: string;
  quiet?: boolean;
}

function gradeText(check: Check): string {
  const grade = check.rules === "percentile" && gradeCheck(check).grade;
  return grade && grade !== "standard" ? t(`Grade.${grade}`) : "";
}

export function tagsOf(roll: CheckModel | undefined, check: Check): string[] {
  return [
    gradeText(check),
    check.rules === "proficiency" && check.stance ? t(`Stance.${check.stance}`) : "",
    check.attempt > 1 ? t("Card.attempt", { attempt: check.attempt }) : "",
    roll?.lucky ? t(`Card.because.${roll.because}`) : "",
  ].filter(Boolean);
}

/** `levelAt` gives the level of another die, where it is known yet. */
export function buttonsOn(roll: CheckModel, levelAt: (die: number) => Level | undefined): Button[] {
  if (!mayActFor(roll.subject)) return [];
  const { retry, anyway, luck } = offersOn(roll);
  const buttons: Omit<Button, "message">[] = [];
  const { isGM } = game.user;

  if (retry && (retry.allowed || isGM)) {
    const { check } = retry;
    const terms =
      check.rules === "percentile" ? gradeText(check) || t("Grade.standard") : signed(attemptPenalty(check.attempt));
    buttons.push({
      action: "retry",
      icon: "rotate-right",
      label: t("Card.retry", { terms, chance: successChance(check) }),
    });
  }
  if (retry && isGM && !roll.subject.npc) {
    const isHeld = !retry.allowed || !!waitsForRound(roll, retry.check);
    const value = isHeld ? "allowed" : "withdrawn";
    if (isHeld || retry.check.rules === "percentile") {
      buttons.push({ action: "rule", value, icon: "gavel", label: t(`Card.ruling.${value}`), quiet: true });
    }
  }
  if (anyway) buttons.push({ action: "anyway", icon: "dice-d20", label: t("Card.anyway") });
  if (luck) {
    const level = levelAt(luck.swapped);
    const die = digits(luck.swapped);
    buttons.push({ action: "reroll", icon: "clover", label: t("Card.reroll"), quiet: true });
    // Swapping a double would waste the point.
    if (luck.swapped !== resultIn(roll.parent)?.die) {
      const label = level ? t("Card.swapTo", { die, level: t(`Level.${level}`) }) : t("Card.swap", { die });
      buttons.push({ action: "swap", icon: "right-left", label, quiet: true });
    }
  }
  return buttons.map((button) => ({ ...button, message: roll.id }));
}

/** What follows from a proficiency roll: its margin effects, or its consequence of failure. */
export function effectsOf(result: Result): string[] {
  const { check } = result;
  if (check.rules === "percentile") return [];
  if (!succeeds(levelOf(result))) return check.consequence ? [check.consequence] : [];
  return earnedEffects(check.marginEffects, marginOf(result) ?? 0).map(({ text, times }) =>
    times > 1 ? `${times} × ${text}` : text,
  );
}

export function marginText(result: Result): string {
  const margin = marginOf(result);
  return margin === undefined ? "" : t("Card.margin", { margin: signed(margin) });
}

function targetText({ check, die }: Result): string {
  if (check.rules === "percentile") return die === null ? "" : t("Card.under", { value: valueText(check) });
  const modifier = valueOf(check) ?? 0;
  const values = { modifier: signed(modifier), total: (die ?? 0) + modifier, target: check.target };
  return t(die === null ? "Card.spared" : "Card.total", values);
}

/** Whether a spell that can be resisted takes effect is for each target's contest to say. */
function castNotes({ name, resist, d3 }: Casting, level: Level): string[] {
  const fate = resist && succeeds(level) ? "resistWith" : spellOutcome(level);
  return [
    t(`Spell.${fate}`, { spell: name, skill: resist && t(`Skill.${resist}`) }),
    t("Spell.cost", { cost: castingCost(level, d3) }),
  ];
}

export function checkCard(roll: CheckModel) {
  const { subject, spell } = roll;
  const result = resultIn(roll.parent);
  if (!result) throw new Error("Its roll cannot be read.");
  const { check, die } = result;
  const head = { subject, title: spell?.name ?? subject.label, die: die === null ? "" : dieText(check, die) };
  if (!counts(roll)) return { ...head, slim: t("Card.void") };
  // An answer's level belongs to its card: in a contest it depends on the other seats.
  if (roll.card)
    return {
      ...head,
      slim: t(
        roll.passive ? "Card.passive" : groupAt(roll.card) ? `Card.because.${roll.because || "answer"}` : "Card.orphan",
      ),
    };

  const level = levelOf(result);
  const next = followerOf(roll);
  const isReplaced = !!next?.parent.isContentVisible && next.because !== "retry";
  const open = seesRating(subject);
  const retry = offersOn(roll).retry;
  const round = retry && waitsForRound(roll, retry.check);
  const buttons = level === "critical" ? [] : buttonsOn(roll, (other) => levelOf({ check, die: other }));
  if (die !== null && !isReplaced)
    buttons.push({ action: "oppose", icon: "scale-balanced", label: t("Card.oppose"), message: roll.id, quiet: true });

  return {
    ...head,
    level,
    isReplaced,
    // Repeat effort, which is stored on the actor, changes the terms of a retry.
    watch: retry && check.rules === "proficiency" ? [subject.actor] : [],
    tags: [...(spell ? [subject.label] : []), ...tagsOf(roll, check)],
    outcome: die === null ? t(check.rules === "percentile" ? "Level.success" : "Card.noNeed") : levelText(check, level),
    target: open && targetText(result),
    margin: open && marginText(result),
    working: open && workingOf(check),
    notes: isReplaced
      ? [t("Card.replaced")]
      : [
          ...(open ? remarksOn(check) : []),
          ...(open || !succeeds(level) ? effectsOf(result) : []),
          ...(round ? [t("Card.nextRound", { round })] : []),
          ...(spell ? castNotes(spell, level) : []),
        ],
    buttons,
  };
}
