import { referenceOf } from "../../rules/names.ts";
import { modelOf } from "../documents/item-model.ts";
import { inPlay, ruleSets } from "../features.ts";
import type { RuleSet } from "../rule-set.ts";

/**
 * Gives the names by which an effect aims at an ability of one rule set. A bare name means on an effect what it means
 * in a roll: where two rule sets share it, the first that the world uses has it.
 */
export function targetsIn(actor: Actor, rules: RuleSet) {
  const all = ruleSets();
  const earlier = actor.system.modifiers.isEmpty ? [] : all.slice(0, all.indexOf(rules)).filter(inPlay);
  const taken = new Set(earlier.flatMap(({ abilities }) => actor.system.derived(abilities.of)).map(({ key }) => key));
  const held = new Set(actor.system.modifiers.isEmpty ? [] : actor.items.map((item) => modelOf(item)?.reference));
  return ({ key, reference, speciality }: { key: string; reference: string; speciality?: string }): string[] => {
    // A reworded speciality also answers to its new wording, unless that is how another is known.
    const worded = referenceOf(key, speciality);
    const names = [key, reference, ...(held.has(worded) ? [] : [worded])];
    return [...(taken.has(key) ? [] : names), ...names.map((name) => `${rules.key}/${name}`)];
  };
}
