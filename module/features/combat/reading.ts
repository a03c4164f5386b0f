/** How an exchange or a deed stands, read off its messages. */

import { cardAt, cardOf } from "../../core/cards/card-model.ts";
import { authorId } from "../../core/documents/users.ts";
import { chains, rollAt } from "../../core/rolls/chat.ts";
import type { RollModel } from "../../core/rolls/roll-model.ts";
import type { Carried } from "../../core/rolls/seams.ts";
import { mayActFor } from "../../core/rolls/subject.ts";
import type { Entrant } from "../../core/rule-set.ts";
import { EVERYTHING, isUnseen, placesOf, type Place } from "../../core/seats/places.ts";
import { rulesOf } from "../../core/features.ts";
import { NO_ROLL, takesHold, type Defence, type Exchange } from "../../rules/combat/exchange.ts";
import type { Deal, Foe, Wielded } from "../../rules/combat/landing/deal.ts";
import { afterWound, dealsOf, hangsOnWound, isEmpty } from "../../rules/combat/landing/dealing.ts";
import { stirring } from "../../rules/combat/surprise.ts";
import type { Seat } from "../../rules/contests/opposed.ts";
import { succeeds } from "../../rules/levels.ts";
import { ContestModel } from "../contests/index.ts";
import { amended, isCurrent, landingOn, repliesOf, type Affair, type AffairCard } from "./affair.ts";
import { DeedModel, PickModel, ExchangeModel, type Due, type Side } from "./models.ts";

/** What a defence roll carries. */
export interface Defending extends Carried, Pick<Foe, "siz" | "str"> {
  way: Defence;
  verb?: string;
  weapon?: Wielded;
}

export function defenceIn(place: Place | undefined): Partial<Defending> & { way: Defence } {
  return (place?.state === "rolled" && (place.answer?.carried as Defending | null)) || { way: "none" };
}

/** A roll as it has to be met by whoever resists what it brings. */
export function seatOf(roll: Entrant = { check: null, die: null }): Seat {
  return (roll.check && rulesOf(roll.check).fights.rollToMeet?.(roll)) ?? NO_ROLL;
}

export interface Reading {
  places: Place[];
  /** Nothing until both have rolled, or while either roll is kept from the reader. */
  exchange?: Exchange;
  /** Names the rolls, for picks to refer to. */
  basis: string;
  picks: PickModel[];
  /** How many Special Effects are still to be picked. */
  toPick: number;
}

function exchangeIn(card: ExchangeModel, places: readonly Place[]): Exchange | undefined {
  const [attack, defence] = places;
  if (!attack || !defence || places.some((place) => place.state === "waiting" || isUnseen(place))) return undefined;
  return rulesOf(card).fights.resolve(card, attack, defenceIn(defence).way, defence);
}

export function readExchange(card: ExchangeModel, places = placesOf(card, EVERYTHING)): Reading {
  const exchange = exchangeIn(card, places);
  const basis = places.map(({ answer }) => answer?.id).join();
  const winner = card.seats[exchange?.winner ?? -1];
  const offered = repliesOf(card.id, PickModel).filter(
    (pick) => winner && pick.basis === basis && mayActFor(winner.subject, authorId(pick.parent)),
  );
  const picks: PickModel[] = [];
  let toPick = winner ? (exchange?.effects ?? 0) : 0;
  for (let pick; toPick && (pick = offered.find(({ slot }) => slot === picks.length)); picks.push(pick))
    toPick = pick.effect ? toPick - 1 : 0;
  return { places, exchange, basis, picks, toPick };
}

export function sidesOf({ seats, since }: ExchangeModel): Side[] {
  return seats.map(({ subject }, index) => ({ subject, since: since[index] ?? 0 }));
}

function dealsIn(card: ExchangeModel, { places: [attack, defence], exchange, picks }: Reading) {
  if (!exchange || !attack || !defence) return undefined;
  const { strike, setting } = card;
  const { siz = 0, str = 0, weapon } = defenceIn(defence);
  const rollOf = (place: Place) => (place.die === null ? null : seatOf(place));
  const foes = [
    { ...setting.attacker, actor: attack.seat.subject.actor, weapon: strike.weapon, roll: rollOf(attack) },
    { siz, str, actor: defence.seat.subject.actor, weapon, roll: rollOf(defence) },
  ] as const;
  return dealsOf({
    exchange,
    foes,
    strike,
    picks: picks.flatMap(({ effect }) => effect ?? []),
    extras: setting.extras,
  });
}

/** The card that gives a target to one that had none. Of two that raced, it is the earlier. */
export function aimOf(id: string): ExchangeModel | undefined {
  return repliesOf(id, ExchangeModel).find(({ aims }) => aims === id);
}

export function isOvertaken(card: ExchangeModel): boolean {
  return !!card.aims && aimOf(card.aims) !== card;
}

function exchangeAffair(card: ExchangeModel): Affair {
  const reading = readExchange(card);
  const { places, picks, toPick } = reading;
  const sides = sidesOf(card);
  const decisions = [card.id, ...places.flatMap(({ answer }) => answer?.id ?? []), ...picks.map(({ id }) => id)];
  // Someone who was once picked as a bystander may have a wound to be taken back.
  const bystanders = repliesOf(card.id, PickModel).flatMap(({ bystander }) => bystander ?? []);
  const all = [...new Map([...bystanders, ...sides].map((side) => [side.subject.actor, side])).values()].reverse();
  const [attacker, defender] = sides;
  const deals = toPick || isOvertaken(card) ? undefined : dealsIn(card, reading);
  if (!deals || !attacker || !defender) return { card, sides: all, victim: defender, decisions };

  const [toAttacker, toDefender, astray] = deals;
  const body = stirring(card.setting, card.turn ?? { round: 1, fight: true });
  const dues = new Map<string, Due>([
    [attacker.subject.actor, { deal: toAttacker }],
    [defender.subject.actor, { deal: toDefender, body }],
  ]);
  const bystander = picks.find((pick) => pick.bystander)?.bystander;
  if (astray && bystander) dues.set(bystander.subject.actor, { deal: astray });
  return { card, sides: all, victim: (astray && bystander) || defender, decisions, dues };
}

/** What a deed depends on. */
export interface Cause {
  holds: boolean;
  /** The roll that whoever resists its parts has to meet. */
  roll: Seat | null;
  answers: RollModel[];
  /** Other messages that decide it. */
  news?: string[];
  /** What befalls the target, where the cause says that too. */
  deal?: Deal;
}

/** Another feature's card, on which deeds are resisted. */
export interface Causing {
  causeOf(deed: DeedModel): Cause | undefined;
}

/** Nothing while it is open. */
export function causeOf(deed: DeedModel): Cause | undefined {
  const { roll: id, contest: contestId } = deed;
  if (contestId && !id) return (cardOf(game.messages.get(contestId)) as Partial<Causing> | undefined)?.causeOf?.(deed);
  if (!id) return { holds: true, roll: null, answers: [] };
  const [first, contest] = [rollAt(id), cardAt(contestId, ContestModel)];
  const last = first && chains.lastOf(first);
  if (!last?.result || (contestId && !contest)) return undefined;
  const roll = last.result.die === null ? null : seatOf(last.result);
  const resisting = contest && placesOf(contest, EVERYTHING)[1];
  if (resisting?.state === "waiting") return undefined;
  const isSuccess = succeeds(rulesOf(last.result.check).checks.level(last.result));
  const holds = resisting && roll ? takesHold(roll, seatOf(resisting)) : isSuccess;
  return { holds, roll, answers: [last, ...(resisting?.answer ? [resisting.answer] : [])] };
}

function deedAffair(card: DeedModel): Affair {
  const cause = causeOf(card);
  const sides = [card.target, card.doer].filter((side) => !!side);
  const holding = ({ deal, body, gear }: Due): Due => {
    if (cause?.deal) return { deal: cause.deal };
    const met = deal && { ...deal, foe: { ...deal.foe, roll: cause?.roll ?? null } };
    if (cause?.holds) return { deal: met, body, gear };
    return {
      deal: met && { ...met, strike: undefined, parts: met.parts.filter(({ part }) => part.when === "always") },
    };
  };
  const dues = cause && new Map(sides.map((side) => [side.subject.actor, holding(side)]));
  const decisions = [card.id, ...(cause?.answers.map(({ id }) => id) ?? []), ...(cause?.news ?? [])];
  return { card, sides, victim: card.target ?? undefined, decisions, dues };
}

export function affairOf(card: AffairCard): Affair {
  return amended(card instanceof DeedModel ? deedAffair(card) : exchangeAffair(card));
}

export interface Owed extends Due {
  /** The messages behind it. */
  decisions: string[];
  /** It cannot be worked out until the blow has landed on someone else. */
  isEarly?: boolean;
}

/** What is due to one side. Whoever deals a blow may owe something to how it landed, and then waits for that. */
export function dueTo({ card, victim, dues, decisions }: Affair, { subject }: Side): Owed {
  const due = dues?.get(subject.actor) ?? {};
  const { deal } = due;
  if (!deal || !victim || victim.subject.actor === subject.actor) return { ...due, decisions };

  const dealt = dues?.get(victim.subject.actor)?.deal;
  const isDealer = !!dealt && !isEmpty(dealt) && dealt.foe.actor === subject.actor;
  const regardless = { ...due, deal: afterWound(deal, undefined, victim.subject.actor).deal, decisions };
  if (!isDealer || !hangsOnWound(deal, dealt)) return regardless;

  const landing = landingOn(card, victim);
  if (!landing || !isCurrent(landing, decisions)) return { ...regardless, isEarly: true };
  const after = afterWound(deal, landing.told, victim.subject.actor);
  return { ...due, deal: after.deal, gear: after.gear ?? due.gear, decisions: [...decisions, landing.id] };
}
