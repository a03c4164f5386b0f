import { OWNERSHIP, SEATS } from "../shared/constants.js";
import { deepClone } from "../shared/objects.js";

const CAST = [
  { name: "Ash", player: "player1", x: 200, y: 300 },
  { name: "Bryn", player: "player2", x: 200, y: 500 },
  { name: "Gate Guard", x: 600, y: 300 },
  { name: "Wolf", x: 700, y: 500 },
];

const idOf = (text) => text.replace(/\W/g, "").padEnd(16, "0");

/** An import from a compendium remembers where it came from. */
function imported(from, { _id, _stats }) {
  return { _stats: { ..._stats, compendiumSource: `Compendium.${_stats?.systemId}.${from}.${_id}` } };
}

/** Begins a combat in the order of the cast, with the two sides a step apart. */
function beginFight({ _id: sceneId, tokens }) {
  const combatants = tokens.map((token, place) => {
    token.x = token.actorLink ? 400 : 500;
    const links = { sceneId, tokenId: token._id, actorId: token.actorId };
    return { _id: idOf(`fighter${token.name}`), ...links, initiative: 20 - 2 * place };
  });
  return { _id: idOf("combatTownGate"), scene: sceneId, active: true, round: 1, turn: 0, combatants };
}

/** A world with the cast of the system's `characters` pack on one scene, and its `guide` in the journal. */
export function demoWorld(packs, seats, { fight = false } = {}) {
  const users = Object.fromEntries(seats.map((key) => [key, { ...SEATS[key] }]));
  const actors = [];
  const tokens = [];
  for (const { name, player, x, y } of CAST) {
    const actor = deepClone(packs.characters?.find((entry) => entry.name === name));
    if (!actor) continue;
    Object.assign(actor, { folder: null, ownership: { default: OWNERSHIP.NONE } }, imported("characters.Actor", actor));
    if (player) {
      actor.ownership[users[player]._id] = OWNERSHIP.OWNER;
      users[player].character = actor._id;
    }
    actors.push(actor);
    const token = { _id: idOf(`token${name}`), name, actorId: actor._id, actorLink: Boolean(player), delta: {}, x, y };
    tokens.push({ texture: { src: actor.img }, ...actor.prototypeToken, ...token });
  }
  const scene = { _id: idOf("sceneTownGate"), name: "Town Gate", active: true, tokens };
  return {
    users: Object.values(users),
    actors,
    scenes: [scene],
    ...(fight && tokens.length > 0 && { combats: [beginFight(scene)] }),
    journal: (packs.guide ?? []).map((entry) => ({
      ...entry,
      ...imported("guide.JournalEntry", entry),
      ownership: { default: OWNERSHIP.OBSERVER },
    })),
  };
}
