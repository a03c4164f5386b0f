/** Reading an actor's holdings, and knowing who has business unfinished. */

import { actorAt, isKnackActor } from "../../core/documents/actors.ts";
import { loaded } from "../../core/load.ts";
import { attempt } from "../../core/refusal.ts";
import { NO_HOLDINGS, quantityOf, type Holdings } from "../../rules/goods/holdings.ts";
import type { CarriedModel } from "../equipment/index.ts";
import { isCarried } from "./model.ts";

export function holdingsOf(actor: Actor): Holdings {
  return (actor.system.balance.states.goods ?? NO_HOLDINGS) as Holdings;
}

/** The Items that do not yet show what deals have done to them. */
export function staleStacks(actor: Actor): CarriedModel[] {
  return Object.entries(holdingsOf(actor).tallies).flatMap(([id, tally]) => {
    const model: unknown = actor.items.get(id)?.system;
    return isCarried(model) && (tally.isGone || quantityOf(model, tally) !== model.quantity) ? [model] : [];
  });
}

function isBusy(actor: Actor): boolean {
  const { parcels, claims, arriving } = holdingsOf(actor);
  return [parcels, claims, arriving, staleStacks(actor)].some(({ length }) => length);
}

/** By UUID, since a token's actor may be built anew. */
const busy = new Set<string>();

export function busyActors(): Actor[] {
  const actors = [...busy].flatMap((uuid) => actorAt(uuid) ?? []).filter(isBusy);
  busy.clear();
  for (const { uuid } of actors) busy.add(uuid);
  return actors;
}

/** Has `keep` called whenever unfinished business may be able to go on, which is also when a failed step is retried. */
export function watchHoldings(load: () => Promise<{ keep(): void }>): void {
  function note(actor: unknown): void {
    if (isKnackActor(actor) && !actor.pack && isBusy(actor)) busy.add(actor.uuid);
  }
  function wake(): void {
    if (busy.size) void attempt(async () => (await loaded(load())).keep());
  }
  for (const hook of ["createActor", "updateActor"] as const) Hooks.on(hook, note);
  Hooks.on("createItem", ({ actor }) => note(actor));
  const ofActors = ["createActor", "updateActor", "deleteActor", "deleteToken", "deleteScene"] as const;
  for (const hook of [...ofActors, "createItem", "userConnected", "createChatMessage"] as const) Hooks.on(hook, wake);

  // Asking a token for its actor builds that actor, so only those that have dealt are asked.
  const hasDealt = ({ _source: stored }: TokenDocument) =>
    JSON.stringify(foundry.utils.getProperty(stored, "delta.system.ledger") ?? "").includes('"goods"');
  for (const actor of game.actors) note(actor);
  for (const scene of game.scenes) for (const token of scene.tokens.filter(hasDealt)) note(token.actor);
  wake();
}
