import { referenceOf } from "../../rules/names.ts";
import { inPlay, ruleSets } from "../features.ts";
import type { RuleSet } from "../rule-set.ts";

/**
 * Gives the names by which an effect aims at an ability of one rule set. A bare name means on an effect what it means
 * in a roll: where two rule sets share it, the first that the world uses has it.
 */
export function targetsIn(actor: Actor, rules: RuleSet) {
  const all = ruleSets();
  const earlier = actor.system.modifiers.isEmpty ? [] : all.slice(0, all.indexOf(rules)).filter(inPlay);
  const taken = new Set(earlier.flatMap(({ abilities }) => abilities.of(actor)).map(({ key }) => key));
  return ({ key, reference, speciality }: { key: string; reference: string; speciality?: string }): string[] => {
    const names = [key, reference, referenceOf(key, speciality)];
    return [...(taken.has(key) ? [] : names), ...names.map((name) => `${rules.key}/${name}`)];
  };
}
