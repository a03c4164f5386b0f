/** Where an actor stands in time. A player may write only a Combat's round and turn, so the rest is derived. */

import { idOf, update } from "../../core/documents/writes.ts";
import { turnAt, type Now, type Place } from "../../rules/combat/time.ts";
import { sum } from "../../rules/steps.ts";

/** How often the turn order has started over within each round. Whoever starts it over notes that where they may. */
interface Restarts {
  /** The highest holds. */
  version: number;
  byRound: Record<string, number>;
}

function noteOn({ flags }: Combat | Combatant): Restarts {
  return (flags as { knack?: { restarts?: Restarts } }).knack?.restarts ?? { version: 0, byRound: {} };
}

function restartsIn(combat: Combat): Restarts {
  const notes = combat.combatants.map(noteOn);
  return notes.reduce((best, note) => (note.version > best.version ? note : best), noteOn(combat));
}

export function restartsAt(combat: Combat, round = combat.round): number {
  return restartsIn(combat).byRound[`r${round}`] ?? 0;
}

/** The change, to a combat or to any of its combatants, that sets how often this round has started over. */
export function restartsChange(combat: Combat, count: number): object {
  const { version, byRound } = restartsIn(combat);
  return { "flags.knack.restarts": { version: version + 1, byRound: { ...byRound, [`r${combat.round}`]: count } } };
}

/** Someone who leaves a combat must not take the latest note with them. */
export async function keepRestartsOf(combatant: Combatant): Promise<void> {
  const combat = combatant.parent;
  const note = noteOn(combatant);
  if (combat && note.version > restartsIn(combat).version) await update(combat, { "flags.knack.restarts": note });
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
    const turn = turnAt(index, combat.turn ?? -1);
    const restarts = restartsIn(combat);
    const isFirstPass = !restarts.byRound[`r${combat.round}`];
    return { combat: idOf(combat), round: combat.round, pass: passOf(combat, restarts), turn, isFirstPass };
  }
  return undefined;
}

export function nowFor(actor: Actor): Now {
  return { time: game.ready ? game.time.worldTime : 0, place: placeOf(actor) };
}
