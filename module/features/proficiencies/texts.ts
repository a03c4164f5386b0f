import type { CheckTexts } from "../../core/rule-set.ts";
import { signed, t, translated } from "../../core/text.ts";
import { levelOf, marginOf } from "../../rules/check.ts";
import { succeeds } from "../../rules/levels.ts";
import { toRoman } from "../../rules/numerals.ts";
import { earnedEffects, type Benefit } from "../../rules/proficiencies/benefits.ts";
import { taskOf, type ProficiencyCheck } from "../../rules/proficiencies/check.ts";
import { attemptPenalty } from "../../rules/proficiencies/proficiencies.ts";

/** In its own words, or where it has none, by what it does. */
export function benefitText({ does, amount = 0, text, times = 1 }: Benefit & { times?: number }): string {
  if (!text) return does ? t(`Benefit.says.${does}`, { amount: amount * times }) : "";
  const words = translated("text", text);
  return times > 1 ? `${times} × ${words}` : words;
}

export const TEXTS: CheckTexts<ProficiencyCheck> = {
  die: String,
  value: signed,
  level: (level) => t(`Outcome.${level}`),
  unrolled: () => t("Card.noNeed"),
  tags: ({ stance }) => (stance ? [t(`Stance.${stance}`)] : []),
  target({ check, die }) {
    const { modifier, target } = taskOf(check);
    const values = { modifier: signed(modifier), total: (die ?? 0) + modifier, target };
    return t(die === null ? "Card.spared" : "Card.total", values);
  },
  margin(result) {
    const margin = marginOf(result);
    return margin === undefined ? "" : t("Card.margin", { margin: signed(margin) });
  },
  /** Its margin effects, or its consequence of failure. */
  effects(result) {
    const { consequence, marginEffects } = result.check;
    if (!succeeds(levelOf(result))) return consequence ? [translated("text", consequence)] : [];
    return earnedEffects(marginEffects, marginOf(result) ?? 0).flatMap((earned) => benefitText(earned) || []);
  },
  retry: ({ attempt }) => signed(attemptPenalty(attempt)),
  terms(situation, check) {
    const target = check?.target ?? situation.target;
    const level = check?.requires ? toRoman(check.requires) : situation.requires;
    return [...(target ? [t("Request.target", { target })] : []), ...(level ? [t("Request.requires", { level })] : [])];
  },
};
