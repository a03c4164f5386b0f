/** Dice So Nice hides only the message whose dice are rolling. A card that is derived from it has to wait too. */

import { mayKnow } from "../secrecy.ts";
import { cardOf } from "./card-model.ts";

const FLAG = "_dice3danimating";

/** The class by which the module hides a message. */
export const AWAITING_DICE = "dsn-hide";

export function isRolling(message: ChatMessage): boolean {
  return FLAG in message && !!message[FLAG];
}

export function registerDiceAnimation(landed: (message: ChatMessage) => void): void {
  Hooks.on("diceSoNiceRollComplete", (id) => {
    const message = game.messages.get(id);
    if (message) landed(message);
  });
  // Its own settings can show the dice of a hidden roll.
  Hooks.on("diceSoNiceMessagePreProcess", (id, interception) => {
    const message = game.messages.get(id);
    if (message && cardOf(message) && !mayKnow(message)) interception.willTrigger3DRoll = false;
  });
}
