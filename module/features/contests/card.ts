/** What a viewer is shown of a contest: a row for each seat, and a closing sentence. */

import { on, type Button, type CardFace, type CardView } from "../../core/cards/card-model.ts";
import { isOurs } from "../../core/documents/shipped.ts";
import { rulesOf } from "../../core/features.ts";
import { rollAt } from "../../core/rolls/chat.ts";
import { cargoOf } from "../../core/rolls/path.ts";
import { titleOf } from "../../core/rolls/roll-card.ts";
import type { Answering } from "../../core/rolls/roll-dialog.ts";
import { mayActFor } from "../../core/rolls/subject.ts";
import type { Entrant } from "../../core/rule-set.ts";
import { seatActions } from "../../core/seats/answers.ts";
import { isAllKnown, knownChecks, outcomeOf, placesOf, type Place } from "../../core/seats/places.ts";
import { countWaiting, followUpsOn, gmButtons, modeTag, rowOf, watched } from "../../core/seats/seat-rows.ts";
import type { Seats } from "../../core/seats/seats-model.ts";
import { mayKnow } from "../../core/secrecy.ts";
import { list, t, translated } from "../../core/text.ts";
import type { Outcome } from "../../rules/contests/contest.ts";
import { succeeds } from "../../rules/levels.ts";
import { ContestModel, VerdictModel } from "./models.ts";
import { contestBar, sidesOf } from "./odds.ts";
import { decide, isOverruled, pickEffects, repeat, sequelTo } from "./sequels.ts";

const VOID = () => ({ notice: { icon: "ban", text: t("Card.void") } });

function oddsOf(card: Seats, entrants: readonly Entrant[]) {
  return card.contest && contestBar({ ...card.contest, rules: rulesOf(card), seats: card.seats }, entrants);
}

function sentencesOf(card: ContestModel, places: readonly Place[], outcome: Outcome): string[] {
  const { winners, levels, reason, specialEffects: count } = outcome;
  const [winner = 0] = winners;
  const sides = sidesOf(card.seats);
  const teams = [...new Set(winners.map((seat) => card.seats[seat]?.team ?? 0))];
  const die = places[winner]?.die;
  const rivals = levels.filter((_, seat) => card.seats[seat]?.team !== teams[0]);
  const rival = (["critical", "success", "failure"] as const).find((level) => rivals.includes(level)) ?? "fumble";
  const values = {
    name: list(teams.map((team) => sides[team] ?? "")),
    level: t(`Level.${levels[winner]}`),
    rival: t(`Level.${rival}`),
    die: die ? rulesOf(card).texts.die(die) : "",
    count,
  };
  const isTeam = new Set(card.seats.flatMap(({ team, subject }) => (team === teams[0] ? subject.name : []))).size > 1;
  const hasWinner = teams.length === 1;
  const sentences = [t(`Contest.${hasWinner ? (isTeam ? "teamWins" : "wins") : "reason"}.${reason}`, values)];
  if (count) sentences.push(t("Contest.gains", values));

  const [lead, level] = [places[0]?.answer, levels[0]];
  const cargo = cargoOf(lead?.carried);
  if (!lead?.carried || !cargo?.fate || !level) return sentences;
  // What failed does nothing, whoever won. A roll that was in chat before has its cost on its own card.
  return [
    ...(succeeds(level) ? sentences : []),
    cargo.fate(lead.carried, { name: titleOf(lead), level, isResisted: hasWinner && !winners.includes(0) }),
    ...(rollAt(card.seats[0]?.adopted ?? "") || !mayKnow(lead.subject) || !cargo.cost
      ? []
      : [cargo.cost(lead.carried, level)]),
  ];
}

function verdictText({ effects }: VerdictModel): string {
  return effects.length
    ? t("Contest.picked", {
        effects: list(effects.map(({ name, uuid }) => (isOurs(uuid) ? translated("specialEffect", name) : name))),
      })
    : t("Contest.setback");
}

/** What is left to do with an outcome, or what was done. Only a pick leaves the rolls open, and lapses if they change. */
function sequelOf(card: ContestModel, places: readonly Place[], outcome: Outcome) {
  const sequel = sequelTo(card);
  if (sequel instanceof ContestModel) return { sentence: t("Contest.repeated"), isClosed: true };
  if (sequel) {
    const isKnown = mayKnow(sequel.parent, { sharedWith: card.participants });
    return { sentence: isKnown && verdictText(sequel), isClosed: !sequel.effects.length };
  }
  const button = (action: string, icon: string, label: string): Button => ({ action, icon, label, message: card.id });
  const winner = card.seats[outcome.winners[0] ?? -1];
  if (outcome.specialEffects && winner && mayActFor(winner.subject))
    return { buttons: [button("pickEffects", "burst", t("Contest.pick"))] };
  const isUndecided =
    ["draw", "allFail"].includes(outcome.reason) || (outcome.reason === "even" && !outcome.levels.some(succeeds));
  if (!isUndecided || !game.user.isGM || places[0]?.answer?.carried) return {};
  const again = button("repeat", "rotate-right", t("Contest.repeat"));
  return { buttons: [again, button("setback", "person-falling", t("Contest.callSetback"))] };
}

function view(card: ContestModel): CardView {
  if (isOverruled(card)) return VOID();
  const { checks, contests, texts } = rulesOf(card);
  const places = placesOf(card);
  const outcome = outcomeOf(card, places);
  const isKnown = isAllKnown(places);
  // Only the ratings that the viewer may know reduce the values that they are shown.
  const known = knownChecks(places);
  const values = contests.values(known);
  const excess = Math.max(...known.map((check, index) => ((check && checks.value(check)) ?? 0) - (values[index] ?? 0)));
  const sequel = outcome ? sequelOf(card, places, outcome) : {};
  const hasTeams = new Set(card.seats.map(({ team }) => team)).size < places.length;

  const rows = places.map((place, index) => {
    const { check, die, seat } = place;
    const row = rowOf(place, index, values[index]);
    const level = outcome?.levels[index];
    const shown = level && contests.showsLevel(level) ? level : undefined;
    const result = known[index] && die !== null ? { check: known[index], die } : undefined;
    const isLowered = shown && result && !isKnown && checks.level(result, values[index]) !== shown;
    const levelAt = (other: number) =>
      isKnown ? outcomeOf(card, places.with(index, { ...place, die: other }))?.levels[index] : undefined;
    return {
      ...row,
      tags: hasTeams ? [t("Contest.team", { team: seat.team + 1 }), ...row.tags] : row.tags,
      notes: isLowered ? [...row.notes, t("Contest.lowered")] : row.notes,
      canDecline: row.canAnswer,
      level: shown,
      outcome: shown && (check ? texts.level(shown) : t(`Level.${shown}`)),
      margin: result && contests.total?.(result),
      isWinner: outcome?.winners.includes(index) && outcome.reason !== "draw",
      buttons: sequel.isClosed ? [] : followUpsOn(place, levelAt).filter(({ action }) => action !== "oppose"),
    };
  });

  const waiting = countWaiting(places);
  const progress = waiting ? t("Card.waitingFor", { count: waiting }) : t("Card.hiddenResults");
  return {
    icon: "scale-balanced",
    title: t(`Contest.kind.${card.kind}`),
    tags: [card.repeats && t("Contest.again"), modeTag(card)].filter(Boolean),
    rows,
    reduction: excess > 0 && t(isKnown ? "Contest.reduction" : "Contest.reductionAtLeast", { excess }),
    odds: !outcome && isKnown && oddsOf(card, places),
    sentences: outcome ? [...sentencesOf(card, places, outcome), sequel.sentence].filter(Boolean) : [progress],
    buttons: [...(sequel.buttons ?? []), ...gmButtons(card, places)],
    watch: watched(places),
  };
}

/** What a seat's roll dialog may know of the other seats, as they stand whenever it is drawn. */
function contestFor(card: Seats, index: number): Answering["contest"] {
  return {
    rivals: () => knownChecks(placesOf(card)).toSpliced(index, 1),
    odds(check) {
      const places = placesOf(card);
      const entrants: Entrant[] = places;
      return isAllKnown(places) ? oddsOf(card, entrants.with(index, { check, die: null })) : undefined;
    },
  };
}

export const CONTEST_CARD: CardFace<ContestModel> = {
  view,
  actions: {
    ...seatActions(contestFor),
    repeat: on(ContestModel, repeat),
    setback: on(ContestModel, (card) => decide(card)),
    pickEffects: on(ContestModel, pickEffects),
  },
};

/** Seen only in an export of the log. */
export const VERDICT_CARD: CardFace<VerdictModel> = {
  view: (verdict) => (isOverruled(verdict) ? VOID() : { notice: { icon: "gavel", text: verdictText(verdict) } }),
};
