/** Dice So Nice hides only the message whose dice are rolling. A card that is derived from it has to wait too. */

import { idOf } from "../documents/writes.ts";
import { mayKnow } from "../secrecy.ts";
import { cardOf } from "./card-model.ts";

const FLAG = "_dice3danimating";

export function isRolling(message: ChatMessage): boolean {
  return FLAG in message && !!message[FLAG];
}

/** Waiting for dice that are not rolling would never end. */
export async function awaitDice(message: ChatMessage, landed: (message: ChatMessage) => void): Promise<void> {
  if (!isRolling(message)) return;
  await game.dice3d?.waitFor3DAnimationByMessageID(idOf(message));
  landed(message);
}

/** Its own settings can show the dice of a hidden roll. */
export function registerDiceAnimation(): void {
  Hooks.on("diceSoNiceMessagePreProcess", (id, interception) => {
    const message = game.messages.get(id);
    if (message && cardOf(message) && !mayKnow(message)) interception.willTrigger3DRoll = false;
  });
}
