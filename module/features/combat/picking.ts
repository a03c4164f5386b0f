/** Picking Special Effects. */

import { messageData } from "../../core/cards/card-model.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { Refusal } from "../../core/refusal.ts";
import { post } from "../../core/rolls/posting.ts";
import { mayActFor } from "../../core/rolls/subject.ts";
import { nameOn } from "../../core/secrecy.ts";
import { linesOf, translated } from "../../core/text.ts";
import { choiceFor, isLegal, seenAs, type Side as Seen } from "../../rules/combat/special-effects.ts";
import type { Wielded } from "../../rules/combat/landing/deal.ts";
import { memoised } from "../../rules/memo.ts";
import { ailingOf } from "../body/index.ts";
import { isUndone, replyAudience, sideOf } from "./affair.ts";
import { armsOf } from "./arms.ts";
import { specialEffects, type SpecialEffectModel } from "./effects.ts";
import { requireBody } from "./guards.ts";
import type { ExchangeModel } from "./models.ts";
import { affairOf, defenceIn, readExchange, type Reading } from "./reading.ts";

function seen(uuid: string | undefined, weapon: Wielded | undefined): Seen {
  const actor = actorAt(uuid ?? "");
  return actor ? seenAs(ailingOf(actor), armsOf(actor), weapon) : seenAs({ conditions: [] }, [], weapon);
}

/** The Special Effects that may be picked next. */
export function legalEffects(
  { seats, strike }: ExchangeModel,
  { exchange, places, picks }: Reading,
): SpecialEffectModel[] {
  if (!exchange) return [];
  const sides = [
    seen(seats[0]?.subject.actor, strike.weapon),
    seen(seats[1]?.subject.actor, defenceIn(places[1]).weapon),
  ] as const;
  const picked = picks.flatMap(({ effect }) => effect ?? []);
  return specialEffects().filter((effect) => isLegal(effect, { exchange, sides, picked, count: exchange.effects }));
}

/**
 * What a card says of an effect, by its stored description. Each drawing of a card offers a dozen effects, and reading
 * their HTML anew would take as long as all the rest.
 */
export const lineOf = memoised((description: string) =>
  linesOf(translated("text", description), ".secret:not(.revealed)").join(" "),
);

export interface Choice {
  /** What the picker saw: the rolls, and which pick this is. */
  basis: string;
  slot: number;
  /** The effect's reference. Blank passes up the rest. */
  effect: string;
  /** The key of a location, or the UUID of a bystander. */
  choice?: string;
}

export async function pick(
  card: ExchangeModel,
  { basis, slot, effect: reference, choice = "" }: Choice,
): Promise<void> {
  const reading = readExchange(card);
  const winner = card.seats[reading.exchange?.winner ?? -1]?.subject;
  if (isUndone(card)) throw new Refusal("Undone");
  if (!winner || reading.basis !== basis) throw new Refusal("Changed");
  if (!reading.toPick || reading.picks.length !== slot) throw new Refusal("Decided");
  if (!mayActFor(winner)) throw new Refusal("NotOwner", { name: nameOn(winner) });
  const model = legalEffects(card, reading).find((legal) => legal.reference === reference);
  if (reference && !model) throw new Refusal("Changed");

  const needs = model && choiceFor(model);
  const bystander = needs === "bystander" ? actorAt(choice) : undefined;
  if (needs === "bystander" && !bystander) throw new Refusal("NoTarget");
  if (bystander) requireBody(bystander);
  const effect = model && {
    key: model.key,
    source: model.storedName,
    parts: model.toObject().parts,
    stackable: model.stackable,
    description: model.parts.length ? "" : model.description,
    location: needs === "location" ? choice : undefined,
  };
  const system = {
    card: card.id,
    basis,
    slot,
    effect: effect ?? null,
    bystander: bystander ? sideOf(bystander) : null,
  };
  await post({ data: messageData("pick", system, replyAudience(affairOf(card))) });
}
