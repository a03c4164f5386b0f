/** What a viewer is shown of the seats of a card. */

import type { Level } from "../../rules/levels.ts";
import type { Button } from "../cards/card-model.ts";
import { rulesOf } from "../features.ts";
import { rollAt } from "../rolls/chat.ts";
import { buttonsOn, hiddenButtonsOn, watchedBy } from "../rolls/follow-ups.ts";
import { newsOf, tagsOf, titleOf } from "../rolls/roll-card.ts";
import { mayActFor } from "../rolls/subject.ts";
import { remarksOn, valueText, workingOf } from "../rolls/working.ts";
import { mayKnow, nameOn } from "../secrecy.ts";
import { list, t } from "../text.ts";
import { isUnseen, type Place } from "./places.ts";
import type { Seat, Seats } from "./seats-model.ts";

function statusOf({ seat, state, unable }: Place): string {
  if (state === "rolled") return "";
  return t(unable ? `Card.unable.${mayKnow(seat.subject) ? unable : "unknown"}` : `Card.${state}`);
}

/** `value` is what a contest leaves of the seat's own. */
export function rowOf(place: Place, index: number, value?: number | null) {
  const { seat, state, check, die } = place;
  const { subject } = seat;
  const answer = isUnseen(place) ? undefined : place.answer;
  const isKnown = mayKnow(subject);
  return {
    index,
    name: nameOn(subject),
    img: subject.img,
    state,
    label: titleOf(answer?.passive ? seat : (answer ?? seat)),
    canAnswer: state === "waiting" && mayActFor(subject),
    canReopen: game.user.isGM && !!place.answer && !rollAt(seat.adopted),
    status: statusOf(place),
    die: check && die !== null ? rulesOf(check).texts.die(die) : "",
    value: check && isKnown && valueText(check, value),
    tags: check && (answer || isKnown) ? tagsOf(answer, check, isKnown) : [],
    notes: [...(check && isKnown ? remarksOn(check) : []), ...(answer ? newsOf(answer) : [])],
    working: check && isKnown && state === "rolled" && workingOf(check, value),
  };
}

export function followUpsOn({ answer, state }: Place, levelAt: (die: number) => Level | undefined): Button[] {
  if (!answer || state === "rolling") return [];
  return state === "hidden" ? hiddenButtonsOn(answer) : buttonsOn(answer, levelAt);
}

export function countWaiting(places: readonly Place[]): number {
  return places.filter(({ state }) => state === "waiting" || state === "rolling").length;
}

/** The GM rolls for all that remain, and reveals what was rolled in private. */
export function gmButtons({ id: message }: Seats, places: readonly Place[]): Button[] {
  if (!game.user.isGM) return [];
  const waiting = places.filter(({ state }) => state === "waiting");
  const isHidden = places.some(({ answer }) => answer?.parent.whisper.length);
  return [
    ...(waiting.length > 1 ? [{ action: "rollAll", icon: "dice", label: t("Card.rollAll"), message }] : []),
    ...(isHidden ? [{ action: "reveal", icon: "eye", label: t("Card.reveal"), message, quiet: true }] : []),
  ];
}

/** A seat with no answer shows its actor's present numbers. */
export function watched(places: readonly Place[]): string[] {
  return places.flatMap(({ seat, answer }) => (answer ? watchedBy(answer) : seat.subject.actor));
}

export function namesOf(seats: readonly Seat[]): string {
  return list([...new Set(seats.map(({ subject }) => nameOn(subject)))]);
}

export function modeTag({ mode, parent }: Seats): string | false {
  return mode !== "public" && parent.whisper.length > 0 && t(`Mode.${mode}`);
}
