/** With the module Dice So Nice, what follows from a roll stays out of sight until its dice have landed. */

import { heldIcons } from "../../core/documents/statuses.ts";
import { addFeature } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";
import { attempt } from "../../core/refusal.ts";

class KnackToken extends foundry.canvas.placeables.Token {
  override drawBars(): void {
    if (!this.actor || !heldIcons.has(this.actor)) super.drawBars();
  }
}

addFeature({
  init() {
    Object.assign(CONFIG.Token, { objectClass: KnackToken });
    Hooks.once(
      "diceSoNiceReady",
      () => void attempt(async () => (await loaded(import("./suspense.ts"))).keepSuspense()),
    );
  },
});
