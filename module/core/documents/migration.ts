/** Keeps what is stored in the present format: starts the write-back when one is due, and sees to every other write. */

import { totalsKey } from "../../rules/ledger.ts";
import { hasPast } from "../ledger/ledger.ts";
import { poolNames, poolOf } from "../ledger/pools.ts";
import { loaded } from "../load.ts";
import { attempt, exclusively, Refusal } from "../refusal.ts";
import { FORMAT } from "./migrating.ts";
import { hasOldChanges, isWorldOld, migrationOf, oldPacks } from "./old-documents.ts";
import { saved } from "./writes.ts";

const { getProperty, setProperty } = foundry.utils;

export function isWriteBack(options: object): boolean {
  return "knackMigration" in options;
}

/** Writes back whatever is still stored in an old format. */
export async function migrate(): Promise<true | null> {
  if (!game.user.isActiveGM) throw new Refusal("OnlyActiveGM");
  return exclusively("migration", async () => {
    const packs = await saved(oldPacks());
    if (packs.length || isWorldOld()) await (await loaded(import("./write-back.ts"))).writeBack(packs);
    return true as const;
  });
}

/** It falls to whoever is the active GM at the start, or becomes so when another leaves. */
export function registerWriteBack(): void {
  const run = () => game.user.isActiveGM && void attempt(migrate);
  Hooks.once("ready", () => {
    Hooks.on("userConnected", (user, isConnected) => void (user.isGM && !isConnected && run()));
    run();
  });
}

/**
 * Format 1 let a pool be overdrawn, which would swallow a later rise in its maximum. The maximum depends on effects,
 * which a migration cannot see, so the first write to the prepared actor forgives the excess.
 */
function forgiveOverdrafts(actor: Actor, changes: object): void {
  for (const book of actor.isToken ? (["token"] as const) : (["actor", "token"] as const)) {
    const { totals } = actor.system.ledger[book];
    const key = Object.keys(totals).sort().at(-1) ?? totalsKey(0);
    for (const name of poolNames()) {
      const { max } = poolOf(actor, name);
      if (Number(totals[key]?.states[name]) > max)
        setProperty(changes, `system.ledger.${book}.totals.${key}.states.${name}`, max);
    }
  }
}

/** Adds to an actor's update what its format needs. With `isWhole`, the update replaces all that it stores. */
export function keepFormat(actor: Actor, changes: object, isWhole: boolean): void {
  const { token } = actor;
  if (!isWhole && migrationOf(actor) && !hasPast(actor)) forgiveOverdrafts(actor, changes);
  if (!getProperty(changes, "system")) return;
  if (isWhole || (token && !hasOldChanges(token))) setProperty(changes, "system.tokenFormat", token ? FORMAT : null);
}
