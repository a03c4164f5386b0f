/** Descriptions of form fields, which one partial draws. */

import { wholeNumber } from "../foundry/refusal.ts";
import { attributes } from "../foundry/settings.ts";
import { byLabel, choices, t } from "../foundry/text.ts";
import { MODES } from "../foundry/versions.ts";
import type { Ability } from "../data/abilities.ts";
import { systemOf } from "../data/actor.ts";
import type { Situation } from "../data/checks.ts";
import { GRADES } from "../rules/percentile/grades.ts";
import { toRoman } from "../rules/numerals.ts";

export interface Option {
  value: string;
  label: string;
}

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
  /** The range of a number that is stored. */
  min?: number;
  max?: number;
  /** The text is a list, parted by commas. */
  isList?: boolean;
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
  return abilities.toSorted(byLabel).map((ability) => {
    const number = ability.rules === "percentile" ? `${ability.rating}%` : toRoman(ability.level);
    return { value: ability.id || ability.reference, label: numbers ? `${ability.label} ${number}` : ability.label };
  });
}

/** The fields of a situation that `keys` name, where they apply to the rule set. `prefix` starts each name. */
export function situationFields(
  keys: readonly (keyof Situation)[],
  situation: Situation,
  {
    rules,
    ability,
    actor,
    prefix = "",
  }: { rules: Ability["rules"]; ability?: Ability; actor?: Actor; prefix?: string },
): Field[] {
  const skills = actor
    ? systemOf(actor).abilities.all.filter((own) => own.rules === "percentile" && own.id !== ability?.id)
    : [];
  const passions = skills.filter(({ kind }) => kind === "passion");
  const definition = ability?.rules === "proficiency" ? ability.definition : undefined;
  const isMartial = definition?.category === "martial";
  const none = t("Roll.none");
  const scores = attributes().map(({ key, label }) => ({ value: key, label }));
  const stacks = [-2, -1, 1, 2, 3].map((by) => ({
    value: String(by),
    label: t(by > 0 ? "Step.harder" : "Step.easier", { from: Math.abs(by) }),
  }));

  const kinds: Partial<Record<keyof Situation, Partial<Field> | false>> =
    rules === "percentile"
      ? {
          grade: { options: [{ value: "", label: t("Roll.ungraded") }, ...choices("Grade", GRADES)] },
          cap: { type: "text", suggestions: skills.map(({ label }) => label).sort(), hint: t("Roll.capHint") },
          passion: passions.length > 0 && { options: [{ value: "", label: none }, ...abilityOptions(passions)] },
          harder: { options: [{ value: "", label: none }, ...stacks] },
        }
      : {
          stance: isMartial && { options: choices("Stance", ["attack", "defence"]) },
          target: { type: "number", hint: String(definition?.target ?? t("Roll.usual")) },
          modifier: { type: "number", hint: "0" },
          attribute: !isMartial && {
            options: [{ value: "", label: t("Roll.usual") }, ...scores, { value: "none", label: none }],
          },
          requires: { type: "text", hint: none },
        };
  return keys.flatMap((key) =>
    kinds[key] ? input("select", prefix + key, t(`Roll.${key}`), String(situation[key] ?? ""), kinds[key]) : [],
  );
}

/** A number typed into a labelled control, which must be whole and in range. */
export function numberIn(control: HTMLElement & { value: string }, min: number, max: number): number {
  return wholeNumber(control.value, control.ariaLabel ?? control.closest("label")?.textContent.trim() ?? "", min, max);
}
