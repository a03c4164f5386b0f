/** Each rule set's moves, kept at hand for cards and sheets, which are drawn without waiting. */

import type { Ability } from "../../core/abilities/ability.ts";
import { inPlay, ruleSets, ruleSetsInPlay, rulesOf } from "../../core/features.ts";
import type { AttackTerms, Moves, Style } from "../../core/fight-rules.ts";
import { Refusal, requireOneOf } from "../../core/refusal.ts";
import { termsIn } from "../../core/rolls/terms.ts";
import type { Check, RuleSet } from "../../core/rule-set.ts";
import { say } from "../../core/text.ts";
import type { Arm } from "../../rules/combat/arms.ts";
import { hasHealth } from "../body/index.ts";
import { contenderOf } from "./arms.ts";

const atHand = new Map<RuleSet, Moves<Ability, Check>>();

/** Goes before anything that attacks or defends, or shows how one could. */
export async function loadMoves(): Promise<void> {
  await Promise.all(ruleSets().map(async (rules) => atHand.set(rules, await rules.fights.moves())));
}

export function movesOf(rules: RuleSet): Moves<Ability, Check> {
  const moves = atHand.get(rules);
  if (!moves) throw new Error("The moves of a fight have not been loaded.");
  return moves;
}

export function styleFor(rules: RuleSet, actor: Actor, arm: Arm): Style<Ability> {
  return movesOf(rules).styleFor(contenderOf(actor), arm);
}

/** The rule sets in use that have an attack with a weapon. */
export function ruleSetsFor({ stats: { onlyIn } }: Arm): RuleSet[] {
  return ruleSetsInPlay().filter(({ key }) => !onlyIn || key === onlyIn);
}

/**
 * The rule set that an attack goes by: the one that is named, or whose terms are given, or by which the attacker has
 * learnt to fight. Where that leaves two, it is the one whose kind of body they have.
 */
export function rulesFor(actor: Actor, arm: Arm, terms: AttackTerms = {}): RuleSet {
  const keys = ruleSets().map(({ key }) => key);
  const named = terms.rules && rulesOf({ rules: requireOneOf(terms.rules, keys) });
  if (named && !inPlay(named)) throw new Refusal("RuleSetOff", { name: say(arm.name) });
  if (named)
    return rulesOf({
      rules: requireOneOf(
        named.key,
        ruleSetsFor(arm).map(({ key }) => key),
      ),
    });
  const given = termsIn(terms);
  const merits = [
    ({ checks }: RuleSet) => given.some((term) => checks.terms.includes(term)),
    (rules: RuleSet) => movesOf(rules).isFighter(actor),
    ({ fights }: RuleSet) => !!fights.health === hasHealth(actor),
  ];
  const isBetter = (rules: RuleSet, other: RuleSet) => merits.find((has) => has(rules) !== has(other))?.(rules);
  return ruleSetsFor(arm).reduce((best, rules) => (isBetter(rules, best) ? rules : best));
}
