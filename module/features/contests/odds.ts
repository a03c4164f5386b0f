import { bar, type Share } from "../../core/rolls/working.ts";
import type { Entrant, RuleSet } from "../../core/rule-set.ts";
import { namesOf } from "../../core/seats/seat-rows.ts";
import type { Seat } from "../../core/seats/seats-model.ts";
import { abilityName, nameOn } from "../../core/secrecy.ts";
import { t } from "../../core/text.ts";
import type { ContestKind } from "../../rules/contests/contest.ts";
import { differentialOdds } from "../../rules/contests/opposed.ts";
import type { ContestOptions } from "../../rules/contests/ranking.ts";

/** The names of each side. Where one character is on two sides, the abilities tell them apart. */
export function sidesOf(seats: readonly Seat[]): string[] {
  const teams = [...Map.groupBy(seats, ({ team }) => team).values()];
  const plain = teams.map(namesOf);
  const byName = Map.groupBy(seats, ({ subject }) => nameOn(subject));
  return teams.map(([first], side) => {
    const name = plain[side] ?? "";
    if (!first || plain.indexOf(name) === plain.lastIndexOf(name)) return name;
    const label = abilityName(first.subject);
    const differs = byName.get(name)?.some(({ subject }) => abilityName(subject) !== label);
    return `${name} (${differs ? label : side + 1})`;
  });
}

export interface Terms {
  rules: RuleSet;
  kind: ContestKind;
  options: ContestOptions;
  seats: readonly Seat[];
}

export function contestBar({ rules, kind, options, seats }: Terms, entrants: readonly Entrant[]): Share[] {
  const sides = sidesOf(seats);
  if (kind === "differential") {
    const values = rules.contests.values(entrants.map(({ check }) => check));
    return bar(
      differentialOdds(values, { ...options, dice: entrants.map(({ die }) => die) }).map(({ lead, chance }) => {
        const [side, count] = [Number(lead < 0), Math.abs(lead)];
        const label = lead ? t("Odds.effects", { name: sides[side] ?? "", count }) : t("Odds.even");
        return { kind: lead ? `side-${side}` : "neutral", lead: count, label, chance };
      }),
    );
  }
  const { wins, draw, allFail } = rules.contests.odds(entrants, options);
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
