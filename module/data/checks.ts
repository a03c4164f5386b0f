import { nameOf } from "../foundry/documents.ts";
import { Refusal, wholeNumber } from "../foundry/refusal.ts";
import { attributes, setting } from "../foundry/settings.ts";
import { t } from "../foundry/text.ts";
import { obstacleTo, type Check, type RuleSet } from "../rules/check.ts";
import { GRADES, isGrade, type Grade } from "../rules/percentile/grades.ts";
import { LIMITS } from "../rules/limits.ts";
import { keyOf, titleOf } from "../rules/names.ts";
import { readLevel, toRoman } from "../rules/numerals.ts";
import type { PercentileCheck } from "../rules/percentile/check.ts";
import { effectiveLevel, type ProficiencyCheck, type Stance } from "../rules/proficiencies/check.ts";
import type { Named } from "../rules/steps.ts";
import type { Abilities, Ability, Proficiency, Skill } from "./abilities.ts";
import { systemOf } from "./actor.ts";
import { best, matching } from "./lookup.ts";

/** The circumstances of one roll. A blank counts as not given. */
export interface Situation {
  grade?: Grade | "";
  /** Stacked grades; negative for easier. */
  harder?: number | string;
  /** A skill's key or name, or a number. */
  cap?: number | string;
  passion?: string;
  /** The sources of standing grades that do not apply this time. */
  waive?: string[];
  target?: number | string;
  /** The effective level needed, as `8` or `VIII`. */
  requires?: number | string;
  modifier?: number | string;
  /** Another attribute's key or name, or `none`. */
  attribute?: string;
  stance?: Stance;
}

/** The terms that each rule set reads. */
export const TERMS = {
  percentile: ["grade", "cap", "passion", "harder"],
  proficiency: ["stance", "target", "modifier", "attribute", "requires"],
} as const;

/** Dropping a term of the other rule set, such as Hard on a proficiency, would roll what nobody asked for. */
export function requireTerms({ rules, label }: { rules: RuleSet; label: string }, situation: Situation = {}): void {
  const option = TERMS[rules === "percentile" ? "proficiency" : "percentile"].find((term) => situation[term]);
  if (option) throw new Refusal("OtherRules", { option, ability: label, choices: TERMS[rules].join(", ") });
}

export function levelFrom(typed: number | string): number {
  const level = readLevel(String(typed));
  if (level === undefined || level > LIMITS.level) throw new Refusal("Level", { typed, max: LIMITS.level });
  return level;
}

function numberFrom(typed: number | string | undefined, label: string, min: number, max: number): number | undefined {
  return typed == null || typed === "" ? undefined : wholeNumber(typed, t(`Roll.${label}`), min, max);
}

function percentileCheck(abilities: Abilities, skill: Skill, situation: Situation): PercentileCheck {
  const { grade, cap, passion, waive = [] } = situation;
  if (grade && !isGrade(grade)) throw new Refusal("UnknownOption", { option: grade, choices: GRADES.join(", ") });
  const skills = abilities.all.filter((ability) => ability.rules === "percentile");
  const parts = [...skill.parts];

  /** A skill that is gone is named in the working, and never counted as 0. */
  const rated = (name: string, among: Skill[]): Named | undefined => {
    const found = best(matching(among, name));
    // The dialog gives a passion by its id, which would tell a reader nothing.
    if (!found)
      parts.push({
        rule: "missing",
        source: /^\w{16}$/.test(name) && name === passion ? t("Roll.passion") : titleOf(name),
      });
    return found && { source: found.label, value: found.rating };
  };

  const caps: Named[] = [];
  const limits = cap == null || cap === "" ? skill.caps : [...skill.caps, { source: "", value: String(cap) }];
  for (const { source, value } of limits) {
    const limit = /\p{L}/u.test(value)
      ? rated(value, skills)
      : { source: "", value: wholeNumber(value.replace("%", ""), source || t("Roll.cap"), 0, LIMITS.rating) };
    if (!limit) continue;
    const name = source && limit.source ? `${limit.source} (${source})` : source || limit.source || t("Roll.fixedCap");
    caps.push({ source: name, value: limit.value });
  }

  return {
    rules: "percentile",
    rating: skill.rating,
    passion: passion
      ? rated(
          passion,
          skills.filter(({ kind, id }) => kind === "passion" && id !== skill.id),
        )
      : undefined,
    parts,
    caps,
    grade: grade || undefined,
    standing: skill.standing.map((standing) => ({ ...standing, waived: waive.includes(standing.source) })),
    harder: numberFrom(situation.harder, "harder", -GRADES.length, GRADES.length) ?? 0,
    method: setting("method"),
    attempt: 1,
  };
}

function proficiencyCheck(abilities: Abilities, proficiency: Proficiency, situation: Situation): ProficiencyCheck {
  const { category, retry, consequence, marginEffects, target, attribute: usual } = proficiency.definition;
  const { stance = "attack", requires } = situation;
  if (!["attack", "defence"].includes(stance))
    throw new Refusal("UnknownOption", { option: stance, choices: "attack, defence" });
  const asked = keyOf(situation.attribute ?? "");
  const key = attributes().find(({ label }) => keyOf(label) === asked)?.key ?? (asked || usual);
  const { attribute, parts } = abilities.attribute(category === "martial" || key === "none" ? "" : key);

  return {
    rules: "proficiency",
    level: proficiency.level,
    category,
    attribute,
    parts: [...parts, ...proficiency.bonuses],
    modifier: numberFrom(situation.modifier, "modifier", -LIMITS.level, LIMITS.level) ?? 0,
    attempt: proficiency.effort + 1,
    target: numberFrom(situation.target, "target", 0, LIMITS.level) ?? target,
    dice: setting("dice"),
    stance: category === "martial" ? stance : undefined,
    requires: requires ? levelFrom(requires) : undefined,
    retry,
    consequence,
    marginEffects,
  };
}

/** Every way to roll builds its check here. */
export function checkFor(actor: Actor, ability: Ability, situation: Situation = {}): Check {
  const { abilities } = systemOf(actor);
  return ability.rules === "percentile"
    ? percentileCheck(abilities, ability, situation)
    : proficiencyCheck(abilities, ability, situation);
}

/** Why the rules do not let the actor attempt the check, if they do not. */
export function refusalOf(actor: Actor, label: string, check: Check): Refusal | undefined {
  if (!obstacleTo(check)) return undefined;
  const values = { name: nameOf(actor), ability: label };
  if (check.rules === "proficiency") {
    return new Refusal("Requires", {
      ...values,
      needs: toRoman(check.requires ?? 0),
      has: toRoman(effectiveLevel(check)),
    });
  }
  const cause = check.standing.find(({ grade, waived }) => grade === "hopeless" && !waived)?.source;
  return cause ? new Refusal("HopelessBecause", { ...values, cause }) : new Refusal("Hopeless", values);
}
