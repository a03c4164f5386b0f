/** What every blow needs, whoever deals it. */

import { actorAt } from "../../core/documents/actors.ts";
import { targetedActors } from "../../core/documents/tokens.ts";
import { Refusal } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { D20, locationAt } from "../../rules/combat/body.ts";
import { locationsOf } from "../body/index.ts";

export function requireBody(actor: Actor): void {
  if (!actorAt(actor.uuid)) throw new Refusal("ActorGone", { name: nameOf(actor) });
  if (!D20.some((die) => locationAt(locationsOf(actor), die)))
    throw new Refusal("NoLocations", { name: nameOf(actor) });
}

/** The user's targets other than `actor`, for what is about to be done. A token may have outlived its actor. */
export function ownTargets(actor?: Actor): Actor[] {
  if ([...game.user.targets].some((token) => !token.actor)) throw new Refusal("NoTarget");
  return targetedActors().filter((target) => target !== actor);
}
