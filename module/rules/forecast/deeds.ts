/** What a fighter does with a turn, other than attack. */

import { RISING } from "../combat/conditions.ts";
import { takesHold, NO_ROLL } from "../combat/exchange.ts";
import { pullingFree, PULLING, wardsLost, woundAround } from "../combat/wielding.ts";
import type { Seat } from "../contests/opposed.ts";
import type { Kit } from "./kit.ts";
import type { Dice } from "./dice.ts";
import type { Field, Participant } from "./participant.ts";
import type { Plan } from "./tactics.ts";

/** A Hopeless skill is not rolled. */
function rollOf(fighter: Participant, skills: readonly string[], dice: Dice): Seat {
  const value = fighter.skill(skills)?.value ?? null;
  return value === null ? NO_ROLL : { value, die: dice.face(100) };
}

/** Everyone is engaged with their foe, and has to win their way up. */
export function rise(fighter: Participant, foe: Participant, dice: Dice): void {
  const roll = rollOf(fighter, RISING, dice);
  if (roll === NO_ROLL) return;
  fighter.spend(1);
  if (takesHold(roll, rollOf(foe, RISING, dice))) fighter.lift({ lift: ["prone"] });
}

interface Table extends Field {
  participants: readonly Participant[];
}

/** Whoever a weapon was left in: in this fight, or before it. */
function victimOf({ participants }: Table, fighter: Participant, item: string): Participant | undefined {
  const victim = fighter.impaled.get(item);
  const before = !victim && fighter.profile.gear[item]?.stuckIn;
  return before ? participants.find(({ actor }) => actor === before) : victim;
}

/** Loads a weapon, or takes it in hand: from a sheath, the ground or a wound. `kit` is how that leaves the weapons. */
export function handle(table: Table, fighter: Participant, plan: Exclude<Plan, { does: "rise" }>, kit: Kit): void {
  const { weapon } = plan.swing.strike;
  const victim = plan.does === "ready" ? victimOf(table, fighter, weapon.item) : undefined;
  const wound = victim && woundAround(victim, weapon.item, fighter.actor);
  if (!victim || !wound) {
    fighter.spend(plan.points);
    if (fighter.ailment.isSheltered) fighter.changeBody(wardsLost(fighter, plan.gear));
    fighter.kit = kit;
    return;
  }

  const roll = rollOf(fighter, PULLING, table.dice);
  if (roll === NO_ROLL) return;
  fighter.spend(1);
  if (!takesHold(roll, NO_ROLL)) return;
  const { strike, ruled, body } = pullingFree(weapon, wound);
  const { actor, siz, str } = fighter;
  victim.suffer({ foe: { actor, siz, str, roll }, strike, ruled, parts: [] });
  for (const change of body) victim.lift(change);
  fighter.kit = kit;
}
