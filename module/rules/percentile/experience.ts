import { D100 } from "../levels.ts";
import { sum } from "../steps.ts";

/** A new professional skill or spell costs three Experience Rolls. */
export const STUDY_COST = 3;

/** A passion deepens or wanes by 1d10 and this much more. */
export const PASSION_SHIFTS = { weak: 0, moderate: 5, strong: 10 };

function earnsLargerGain(d100: number, int: number, rating: number): boolean {
  return d100 + int >= rating;
}

/** If d100 + INT is at least the rating, without effects, the gain is 1d4+1. Otherwise it is 1. */
export function experienceGain({
  d100,
  d4,
  int,
  rating,
}: {
  d100: number;
  d4: number;
  int: number;
  rating: number;
}): number {
  return earnsLargerGain(d100, int, rating) ? d4 + 1 : 1;
}

export function largerGainChance(int: number, rating: number): number {
  return D100.filter((die) => earnsLargerGain(die, int, rating)).length / D100.length;
}

export const ENTRY_KINDS = ["award", "improve", "fumble", "study", "shift", "reverse"] as const;

/** One line of a character's log. Ratings and Experience Rolls are derived from these, so undoing is one flag. */
export interface Entry {
  kind: (typeof ENTRY_KINDS)[number];
  /** The number of the latest award when this happened; for an award, its own. */
  award: number;
  /** The id of the ability that it concerns. */
  ability: string;
  gain: number;
  /** Experience Rolls won, or spent if negative. */
  rolls: number;
  undone: boolean;
}

export interface Growth {
  /** Experience Rolls in hand. */
  rolls: number;
  /** The number of the latest award. */
  award: number;
  /** What each ability has gained. */
  gains: Map<string, number>;
  /** Abilities that have had their one roll for the latest award. */
  improved: Set<string>;
  /** Abilities fumbled since the latest award, which gain 1 at the next. */
  fumbled: Set<string>;
  /** Abilities that gained 1 for a fumble at the latest award. */
  rewarded: Set<string>;
}

export function growthOf(log: readonly Entry[]): Growth {
  const entries = log.filter(({ undone }) => !undone);
  const awards = entries
    .filter(({ kind }) => kind === "award")
    .map(({ award }) => award)
    .sort((a, b) => a - b);
  const growth: Growth = {
    rolls: sum(entries.map(({ rolls }) => rolls)),
    award: awards.at(-1) ?? 0,
    gains: new Map(),
    improved: new Set(),
    fumbled: new Set(),
    rewarded: new Set(),
  };

  const lessons = new Set<string>();
  for (const { kind, award, ability, gain } of entries) {
    if (kind === "improve" && award >= growth.award) growth.improved.add(ability);
    if (kind === "fumble") {
      // The next award pays for a fumble, once however often the skill was fumbled.
      const paidAt = awards.find((later) => later > award);
      if (paidAt === undefined) growth.fumbled.add(ability);
      if (paidAt === growth.award) growth.rewarded.add(ability);
      if (paidAt === undefined || lessons.has(`${paidAt} ${ability}`)) continue;
      lessons.add(`${paidAt} ${ability}`);
    }
    growth.gains.set(ability, (growth.gains.get(ability) ?? 0) + gain);
  }
  return growth;
}
