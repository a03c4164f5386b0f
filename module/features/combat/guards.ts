/** What every blow needs, whoever deals it. */

import { actorAt } from "../../core/documents/actors.ts";
import { inPlay } from "../../core/features.ts";
import { Refusal } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { D20, locationAt } from "../../rules/combat/body.ts";
import { locationsOf } from "../body/index.ts";
import { PERCENTILE } from "../percentile/index.ts";

export function requireFights(name: string): void {
  if (!inPlay(PERCENTILE)) throw new Refusal("RuleSetOff", { name });
}

export function requireBody(actor: Actor): void {
  if (!actorAt(actor.uuid)) throw new Refusal("ActorGone", { name: nameOf(actor) });
  if (!D20.some((die) => locationAt(locationsOf(actor), die)))
    throw new Refusal("NoLocations", { name: nameOf(actor) });
}
