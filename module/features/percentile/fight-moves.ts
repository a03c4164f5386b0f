import type { Moves } from "../../core/fight-rules.ts";
import { t } from "../../core/text.ts";
import { valueOf } from "../../rules/check.ts";
import { added, magicOf, needDamage, writeDamage } from "../../rules/combat/damage.ts";
import { ATTACKER } from "../../rules/combat/exchange.ts";
import { exchangeOdds } from "../../rules/combat/odds.ts";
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
  odds({ weapon, isLong, isHalved }, { check, die }, guard, locations) {
    const damage = writeDamage(added(...[weapon.damage, weapon.modifier || 0].map(needDamage)));
    const blow = { damage, size: weapon.size, isLong, isHalved, magic: magicOf(weapon) };
    return exchangeOdds({
      attack: { ...blow, value: check && valueOf(check), die },
      defence: guard ? { kind: guard.way, value: guard.value, size: guard.weapon?.size } : { kind: "none" },
      locations,
    });
  },
  /** Evading costs a turn on the ground, so it is for when no parry would help. */
  wisest(ways, oddsOf) {
    const hurt = (way?: (typeof ways)[number]) => oddsOf(way)?.meanDamage ?? 0;
    const [parry] = ways.filter(({ way }) => way === "parry");
    return [parry, ...ways.filter(({ way }) => way === "evade")].find((way) => way && hurt(way) < hurt() - 1e-9);
  },
  tell({ isHit, levels }) {
    const miss = succeeds(levels[ATTACKER] ?? "failure") ? "evaded" : "missed";
    return isHit ? [] : [t(`Fight.${miss}`)];
  },
  conditionText: (id) => t(`Condition.${id}.does`),
};
