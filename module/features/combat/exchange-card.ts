/** An exchange is one card that grows. Only the next decision has buttons, and only for whoever makes it. */

import { on, type Button, type CardFace, type CardView } from "../../core/cards/card-model.ts";
import { rulesOf } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";
import { seatActions } from "../../core/seats/answers.ts";
import { isUnseen, placesOf, type Place } from "../../core/seats/places.ts";
import { followUpsOn, gmButtons, modeTag, rowOf } from "../../core/seats/seat-rows.ts";
import { abilityName, mayKnow, nameOn } from "../../core/secrecy.ts";
import { captioned, list, say, t } from "../../core/text.ts";
import { ATTACKER } from "../../rules/combat/exchange.ts";
import { succeeds, type Level } from "../../rules/levels.ts";
import { isUndone, presentOf } from "./affair.ts";
import { aim, aimingButtons, rollDamage } from "./aiming.ts";
import { defencesOf, picksOf } from "./decisions.ts";
import { defend } from "./defence.ts";
import { ExchangeModel } from "./models.ts";
import { loadMoves, movesOf } from "./moves.ts";
import { loadOffers } from "./offers.ts";
import { lineOf, pick } from "./picking.ts";
import { affairOf, defenceIn, isOvertaken, readExchange, type Reading } from "./reading.ts";
import { AFFAIR_ACTIONS, outcomeView } from "./telling.ts";

function levelOf({ check, die, state }: Place, settled: Level | undefined): Level | undefined {
  return state === "rolled" && check ? (settled ?? rulesOf(check).checks.level({ check, die })) : undefined;
}

function defenceLabel(place: Place): string {
  const { way, verb = way, weapon } = defenceIn(place);
  if (place.state === "unable") return t("Fight.cannotDefend", { condition: t(`Condition.${place.unable}.name`) });
  if (place.state === "waiting" || isUnseen(place)) return "";
  return t(`Fight.defence.${verb}`, { weapon: say(weapon?.name ?? "") });
}

/** Where the rules go by totals, a roll that is met by another has no level of its own but a critical one. */
function verdictOn(card: ExchangeModel, { check, die, seat }: Place, level: Level) {
  const { contests, texts } = rulesOf(card);
  const isShown = !card.isOpposed || contests.showsLevel(level);
  return {
    outcome: isShown && texts.level(level),
    total: check && mayKnow(seat.subject) && contests.total?.({ check, die }),
  };
}

function rowsOf(card: ExchangeModel, { places, exchange }: Reading) {
  const { strike, setting } = card;
  return places.map((place, index) => {
    const level = setting.isHelpless && !index ? "success" : levelOf(place, exchange?.levels[index]);
    const isRolled = place.state === "rolled" && place.die !== null;
    // The reduction over 100% would tell a rating that the viewer may not know.
    const value = places.every(({ seat }) => mayKnow(seat.subject)) ? exchange?.values[index] : undefined;
    // Whoever cannot defend makes no defence, and their label says why.
    const row = rowOf(place.state === "unable" ? { ...place, state: "passive", unable: "" } : place, index, value);
    const skill = place.answer && mayKnow(place.seat.subject) ? abilityName(place.answer.subject) : "";
    const { outcome, total } = level && isRolled ? verdictOn(card, place, level) : {};
    return {
      ...row,
      level: (exchange ?? outcome ?? !isRolled) ? level : undefined,
      label: index ? defenceLabel(place) : say(strike.weapon.name),
      value: isRolled && row.value,
      tags: isRolled ? row.tags : [],
      status: (place.state === "waiting" || isUnseen(place)) && row.status,
      margin: total,
      outcome: isRolled ? outcome : level && t("Fight.sureHit"),
      working: isRolled && row.working ? [captioned(`${row.name}, ${skill}`, row.working.join(" › "))] : [],
    };
  });
}

function sentenceOf(card: ExchangeModel, { exchange, places, picks }: Reading): string[] {
  const [attack, defence] = places.map((place) => ({ ...place, isKnown: mayKnow(place.seat.subject) }));
  if (!exchange || !attack || !defence) return [];
  const effects = picks.flatMap(({ effect }) => effect ?? []);
  const winner = card.seats[exchange.winner ?? -1];
  const name = winner ? nameOn(winner.subject) : "";
  return [
    ...movesOf(rulesOf(card)).tell(exchange, attack, defenceIn(defence).way, defence),
    ...(effects.length ? [t("Fight.picked", { name, effects: list(effects.map(({ source }) => say(source))) })] : []),
    ...effects.flatMap(({ description }) => (description ? lineOf(description) : [])),
  ];
}

/** Luck on either roll, and the GM's way to reveal them. */
function rollButtons(card: ExchangeModel, places: readonly Place[]): Button[] {
  const luck = places.flatMap((place) => {
    const name = nameOn(place.seat.subject);
    const buttons = followUpsOn(place, () => undefined);
    return buttons.map((button) => ({
      ...button,
      brief: undefined,
      label: t("Fight.by", { name, label: button.label }),
    }));
  });
  return [...luck, ...gmButtons(card, places).filter(({ action }) => action === "reveal")];
}

function titleOf({ seats }: ExchangeModel): string {
  const [name = "", target] = seats.map(({ subject }) => nameOn(subject));
  return target === undefined ? t("Fight.attacksNobody", { name }) : t("Fight.attacks", { name, target });
}

function view(card: ExchangeModel): CardView {
  if (isOvertaken(card)) return { notice: { icon: "khanda", text: t("Fight.overtaken") } };
  const places = placesOf(card);
  const reading = readExchange(card, places);
  const rows = rowsOf(card, reading);
  const outcome = outcomeView(affairOf(card), !places.some(isUnseen), {
    menu: rollButtons(card, places),
    working: rows.flatMap(({ working }) => working),
  });
  const defences = isUndone(card) ? undefined : defencesOf(card, places);
  const picks = isUndone(card) ? undefined : picksOf(card, reading);
  // What is offered goes by the fighters as they are now.
  const present = [card.turn?.combat ?? card.id, ...card.seats.map(({ subject }) => presentOf(subject.actor))];
  const answers = places.flatMap(({ answer }) => answer?.id ?? []);
  return {
    title: titleOf(card),
    tags: [...card.setting.tags.map(say), modeTag(card)].filter(Boolean),
    rows,
    defences,
    picks,
    outcome,
    sentences: sentenceOf(card, reading),
    buttons: aimingButtons(card, !succeeds(rows[ATTACKER]?.level ?? "success")),
    watch: [...outcome.watch, ...answers, ...((defences ?? picks) ? present : [])],
  };
}

async function adjustDefence(card: ExchangeModel, way?: string): Promise<void> {
  (await loaded(import("./dialogs.ts"))).askDefence(card, way);
}

const EXCHANGE_CARD: CardFace<ExchangeModel> = {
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

export async function exchangeCard(): Promise<CardFace<ExchangeModel>> {
  await Promise.all([loadMoves(), loadOffers()]);
  return EXCHANGE_CARD;
}
