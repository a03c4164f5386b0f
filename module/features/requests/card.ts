/** What a viewer is shown of a request: a row for each actor, and who has passed. */

import type { CardFace, CardView } from "../../core/cards/card-model.ts";
import { rulesOf } from "../../core/features.ts";
import { successChance } from "../../core/rolls/working.ts";
import { seatActions } from "../../core/seats/answers.ts";
import { placesOf, type Place } from "../../core/seats/places.ts";
import { countWaiting, followUpsOn, gmButtons, modeTag, namesOf, rowOf, watched } from "../../core/seats/seat-rows.ts";
import { abilityName, mayKnow } from "../../core/secrecy.ts";
import { say, t } from "../../core/text.ts";
import { succeeds } from "../../rules/levels.ts";
import type { RequestModel } from "./model.ts";

function requestRow(card: RequestModel, place: Place, index: number) {
  const { checks, texts } = rulesOf(card);
  const { check, die, seat, state } = place;
  const isKnown = mayKnow(seat.subject);
  const plain = rowOf(place, index);
  const buttons = followUpsOn(place, (other) => (check ? checks.level({ check, die: other }) : undefined));
  // Which of its abilities an actor answers with is shown only where the title does not say.
  const row = { ...plain, buttons, label: isKnown && plain.label !== say(card.label) ? plain.label : "" };
  if (state === "waiting" && !isKnown) return { ...row, level: undefined, status: t("Request.unrolled") };
  if (!check || state !== "rolled") {
    const chance = check && isKnown && successChance(check);
    return { ...row, level: undefined, chance: chance && chance !== row.value && t("Card.chance", { chance }) };
  }
  const level = checks.level({ check, die });
  return {
    ...row,
    level,
    outcome: texts.level(level),
    margin: isKnown && texts.margin?.({ check, die }),
    notes: [...row.notes, ...((isKnown && texts.effects?.({ check, die })) || [])],
  };
}

/** A request to NPCs alone names the ability only for those who may know one of them. */
function askedFor({ seats, label }: RequestModel): string {
  const [first] = seats;
  const isGuised = first && seats.every(({ subject }) => subject.npc && !mayKnow(subject));
  return isGuised ? abilityName(first.subject) : say(label);
}

function view(card: RequestModel): CardView {
  const places = placesOf(card);
  const rows = places.map((place, index) => requestRow(card, place, index));
  const passed = card.seats.filter((_, index) => succeeds(rows[index]?.level ?? "failure"));
  const waiting = countWaiting(places);
  // An actor that the viewer may not know may never be able to roll, so the card does not promise that it will.
  // A count without it would be at odds with the rows, and so there is none.
  const isCounted = places.every(({ seat, state }) => state !== "waiting" || mayKnow(seat.subject));
  const hidden = places.some(({ state }) => state === "hidden");
  const summary = t(passed.length ? "Request.passed" : "Request.nonePassed", {
    names: namesOf(passed),
    count: passed.length,
    of: places.length,
  });
  const check = card.seats.find((seat) => seat.check && mayKnow(seat.subject))?.check ?? undefined;
  const terms = rulesOf(card).texts.terms(card.seats[0]?.situation ?? {}, check);
  return {
    icon: card.secret ? "eye-slash" : "bullhorn",
    title: t(card.secret ? "Request.secretTitle" : "Request.title", { ability: askedFor(card) }),
    tags: [...terms, !card.secret && modeTag(card)].filter(Boolean),
    rows,
    sentences: [
      hidden ? t("Card.hiddenResults") : (passed.length || !waiting) && summary,
      isCounted && waiting && t("Card.waitingFor", { count: waiting }),
    ].filter(Boolean),
    buttons: gmButtons(card, places),
    watch: watched(places),
  };
}

export const REQUEST_CARD: CardFace<RequestModel> = {
  view,
  actions: seatActions(),
};
