/** Descriptions of form fields, which one partial draws. */

import { MODES } from "../../foundry/versions.ts";
import { addressOf, type Ability } from "../abilities/ability.ts";
import { wholeNumber } from "../refusal.ts";
import type { RuleSet, Situation, Term } from "../rule-set.ts";
import { byLabel, choices, t, type Option } from "../text.ts";

export interface Field {
  type: "text" | "number" | "checkbox" | "select";
  name: string;
  label: string;
  value: unknown;
  options?: Option[];
  /** For a text field, what it suggests. */
  suggestions?: string[];
  /** Shown in the field while it is empty. */
  hint?: string;
  /** Shown below the field. */
  note?: string;
  autofocus?: boolean;
}

export function input(
  type: Field["type"],
  name: string,
  label: string,
  value: unknown,
  more: Partial<Field> = {},
): Field {
  return { type, name, label, value, ...more };
}

/** `blank` labels a first choice that has no value. */
export function select(name: string, label: string, value: unknown, options: Option[], blank?: string): Field {
  return input("select", name, label, String(value ?? ""), {
    options: blank ? [{ value: "", label: blank }, ...options] : options,
  });
}

export function modeField(value: string): Field {
  return select("mode", t("Roll.mode"), value, choices("Mode", MODES));
}

export function abilityOptions(abilities: readonly Ability[], { numbers = true } = {}): Option[] {
  return abilities.toSorted(byLabel).map((ability) => ({
    value: ability.id || ability.reference,
    label: numbers ? `${ability.label} ${ability.ruleSet.abilities.text(ability)}` : ability.label,
  }));
}

/** Where two rule sets share a name, each says which it is. */
export function soughtOptions(abilities: readonly Pick<Ability, "ruleSet" | "reference" | "label">[]): Option[] {
  const byName = Map.groupBy(abilities, ({ label }) => label);
  return abilities.map((ability) => {
    const { ruleSet, label: name } = ability;
    const isShared = byName.get(name)?.some((other) => other.ruleSet !== ruleSet);
    return { value: addressOf(ability), label: isShared ? t(`RuleSet.${ruleSet.key}`, { name }) : name };
  });
}

/** The fields of the terms that `usual` names, and of any other that is or was set. `prefix` starts each name. */
export function termFields(
  rules: RuleSet,
  usual: readonly Term[],
  situation: Situation,
  { prefix = "", ...context }: { ability?: Ability; actor?: Actor; prefix?: string } = {},
): Field[] {
  const kinds = rules.forms.fields(context);
  return rules.checks.terms.flatMap((term) => {
    const [kind, value] = [kinds[term], String(situation[term] ?? "")];
    if (!kind || !(usual.includes(term) || situation[term] !== undefined)) return [];
    // A link or a macro may have set what the list does not offer.
    const isListed = !kind.options || kind.options.some((option) => option.value === value);
    const options = isListed || !value ? kind.options : [...(kind.options ?? []), { value, label: value }];
    return input("select", prefix + term, t(`Roll.${term}`), value, { ...kind, options });
  });
}

/** A number typed into a labelled control, which must be whole and in range. */
export function numberIn(
  control: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement,
  min: number,
  max: number,
) {
  return wholeNumber(control.value, control.ariaLabel ?? control.labels?.[0]?.textContent.trim() ?? "", min, max);
}
