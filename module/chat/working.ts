/** The working and the odds as text, for dialogs and cards alike. */

import { percent, signed, t } from "../foundry/text.ts";
import { oddsOf, stepsOf, valueOf, type Check } from "../rules/check.ts";
import { contestOdds, entrantValues, type Entrant } from "../rules/contests/contest.ts";
import { chancesOf, D100, levelOfSuccess, LEVELS, type Level } from "../rules/levels.ts";
import { toRoman } from "../rules/numerals.ts";
import { differentialOdds } from "../rules/contests/opposed.ts";
import type { ContestOptions } from "../rules/contests/ranking.ts";
import type { Step } from "../rules/steps.ts";

/** A d100 as its two dice show it. */
export function digits(number: number): string {
  return String(number % 100).padStart(2, "0");
}

export function dieText({ rules }: Check, die: number): string {
  return rules === "percentile" ? digits(die) : String(die);
}

/** `55%` to roll under, or `+8` to add. */
export function valueText(check: Check, value = valueOf(check)): string {
  if (value === null) return "–";
  return check.rules === "percentile" ? `${value}%` : signed(value);
}

export function levelText({ rules }: Check, level: Level): string {
  return t(`${rules === "percentile" ? "Level" : "Outcome"}.${level}`);
}

function stepText({ rule, source = "", from = 0, amount = 0, value, grade }: Step): string {
  if (value === null && grade) return t(`Grade.${grade}`);
  const shown = rule === "critical" ? digits(value ?? 0) : (value ?? 0);
  const roman = toRoman(rule === "level" ? amount : from);
  return t(`Step.${rule}`, {
    source,
    from,
    roman,
    size: Math.abs(amount),
    amount: signed(amount),
    value: shown,
    grade: grade ? t(`Grade.${grade}`) : "",
  });
}

export function workingOf(check: Check, reduced?: number | null): string[] {
  return stepsOf(check, reduced).map(stepText);
}

/** What a roll must say on its face: a standing grade that it waived, or something that it named and could not find. */
export function remarksOn(check: Check): string[] {
  return stepsOf(check)
    .filter(({ rule }) => ["waived", "missing", "unread"].includes(rule))
    .map(stepText);
}

/** One part of a bar of odds. */
export interface Share {
  kind: string;
  label: string;
  chance: number;
  text: string;
}

function bar(shares: Omit<Share, "text">[]): Share[] {
  return shares.filter(({ chance }) => chance > 0).map((share) => ({ ...share, text: percent(share.chance) }));
}

export function successChance(check: Check): string {
  const { critical, success } = oddsOf(check);
  return percent(critical + success);
}

/** In a contest, `reduced` is the value after the reduction over 100%. */
export function oddsBar(check: Check, reduced?: number): Share[] {
  const odds = reduced === undefined ? oddsOf(check) : chancesOf(D100.map((die) => levelOfSuccess(die, reduced)));
  return bar(LEVELS.map((kind) => ({ kind, label: levelText(check, kind), chance: odds[kind] })));
}

/** `sides` names each team, or each seat where there are none. */
export function contestBar(
  kind: string,
  entrants: readonly Entrant[],
  sides: string[],
  options: ContestOptions,
): Share[] {
  if (kind === "differential") {
    const leads = differentialOdds(entrantValues(entrants), { ...options, dice: entrants.map(({ die }) => die) });
    return bar(
      leads.map(({ lead, chance }) => {
        const [side, count] = [Number(lead < 0), Math.abs(lead)];
        const label = lead ? t("Odds.effects", { name: sides[side] ?? "", count }) : t("Odds.even");
        return { kind: lead ? `side-${side} lead-${count}` : "neutral", label, chance };
      }),
    );
  }
  const { wins, draw, allFail } = contestOdds(entrants, options);
  return bar([
    ...wins.map((chance, side) => ({
      kind: `side-${side % 4}`,
      label: t("Odds.wins", { name: sides[side] ?? "" }),
      chance,
    })),
    { kind: "draw", label: t("Odds.draw"), chance: draw },
    { kind: "neutral", label: t("Odds.allFail"), chance: allFail },
  ]);
}
