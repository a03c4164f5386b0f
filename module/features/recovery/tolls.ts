/** What the clock alone does to an actor: its poisons and diseases run on. */

import { update } from "../../core/documents/writes.ts";
import { entryChange } from "../../core/ledger/ledger.ts";
import type { Changes } from "../../rules/ledger.ts";
import { tollsBy } from "../../rules/recovery/changes.ts";
import { adoptFatigue } from "../body/index.ts";
import { owesTolls, patientOf } from "./patient.ts";

export function tollsOn(actor: Actor, time: number): Changes {
  return { body: [tollsBy(patientOf(actor), time)] };
}

/** The clock may move on while an entry is being written. One that a module vetoes is not tried again. */
export async function takeTolls(actor: Actor): Promise<void> {
  await adoptFatigue(actor);
  let tried = "";
  while (owesTolls(actor, game.time.worldTime)) {
    const price = tollsOn(actor, game.time.worldTime);
    if (JSON.stringify(price) === tried) return;
    tried = JSON.stringify(price);
    await update(actor, entryChange(actor, { price }));
  }
}
