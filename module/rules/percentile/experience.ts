import { D100 } from "../levels.ts";
import type { Entry } from "../log.ts";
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

export interface Growth {
  /** Experience Rolls in hand. */
  rolls: number;
  /** Points of advancement in hand. */
  points: number;
  /** The number of the latest award. */
  award: number;
  /** What each ability has gained. */
  gains: Map<string, number>;
  /** What each entry has given, by its key. */
  lessons: Map<string, number>;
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
    points: sum(entries.map(({ points }) => points)),
    award: awards.at(-1) ?? 0,
    gains: new Map(),
    lessons: new Map(),
    improved: new Set(),
    fumbled: new Set(),
    rewarded: new Set(),
  };

  const paid = new Set<string>();
  for (const { key, kind, award, ability, gain } of entries) {
    if (kind === "improve" && award >= growth.award) growth.improved.add(ability);
    if (kind === "fumble") {
      // The next award pays for a fumble, once however often the skill was fumbled.
      const paidAt = awards.find((later) => later > award);
      if (paidAt === undefined) growth.fumbled.add(ability);
      if (paidAt === growth.award) growth.rewarded.add(ability);
      if (paidAt === undefined || paid.has(`${paidAt} ${ability}`)) continue;
      paid.add(`${paidAt} ${ability}`);
    }
    growth.lessons.set(key, gain);
    growth.gains.set(ability, (growth.gains.get(ability) ?? 0) + gain);
  }
  return growth;
}

/**
 * The reversal whose old name a passion gets back when one is undone. There is none while a later one stands. Earlier
 * ones that were undone under this one have waited for it, and so the name goes back past them.
 */
export function reversalToRestore<E extends Entry>(log: readonly E[], undoing: E): E | undefined {
  const at = log.indexOf(undoing);
  const isOwn = ({ kind, ability }: Entry) => kind === "reverse" && ability === undoing.ability;
  if (log.slice(at + 1).some((entry) => isOwn(entry) && !entry.undone)) return undefined;
  let restored = undoing;
  for (const earlier of log.slice(0, at).filter(isOwn).reverse()) {
    const since = log.slice(log.indexOf(restored));
    if (!earlier.undone) break;
    if (since.some(({ kind, ability }) => kind === "undo" && ability === earlier.key)) restored = earlier;
  }
  return restored;
}
