import type { Sought } from "../../core/abilities/ability.ts";
import { messageData } from "../../core/cards/card-model.ts";
import { party } from "../../core/documents/actors.ts";
import { selectedActors } from "../../core/documents/tokens.ts";
import { Refusal, requireGM } from "../../core/refusal.ts";
import { rollCheck } from "../../core/rolls/check-roll.ts";
import { post } from "../../core/rolls/posting.ts";
import { requireTerms, termsFor } from "../../core/rolls/terms.ts";
import type { Situation } from "../../core/rule-set.ts";
import { cardAudience, groupMode, requireRoom, seatAskedFor } from "../../core/seats/seating.ts";
import { audienceOf } from "../../foundry/versions.ts";

export interface Request {
  actors: readonly Actor[];
  sought: Sought;
  situation?: Situation;
  mode?: string;
  /** The GM rolls for everyone at once, and the players are told nothing. */
  secret?: boolean;
}

/** Who a request goes to unless the GM says otherwise: the selected tokens, or else the party. */
export function usualActors(): Actor[] {
  const selected = selectedActors();
  return selected.length ? selected : party();
}

export async function request({ sought, situation, secret = false, ...asked }: Request): Promise<ChatMessage | null> {
  requireGM();
  const actors = [...new Set(asked.actors)];
  if (!actors.length) throw new Refusal("NobodyAsked");
  requireRoom(actors.length);
  const mode = groupMode(asked.mode);
  requireTerms(sought, situation);
  const seats = actors.map((actor) => seatAskedFor(actor, sought, termsFor(sought.ruleSet, situation)));

  // Everyone sees a placeholder for a whispered roll, so secret dice stay in the seats and off the message.
  // Nor do they touch their actors, whose sheets would show it.
  for (const seat of seats) {
    if (secret && !seat.unable && seat.check) seat.die = (await rollCheck(seat.check, { unseen: true })).die;
  }

  const system = { rules: sought.ruleSet.key, label: sought.name, mode, seats, secret };
  return post({ data: messageData("request", system, secret ? audienceOf("gm") : cardAudience(mode, seats)) });
}
