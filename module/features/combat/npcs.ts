/** How an NPC decides for itself. Each decision looks at the card again, as the GM may have made it meanwhile. */

import { rulesOf } from "../../core/features.ts";
import { unlessRefused } from "../../core/refusal.ts";
import { usualPick } from "../../rules/combat/special-effects.ts";
import { defend, priceOfDefence, waysFor } from "./defence.ts";
import { loadSpecialEffects } from "./effects.ts";
import type { ExchangeModel } from "./models.ts";
import { loadMoves } from "./moves.ts";
import { bestWay, prospectOn } from "./odds.ts";
import { legalEffects, pick } from "./picking.ts";
import { readExchange } from "./reading.ts";

export async function defendFor(actor: Actor, card: ExchangeModel): Promise<void> {
  await loadMoves();
  const [attack, defence] = readExchange(card).places;
  if (!attack || defence?.state !== "waiting") return;
  const ways = waysFor(rulesOf(card), actor, card).filter((way) => unlessRefused(() => priceOfDefence(way)));
  await defend(card, bestWay(prospectOn(card, attack, actor), ways)?.id ?? "none");
}

export async function pickFor(seat: number, card: ExchangeModel): Promise<void> {
  await loadSpecialEffects();
  const reading = readExchange(card);
  if (!reading.toPick || reading.exchange?.winner !== seat) return;
  const effect = usualPick(legalEffects(card, reading))?.reference ?? "";
  await pick(card, { ...reading, slot: reading.picks.length, effect });
}
