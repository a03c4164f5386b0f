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
