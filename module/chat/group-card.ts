/** What a viewer is shown of a request or a contest: a row for each seat, and a closing sentence. */

import { list, t } from "../foundry/text.ts";
import { VerdictModel, type ContestModel, type GroupModel, type RequestModel, type Seat } from "../data/messages.ts";
import { castingCost, spellOutcome } from "../rules/percentile/casting.ts";
import { levelOf, valueOf } from "../rules/check.ts";
import { entrantValues, resolveContest, type Outcome } from "../rules/contests/contest.ts";
import { succeeds, type Level } from "../rules/levels.ts";
import { toRoman } from "../rules/numerals.ts";
import { excessOver100, reduced } from "../rules/contests/opposed.ts";
import { buttonsOn, effectsOf, marginText, tagsOf, type Button } from "./check-card.ts";
import { mayActFor } from "./replies.ts";
import { optionsOf, outcomeOf, placesOf, seesRating, sequelTo, type Place } from "./standing.ts";
import { contestBar, dieText, levelText, remarksOn, successChance, valueText, workingOf } from "./working.ts";

function rowOf({ seat, state, answer, check, die }: Place, index: number, value = check && valueOf(check)) {
  const { subject } = seat;
  const open = check && seesRating(subject) ? check : undefined;
  return {
    index,
    subject,
    state,
    label: (answer ?? seat).spell?.name ?? (answer?.subject ?? subject).label,
    canAnswer: state === "waiting" && mayActFor(subject),
    status: state === "rolled" ? "" : t(seat.unable ? `Card.unable.${seat.unable}` : `Card.${state}`),
    die: check && die !== null ? dieText(check, die) : "",
    value: open && valueText(open, value),
    tags: open ? tagsOf(answer, open) : [],
    notes: open ? remarksOn(open) : [],
    working: open && state === "rolled" && workingOf(open, value),
  };
}

function countWaiting(places: readonly Place[]): number {
  return places.filter(({ state }) => state === "waiting").length;
}

/** The GM rolls for all that remain. */
function rollAll(card: GroupModel, places: readonly Place[]): Button[] {
  return game.user.isGM && countWaiting(places) > 1
    ? [{ action: "rollAll", icon: "dice", label: t("Card.rollAll"), message: card.id }]
    : [];
}

/** A waiting seat shows its actor's present numbers. */
function watched(places: readonly Place[]): string[] {
  return places.flatMap(({ seat, state, answer }) => (state === "waiting" ? seat.subject.actor : (answer?.id ?? [])));
}

function names(seats: readonly Seat[]): string {
  return list([...new Set(seats.map(({ subject }) => subject.name))]);
}

export function requestCard(card: RequestModel) {
  const places = placesOf(card);
  const passed: Seat[] = [];
  const rows = places.map((place, index) => {
    const { check, die, seat, answer, state } = place;
    const row = { ...rowOf(place, index), label: seat.subject.label === card.label ? "" : seat.subject.label };
    const open = seesRating(seat.subject);
    if (!check || state !== "rolled")
      return {
        ...row,
        chance:
          check && open && successChance(check) !== row.value && t("Card.chance", { chance: successChance(check) }),
      };
    const level = levelOf({ check, die });
    if (succeeds(level)) passed.push(seat);
    return {
      ...row,
      level,
      outcome: levelText(check, level),
      margin: open && marginText({ check, die }),
      notes: open ? [...row.notes, ...effectsOf({ check, die })] : [],
      buttons: answer && level !== "critical" && buttonsOn(answer, (other) => levelOf({ check, die: other })),
    };
  });

  const waiting = countWaiting(places);
  const hidden = places.some(({ state }) => state === "hidden");
  const summary = t(passed.length ? "Request.passed" : "Request.nonePassed", {
    names: names(passed),
    count: passed.length,
    of: places.length,
  });
  const check = card.seats.find((seat) => seat.check)?.check;
  const terms =
    check?.rules === "proficiency"
      ? [
          t("Request.target", { target: check.target }),
          check.requires && t("Request.requires", { level: toRoman(check.requires) }),
        ]
      : [check?.grade && t(`Grade.${check.grade}`)];
  return {
    title: t(card.secret ? "Request.secretTitle" : "Request.title", { ability: card.label }),
    tags: [...terms, card.mode !== "public" && !card.secret && t(`Mode.${card.mode}`)].filter(Boolean),
    rows,
    sentences: [
      hidden ? t("Card.hiddenResults") : (passed.length || !waiting) && summary,
      waiting && t("Card.waitingFor", { count: waiting }),
    ].filter(Boolean),
    buttons: rollAll(card, places),
    watch: watched(places),
  };
}

/** The names of each side. Where one character is on two sides, the abilities tell them apart. */
export function sidesOf(seats: readonly Seat[]): string[] {
  const teams = [...new Set(seats.map(({ team }) => team))].map((team) => seats.filter((seat) => seat.team === team));
  const plain = teams.map(names);
  return teams.map((team, side) => {
    const name = plain[side] ?? "";
    const isUnique = plain.indexOf(name) === plain.lastIndexOf(name);
    const labels = new Set(seats.filter(({ subject }) => subject.name === name).map(({ subject }) => subject.label));
    return isUnique ? name : `${name} (${labels.size > 1 ? team[0]?.subject.label : side + 1})`;
  });
}

export function sentencesOf(card: ContestModel, places: readonly Place[], outcome: Outcome): string[] {
  const { winners, levels, reason, specialEffects: count } = outcome;
  const [winner = 0] = winners;
  const sides = sidesOf(card.seats);
  const teams = [...new Set(winners.map((seat) => card.seats[seat]?.team ?? 0))];
  const { check, die } = places[winner] ?? {};
  const rivals = levels.filter((_, seat) => card.seats[seat]?.team !== teams[0]);
  const rival = (["critical", "success", "failure"] as const).find((level) => rivals.includes(level)) ?? "fumble";
  const values = {
    name: list(teams.map((team) => sides[team] ?? "")),
    level: t(`Level.${levels[winner]}`),
    rival: t(`Level.${rival}`),
    die: check && die ? dieText(check, die) : "",
    count,
  };
  const isTeam = new Set(card.seats.flatMap(({ team, subject }) => (team === teams[0] ? subject.name : []))).size > 1;
  const because = t(`Contest.reason.${reason}`, values);
  const hasWinner = teams.length === 1;
  const sentences = [hasWinner ? t(isTeam ? "Contest.teamWins" : "Contest.wins", { ...values, because }) : because];
  if (count) sentences.push(t(count > 1 ? "Contest.gainsMany" : "Contest.gainsOne", values));

  const spell = places[0]?.answer?.spell;
  const cast = levels[0];
  if (!spell || !cast) return sentences;
  const fate = spellOutcome(cast, hasWinner && !winners.includes(0));
  const cost = card.seats[0]?.adopted ? [] : [t("Spell.cost", { cost: castingCost(cast, spell.d3) })];
  return [...(fate === "failed" ? [] : sentences), t(`Spell.${fate}`, { spell: spell.name }), ...cost];
}

/** What is left to do with an outcome, or what was done. */
function sequelOf(
  card: ContestModel,
  places: readonly Place[],
  outcome: Outcome,
): { sentence?: string; buttons?: Button[] } {
  const sequel = sequelTo(card);
  const message = card.id;
  if (sequel instanceof VerdictModel) {
    const effects = list(sequel.effects.map(({ name }) => name));
    return sequel.parent.visible ? { sentence: effects ? t("Contest.picked", { effects }) : t("Contest.setback") } : {};
  }
  if (sequel) return { sentence: t("Contest.repeated") };
  const winner = card.seats[outcome.winners[0] ?? -1];
  if (outcome.specialEffects && winner && mayActFor(winner.subject)) {
    return { buttons: [{ action: "pickEffects", icon: "burst", label: t("Contest.pick"), message }] };
  }
  const isUndecided =
    ["draw", "allFail"].includes(outcome.reason) || (outcome.reason === "even" && !outcome.levels.some(succeeds));
  if (!isUndecided || !game.user.isGM || places[0]?.answer?.spell) return {};
  return {
    buttons: [
      { action: "repeat", icon: "rotate-right", label: t("Contest.repeat"), message },
      { action: "setback", icon: "person-falling", label: t("Contest.callSetback"), message },
    ],
  };
}

export function contestCard(card: ContestModel) {
  const places = placesOf(card);
  const outcome = outcomeOf(card, places);
  const hidden = places.some(({ state }) => state === "hidden");
  const isPercentile = card.rules === "percentile";
  const values = entrantValues(places);
  const excess = isPercentile && !hidden ? excessOver100(values) : 0;
  const finals = excess ? reduced(values) : values;
  const sequel = outcome ? sequelOf(card, places, outcome) : { buttons: rollAll(card, places) };
  const hasTeams = new Set(card.seats.map(({ team }) => team)).size < places.length;

  const rows = places.map((place, index) => {
    const { check, die, answer, seat } = place;
    const value = finals[index] ?? null;
    const row = rowOf(place, index, value);
    const level = outcome?.levels[index];
    const levelAt = (other: number): Level | undefined =>
      outcome && resolveContest(card.kind, places.with(index, { ...place, die: other }), optionsOf(card)).levels[index];
    // Between proficiencies there is no target to succeed against, and only the totals and criticals count.
    const showsLevel = level && (isPercentile || level === "critical" || level === "fumble");
    return {
      ...row,
      tags: hasTeams ? [t("Contest.team", { team: seat.team + 1 }), ...row.tags] : row.tags,
      canDecline: row.canAnswer,
      level: showsLevel && level,
      outcome: showsLevel && (check ? levelText(check, level) : t(`Level.${level}`)),
      margin: !isPercentile && row.value && die !== null && t("Contest.total", { total: die + (value ?? 0) }),
      isWinner: outcome?.winners.includes(index) && outcome.reason !== "draw",
      buttons: answer && !("sentence" in sequel) && buttonsOn(answer, levelAt),
    };
  });

  const showsOdds = !outcome && !hidden && card.seats.every(({ subject }) => seesRating(subject));
  const waiting = countWaiting(places);
  const progress = waiting ? t("Card.waitingFor", { count: waiting }) : t("Card.hiddenResults");
  return {
    title: t(`Contest.kind.${card.kind}`),
    tags: [card.repeats && t("Contest.again"), card.mode !== "public" && t(`Mode.${card.mode}`)].filter(Boolean),
    rows,
    reduction: excess && t("Contest.reduction", { excess }),
    odds: showsOdds && contestBar(card.kind, places, sidesOf(card.seats), optionsOf(card)),
    sentences: outcome ? [...sentencesOf(card, places, outcome), sequel.sentence].filter(Boolean) : [progress],
    buttons: sequel.buttons,
    watch: watched(places),
  };
}
