import { COLLECTIONS } from "../../shared/constants.js";
import { deprecated, refuse, session, strict } from "./strict.js";

const NAMED = `init i18nInit setup ready canvasReady chatMessage hotbarDrop userConnected applyActiveEffect controlToken
  targetToken dropActorSheetData dropCanvasData modifyTokenAttribute clientSettingChanged diceSoNiceReady diceSoNiceRollComplete
  diceSoNiceMessagePreProcess item-piles-ready quenchReady updateCompendium openDetachedWindow closeDetachedWindow
  combatStart combatTurn combatRound combatTurnChange updateWorldTime`.split(/\s+/);
const DOCUMENT = new RegExp(
  `^(preCreate|create|preUpdate|update|preDelete|delete)(${Object.keys(COLLECTIONS).join("|")})$`,
);
const APPLICATION = /^(render|close)[A-Z_]/;

const listeners = new Map();
let lastId = 0;

function listenersOf(name) {
  if (!listeners.has(name)) {
    const isKnown = NAMED.includes(name) || DOCUMENT.test(name) || APPLICATION.test(name);
    if (!isKnown && !name.startsWith(`${session.manifest.id}.`)) refuse(`the hook "${name}" is unknown.`);
    listeners.set(name, []);
  }
  return listeners.get(name);
}

function run(name, listener, args) {
  if (listener.once) Hooks.off(name, listener.id);
  try {
    return listener.fn(...args);
  } catch (error) {
    console.error(`Error thrown in a function hooked to "${name}":`, error);
  }
}

/** Listeners are never awaited, and their errors are logged, not thrown. */
export const Hooks = strict("Hooks", {
  on(name, fn, { once = false } = {}) {
    if (name === "renderChatMessage") deprecated("the renderChatMessage hook", "renderChatMessageHTML");
    listenersOf(name).push({ id: ++lastId, fn, once });
    return lastId;
  },
  once: (name, fn) => Hooks.on(name, fn, { once: true }),
  off(name, which) {
    listeners.set(
      name,
      listenersOf(name).filter(({ id, fn }) => id !== which && fn !== which),
    );
  },
  call: (name, ...args) => [...listenersOf(name)].every((listener) => run(name, listener, args) !== false),
  callAll(name, ...args) {
    for (const listener of [...listenersOf(name)]) run(name, listener, args);
    return true;
  },
});
