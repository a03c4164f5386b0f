import type { Button } from "../../core/cards/card-model.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { requireRoom, stepsOf } from "../../core/ledger/ledger.ts";
import { taking } from "../../core/ledger/pools.ts";
import { Refusal } from "../../core/refusal.ts";
import { isReplacement } from "../../core/rolls/chains.ts";
import { isOpposed } from "../../core/rolls/chat.ts";
import { follow, intentOf, standingResult } from "../../core/rolls/follow-ups.ts";
import { isOpen } from "../../core/rolls/moments.ts";
import type { RollModel } from "../../core/rolls/roll-model.ts";
import type { FollowUp } from "../../core/rolls/seams.ts";
import { mayActFor } from "../../core/rolls/subject.ts";
import { t } from "../../core/text.ts";
import { swapDigits } from "../../rules/levels.ts";
import { digits, PERCENTILE } from "../percentile/index.ts";
import { isClosedTo } from "./fight-limits.ts";

/** The die that luck could change. The ledger knows that a point was spent, even once the new roll has been deleted. */
function openDie(roll: RollModel): number | undefined {
  const actor = actorAt(roll.subject.actor);
  const isSpent =
    actor && (stepsOf(actor, roll.id).some(([, { price }]) => "luck" in price) || isClosedTo(actor, roll.card));
  return isSpent || isReplacement(roll) || !isOpen(roll) ? undefined : (standingResult(roll)?.die ?? undefined);
}

export const luckButtons: FollowUp = (roll, levelAt) => {
  const die = mayActFor(roll.subject) ? openDie(roll) : undefined;
  // Alone, a Critical cannot be bettered. Against another, the higher die wins.
  if (die === undefined || (levelAt(die) === "critical" && !isOpposed(roll))) return [];
  const button = (action: string, icon: string, label: string): Button => ({
    action,
    icon,
    label,
    message: roll.id,
    quiet: true,
  });
  const reroll = button("reroll", "clover", t("Card.reroll"));
  const swapped = swapDigits(die);
  // Swapping a double would waste the point.
  if (swapped === die) return [reroll];
  const level = levelAt(swapped);
  const values = { die: digits(swapped), level: level ? PERCENTILE.texts.level(level) : "" };
  const swap = button("swap", "right-left", t(level ? "Card.swapTo" : "Card.swap", values));
  return [reroll, { ...swap, brief: { text: values.die, level } }];
};

/** Luck alone repeats the old check, whatever has become of the actor since. */
export async function spendLuck(roll: RollModel, because: "reroll" | "swap"): Promise<void> {
  const { actor } = intentOf(roll);
  const { subject, situation, untrained, carried, result, moment } = roll;
  const price = taking(actor, "luck", 1);
  requireRoom(actor, { action: roll.id, moment, price });
  const die = openDie(roll);
  if (die === undefined || !result) throw new Refusal("Followed");
  const attempt = { subject, situation, untrained, carried, check: result.check, price };
  await follow(roll, because, attempt, because === "swap" ? swapDigits(die) : undefined);
}
