import { Refusal, requireGM } from "../foundry/refusal.ts";
import { audienceOf } from "../foundry/versions.ts";
import { requireTerms, type Situation } from "../data/checks.ts";
import { abilityFor, seek } from "../data/lookup.ts";
import { rollCheck } from "../dice/rolls.ts";
import { messageData, post } from "./roll.ts";
import { cardAudience, groupMode, requireRoom, seatFor } from "./seats.ts";

export interface Request {
  actors: readonly Actor[];
  /** A key or a name. */
  ability: string;
  situation?: Situation;
  mode?: string;
  /** The GM rolls for everyone at once, and the players are told nothing. */
  secret?: boolean;
}

export async function request({ ability, situation, secret = false, ...asked }: Request): Promise<ChatMessage | null> {
  requireGM();
  const actors = [...new Set(asked.actors)];
  if (!actors.length) throw new Refusal("NobodyAsked");
  requireRoom(actors.length);
  const mode = groupMode(asked.mode);
  const sought = await seek(actors, ability);
  requireTerms(sought, situation);
  const seats = actors.map((actor) => seatFor(actor, abilityFor(actor, sought), situation, sought.label));

  // Everyone sees a placeholder for a whispered roll, so secret dice stay in the seats and off the message.
  // Nor do they count as repeat effort, which the sheet would show.
  for (const seat of seats) {
    if (secret && !seat.unable && seat.check) seat.die = (await rollCheck(seat.check, { unseen: true })).die;
  }

  const system = { rules: sought.rules, label: sought.label, mode, seats, secret };
  return post(messageData("request", system, secret ? audienceOf("gm") : cardAudience(mode, seats)));
}
