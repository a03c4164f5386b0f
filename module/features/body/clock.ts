/** Where an actor stands in time. A player may write only a Combat's round and turn, so the rest is derived. */

import { idOf, update } from "../../core/documents/writes.ts";
import type { Now, Place } from "../../rules/combat/time.ts";
import { sum } from "../../rules/steps.ts";

/** How often the turn order has started over within each round. Whoever starts it over notes that where they may. */
interface Restarts {
  /** The highest holds. */
  version: number;
  byRound: Record<string, number>;
}

function restartsIn(combat: Combat): Restarts {
  const notes = [combat, ...combat.combatants].map(
    ({ flags }) => (flags as { knack?: { restarts?: Restarts } }).knack?.restarts,
  );
  return notes.reduce<Restarts>((best, note) => (note && note.version > best.version ? note : best), {
    version: 0,
    byRound: {},
  });
}

export function restartsAt(combat: Combat, round = combat.round): number {
  return restartsIn(combat).byRound[`r${round}`] ?? 0;
}

/** A GM writes to the combat, and a player to the combatant whose turn they are ending. */
export async function noteRestarts(combat: Combat, count: number, round = combat.round): Promise<void> {
  const { version, byRound } = restartsIn(combat);
  const holder = game.user.isGM ? combat : combat.combatant;
  const restarts = { version: version + 1, byRound: { ...byRound, [`r${round}`]: count } };
  if (holder) await update(holder, { "flags.knack.restarts": restarts });
}

export function passOf(combat: Combat, { byRound } = restartsIn(combat)): number {
  const counts = Object.entries(byRound).filter(([round]) => Number(round.slice(1)) <= combat.round);
  return combat.round + sum(counts.map(([, count]) => count));
}

/** Asks no combatant for its actor, which would build that. An NPC in the sidebar is not its unlinked tokens. */
function standsFor(combatant: Combatant, actor: Actor): boolean {
  const { tokenId, sceneId, actorId } = combatant;
  if (actor.token) return tokenId === actor.token.id && (!sceneId || sceneId === actor.token.parent?.id);
  return actorId === actor.id && (combatant.token?.actorLink ?? !tokenId);
}

/** The combat in view differs from client to client, so all are searched. Nothing while the world is loading. */
export function placeOf(actor: Actor): Place | undefined {
  for (const combat of game.ready ? game.combats : []) {
    const index = combat.started ? combat.turns.findIndex((combatant) => standsFor(combatant, actor)) : -1;
    if (index < 0) continue;
    const ahead = index - (combat.turn ?? -1);
    const turn = ahead > 0 ? "coming" : ahead ? "over" : "now";
    const restarts = restartsIn(combat);
    const isFirstPass = !restarts.byRound[`r${combat.round}`];
    return { combat: idOf(combat), round: combat.round, pass: passOf(combat, restarts), turn, isFirstPass };
  }
  return undefined;
}

export function nowFor(actor: Actor): Now {
  return { time: game.ready ? game.time.worldTime : 0, place: placeOf(actor) };
}
