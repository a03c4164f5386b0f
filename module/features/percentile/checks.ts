import { best } from "../../core/abilities/ability.ts";
import { matching } from "../../core/abilities/lookup.ts";
import { Refusal, requireOneOf, wholeNumber } from "../../core/refusal.ts";
import { CheckRoll } from "../../core/rolls/check-roll.ts";
import { isGiven, numberTerm, tooEasy } from "../../core/rolls/terms.ts";
import type { CheckRules, Situation } from "../../core/rule-set.ts";
import { setting } from "../../core/settings.ts";
import { phrase, say, t } from "../../core/text.ts";
import { levelOf, obstacleTo, oddsOf, retryOf, stepsOf, valueOf } from "../../rules/check.ts";
import { chancesOf, D100, levelOfSuccess } from "../../rules/levels.ts";
import { LIMITS } from "../../rules/limits.ts";
import { titleOf } from "../../rules/names.ts";
import type { PercentileCheck } from "../../rules/percentile/check.ts";
import { GRADES, type Grade } from "../../rules/percentile/grades.ts";
import type { Named, Source, Step } from "../../rules/steps.ts";
import { skillsOf, type Skill } from "./skills.ts";

declare module "../../core/rule-set.ts" {
  interface Situation {
    grade?: Grade | "";
    /** Stacked grades; negative for easier. */
    harder?: number | string;
    /** A skill's key or name, or a number. */
    cap?: number | string;
    passion?: string;
  }
}

export class PercentileRoll extends CheckRoll<PercentileCheck> {
  /** The number to roll under. */
  get value(): number | null {
    return valueOf(this.options.check);
  }
}

/** A skill that is gone is named in the working, and never counted as 0. */
function rated(name: string, among: Skill[], remarks: Step[]): Named | undefined {
  const found = best(matching(among, name));
  if (!found) remarks.push({ rule: "missing", source: titleOf(name) });
  return found && { source: found.name, value: found.rating };
}

function capsOn(skill: Skill, cap: Situation["cap"], skills: Skill[], remarks: Step[]): Named[] {
  const limits = isGiven(cap) ? [...skill.caps, { source: "", value: String(cap) }] : skill.caps;
  return limits.flatMap(({ source: effect, value }) => {
    if (!/\p{L}/u.test(value)) {
      const limit = wholeNumber(value.replace("%", ""), say(effect) || t("Roll.cap"), 0, LIMITS.rating);
      return { source: effect || phrase("Roll.fixedCap"), value: limit };
    }
    const limit = rated(value, skills, remarks);
    const source = (by: Source) => (effect ? phrase("Roll.capOf", { skill: by, effect }) : by);
    return limit ? { source: source(limit.source), value: limit.value } : [];
  });
}

function stackOf(situation: Situation): number {
  return numberTerm(situation, "harder", -GRADES.length, GRADES.length) ?? 0;
}

function build(actor: Actor, skill: Skill, situation: Situation): PercentileCheck {
  const { grade, cap, passion, waive = [] } = situation;
  const skills = skillsOf(actor);
  const passions = skills.filter(({ kind, id }) => kind === "passion" && id !== skill.id);
  const parts = [...skill.parts];
  return {
    rules: "percentile",
    rating: skill.rating,
    caps: capsOn(skill, cap, skills, parts),
    passion: passion ? rated(passion, passions, parts) : undefined,
    parts,
    grade: grade ? requireOneOf(grade, GRADES) : undefined,
    standing: skill.standing.map((standing) => ({
      ...standing,
      waived: waive.includes(standing.id) || waive.includes(say(standing.source)),
    })),
    harder: stackOf(situation),
    method: setting("method"),
    attempt: 1,
  };
}

/** A player may take a harder grade, add a cap, and call on a passion where the GM has named none. */
function bind(terms: Situation, wanted: Situation): Situation {
  const rung = ({ grade }: Situation) => GRADES.indexOf(grade || "standard");
  const grade = wanted.grade || terms.grade;
  if (rung({ grade }) < rung(terms)) throw tooEasy("grade");
  if (stackOf(wanted) < stackOf(terms)) throw tooEasy("harder");
  const cap = isGiven(terms.cap) ? terms.cap : wanted.cap;
  return { grade, cap, harder: wanted.harder, passion: terms.passion || wanted.passion, waive: terms.waive };
}

export const CHECKS: CheckRules<Skill, PercentileCheck> = {
  Roll: PercentileRoll,
  terms: ["grade", "cap", "passion", "harder"],
  build,
  bind,
  fixed: (terms) => (["cap", "passion"] as const).filter((term) => isGiven(terms[term])),
  obstacle: obstacleTo,
  refusal(check, names) {
    if (!obstacleTo(check)) return undefined;
    const cause = check.standing.find(({ grade, waived }) => grade === "hopeless" && !waived)?.source;
    return cause ? new Refusal("HopelessBecause", { ...names, cause: say(cause) }) : new Refusal("Hopeless", names);
  },
  value: valueOf,
  formula: () => "1d100",
  level: (result, value) =>
    value == null || result.die === null ? levelOf(result) : levelOfSuccess(result.die, value),
  odds: (check, value) => (value == null ? oddsOf(check) : chancesOf(D100.map((die) => levelOfSuccess(die, value)))),
  steps: stepsOf,
  retry(result) {
    const policy = setting("retries");
    return policy !== "never" && retryOf(result)
      ? { needsLeave: policy === "allowed", mayBeWithdrawn: true }
      : undefined;
  },
};
