/** `game.knack`. A call that is refused tells the user why, and resolves to `null`. */

import { findAbility } from "./core/abilities/lookup.ts";
import { actorFrom, type Who } from "./core/documents/actors.ts";
import { gathered } from "./core/features.ts";
import { attempt } from "./core/refusal.ts";
import { modeFrom } from "./core/rolls/path.ts";
import { start } from "./core/rolls/starting.ts";
import type { RollOptions } from "./core/rolls/seams.ts";
import { termsIn } from "./core/rolls/terms.ts";
import { requireOwner } from "./core/secrecy.ts";
import * as rules from "./rules/index.ts";

async function roll(who: Who, name = "", { dialog, mode, ...situation }: RollOptions = {}) {
  const actor = actorFrom(who);
  requireOwner(actor);
  const ability = await findAbility(actor, String(name), termsIn(situation));
  return start({ actor, ability, situation, mode: modeFrom(mode) }, dialog);
}

export function registerAPI(): void {
  const calls = Object.entries({ roll, ...gathered(({ api }) => api) }).map(([name, call]) => [
    name,
    (...args: [never]) => attempt(() => call(...args)),
  ]);
  Hooks.once("init", () => Object.assign(game, { knack: { rules, ...Object.fromEntries(calls) } }));
}
