import { update } from "../../core/documents/writes.ts";
import { Refusal, requireOneOf } from "../../core/refusal.ts";
import { CheckRoll } from "../../core/rolls/check-roll.ts";
import { numberTerm, tooEasy } from "../../core/rolls/terms.ts";
import type { CheckRules, Situation, Term } from "../../core/rule-set.ts";
import { setting } from "../../core/settings.ts";
import { cannotFail, levelOf, marginOf, obstacleTo, oddsOf, retryOf, stepsOf, valueOf } from "../../rules/check.ts";
import { LIMITS } from "../../rules/limits.ts";
import { toRoman } from "../../rules/numerals.ts";
import {
  effectiveLevel,
  STANCES,
  taskOf,
  type ProficiencyCheck,
  type Stance,
} from "../../rules/proficiencies/check.ts";
import { isAttributeRoll } from "../../rules/proficiencies/proficiencies.ts";
import { attributeKey } from "./attributes.ts";
import { levelFrom, problemsWith } from "./item.ts";
import { attributeIn, sequelOf, type Definition, type Proficiency } from "./proficiencies.ts";

declare module "../../core/rule-set.ts" {
  interface Situation {
    target?: number | string;
    /** The effective level needed, as `8` or `VIII`. */
    requires?: number | string;
    modifier?: number | string;
    /** Another attribute's key or name, or `none`. */
    attribute?: string;
    stance?: Stance | "";
  }
}

export class ProficiencyRoll extends CheckRoll<ProficiencyCheck> {
  get margin(): number | undefined {
    return marginOf(this.outcome);
  }
}

function modifierIn(situation: Situation): number {
  return numberTerm(situation, "modifier", -LIMITS.level, LIMITS.level) ?? 0;
}

function build(
  actor: Actor,
  { definition, level, bonuses, effort }: Proficiency,
  situation: Situation,
): ProficiencyCheck {
  const { category, retry } = definition;
  const isMartial = category === "martial";
  const stance = requireOneOf(situation.stance || definition.stance || "attack", STANCES);
  // What a form holds for a proficiency means nothing to an attribute's own rolls.
  const { attribute: swapped, requires } = isAttributeRoll(category) ? {} : situation;
  const key = swapped ? attributeKey(swapped) : definition.attribute;
  const { attribute, parts } = attributeIn(actor, isMartial ? "" : key);
  return {
    rules: "proficiency",
    level,
    category,
    attribute,
    parts: [...parts, ...bonuses],
    modifier: modifierIn(situation),
    attempt: effort + 1,
    target: numberTerm(situation, "target", 0, LIMITS.level) ?? definition.target,
    dice: setting("dice"),
    stance: isMartial ? stance : undefined,
    requires: requires ? levelFrom(requires) : undefined,
    retry,
    ...sequelOf(definition),
  };
}

const TERMS: Term[] = ["stance", "target", "modifier", "attribute", "requires"];

/** These are the GM's even where they are the usual ones: a better attribute would make the roll easier. */
const FIXED = TERMS.filter((term) => term !== "modifier");

export const CHECKS: CheckRules<Proficiency, ProficiencyCheck> = {
  Roll: ProficiencyRoll,
  terms: TERMS,
  termsOf({ category }: Definition) {
    if (isAttributeRoll(category)) return ["target", "modifier"];
    return TERMS.filter((term) => term !== (category === "martial" ? "attribute" : "stance"));
  },
  build,
  fixed: () => FIXED,
  bind(terms, wanted) {
    if (modifierIn(wanted) > modifierIn(terms)) throw tooEasy("modifier");
    return { ...wanted, ...Object.fromEntries(FIXED.map((term) => [term, terms[term]])) };
  },
  obstacle: obstacleTo,
  refusal(check, names) {
    const [problem] = problemsWith(check.results);
    if (problem) return new Refusal("BadFormula", { source: names.ability, problem });
    const levels = { needs: toRoman(check.requires ?? 0), has: toRoman(Math.max(0, effectiveLevel(check))) };
    return obstacleTo(check) && new Refusal("Requires", { ...names, ...levels });
  },
  value: valueOf,
  formula(check) {
    const { modifier, dice } = taskOf(check);
    return `${dice} ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}`;
  },
  level: levelOf,
  odds: oddsOf,
  steps: stepsOf,
  cannotFail,
  retry: (result) => retryOf(result) && { waitsForRound: true },
  /** Under the GM's repeat effort penalty every use counts as an attempt, success or not. */
  async afterRoll({ effort, item }, { attempt }) {
    if (effort && item) await update(item, { "system.effort": attempt });
  },
};
