/** The chat log, as the records that rolls are judged by. */

import { cardAt } from "../cards/card-model.ts";
import { repliesTo } from "../cards/replies.ts";
import { isGM } from "../documents/users.ts";
import { features } from "../features.ts";
import { SeatsModel, type Seats } from "../seats/seats-model.ts";
import { Chains } from "./chains.ts";
import { RollModel } from "./roll-model.ts";
import type { Venue } from "./seams.ts";

export function rollAt(id: string): RollModel | undefined {
  return cardAt(id, RollModel);
}

export function seatsAt(id: string): Seats | undefined {
  return cardAt(id, SeatsModel);
}

export function venueAt(id: string): Venue | undefined {
  return features().flatMap((feature) => feature.venueAt?.(id) ?? [])[0];
}

/** Whether the answers to a card, or to a venue, meet each other. */
export function opposesAnswers(id: string): boolean {
  return !!(seatsAt(id) ?? venueAt(id))?.isOpposed;
}

export const chains = new Chains({
  roll: rollAt,
  rollsOn: (id, actor) => repliesTo(id, actor).filter((reply) => reply instanceof RollModel),
  seats: (id) => seatsAt(id)?.seats,
  isGM,
});

/** Whether a contest has taken the roll for one of its seats. */
export function isOpposed(roll: RollModel): boolean {
  return opposesAnswers(roll.card) || repliesTo(chains.firstOf(roll).id).some((reply) => reply instanceof SeatsModel);
}
