/** What a viewer is shown of a hazard: a row for each victim, and what came of it. */

import { on, type CardFace, type CardView } from "../../core/cards/card-model.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { rulesOf } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";
import { requireGM } from "../../core/refusal.ts";
import { mayActFor } from "../../core/rolls/subject.ts";
import { seatActions } from "../../core/seats/answers.ts";
import { isUnseen, placesOf, type Place } from "../../core/seats/places.ts";
import { followUpsOn, gmButtons, modeTag, rowOf, watched } from "../../core/seats/seat-rows.ts";
import { abilityName, mayKnow, nameOn } from "../../core/secrecy.ts";
import { percent, say, signed, t } from "../../core/text.ts";
import { opposedOdds } from "../../rules/contests/opposed.ts";
import { succeeds } from "../../rules/levels.ts";
import { fallOf } from "../../rules/recovery/hazard.ts";
import { deedsOn, isUndone } from "../combat/index.ts";
import { ExposureModel } from "./exposure.ts";

/** The chance of shrugging it off. The Potency is the GM's secret, and so then is this. */
function chanceOf({ hazard }: ExposureModel, { check, seat }: Place): string | undefined {
  if (!check || !mayKnow(seat.subject) || hazard.kind === "suffocation" || (hazard.potency && !game.user.isGM))
    return undefined;
  const { checks } = rulesOf(check);
  const { critical, success } = checks.odds(check);
  const { wins: [holds = 0] = [], draw = 0 } = hazard.potency
    ? opposedOdds([hazard.potency, checks.value(check)], { onlySuccessWins: true })
    : {};
  return t("Hazard.chance", { chance: percent(hazard.potency ? 1 - holds - draw : critical + success) });
}

function hazardRow(card: ExposureModel, place: Place, index: number, isOff: boolean) {
  const { check, die, state, seat } = place;
  const row = rowOf(place, index);
  if (!card.asks(index)) {
    const isImmune = card.perils[index]?.isImmune && mayKnow(seat.subject);
    return { index, name: row.name, img: row.img, state: "passive", status: isImmune && t("Hazard.immune") };
  }
  // Whoever can no longer roll has still to give in, or the card would wait for ever.
  if (state === "waiting" || state === "unable")
    return { ...row, canAnswer: mayActFor(seat.subject) && !isOff, canDecline: true, chance: chanceOf(card, place) };
  const deed = deedsOn(card.id).find(({ target }) => target?.subject.actor === seat.subject.actor);
  const cause = deed && !isUnseen(place) && card.hazard.kind !== "suffocation" ? card.causeOf(deed) : undefined;
  const potency = card.perils[index]?.die;
  const level = check ? rulesOf(check).checks.level({ check, die }) : undefined;
  const isHalved = card.hazard.save.halves && level === "success";
  const { texts } = rulesOf(card);
  const total = check && card.hazard.save.attribute && mayKnow(seat.subject) ? [texts.target({ check, die })] : [];
  // A victim who fails resists all the same if the Potency fails, which would otherwise read as a mistake.
  const told = level && !succeeds(level) && !cause?.holds ? "Hazard.potencyFailed" : "Hazard.potencyRolled";
  return {
    ...row,
    level,
    canReopen: false,
    outcome: level && texts.level(level),
    margin: cause && t(cause.holds ? "Hazard.succumbs" : isHalved ? "Hazard.takesHalf" : "Hazard.resists"),
    notes: [...row.notes, ...total, ...(cause && potency ? [t(told, { die: potency })] : [])],
    buttons: isOff ? [] : followUpsOn(place, () => undefined),
  };
}

function titleOf({ doer, hazard, name }: ExposureModel): string {
  if (doer) return t("Hazard.by", { name: nameOn(doer), ability: abilityName(doer) });
  return game.user.isGM || hazard.kind !== "disease" ? say(name) : t("Hazard.unnamed");
}

/** A penalty comes of a margin, so it is told only to those who know its doer or have to roll with it. */
function saveTags({ hazard, seats, doer }: ExposureModel): string[] {
  if (!hazard.save.attribute) return [];
  const { target = hazard.save.target, modifier = 0 } = seats[0]?.situation ?? {};
  const isTold = !doer || mayKnow(doer) || seats.some(({ subject }) => mayKnow(subject));
  return [
    t("Request.target", { target }),
    ...(isTold && Number(modifier) ? [t("Hazard.modifier", { modifier: signed(Number(modifier)) })] : []),
    ...(hazard.save.halves ? [t("Hazard.halves")] : []),
  ];
}

function view(card: ExposureModel): CardView {
  const { hazard, id: message } = card;
  if (card.isRepeat) return { notice: { icon: "ban", text: t("Card.void") } };
  const [places, deeds] = [placesOf(card), deedsOn(card.id)];
  const asked = places.filter((_, index) => card.asks(index));
  const isOff = deeds.some(isUndone);
  const isLasting = game.user.isGM && !isOff && (hazard.kind === "fire" || hazard.kind === "suffocation");
  return {
    icon: "skull-crossbones",
    title: titleOf(card),
    tags: [
      hazard.kind === "fall" && t("Hazard.height", { metres: hazard.metres }),
      game.user.isGM && hazard.potency && t("Hazard.potency", { potency: hazard.potency }),
      ...saveTags(card),
      modeTag(card),
    ].filter(Boolean),
    rows: places.map((place, index) => hazardRow(card, place, index, isOff)),
    sentences: hazard.kind === "fall" && !fallOf(hazard.metres).dice && [t("Hazard.tooLow")],
    buttons: [
      ...(isOff ? [] : gmButtons(card, asked)),
      ...(isLasting ? [{ action: "again", icon: "forward-step", label: t("Hazard.again"), message }] : []),
    ],
    watch: [...watched(places), ...(card.wound ? [card.wound] : [])],
  };
}

/** Fire and the want of air go on from round to round, for as long as the GM says. */
async function again(card: ExposureModel): Promise<void> {
  requireGM();
  const { name, img, hazard, seats, mode } = card;
  const actors = seats.flatMap(({ subject }) => actorAt(subject.actor) ?? []);
  await (await loaded(import("./exposing.ts"))).expose({ name, img, hazard }, actors, { ...seats[0]?.situation, mode });
}

export const EXPOSURE_CARD: CardFace<ExposureModel> = {
  view,
  actions: { ...seatActions(), again: on(ExposureModel, again) },
};
