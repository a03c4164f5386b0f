/** `game.knack`. A call that is refused tells the user why, and resolves to `null`. */

import { gathered } from "./core/features.ts";
import { attempt } from "./core/refusal.ts";
import { rollByName } from "./core/rolls/starting.ts";
import * as rules from "./rules/index.ts";

export function registerAPI(): void {
  const calls = Object.entries({ roll: rollByName, ...gathered(({ api }) => api) }).map(([name, call]) => [
    name,
    (...args: [never]) => attempt(() => call(...args)),
  ]);
  Hooks.once("init", () => Object.assign(game, { knack: { rules, ...Object.fromEntries(calls) } }));
}
