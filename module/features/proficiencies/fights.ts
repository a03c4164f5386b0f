/** Fighting with proficiencies: one turn in a round, Health, and more damage for a wider margin. */

import { modelsOf } from "../../core/documents/item-model.ts";
import type { FightRules } from "../../core/fight-rules.ts";
import { onFirstUse } from "../../core/load.ts";
import type { Entrant } from "../../core/rule-set.ts";
import { setting } from "../../core/settings.ts";
import { CONDITION_IDS } from "../../rules/combat/conditions.ts";
import { UNMISSABLE } from "../../rules/combat/exchange.ts";
import { perksAt } from "../../rules/proficiencies/benefits.ts";
import { exchangeOf } from "../../rules/proficiencies/blow.ts";
import { taskOf, type ProficiencyCheck } from "../../rules/proficiencies/check.ts";
import { healthFor } from "../../rules/proficiencies/health.ts";
import { AVERAGE_SCORE } from "../../rules/proficiencies/proficiencies.ts";
import { ProficiencyModel } from "./item.ts";
import type { Proficiency } from "./proficiencies.ts";

export function totalOf({ check, die }: Entrant<ProficiencyCheck>): number | undefined {
  return check && die !== null ? die + taskOf(check).modifier : undefined;
}

/** The others are about grades, locations or Action Points. */
const CONDITIONS = `dead down unconscious sleep paralysis out-of-action stun bleeding poison disease fever agony nausea
  mania contagious prone gripped entangled blind surprised shaken befuddled fly`.split(/\s+/);

const GRAPPLE = { key: "grapple", damage: "1d2", proficiency: "wrestling" };

const fightMoves = onFirstUse(() => import("./fight-moves.ts"));

export const FIGHTS: FightRules<Proficiency, ProficiencyCheck> = {
  hasActionPoints: false,
  health: ({ system }) => healthFor(system.attributes.stamina ?? AVERAGE_SCORE, setting("health")),
  bareHands: ({ items }) =>
    modelsOf(ProficiencyModel, items).some(({ key }) => key === GRAPPLE.proficiency) ? [GRAPPLE] : [],
  conditions: CONDITION_IDS.filter((id) => CONDITIONS.includes(id)),
  fields: ["proficiency"],
  care({ definition: { results = [] }, level }) {
    const aid = perksAt(results, level).findLast(({ does }) => does === "aid");
    return aid && { kind: "first-aid", amount: aid.amount, curesAll: true };
  },
  resolve({ strike }, { check, die }, _, defence) {
    // Every attack is rolled, so this one's message is damaged.
    if (!check || die === null) return { ...UNMISSABLE, isHit: false, winner: undefined, effects: 0 };
    return exchangeOf(check, die, totalOf(defence), strike);
  },
  moves: async () => (await fightMoves()).movesNow(),
};
