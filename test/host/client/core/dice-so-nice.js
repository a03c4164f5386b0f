import { Hooks } from "./hooks.js";
import { strict } from "./strict.js";

const rolling = new Set();
/** A card is hidden while its first dice roll, but not for those that an update adds. */
const hidden = new Set();

function animate(message, rolls) {
  const interception = { willTrigger3DRoll: message.isContentVisible && rolls.some(({ dice }) => dice.length > 0) };
  Hooks.callAll("diceSoNiceMessagePreProcess", message.id, interception);
  if (!interception.willTrigger3DRoll || !rolls[0]?.dice.length) return;
  if (message.sound === CONFIG.sounds.dice) message.sound = undefined;
  message._dice3danimating = true;
  rolling.add(message);
  const dice = rolls.flatMap((roll) => roll.dice);
  const faces = dice.flatMap(({ faces: sides, results }) => results.map(({ result }) => [result, sides]));
  diceSoNice.shown.push({ messageId: message.id, faces });
}

/** The module Dice So Nice with its default settings, and a test's controls for it. */
export const diceSoNice = {
  /** Each throw on this page, as `{ messageId, faces }`. A face is `[face, sides]`. */
  shown: [],

  enable() {
    game.modules.set("dice-so-nice", { id: "dice-so-nice", active: true });
    game.dice3d = strict("game.dice3d", {});
    Hooks.on("createChatMessage", (message) => {
      animate(message, message.rolls);
      if (rolling.has(message)) hidden.add(message);
    });
    Hooks.on("preUpdateChatMessage", (message, changes, options) => {
      if ("rolls" in changes) options.dsnIndexAddedRoll = message._source.rolls.length;
    });
    Hooks.on("updateChatMessage", (message, changes, { dsnIndexAddedRoll: first }) => {
      if ("rolls" in changes && first < message.rolls.length) animate(message, message.rolls.slice(first));
    });
    Hooks.on("renderChatMessageHTML", (message, html) => {
      if (hidden.has(message)) html.classList.add("dsn-hide");
    });
    Hooks.callAll("diceSoNiceReady", game.dice3d);
  },

  /** Lets the dice of one message land, or else all. Their cards are shown, not drawn again. */
  land(id) {
    for (const message of [...rolling].filter((one) => !id || one.id === id)) {
      rolling.delete(message);
      hidden.delete(message);
      delete message._dice3danimating;
      for (const card of document.querySelectorAll(`[data-message-id="${message.id}"]`))
        card.classList.remove("dsn-hide");
      Hooks.callAll("diceSoNiceRollComplete", message.id);
    }
  },
};
