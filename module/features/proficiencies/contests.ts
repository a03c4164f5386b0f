import { best } from "../../core/abilities/ability.ts";
import type { ContestRules } from "../../core/rule-set.ts";
import { t } from "../../core/text.ts";
import { contestOdds, resolveContest } from "../../rules/contests/contest.ts";
import { taskOf, type ProficiencyCheck } from "../../rules/proficiencies/check.ts";
import { isAttributeRoll } from "../../rules/proficiencies/proficiencies.ts";
import { isUsable, proficienciesOf, tried, type Definition, type Proficiency } from "./proficiencies.ts";

export const CONTESTS: ContestRules<Proficiency, ProficiencyCheck> = {
  kinds: ["opposed"],
  /** In a challenge, an attribute meets itself. */
  commonAnswer: ({ kind, reference }) => (isAttributeRoll(kind) ? reference : undefined),
  /** Like meets like. An attack meets the best martial proficiency of one who lacks its like. */
  answer(actor, against) {
    const definition = against.definition as Definition | undefined;
    const own = proficienciesOf(actor).filter(isUsable);
    const like = definition && tried(actor, definition);
    const martial = own.filter((ability) => ability.definition.category === "martial");
    const guard = definition?.category === "martial" && !like?.id ? best(martial) : undefined;
    return guard ?? (like && isUsable(like) ? like : best(own));
  },
  answerTerms: { stance: "defence" },
  values: (checks) => checks.map((check) => check && taskOf(check).modifier),
  resolve: resolveContest,
  odds: contestOdds,
  // There is no target to succeed against, so only the totals and criticals count.
  showsLevel: (level) => level === "critical" || level === "fumble",
  total: ({ check, die }) => t("Contest.total", { total: (die ?? 0) + taskOf(check).modifier }),
};
