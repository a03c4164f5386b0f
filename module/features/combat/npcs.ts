/** What the GM may leave to NPCs: their defences, and their picks. */

import { unlessRefused } from "../../core/refusal.ts";
import { isOver } from "../../core/rolls/moments.ts";
import { setting } from "../../core/settings.ts";
import { DEFENDER } from "../../rules/combat/exchange.ts";
import { usualPick } from "../../rules/combat/special-effects.ts";
import { defend, priceOfDefence, waysFor } from "./defence.ts";
import { loadSpecialEffects } from "./effects.ts";
import type { ExchangeModel } from "./models.ts";
import { bestWay } from "./odds.ts";
import { legalEffects, pick } from "./picking.ts";
import { isOvertaken, readExchange, seatOf, type Reading } from "./reading.ts";

function defendWisely(card: ExchangeModel, { places: [attack] }: Reading, actor: Actor): Promise<unknown> {
  const ways = waysFor(actor, card).filter((way) => unlessRefused(() => priceOfDefence(way)));
  return defend(card, bestWay(card.strike, seatOf(attack), actor, ways)?.id ?? "none");
}

async function pickAsUsual(card: ExchangeModel, reading: Reading): Promise<void> {
  await loadSpecialEffects();
  const effect = usualPick(legalEffects(card, reading))?.reference ?? "";
  await pick(card, { basis: reading.basis, slot: reading.picks.length, effect });
}

/** The decision that a card of this round awaits from a seat, for the GM's browser to make if the seat is an NPC's. */
export function npcDecision(card: ExchangeModel, seat: number): ((actor: Actor) => Promise<unknown>) | undefined {
  if (!setting("npcsDecide") || !game.user.isGM || isOver(card.turn) || isOvertaken(card)) return undefined;
  const reading = readExchange(card);
  const [attack, defence] = reading.places;
  if (seat === DEFENDER && defence?.state === "waiting" && attack?.state === "rolled")
    return (actor) => defendWisely(card, reading, actor);
  return reading.toPick && reading.exchange?.winner === seat ? () => pickAsUsual(card, reading) : undefined;
}
