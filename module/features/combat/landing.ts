/** Landing a card on one actor: the dice are thrown, the ledger is written, and then the record is posted. */

import { messageData } from "../../core/cards/card-model.ts";
import { wholeEntry, type LedgerEntry } from "../../core/ledger/fields.ts";
import { statesWithout, stepsOf } from "../../core/ledger/ledger.ts";
import { comingMoment } from "../../core/ledger/long-moments.ts";
import { Refusal } from "../../core/refusal.ts";
import { turnOf } from "../../core/rolls/moments.ts";
import { post } from "../../core/rolls/posting.ts";
import { phrase } from "../../core/text.ts";
import type { Deal, Fighter, Landing } from "../../rules/combat/landing/deal.ts";
import { harmIn, isEmpty, NOTHING } from "../../rules/combat/landing/dealing.ts";
import type { Changes } from "../../rules/ledger.ts";
import { actionPointsOf, adopt, adoptFatigue, tidying } from "../body/index.ts";
import { replyAudience, stampOf, stepsFor, type Affair } from "./affair.ts";
import { fighterOf } from "./fighter.ts";
import { DeedModel, type Due, type Side } from "./models.ts";
import { canLand, isNothing } from "./owing.ts";
import { listed, takingPoints } from "./prices.ts";
import { dueTo } from "./reading.ts";
import { throwsFor } from "./throws.ts";
import { workOut } from "./working-out.ts";

/** The conditions that a deal may end. */
function liftedBy(deal: Deal | undefined): string[] {
  return (deal?.parts ?? []).flatMap(({ part: { does, what } }) => {
    if (does === "lift") return what;
    return does === "heal" ? "bleeding" : [];
  });
}

function changesFrom(landing: Landing, due: Due, actor: Actor, fighter: Fighter): Changes {
  const body = [...landing.body, ...(due.body ?? [])];
  const lists = listed({
    body: body.length ? [...tidying(actor, fighter), ...body] : [],
    gear: [...landing.gear, ...(due.gear ?? [])],
  });
  const take = Math.min(landing.points, actionPointsOf(actor).max);
  return take ? { ...lists, ...takingPoints(actor, 0, { take }) } : lists;
}

function toldOf({ body, lines, working, wound, isImpaled, tests }: Landing, fighter: Fighter) {
  // Luck cannot take a location back out of a Major Wound that it had already.
  const wasMajor = (key: string) => fighter.body.some((location) => location.key === key && location.wound === "major");
  const canBeSpared = wound === "major" && body.some((change) => "hurt" in change && !wasMajor(change.hurt));
  return { lines, working, wound, isImpaled, tests, canBeSpared };
}

/** A first landing counts whenever it arrives. Only within its moment can another take its place, and only one. */
function stepFor({ card }: Affair, actor: Actor): Partial<LedgerEntry> {
  const [revises] = stepsOf(actor, card.id).at(-1) ?? [];
  return revises ? { revises, moment: actor.system.balance.moment } : { price: { landed: card.id } };
}

export async function landOn(affair: Affair, side: Side, actor: Actor): Promise<void> {
  const { card } = affair;
  const due = dueTo(affair, side);
  const { deal, decisions } = due;
  const stamps = decisions.map(stampOf);
  await adopt(actor, liftedBy(deal));
  if (deal?.parts.some(({ part }) => part.does === "tire")) await adoptFatigue(actor);

  const step = stepFor(affair, actor);
  const throws = throwsFor(affair, side, actor);
  const fighter = fighterOf(actor, statesWithout(actor, card.id));
  const landing = deal && !isEmpty(deal) ? await workOut(deal, fighter, throws, actor, card.parent) : NOTHING;

  const { all: dice, rolls, now } = throws;
  const turn = turnOf(actor);
  const told = toldOf(landing, fighter);
  const system = { card: card.id, actor: actor.uuid, decisions, turn, dice, now, told, isBlank: isNothing(due) };
  const sound = rolls.length ? CONFIG.sounds.dice : null;
  const data = { ...messageData("landing", system, replyAudience(affair), actor), rolls, sound };
  const entry = wholeEntry({
    ...step,
    action: card.id,
    outcome: changesFrom(landing, due, actor, fighter),
    label: card instanceof DeedModel ? card.title : phrase("Fight.blow"),
    roll: stamps.join(" "),
    turn,
  });
  // A card's price and its landing share a moment, so that one Undo takes back both.
  const within = stepsFor(card, actor).length ? undefined : comingMoment(actor.system.balance);
  try {
    await post({ data, booking: { actor, entry, within } });
  } catch (error) {
    // Another browser has got there first, and nobody needs to be told.
    if (error instanceof Refusal && !canLand(affair, side, actor)) return;
    throw error;
  }
  const harm = harmIn(landing);
  if (harm) Hooks.callAll("knack.harm", actor, harm, card.parent);
}
