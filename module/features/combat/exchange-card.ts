/** An exchange is one card that grows. Only the next decision has buttons, and only for whoever makes it. */

import { on, type Button, type CardFace, type CardView } from "../../core/cards/card-model.ts";
import { report } from "../../core/cards/report.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { keeperOf } from "../../core/documents/users.ts";
import { rulesOf } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";
import { Refusal, unlessRefused } from "../../core/refusal.ts";
import { chains } from "../../core/rolls/chat.ts";
import { rollDice } from "../../core/rolls/check-roll.ts";
import { post } from "../../core/rolls/posting.ts";
import { actorOf, mayActFor, type Subject } from "../../core/rolls/subject.ts";
import { seatActions } from "../../core/seats/answers.ts";
import { isUnseen, placesOf, type Place } from "../../core/seats/places.ts";
import { followUpsOn, gmButtons, modeTag, rowOf } from "../../core/seats/seat-rows.ts";
import { abilityName, mayKnow } from "../../core/secrecy.ts";
import { list, phrase, say, t } from "../../core/text.ts";
import { added, needDamage, writeDamage } from "../../rules/combat/damage.ts";
import { ATTACKER, DEFENDER } from "../../rules/combat/exchange.ts";
import { choiceFor } from "../../rules/combat/special-effects.ts";
import { succeeds, type Level } from "../../rules/levels.ts";
import { locationsOf } from "../body/index.ts";
import { isOpen, isUndone, modeOf, repliesOf } from "./affair.ts";
import { actorOptions, withActor } from "./amending.ts";
import { exchangeData } from "./attack.ts";
import { defend, priceOfDefence, waysFor, type Way } from "./defence.ts";
import { requireBody } from "./guards.ts";
import { ExchangeModel } from "./models.ts";
import { mayKnowOdds, oddsBar, oddsOf } from "./odds.ts";
import { legalEffects, lineOf, pick } from "./picking.ts";
import { affairOf, defenceIn, readExchange, seatOf, type Reading } from "./reading.ts";
import { AFFAIR_ACTIONS, outcomeView, presentOf } from "./telling.ts";

function levelOf({ check, die, state }: Place, settled: Level | undefined): Level | undefined {
  return state === "rolled" && check ? (settled ?? rulesOf(check).checks.level({ check, die })) : undefined;
}

function defenceLabel(place: Place): string {
  const { way, weapon } = defenceIn(place);
  if (place.state === "unable") return t("Fight.cannotDefend", { condition: t(`Condition.${place.unable}.name`) });
  if (place.state === "waiting" || isUnseen(place)) return "";
  return t(`Fight.defence.${way}`, { weapon: say(weapon?.name ?? "") });
}

function rowsOf({ strike, setting }: ExchangeModel, { places, exchange }: Reading) {
  return places.map((place, index) => {
    const level = setting.isHelpless && !index ? "success" : levelOf(place, exchange?.levels[index]);
    const isRolled = place.state === "rolled" && place.die !== null;
    // The reduction over 100% would tell a rating that the viewer may not know.
    const value = places.every(({ seat }) => mayKnow(seat.subject)) ? exchange?.values[index] : undefined;
    const row = rowOf(place, index, value);
    const skill = place.answer && mayKnow(place.seat.subject) ? abilityName(place.answer.subject) : "";
    return {
      ...row,
      level,
      label: index ? defenceLabel(place) : say(strike.weapon.name),
      value: isRolled && row.value,
      tags: isRolled ? row.tags : [],
      status: place.state === "waiting" || isUnseen(place) ? row.status : "",
      outcome: level && (isRolled ? t(`Level.${level}`) : t("Fight.sureHit")),
      working: isRolled && row.working ? [`${row.name}, ${skill}: ${row.working.join(" › ")}`] : [],
    };
  });
}

/** The GM may decide for anyone, and is asked first only where nobody else is there to. */
function deciderOf(subject: Subject, isBlind = false) {
  const actor = actorAt(subject.actor);
  const isStandIn = game.user.isGM && !isBlind && !!actor && keeperOf(actor)?.isGM === false;
  return { isMine: mayActFor(subject), standIn: isStandIn && t("Fight.decideFor", { name: subject.name }) };
}

function defencesOf(card: ExchangeModel, [attack, defence]: readonly Place[]) {
  if (!attack || defence?.state !== "waiting") return undefined;
  const { subject } = defence.seat;
  const actor = actorAt(subject.actor);
  const decider = deciderOf(subject);
  if (!actor) return { waiting: t("Fight.gone", { name: subject.name }) };
  if (!decider.isMine)
    return { waiting: t(keeperOf(actor) ? "Fight.toDefend" : "Fight.waitsFor", { name: subject.name }) };

  const showsOdds = attack.state === "rolled" && mayKnowOdds(attack.seat.subject);
  const optionOf = (way?: Way) => {
    const odds = showsOdds ? oddsOf(card.strike, seatOf(attack), actor, way) : undefined;
    const skill = way && { weapon: say(way.weapon?.name ?? ""), skill: way.intent.ability.label };
    return {
      id: way?.id ?? "none",
      label: t(`Fight.defend.${way?.way ?? "none"}`),
      detail: way && `${way.weapon ? skill?.weapon : way.id === "evade" ? "" : skill?.skill} ${way.value}%`.trim(),
      odds: oddsBar(odds),
    };
  };
  const all = waysFor(actor, card).filter(({ value }) => value !== null);
  const ways = all.filter((way) => unlessRefused(() => priceOfDefence(way)));
  const firsts = ["parry", "evade"].flatMap((kind) => ways.find(({ way }) => way === kind) ?? []);
  return {
    ...decider,
    note: all.length > ways.length && t("Fight.noPointToDefend", { name: subject.name }),
    options: [...firsts, undefined].map(optionOf),
    others: ways.filter((way) => !firsts.includes(way)).map(optionOf),
    canAdjust: ways.length > 0,
  };
}

function picksOf(card: ExchangeModel, reading: Reading) {
  const { exchange, toPick, basis, picks } = reading;
  const winner = card.seats[exchange?.winner ?? -1]?.subject;
  if (!toPick || !winner) return undefined;
  const heading = t("Fight.toPick", { name: winner.name, count: toPick });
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
      hint: lineOf(effect),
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

function sentenceOf(card: ExchangeModel, { exchange, picks }: Reading): string[] {
  if (!exchange) return [];
  const effects = picks.flatMap(({ effect }) => effect ?? []);
  const name = card.seats[exchange.winner ?? -1]?.subject.name ?? "";
  const miss = succeeds(exchange.levels[ATTACKER] ?? "failure") ? "evaded" : "missed";
  return [
    ...(exchange.isHit ? [] : [t(`Fight.${miss}`)]),
    ...(effects.length ? [t("Fight.picked", { name, effects: list(effects.map(({ source }) => say(source))) })] : []),
    ...effects.flatMap(({ line }) => line || []),
  ];
}

/** An attack with no target can be given one, or have its damage rolled for the table to apply. */
function aimingButtons(card: ExchangeModel, [attack]: readonly Place[]): Button[] {
  const isAimed = repliesOf(card.id, ExchangeModel).some(({ aims }) => aims === card.id);
  if (card.seats.length > 1 || isAimed || !attack?.answer || !mayActFor(attack.seat.subject) || !isOpen(affairOf(card)))
    return [];
  return [
    { action: "aim", icon: "bullseye", label: t("Fight.aim"), message: card.id },
    { action: "rollDamage", icon: "dice", label: t("Fight.rollDamage"), message: card.id, quiet: true },
  ];
}

function view(card: ExchangeModel): CardView {
  const places = placesOf(card);
  const [reading, affair, isOff] = [readExchange(card, places), affairOf(card), isUndone(card)];
  const rows = rowsOf(card, reading);
  const [attacker, defender] = card.seats.map(({ subject }) => subject);
  const luck = places.flatMap((place) =>
    followUpsOn(place, () => undefined).map((button) => ({
      ...button,
      label: t("Fight.by", { name: place.seat.subject.name, label: button.label }),
    })),
  );
  const menu = [...luck, ...gmButtons(card, places).filter(({ action }) => action === "reveal")];
  const outcome = outcomeView(affair, !places.some(isUnseen), {
    menu,
    working: rows.flatMap(({ working }) => working),
  });
  const [defences, picks] = isOff ? [] : [defencesOf(card, places), picksOf(card, reading)];
  const present = (defences ?? picks) ? card.seats.map(({ subject }) => presentOf(subject.actor)) : [];
  return {
    title: t(defender ? "Fight.attacks" : "Fight.attacksNobody", {
      name: attacker?.name ?? "",
      target: defender?.name ?? "",
    }),
    tags: [...card.setting.tags.map(say), modeTag(card)].filter(Boolean),
    ...{ rows, defences, picks, outcome },
    sentences: sentenceOf(card, reading),
    buttons: isOff ? [] : aimingButtons(card, places),
    watch: [
      ...outcome.watch,
      ...present,
      ...(present.length ? [card.turn?.combat ?? card.id] : []),
      ...places.flatMap(({ answer }) => answer?.id ?? []),
    ],
  };
}

function aim(card: ExchangeModel) {
  const [seat, roll] = [card.seats[ATTACKER], chains.answerTo(card.id, ATTACKER)];
  if (!seat || !roll) throw new Refusal("Changed");
  const actor = actorOf(seat.subject);
  return withActor(t("Fight.aim"), [actor.uuid], (target) => {
    if (!aimingButtons(card, placesOf(card)).length) throw new Refusal("Decided");
    requireBody(target);
    const more = { mode: modeOf(card), group: card.group, aims: card.id };
    return post({ data: exchangeData(card, [actor, target], { ...seat, adopted: roll.id }, more) });
  });
}

async function rollDamage({ seats: [seat], strike: { weapon } }: ExchangeModel): Promise<void> {
  if (!seat) return;
  const formula = writeDamage(
    added(...[weapon.damage, weapon.modifier || 0, ...weapon.magic.map((one) => one.formula)].map(needDamage)),
  );
  const rolls = [await rollDice(formula), await rollDice("1d20")];
  const rows = rolls.map(({ total }, index) => ({
    label: phrase(index ? "Fight.location" : "Figure.damage"),
    value: String(Math.max(0, total)),
  }));
  await report({
    title: typeof weapon.name === "string" ? { text: weapon.name } : weapon.name,
    rows,
    rolls,
    actor: actorOf(seat.subject),
  });
}

async function adjustDefence(card: ExchangeModel, way?: string): Promise<void> {
  (await loaded(import("./dialogs.ts"))).askDefence(card, way);
}

export const EXCHANGE_CARD: CardFace<ExchangeModel> = {
  view,
  actions: {
    ...AFFAIR_ACTIONS,
    reveal: seatActions().reveal,
    defend: on(ExchangeModel, (card, { value = "" }, { shiftKey }) =>
      shiftKey && value !== "none" ? adjustDefence(card, value) : defend(card, value),
    ),
    adjustDefence: on(ExchangeModel, (card) => adjustDefence(card)),
    pick: on(ExchangeModel, (card, { basis = "", slot, effect = "", choice }) =>
      pick(card, { basis, slot: Number(slot), effect, choice }),
    ),
    aim: on(ExchangeModel, aim),
    rollDamage: on(ExchangeModel, rollDamage),
  },
};
