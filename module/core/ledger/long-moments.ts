/**
 * With no rounds to end it, a moment would grow without bound. So once it is long, a new action belongs to its sequel,
 * and the first such action to be written ends it in the same write.
 */

import type { Balance } from "../../rules/ledger.ts";

const LONGEST_MOMENT = 40;

/** The name is derived, so that two clients that end one moment at once start the same sequel. */
export function sequelOf(moment: string): string {
  const [first, count = 0] = moment.split("-");
  return `${first}-${Number(count) + 1}`;
}

export function isSequel(moment: string): boolean {
  return moment.includes("-");
}

/** The moment that a new action belongs to. */
export function comingMoment({ moment, open }: Balance): string {
  return open.size > LONGEST_MOMENT ? sequelOf(moment) : moment;
}
