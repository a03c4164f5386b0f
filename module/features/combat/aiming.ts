/** An attack with no target can be given one, or have its damage rolled for the table to apply. */

import type { Button } from "../../core/cards/card-model.ts";
import { report } from "../../core/cards/report.ts";
import { rulesOf } from "../../core/features.ts";
import type { Threat } from "../../core/fight-rules.ts";
import { Refusal } from "../../core/refusal.ts";
import { chains } from "../../core/rolls/chat.ts";
import { rollDice } from "../../core/rolls/check-roll.ts";
import { post } from "../../core/rolls/posting.ts";
import { actorOf, mayActFor } from "../../core/rolls/subject.ts";
import { placesOf } from "../../core/seats/places.ts";
import { phrase, t } from "../../core/text.ts";
import { added, maximised, needDamage, writeDamage } from "../../rules/combat/damage.ts";
import { ATTACKER } from "../../rules/combat/exchange.ts";
import { isOpen, modeOf } from "./affair.ts";
import { withActor } from "./amending.ts";
import { armsOf } from "./arms.ts";
import { exchangeData } from "./attack.ts";
import { requireBody } from "./guards.ts";
import type { ExchangeModel } from "./models.ts";
import { movesOf } from "./moves.ts";
import { rangeOf } from "./range.ts";
import { affairOf, aimOf } from "./reading.ts";

function mayAim(card: ExchangeModel): boolean {
  const [attacker, defender] = card.seats;
  return !!attacker && !defender && mayActFor(attacker.subject) && !aimOf(card.id) && isOpen(affairOf(card));
}

/** Even a miss takes a target, who may parry it. */
export function aimingButtons(card: ExchangeModel, isMiss: boolean): Button[] {
  if (!mayAim(card)) return [];
  const aiming = { action: "aim", icon: "bullseye", label: t("Fight.aim"), message: card.id };
  const damage = { action: "rollDamage", icon: "dice", label: t("Fight.rollDamage"), message: card.id, quiet: true };
  return isMiss ? [aiming] : [aiming, damage];
}

/** A shot has to carry to its target, and is weaker at long range where its rule set says so. */
function ranged({ rules, strike, setting }: ExchangeModel, actor: Actor, target: Actor): Threat & { rules: string } {
  const { item, kinds } = strike.weapon;
  const arm = kinds.includes("ranged") && armsOf(actor).find(({ id }) => id === item);
  const isLong = arm && rangeOf(actor, arm, target) === "long";
  if (!isLong || strike.isLong || !movesOf(rulesOf({ rules })).terms.includes("range"))
    return { rules, strike, setting };
  const tags = [...setting.tags.filter(({ key }) => key !== "Fight.range.close"), phrase("Fight.range.long")];
  return { rules, strike: { ...strike, isLong }, setting: { ...setting, tags } };
}

export function aim(card: ExchangeModel) {
  const [seat, roll] = [card.seats[ATTACKER], chains.answerTo(card.id, ATTACKER)];
  if (!seat || !roll) throw new Refusal("Changed");
  const actor = actorOf(seat.subject);
  return withActor(t("Fight.aim"), [actor.uuid], (target) => {
    if (!mayAim(card)) throw new Refusal("Decided");
    requireBody(target);
    const more = { mode: modeOf(card), group: card.group, aims: card.id };
    return post({
      data: exchangeData(ranged(card, actor, target), [actor, target], { ...seat, adopted: roll.id }, more),
    });
  });
}

/** As it would be against no defence, with a location where the rule set's bodies have those. */
export async function rollDamage(card: ExchangeModel): Promise<void> {
  const [attack] = placesOf(card);
  if (attack?.state !== "rolled") throw new Refusal("Changed");
  const actor = actorOf(attack.seat.subject);
  const { fights } = rulesOf(card);
  const { weapon } = card.strike;
  const { force } = fights.resolve(card, attack, "none", { check: null, die: null });
  const dice = maximised(needDamage(weapon.damage), force?.isMaximised ? Infinity : 0);
  const terms = [weapon.modifier || 0, force?.extra ?? 0, ...weapon.magic.map(({ formula }) => formula)];
  const damage = await rollDice(writeDamage(added(dice, ...terms.map(needDamage))));
  const locations = fights.health ? [] : [await rollDice("1d20")];
  const rows = [
    { label: phrase("Figure.damage"), value: String(Math.max(0, damage.total)) },
    ...locations.map(({ total }) => ({ label: phrase("Fight.location"), value: String(total) })),
  ];
  const title = typeof weapon.name === "string" ? { text: weapon.name } : weapon.name;
  await report({ title, rows, rolls: [damage, ...locations], actor });
}
