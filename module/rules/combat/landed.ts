/** An actor's memory of the cards that have landed on it, so that none lands twice, whatever becomes of the chat. */

export interface Landed {
  count: number;
  /** The ids of the latest. */
  recent: string[];
}

export const NONE_LANDED: Landed = { count: 0, recent: [] };

const REMEMBERED = 60;

export function withLanded(landed: Landed, card: string): Landed {
  const { count, recent } = landed;
  return recent.includes(card) ? landed : { count: count + 1, recent: [...recent, card].slice(-REMEMBERED) };
}

/** A card that is older than all that is remembered counts as landed. `since` is the count when it was posted. */
export function hasLanded({ count, recent }: Landed, card: string, since: number): boolean {
  return recent.includes(card) || count - since > REMEMBERED;
}
