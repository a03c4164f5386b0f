/** Poisons and diseases run on with the world's clock, whoever moves it. Each actor's keeper enters their tolls. */

import { isKnackActor } from "../../core/documents/actors.ts";
import { actorsAtHand } from "../../core/documents/tokens.ts";
import { keeperOf } from "../../core/documents/users.ts";
import { loaded } from "../../core/load.ts";
import { attempt, exclusively } from "../../core/refusal.ts";
import { redrawWindows } from "../../core/windows/live.ts";
import { owesTolls } from "./patient.ts";

function lookAt(actor: Actor): void {
  if (!isKnackActor(actor) || !owesTolls(actor, game.time.worldTime) || keeperOf(actor) !== game.user) return;
  const take = async () => (await loaded(import("./tolls.ts"))).takeTolls(actor);
  void exclusively(`tolls ${actor.uuid}`, () => attempt(take));
}

/** Asking a token for its actor builds that, so one that is not drawn waits until it is, or until the clock moves. */
function catchUp(): void {
  actorsAtHand((token) => !!token.object).forEach(lookAt);
}

export function followClock(): void {
  Hooks.on("updateWorldTime", () => {
    actorsAtHand().forEach(lookAt);
    redrawWindows();
  });
  Hooks.on("userConnected", catchUp);
  Hooks.on("canvasReady", catchUp);
  Hooks.on("updateActor", lookAt);
  catchUp();
}
