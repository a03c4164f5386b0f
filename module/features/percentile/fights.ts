/** The percentile fight: Action Points, hit locations, and Special Effects for the better level. */

import type { FightRules } from "../../core/fight-rules.ts";
import { onFirstUse } from "../../core/load.ts";
import type { Entrant } from "../../core/rule-set.ts";
import { valueOf } from "../../rules/check.ts";
import { CONDITION_IDS } from "../../rules/combat/conditions.ts";
import { resolveExchange, UNMISSABLE } from "../../rules/combat/exchange.ts";
import { ambushed } from "../../rules/combat/surprise.ts";
import type { Seat } from "../../rules/contests/opposed.ts";
import type { PercentileCheck } from "../../rules/percentile/check.ts";
import type { Skill } from "./skills.ts";

/** A roll at its value before any reduction. */
function rollToMeet({ check, die }: Entrant<PercentileCheck>): Seat {
  return { value: check && die !== null ? valueOf(check) : null, die };
}

const fightMoves = onFirstUse(() => import("./fight-moves.ts"));

export const FIGHTS: FightRules<Skill, PercentileCheck> = {
  hasActionPoints: true,
  tiebreak: ({ system }) => system.characteristics.dex,
  conditions: CONDITION_IDS,
  fields: `takesModifier size family armour hitPoints close effective load magazine impaleSize wards location
    covers`.split(/\s+/),
  care: ({ key }) =>
    key === "first-aid" || key === "healing" ? { kind: key, amount: "1d3", curesAll: key === "healing" } : undefined,
  resolve({ setting }, attack, way, defence) {
    // An attack that needs no roll meets a defence as a plain Success would.
    const seat = attack.die === null ? { value: 100, die: 50 } : rollToMeet(attack);
    const exchange = setting.isHelpless ? UNMISSABLE : resolveExchange(seat, way, rollToMeet(defence));
    return setting.isAmbush ? ambushed(exchange) : exchange;
  },
  rollToMeet,
  moves: async () => (await fightMoves()).MOVES,
};
