/** What a viewer is told of how a card has landed. */

import { on, type Button, type CardAction } from "../../core/cards/card-model.ts";
import { isRolling } from "../../core/cards/dice-animation.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { keeperOf } from "../../core/documents/users.ts";
import { mayKnow, nameOn } from "../../core/secrecy.ts";
import { say, t } from "../../core/text.ts";
import type { Line } from "../../rules/combat/landing/deal.ts";
import {
  isOpen,
  isSpent,
  isUndone,
  isUndoneTooLate,
  landedOn,
  landingOn,
  repliesOf,
  type Affair,
  type AffairCard,
} from "./affair.ts";
import { amendButtons, moveBlow, ruleOnBlow, undo } from "./amending.ts";
import { canLand, isOwed } from "./owing.ts";
import { DeedModel, ExchangeModel, LandingModel, type Side } from "./models.ts";

function wordsOf({ sides }: Affair, { text, needs = [], guise }: Line): string | undefined {
  const isKnown = (uuid: string) => {
    const about = sides.find(({ subject }) => subject.actor === uuid)?.subject ?? actorAt(uuid);
    return about ? mayKnow(about) : game.user.isGM;
  };
  return needs.every(isKnown) ? say(text) : guise && say(guise);
}

/** Why a landing that is owed has not come, where that is more than a moment's wait. */
function delayOf(affair: Affair, side: Side): string | undefined {
  const name = nameOn(side.subject);
  const actor = actorAt(side.subject.actor);
  if (!actor) return t("Fight.gone", { name });
  if (isSpent(affair.card, actor, side)) return t("Fight.unrecorded", { name });
  if (!canLand(affair, side, actor)) return undefined;
  return keeperOf(actor) ? undefined : t("Fight.waitsFor", { name });
}

function toldOf(affair: Affair, side: Side) {
  const landing = landingOn(affair.card, side);
  const name = nameOn(side.subject);
  if (isOwed(affair, side))
    return { name, lines: [], working: [], delay: !isUndone(affair.card) && delayOf(affair, side) };
  if (!affair.dues || !landing || !mayKnow(landing.parent)) return undefined;
  const { lines, working } = landing.told;
  const told = lines.map((line) => ({ text: wordsOf(affair, line), wound: line.wound }));
  return {
    name,
    // Two wounds may bring one condition.
    lines: told.filter(
      ({ text, wound }, index) => text && (wound || told.findIndex((one) => one.text === text) === index),
    ),
    working: working.flatMap((line) => wordsOf(affair, line) ?? []),
  };
}

/** Whom an Undo did not reach in time, so that the GM can mend it by hand. */
function missedByUndo({ card, sides }: Affair): string[] {
  return sides.flatMap(({ subject }) => {
    const actor = actorAt(subject.actor);
    return actor && isUndoneTooLate(card, actor) ? t("Fight.undoneTooLate", { name: nameOn(subject) }) : [];
  });
}

/** Once an Undo has reached everyone, nothing that becomes of them changes its card. */
function isUndoAwaited({ card, sides }: Affair): boolean {
  return sides.some(({ subject }) => {
    const actor = actorAt(subject.actor);
    return actor && landedOn(actor).recent.includes(card.id);
  });
}

/** The part of a card that comes after the dice. One who may not see those is told nothing here either. */
export function outcomeView(affair: Affair, areRollsSeen: boolean, more: { working?: string[]; menu?: Button[] } = {}) {
  const { card, sides, victim } = affair;
  // What befalls one side, and what luck is offered for, tells of the other's dice too.
  const isSeen = areRollsSeen && !repliesOf(card.id, LandingModel).some(({ parent }) => isRolling(parent));
  const ordered = [...new Set([...(victim ? [victim] : []), ...sides])];
  const told = isSeen ? ordered.flatMap((side) => toldOf(affair, side) ?? []) : [];
  const [isLive, undone] = [isOpen(affair), isUndone(card)];
  const isWaiting = told.some(({ delay }) => delay !== undefined);
  return {
    landings: told.filter(({ lines, delay }) => lines.length || delay),
    working: [...(more.working ?? []), ...told.flatMap(({ working }) => working)],
    menu: [...(more.menu ?? []), ...(isSeen ? amendButtons(affair) : [])],
    undone,
    missed: undone ? missedByUndo(affair) : [],
    undo: game.user.isGM && isLive && card.id,
    watch: [
      card.id,
      card.group,
      ...(isLive || isWaiting || (undone && isUndoAwaited(affair))
        ? [card.turn?.combat ?? card.id, ...sides.map(({ subject }) => subject.actor)]
        : []),
    ],
  };
}

function onAffair(action: (card: AffairCard) => unknown): CardAction {
  return (card, ...more) => on(ExchangeModel, action)(card, ...more) || on(DeedModel, action)(card, ...more);
}

export const AFFAIR_ACTIONS = { undo: onAffair(undo), moveBlow: onAffair(moveBlow), ruleOnBlow: onAffair(ruleOnBlow) };
