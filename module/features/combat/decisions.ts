/** The next decision on an exchange's card, as a viewer is offered it: a defence, or a Special Effect. */

import { actorAt } from "../../core/documents/actors.ts";
import { keeperOf } from "../../core/documents/users.ts";
import { rulesOf } from "../../core/features.ts";
import { refusalIn } from "../../core/refusal.ts";
import { mayActFor, type Subject } from "../../core/rolls/subject.ts";
import type { Place } from "../../core/seats/places.ts";
import { nameOn } from "../../core/secrecy.ts";
import { say, t } from "../../core/text.ts";
import { DEFENDER } from "../../rules/combat/exchange.ts";
import { choiceFor } from "../../rules/combat/special-effects.ts";
import { locationsOf } from "../body/index.ts";
import { modeOf } from "./affair.ts";
import { actorOptions } from "./amending.ts";
import { waysFor, type Way } from "./defence.ts";
import type { ExchangeModel } from "./models.ts";
import { mayKnowOdds, oddsBar, prospectOn } from "./odds.ts";
import { legalEffects, lineOf } from "./picking.ts";
import { priceOfMove } from "./prices.ts";
import type { Reading } from "./reading.ts";

/** The GM may decide for anyone, and is asked first only where nobody else is there to. */
function deciderOf(subject: Subject, isBlind = false) {
  const actor = actorAt(subject.actor);
  const isStandIn = game.user.isGM && !isBlind && !!actor && keeperOf(actor)?.isGM === false;
  return { isMine: mayActFor(subject), standIn: isStandIn && t("Fight.decideFor", { name: nameOn(subject) }) };
}

/** What a way is done with, and its chance. Plain Evade needs no second name. */
function detailOf({ id, weapon, intent, value }: Way): string {
  const { label, ruleSet } = intent.ability;
  const chance = ruleSet.texts.value(value ?? 0);
  return id === "evade" ? chance : `${weapon ? say(weapon.name) : label} ${chance}`;
}

export function defencesOf(card: ExchangeModel, [attack, defence]: readonly Place[]) {
  if (!attack || defence?.state !== "waiting") return undefined;
  const { subject } = defence.seat;
  const actor = actorAt(subject.actor);
  const decider = deciderOf(subject);
  if (!actor) return { waiting: t("Fight.gone", { name: nameOn(subject) }) };
  if (!decider.isMine)
    return { waiting: t(keeperOf(actor) ? "Fight.toDefend" : "Fight.waitsFor", { name: nameOn(subject) }) };

  const showsOdds = attack.state === "rolled" && mayKnowOdds(attack.seat.subject);
  const optionOf = (way?: Way) => ({
    id: way?.id ?? "none",
    label: t(`Fight.defend.${way?.verb ?? way?.way ?? "none"}`),
    detail: way && detailOf(way),
    odds: showsOdds && oddsBar(prospectOn(card, attack, actor), way),
  });
  const rules = rulesOf(card);
  const refusal = refusalIn(() => priceOfMove(rules, actor, "defend"));
  const ways = refusal ? [] : waysFor(rules, actor, card).filter(({ value }) => value !== null);
  const firsts = ["parry", "evade"].flatMap((kind) => ways.find(({ way }) => way === kind) ?? []);
  return {
    ...decider,
    note: refusal?.message,
    options: [...firsts, undefined].map(optionOf),
    others: ways.filter((way) => !firsts.includes(way)).map(optionOf),
    canAdjust: ways.length > 0,
  };
}

export function picksOf(card: ExchangeModel, reading: Reading) {
  const { exchange, toPick, basis, picks } = reading;
  const winner = card.seats[exchange?.winner ?? -1]?.subject;
  if (!toPick || !winner) return undefined;
  const heading = t("Fight.toPick", { name: nameOn(winner), count: toPick });
  const decider = deciderOf(winner, modeOf(card) === "blind");
  if (!decider.isMine) return { waiting: heading };
  const foe = actorAt(card.seats[DEFENDER]?.subject.actor ?? "");
  const choices = {
    location: () => (foe ? locationsOf(foe) : []).map(({ key, name }) => ({ value: key, label: say(name) })),
    bystander: () => actorOptions(card.seats.map(({ subject }) => subject.actor)),
  };
  const effects = legalEffects(card, reading).map((effect) => {
    const needs = choiceFor(effect);
    return {
      reference: effect.reference,
      label: effect.label,
      hint: lineOf(effect.description),
      choices: needs && choices[needs](),
    };
  });
  return {
    ...decider,
    heading,
    basis,
    slot: picks.length,
    effects: effects.filter(({ choices: some }) => some?.length !== 0),
  };
}
