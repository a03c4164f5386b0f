import type { Moves } from "../../core/fight-rules.ts";
import { t } from "../../core/text.ts";
import { valueOf } from "../../rules/check.ts";
import { wisestDefence } from "../../rules/combat/defences.ts";
import { ATTACKER } from "../../rules/combat/exchange.ts";
import { blowOf, exchangeOdds } from "../../rules/combat/odds.ts";
import { succeeds } from "../../rules/levels.ts";
import type { PercentileCheck } from "../../rules/percentile/check.ts";
import type { Skill } from "./skills.ts";
import { approaches, swing } from "./fight-attacks.ts";
import { guards } from "./fight-defences.ts";
import { isFighter, styleFor } from "./fight-styles.ts";

export const MOVES: Moves<Skill, PercentileCheck> = {
  terms: ["approach", "circumstances", "range", "still", "fire", "rounds", "aim"],
  isFighter,
  styleFor,
  approaches,
  swing,
  guards,
  odds(strike, { check, die }, guard, locations) {
    return exchangeOdds({
      attack: { ...blowOf(strike), value: check && valueOf(check), die },
      defence: guard ? { kind: guard.way, value: guard.value, size: guard.weapon?.size } : { kind: "none" },
      locations,
    });
  },
  wisest: (ways, oddsOf) => wisestDefence(ways, (way) => oddsOf(way)?.meanDamage ?? 0),
  tell({ isHit, levels }) {
    const miss = succeeds(levels[ATTACKER] ?? "failure") ? "evaded" : "missed";
    return isHit ? [] : [t(`Fight.${miss}`)];
  },
  conditionText: (id) => t(`Condition.${id}.does`),
};
