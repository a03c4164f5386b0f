/** A moment passes at the end of its combat round, or at the actor's next refill or award. */

import { actorAt } from "../documents/actors.ts";
import { idOf } from "../documents/writes.ts";
import type { Turn } from "../ledger/fields.ts";
import { stepsOf } from "../ledger/ledger.ts";
import { sequelOf } from "../ledger/long-moments.ts";
import type { RollModel } from "./roll-model.ts";

/** The combat in view differs from client to client, so the actor's own comes first. */
export function turnOf(actor: Actor | undefined): Turn | null {
  const own = actor && game.combats.find((combat) => combat.started && combat.getCombatantsByActor(actor).length > 0);
  const combat = own ?? game.combat;
  return combat?.started ? { combat: idOf(combat), round: combat.round } : null;
}

/** Nothing once the combat has ended. */
export function roundNow({ combat: id }: Turn): number | undefined {
  const combat = game.combats.get(id);
  return combat?.started ? combat.round : undefined;
}

export function isOver(turn: Turn | null): boolean {
  return !!turn && (roundNow(turn) ?? Infinity) > turn.round;
}

/** Whether the GM has taken back what a roll did to its actor. */
export function isUndone({ subject, moment, action }: RollModel): boolean {
  const actor = action ? actorAt(subject.actor) : undefined;
  return actor?.system.balance.moment === moment && !stepsOf(actor, action).length;
}

/** Whether the actor is still in the moment of a roll. Once it is deleted, the buttons stay to say so. */
export function isOfThisMoment(roll: RollModel): boolean {
  const actor = actorAt(roll.subject.actor);
  if (!roll.moment || !actor) return !!roll.moment;
  const { moment } = actor.system.balance;
  return [moment, sequelOf(moment)].includes(roll.moment) && !isUndone(roll);
}

/** Whether a roll can still be followed up. */
export function isOpen(roll: RollModel): boolean {
  return isOfThisMoment(roll) && !isOver(roll.turn);
}
