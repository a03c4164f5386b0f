/** The working and the odds as text, for dialogs and cards alike. */

import { LEVELS } from "../../rules/levels.ts";
import { toRoman } from "../../rules/numerals.ts";
import type { Step } from "../../rules/steps.ts";
import { rulesOf } from "../features.ts";
import type { Check } from "../rule-set.ts";
import { percent, say, signed, t } from "../text.ts";

/** `55%` to roll under, or `+8` to add. */
export function valueText(check: Check, value = rulesOf(check).checks.value(check)): string {
  return value === null ? "–" : rulesOf(check).texts.value(value);
}

function stepText(check: Check, { rule, source = "", from = 0, amount = 0, value, grade }: Step): string {
  if (value === null && grade) return t(`Grade.${grade}`);
  return t(`Step.${rule}`, {
    source: say(source),
    from,
    roman: toRoman(rule === "level" ? amount : from),
    size: Math.abs(amount),
    amount: signed(amount),
    value: rule === "critical" ? rulesOf(check).texts.die(value ?? 0) : (value ?? 0),
    grade: grade ? t(`Grade.${grade}`) : "",
  });
}

/** In a contest, `value` is what the contest leaves of the check's own. */
export function workingOf(check: Check, value?: number | null): string[] {
  return rulesOf(check)
    .checks.steps(check, value)
    .map((step) => stepText(check, step));
}

/** What a roll must say on its face: a standing grade that it waived, or something that it named and could not find. */
export function remarksOn(check: Check): string[] {
  return rulesOf(check)
    .checks.steps(check)
    .filter(({ rule }) => ["waived", "missing", "unread"].includes(rule))
    .map((step) => stepText(check, step));
}

/** One part of a bar of odds. */
export interface Share {
  kind: string;
  /** By how many Special Effects its side leads. A smaller lead is drawn paler. */
  lead?: number;
  label: string;
  chance: number;
  text: string;
}

export function bar(shares: Omit<Share, "text">[]): Share[] {
  return shares.filter(({ chance }) => chance > 0).map((share) => ({ ...share, text: percent(share.chance) }));
}

export function successChance(check: Check): string {
  const { critical, success } = rulesOf(check).checks.odds(check);
  return percent(critical + success);
}

export function oddsBar(check: Check, value?: number | null): Share[] {
  const { checks, texts } = rulesOf(check);
  const odds = checks.odds(check, value);
  return bar(LEVELS.map((kind) => ({ kind, label: texts.level(kind), chance: odds[kind] })));
}
