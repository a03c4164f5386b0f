import { best } from "../../core/abilities/ability.ts";
import { matching } from "../../core/abilities/lookup.ts";
import type { ContestRules } from "../../core/rule-set.ts";
import { valueOf } from "../../rules/check.ts";
import { CONTEST_KINDS, contestOdds, resolveContest, usualAnswer } from "../../rules/contests/contest.ts";
import { reduced } from "../../rules/contests/opposed.ts";
import type { PercentileCheck } from "../../rules/percentile/check.ts";
import { isCombatStyle, skillsOf, type Skill } from "./skills.ts";

export const CONTESTS: ContestRules<Skill, PercentileCheck> = {
  kinds: CONTEST_KINDS,
  usualKind: (abilities) => (abilities.length === 2 && abilities.every(isCombatStyle) ? "differential" : "opposed"),
  commonAnswer(against) {
    if (isCombatStyle(against)) return undefined;
    if (against.kind === "passion") return "willpower";
    return usualAnswer(against.key) ?? (against.kind === "standard" ? against.key : undefined);
  },
  /** Like meets like, and Willpower whatever the actor has no match for. */
  answer(actor, against) {
    const own = skillsOf(actor);
    if (isCombatStyle(against)) return best(own.filter(isCombatStyle));
    return best(matching(own, against.reference)) ?? own.find(({ id }) => id === "willpower");
  },
  values: (checks) => reduced(checks.map((check) => check && valueOf(check))),
  resolve: resolveContest,
  odds: contestOdds,
  showsLevel: () => true,
};
