/** The chat log, as the records that rolls are judged by. */

import { cardAt } from "../cards/card-model.ts";
import { repliesTo } from "../cards/replies.ts";
import { isGM } from "../documents/users.ts";
import { SeatsModel, type Seats } from "../seats/seats-model.ts";
import { Chains } from "./chains.ts";
import { RollModel } from "./roll-model.ts";

export function rollAt(id: string): RollModel | undefined {
  return cardAt(id, RollModel);
}

export function seatsAt(id: string): Seats | undefined {
  return cardAt(id, SeatsModel);
}

export const chains = new Chains({
  roll: rollAt,
  rollsOn: (id, actor) => repliesTo(id, actor).filter((reply) => reply instanceof RollModel),
  seats: (id) => seatsAt(id)?.seats,
  isGM,
});

/** Whether a contest has taken the roll for one of its seats. */
export function isOpposed(roll: RollModel): boolean {
  return (
    !!seatsAt(roll.card)?.isOpposed || repliesTo(chains.firstOf(roll).id).some((reply) => reply instanceof SeatsModel)
  );
}
