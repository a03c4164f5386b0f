import { OWNERSHIP, SEATS } from "../shared/constants.js";
import { deepClone } from "../shared/objects.js";

const CAST = [
  { name: "Ash", player: "player1", x: 200, y: 300 },
  { name: "Bryn", player: "player2", x: 200, y: 500 },
  { name: "Gate Guard", x: 600, y: 300 },
  { name: "Wolf", x: 700, y: 500 },
];

const idOf = (text) => text.replace(/\W/g, "").padEnd(16, "0");

/** A world with the cast of the system's `characters` pack on one scene, and its `guide` in the journal. */
export function demoWorld(packs, seats) {
  const users = Object.fromEntries(seats.map((key) => [key, { ...SEATS[key] }]));
  const actors = [];
  const tokens = [];
  for (const { name, player, x, y } of CAST) {
    const actor = deepClone(packs.characters?.find((entry) => entry.name === name));
    if (!actor) continue;
    Object.assign(actor, { folder: null, ownership: { default: OWNERSHIP.NONE } });
    if (player) {
      actor.ownership[users[player]._id] = OWNERSHIP.OWNER;
      users[player].character = actor._id;
    }
    actors.push(actor);
    const token = { _id: idOf(`token${name}`), name, actorId: actor._id, actorLink: Boolean(player), delta: {}, x, y };
    tokens.push({ texture: { src: actor.img }, ...actor.prototypeToken, ...token });
  }
  return {
    users: Object.values(users),
    actors,
    scenes: [{ _id: idOf("sceneTownGate"), name: "Town Gate", active: true, tokens }],
    journal: (packs.guide ?? []).map((entry) => ({ ...entry, ownership: { default: OWNERSHIP.OBSERVER } })),
  };
}
