/** `game.knack`. A call that is refused tells the user why, and resolves to `null`. */

import { features } from "./core/features.ts";
import type { KnackHooks } from "./core/public.ts";
import { attempt } from "./core/refusal.ts";
import * as rules from "./rules/index.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- The typings keep their hooks in one.
  namespace Hooks {
    interface HookConfig extends KnackHooks {}
  }
}

export function registerAPI(): void {
  const offered = features().flatMap(({ api = {} }) => Object.entries<(...args: never[]) => unknown>(api));
  const calls = offered.map(([name, call]) => [name, (...args: never[]) => attempt(() => call(...args))]);
  Hooks.once("init", () => Object.assign(game, { knack: { rules, ...Object.fromEntries(calls) } }));
}
