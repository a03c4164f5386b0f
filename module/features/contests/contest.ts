/** Seating and posting a contest. */

import { soughtOf, type Ability, type Sought } from "../../core/abilities/ability.ts";
import { abilitiesIn, requireAbility } from "../../core/abilities/lookup.ts";
import { messageData } from "../../core/cards/card-model.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { rulesOf } from "../../core/features.ts";
import { Refusal, requireOneOf } from "../../core/refusal.ts";
import { chains, rollAt } from "../../core/rolls/chat.ts";
import { standingResult } from "../../core/rolls/follow-ups.ts";
import { configure, refusalOf } from "../../core/rolls/path.ts";
import type { RollModel } from "../../core/rolls/roll-model.ts";
import type { Carried } from "../../core/rolls/seams.ts";
import { abilityIn } from "../../core/rolls/subject.ts";
import { requireTerms, termsFor, termsIn } from "../../core/rolls/terms.ts";
import type { RuleSet, Situation } from "../../core/rule-set.ts";
import { postAnswers, requireDie } from "../../core/seats/answers.ts";
import { cardAudience, EMPTY_SEAT, groupMode, requireRoom, seatAskedFor, seatFor } from "../../core/seats/seating.ts";
import type { Seat } from "../../core/seats/seats-model.ts";
import { mayKnow, nameOf } from "../../core/secrecy.ts";
import { setting } from "../../core/settings.ts";
import { phrase, say } from "../../core/text.ts";
import { CONTEST_KINDS } from "../../rules/contests/contest.ts";

/** An actor in a seat to be. Without an `ability` it takes what is `sought`, or else the usual answer to the first. */
export interface Contestant {
  actor: Actor;
  ability?: Ability;
  sought?: Sought;
  situation?: Situation;
  carried?: Carried | null;
  rollNow?: boolean;
}

/** One seat of a contest to be: an actor, or a roll already in chat. */
export type Entry = (Contestant | { adopted: RollModel }) & { team?: number };

export interface Contest {
  kind?: string;
  entries: readonly Entry[];
  mode?: string;
}

/** What a roll in chat was of, as far as this user may know. */
function soughtIn(roll: RollModel): Sought {
  const { subject, result } = roll;
  if (!result) throw new Refusal("Followed");
  const ruleSet = rulesOf(result.check);
  const actor = actorAt(subject.actor);
  const ability = actor && abilityIn(actor, ruleSet, roll);
  if (ability && (!subject.guise || mayKnow(subject))) return soughtOf(ability);
  const name = subject.guise && !mayKnow(subject) ? subject.guise : subject.label;
  return soughtOf({ ruleSet, kind: ability?.kind ?? "", key: "", reference: "", label: say(name), name });
}

/** What the other seats answer. */
export function leadOf([first]: readonly Entry[]): Sought | undefined {
  if (!first || "adopted" in first) return first && soughtIn(first.adopted);
  return first.ability ? soughtOf(first.ability) : first.sought;
}

/** What usually meets an ability, or for an ally what joins in with it, and whether it would for any actor. */
export function usualAnswer(actor: Actor, against: Sought, isAlly = false): { ability?: Ability; isCommon: boolean } {
  const { ruleSet } = against;
  const answer = ruleSet.contests.commonAnswer?.(against);
  const key = answer && isAlly ? against.reference : answer;
  const common = abilitiesIn(actor, ruleSet).find(({ id }) => id === key);
  return { ability: common ?? ruleSet.contests.answer(actor, against), isCommon: !!common };
}

/** A seat for an actor that the user may not know. Whether it can roll is for its owner to find. */
function blindSeat({ actor, ability, sought }: Contestant, lead: Sought, isAlly: boolean, situation: Situation): Seat {
  if (ability) return { ...seatFor(actor, ability, situation), unable: "" };
  if (sought) return { ...seatAskedFor(actor, sought, situation), unable: "" };
  const usual = usualAnswer(actor, lead, isAlly);
  const seat = usual.ability ? seatFor(actor, usual.ability, situation) : seatAskedFor(actor, lead, situation);
  return { ...seat, unable: "", subject: { ...seat.subject, guise: usual.isCommon ? null : phrase("Guise.answer") } };
}

/** `isAlly` is true of the first seat and of those on its side. */
function seatOf(entry: Entry, isAlly: boolean, lead: Sought): Seat & { ruleSet: RuleSet; ability?: Ability } {
  if ("adopted" in entry) {
    const { subject, situation, untrained, carried, id, result } = entry.adopted;
    // It may have been tried again, or deleted, since the window was opened.
    const roll = rollAt(id);
    if (!roll || !standingResult(chains.lastOf(roll))) throw new Refusal("Followed");
    // If the roll is deleted later, the seat makes it anew with all that it carried, and pays anew.
    const choices = { subject, situation, untrained, carried };
    return { ...EMPTY_SEAT, ...choices, check: result?.check ?? null, adopted: id, ruleSet: lead.ruleSet };
  }
  const { actor, sought, carried = null } = entry;
  const asked = entry.ability ?? sought ?? lead;
  const { ruleSet } = asked;
  requireTerms(asked, entry.situation);
  if (!actor.isOwner && (termsIn(entry.situation).length || entry.situation?.waive?.length))
    throw new Refusal("NotYourTerms", { name: nameOf(actor) });
  const situation = { ...(!isAlly && ruleSet.contests.answerTerms), ...termsFor(ruleSet, entry.situation) };
  if (!mayKnow(actor)) return { ...blindSeat(entry, lead, isAlly, situation), ruleSet };

  const ability = entry.ability ?? (sought ? requireAbility(actor, sought) : usualAnswer(actor, lead, isAlly).ability);
  if (!ability) throw new Refusal("Lacks", { name: nameOf(actor), ability: say(lead.name) });
  const seat = seatFor(actor, ability, situation);
  if (seat.check) requireDie(seat.subject, seat.check);
  // A Hopeless seat fails without a die, but an unmet requirement keeps an actor out altogether.
  const refusal = seat.unable !== "hopeless" && seat.check && refusalOf({ actor, ability }, seat.check);
  if (refusal) throw refusal;
  return { ...seat, carried, ruleSet, ability };
}

/** The seats of a contest, if the rules allow it. */
export function seatsOf({ kind: asked = "opposed", entries }: Contest) {
  const kind = requireOneOf(asked, CONTEST_KINDS);
  if (entries.length < 2) throw new Refusal("OneSeat");
  requireRoom(entries.length);
  const lead = leadOf(entries);
  if (!lead) throw new Refusal("NoAbility");
  const sides = entries.map(({ team }, index) => team ?? `alone ${index}`);
  const teams = [...new Set(sides)];
  const seats = entries.map((entry, index) => ({
    ...seatOf(entry, sides[index] === sides[0], lead),
    team: teams.indexOf(sides[index] ?? 0),
  }));
  if (teams.length < 2) throw new Refusal("OneTeam");
  if (seats.some(({ ruleSet }) => ruleSet !== lead.ruleSet)) throw new Refusal("MixedRules");
  if (kind === "differential" && seats.length > 2) throw new Refusal("DifferentialSeats");
  if (!lead.ruleSet.contests.kinds.includes(kind)) throw new Refusal("DifferentialRules");
  return { kind, rules: lead.ruleSet, seats };
}

/** Posts the card, and with it the answers of the seats that roll at once. */
export async function contest(asked: Contest): Promise<ChatMessage | null> {
  const { kind, rules, seats: seated } = seatsOf(asked);
  const seats = seated.map(({ ruleSet: _rules, ability: _ability, ...seat }) => seat);
  const mode = groupMode(asked.mode);
  const system = { kind, rules: rules.key, mode, seats, onlySuccessWins: setting("onlySuccessWins") };
  const data = messageData("contest", system, cardAudience(mode, seats));
  const answers = seated.flatMap(({ ability, ...seat }, index) => {
    const entry = asked.entries[index];
    if (!entry || !("actor" in entry) || !entry.rollNow || !ability || seat.unable) return [];
    const { situation, carried } = seat;
    return { index, seat, attempt: configure({ actor: entry.actor, ability, carried, situation: situation ?? {} }) };
  });
  return postAnswers({ id: data._id, mode, isOpposed: true }, answers, { data });
}
