/** An actor's memory of the cards that have landed on it, so that none lands twice, whatever becomes of the chat. */

export interface Landed {
  count: number;
  /** The ids of the latest. */
  recent: string[];
}

export const NONE_LANDED: Landed = { count: 0, recent: [] };

const REMEMBERED = 60;
const UNDONE = "-undone";

export function withLanded(landed: Landed, card: string): Landed {
  const { count, recent } = landed;
  return recent.includes(card) ? landed : { count: count + 1, recent: [...recent, card].slice(-REMEMBERED) };
}

/** What is remembered in place of a card, once it has been undone. */
export function undoneMark(card: string): string {
  return card + UNDONE;
}

/** A card lands once, and not after its Undo. An Undo is made again if a late roll has to be taken back too. */
export function affordsLanding({ recent }: Landed, card: string): boolean {
  return card.endsWith(UNDONE) || !(recent.includes(card) || recent.includes(undoneMark(card)));
}

/** A card that is older than all that is remembered counts as landed. `since` is the count when it was posted. */
export function hasLanded(landed: Landed, card: string, since: number): boolean {
  return !affordsLanding(landed, card) || landed.count - since > REMEMBERED;
}

/** A restored backup owes nothing to any card that was posted before: all of them count as too old. */
export function landedAfterBackup(backup: Landed, present: Landed): Landed {
  return { count: Math.max(backup.count, present.count) + REMEMBERED + 1, recent: [] };
}
