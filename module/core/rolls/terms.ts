import type { Sought } from "../abilities/ability.ts";
import { storedNameOf } from "../documents/typed-names.ts";
import { ruleSets } from "../features.ts";
import { Refusal, wholeNumber } from "../refusal.ts";
import type { RuleSet, Situation, Term } from "../rule-set.ts";
import { list, t } from "../text.ts";

export function isGiven(value: unknown): boolean {
  return value != null && value !== "";
}

/** The terms of any rule set that a situation gives. */
export function termsIn(situation: Situation = {}): Term[] {
  return ruleSets().flatMap(({ checks }) => checks.terms.filter((term) => isGiven(situation[term])));
}

function termsOf({ checks }: RuleSet, definition: object | undefined): readonly Term[] {
  return (definition && checks.termsOf?.(definition)) ?? checks.terms;
}

/** A term may name an ability, as a cap does, and then has to mean the same to whoever answers. */
function storedTerm(value: unknown): unknown {
  return typeof value === "string" ? storedNameOf("ability", value) : value;
}

/** What a rule set reads of a situation, less the blanks. With a `definition`, what that one ability reads. */
export function termsFor(ruleSet: RuleSet, situation: Situation = {}, definition?: object): Situation {
  const given = termsOf(ruleSet, definition)
    .filter((term) => isGiven(situation[term]))
    .map((term) => [term, storedTerm(situation[term])]);
  return Object.fromEntries(situation.waive?.length ? [...given, ["waive", situation.waive]] : given);
}

/** Dropping a term that an ability does not take, such as Hard on a proficiency, would roll what nobody asked for. */
export function requireTerms(
  { ruleSet, label, definition }: Pick<Sought, "ruleSet" | "label" | "definition">,
  situation?: Situation,
): void {
  const terms = termsOf(ruleSet, definition);
  const option = termsIn(situation).find((term) => !terms.includes(term));
  if (option) throw new Refusal("OtherRules", { option, ability: label, choices: list(terms, "unit") });
}

/** A term that is a whole number, if it is given. */
export function numberTerm(situation: Situation, term: Term, min: number, max: number): number | undefined {
  return isGiven(situation[term]) ? wholeNumber(situation[term], t(`Roll.${term}`), min, max) : undefined;
}

/** The refusal of a term that a player has made easier than the GM's. */
export function tooEasy(term: Term): Refusal {
  return new Refusal("TooEasy", { term: t(`Roll.${term}`) });
}
