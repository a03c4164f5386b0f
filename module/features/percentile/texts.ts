import type { CheckTexts } from "../../core/rule-set.ts";
import { percentage, t } from "../../core/text.ts";
import { gradeCheck, type PercentileCheck } from "../../rules/percentile/check.ts";
import { isGrade } from "../../rules/percentile/grades.ts";

/** A d100 as its two dice show it. */
export function digits(number: number): string {
  return String(number % 100).padStart(2, "0");
}

export const TEXTS: CheckTexts<PercentileCheck> = {
  die: digits,
  value: percentage,
  level: (level) => t(`Level.${level}`),
  unrolled: () => t("Level.success"),
  tags(check) {
    const { grade } = gradeCheck(check);
    return grade === "standard" ? [] : [t(`Grade.${grade}`)];
  },
  target: ({ check, die }) =>
    die === null ? "" : t("Card.under", { value: percentage(gradeCheck(check).value ?? 0) }),
  retry: (check) => t(`Grade.${gradeCheck(check).grade}`),
  terms: ({ grade }) => (isGrade(grade) ? [t(`Grade.${grade}`)] : []),
};
