/** Fighting with proficiencies: one turn in a round, Health, and more damage for a wider margin. */

import type { FightRules } from "../../core/fight-rules.ts";
import { loaded } from "../../core/load.ts";
import type { Entrant } from "../../core/rule-set.ts";
import { setting } from "../../core/settings.ts";
import { CONDITION_IDS } from "../../rules/combat/conditions.ts";
import { UNMISSABLE } from "../../rules/combat/exchange.ts";
import { partsEarned, perksAt } from "../../rules/proficiencies/benefits.ts";
import { attackOf, resolveAttack } from "../../rules/proficiencies/blow.ts";
import { taskOf, type ProficiencyCheck } from "../../rules/proficiencies/check.ts";
import { healthFor } from "../../rules/proficiencies/health.ts";
import { AVERAGE_SCORE } from "../../rules/proficiencies/proficiencies.ts";
import type { Proficiency } from "./proficiencies.ts";

export function totalOf({ check, die }: Entrant<ProficiencyCheck>): number | undefined {
  return check && die !== null ? die + taskOf(check).modifier : undefined;
}

/** The others are about grades, locations or Action Points. */
const CONDITIONS = `dead down unconscious sleep paralysis out-of-action stun bleeding poison disease fever nausea mania
  contagious prone gripped entangled blind surprised shaken befuddled fly`.split(/\s+/);

export const FIGHTS: FightRules<Proficiency, ProficiencyCheck> = {
  hasActionPoints: false,
  health: ({ system }) => healthFor(system.attributes.stamina ?? AVERAGE_SCORE, setting("health")),
  conditions: CONDITION_IDS.filter((id) => CONDITIONS.includes(id)),
  fields: ["proficiency"],
  care({ definition: { results = [] }, level }) {
    const aid = perksAt(results, level).findLast(({ does }) => does === "aid");
    return aid && { kind: "first-aid", amount: aid.amount, curesAll: true };
  },
  resolve({ strike }, { check, die }, _, defence) {
    // Every attack is rolled, so this one's message is damaged.
    if (!check || die === null) return { ...UNMISSABLE, isHit: false, winner: undefined, effects: 0 };
    const exchange = resolveAttack(attackOf(check), die, totalOf(defence));
    const parts = exchange.force ? partsEarned(check, exchange.force.margin, { isAttack: true }) : [];
    return { ...exchange, earned: parts.map((part) => ({ part, source: strike.weapon.name })) };
  },
  moves: async () => (await loaded(import("./fight-moves.ts"))).movesNow(),
};
