import type { Card, CardFace } from "../../core/cards/card-model.ts";
import { isRolling } from "../../core/cards/dice-animation.ts";
import { chains } from "../../core/rolls/chat.ts";
import { RollModel } from "../../core/rolls/roll-model.ts";
import { mayKnow } from "../../core/secrecy.ts";
import { renderNow } from "../../core/templates.ts";
import { say } from "../../core/text.ts";
import { deedsOn, OUTCOME, participantsIn } from "./affair.ts";
import type { DeedModel } from "./models.ts";
import { loadOffers } from "./offers.ts";
import { affairOf, causeOf } from "./reading.ts";
import { AFFAIR_ACTIONS, outcomeView } from "./telling.ts";

/** One Undo serves all the deeds on a card. */
function outcomeOf(card: DeedModel, hasUndo = true) {
  const affair = affairOf(card);
  const sharedWith = card.mode === "gm" ? participantsIn(affair.sides) : [];
  const isSeen = causeOf(card)?.answers.every(({ parent }) => mayKnow(parent, { sharedWith }) && !isRolling(parent));
  const view = outcomeView(affair, !!isSeen);
  return {
    html: renderNow(OUTCOME, { ...view, key: card.id, undo: hasUndo && view.undo, isQuiet: !hasUndo }),
    watch: [...view.watch, card.roll, card.contest].filter(Boolean),
    undone: view.undone,
  };
}

const DEED_CARD: CardFace<DeedModel> = {
  view(card) {
    const { img } = (card.doer ?? card.target)?.subject ?? {};
    // What a roll does is told on the roll's own card, by the name that it goes by there.
    return card.isShownElsewhere
      ? { notice: { icon: "hand-sparkles", text: "" } }
      : { ...outcomeOf(card), img, title: say(card.title) };
  },
  addenda: addendaTo,
  actions: AFFAIR_ACTIONS,
};

/** What came of a spell or a manoeuvre is told on the card of its contest, or else of its roll. */
function addendaTo(card: Card): { html: string; watch: string[] }[] {
  const isRoll = card instanceof RollModel;
  if (isRoll && (card.card || !card.carried)) return [];
  const id = isRoll ? chains.firstOf(card).id : card.id;
  const deeds = deedsOn(id);
  return isRoll && chains.followerOf(card) ? [] : deeds.map((deed) => outcomeOf(deed, deed === deeds.at(-1)));
}

export async function deedCard(): Promise<CardFace<DeedModel>> {
  await loadOffers();
  return DEED_CARD;
}
