/** Poisons and diseases run on with the world's clock, whoever moves it. Each actor's keeper enters their tolls. */

import { isKnackActor } from "../../core/documents/actors.ts";
import { actorsAtHand } from "../../core/documents/tokens.ts";
import { keeperOf } from "../../core/documents/users.ts";
import { update } from "../../core/documents/writes.ts";
import { entryChange } from "../../core/ledger/ledger.ts";
import { attempt, exclusively } from "../../core/refusal.ts";
import { redrawWindows } from "../../core/windows/window.ts";
import { adoptFatigue } from "../body/index.ts";
import { tollsOn } from "./tolls.ts";

async function takeTolls(actor: Actor): Promise<void> {
  await adoptFatigue(actor);
  // The clock may move on while an entry is being written.
  for (let time = NaN; time !== game.time.worldTime;) {
    time = game.time.worldTime;
    const price = tollsOn(actor, time);
    if (price) await update(actor, entryChange(actor, { price }));
  }
}

function lookAt(actor: Actor): void {
  if (isKnackActor(actor) && tollsOn(actor, game.time.worldTime) && keeperOf(actor) === game.user)
    void exclusively(`tolls ${actor.uuid}`, () => attempt(() => takeTolls(actor)));
}

export function followClock(): void {
  const lookAtAll = () => actorsAtHand().forEach(lookAt);
  for (const hook of ["updateWorldTime", "userConnected", "canvasReady"] as const) Hooks.on(hook, lookAtAll);
  Hooks.on("updateWorldTime", () => redrawWindows());
  Hooks.on("updateActor", lookAt);
  lookAtAll();
}
