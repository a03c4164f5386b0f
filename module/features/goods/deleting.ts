/** An actor is not deleted while it holds the only record of a handover. */

import { actorAt } from "../../core/documents/actors.ts";
import { notify } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { t } from "../../core/text.ts";
import { hasDealt } from "./booking.ts";
import { busyActors, holdingsOf } from "./holdings.ts";

/** Until a parcel arrives, it would be lost with its giver. Afterwards, it would come back without its receiver. */
function neededActors(): Actor[] {
  return busyActors().flatMap((giver) =>
    holdingsOf(giver).parcels.flatMap(({ id, from, to }) => {
      const receiver = from === giver.uuid && actorAt(to);
      if (!receiver) return [];
      return hasDealt(receiver, id) ? receiver : giver;
    }),
  );
}

/** A token's actor goes with its token, its scene or its base actor. */
function goesWith(actor: Actor, document: object): boolean {
  const { token } = actor;
  const holders: unknown[] = [actor, token, token?.parent, token?.baseActor];
  return holders.includes(document);
}

export function guardDeletions(finish: () => void): void {
  function mayDelete(document: object): boolean {
    const needed = neededActors().find((actor) => goesWith(actor, document));
    if (!needed) return true;
    notify("warn", t("Goods.notYet", { name: nameOf(needed) }));
    finish();
    return false;
  }
  for (const hook of ["preDeleteActor", "preDeleteToken", "preDeleteScene"] as const) Hooks.on(hook, mayDelete);
}
