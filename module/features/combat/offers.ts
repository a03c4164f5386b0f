/** What other features add to the combat page, and to the cards of a fight. */

import type { Button } from "../../core/cards/card-model.ts";
import type { Affair } from "./affair.ts";

export interface Offered {
  id: string;
  label: string;
  hint?: string;
  run(): unknown;
}

type Offer = (actor: Actor) => Offered | undefined;

const offers: Offer[] = [];

/** Adds an action to the combat page. */
export function offerAction(offer: Offer): void {
  offers.push(offer);
}

export function offeredTo(actor: Actor): Offered[] {
  return offers.flatMap((offer) => offer(actor) ?? []);
}

type CardOffer = (affair: Affair) => Omit<Button, "message">[];

const sources: (() => Promise<CardOffer>)[] = [];
let cardOffers: CardOffer[] = [];

/** Adds buttons to the menu of a card that can still be changed. They are loaded with the first such card. */
export function offerOnFights(load: () => Promise<CardOffer>): void {
  sources.push(load);
}

export async function loadOffers(): Promise<void> {
  cardOffers = await Promise.all(sources.map((load) => load()));
}

export function offeredOn(affair: Affair): Omit<Button, "message">[] {
  return cardOffers.flatMap((offer) => offer(affair));
}
