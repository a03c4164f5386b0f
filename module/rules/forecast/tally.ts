/** What many fights come to, and how far that can be trusted. */

import { isAtLeast, type Wound } from "../combat/figures.ts";
import { sum } from "../steps.ts";

/** How one fighter came out of a fight. */
export interface Fate {
  troop: number;
  /** The worst that a blow of this fight left. */
  wound: Wound;
  isDown: boolean;
  isDead: boolean;
}

export interface Ending {
  /** Nothing where both sides fell, or neither did. */
  winner: number | undefined;
  rounds: number;
  fates: readonly Fate[];
}

/** A chance as it was counted. 19 times in 20, the true one is between `low` and `high`. */
export interface Estimate {
  chance: number;
  low: number;
  high: number;
}

export const RISKS = ["serious", "major", "down", "dead"] as const;
export type Risk = (typeof RISKS)[number];

export interface Forecast {
  fights: number;
  /** For each side. */
  wins: Estimate[];
  undecided: Estimate;
  rounds: {
    /** Of lasting one round, two rounds and so on. */
    chances: Estimate[];
    median: number;
    /** Eight fights in ten last from `low` rounds to `high`. */
    low: number;
    high: number;
  };
  /** For each troop, what one of its members risks. */
  risks: Record<Risk, Estimate>[];
}

/** Standard deviations, for 95% confidence. */
const Z = 1.96;

/** Wilson's interval, which leaves room for what has never or always happened. */
export function estimate(chance: number, fights: number): Estimate {
  const doubt = Z ** 2 / fights;
  const centre = (chance + doubt / 2) / (1 + doubt);
  const margin = Math.sqrt(doubt * chance * (1 - chance) + doubt ** 2 / 4) / (1 + doubt);
  return { chance, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

export class Tally {
  fights = 0;
  private readonly wins = [0, 0];
  /** How many fights lasted one round, two rounds and so on. */
  private readonly lengths: number[] = [];
  private readonly troops: Record<Risk | "fates", number>[] = [];

  add({ winner, rounds, fates }: Ending): void {
    this.fights++;
    if (winner !== undefined) this.wins[winner] = (this.wins[winner] ?? 0) + 1;
    this.lengths[rounds - 1] = (this.lengths[rounds - 1] ?? 0) + 1;
    for (const { troop, wound, isDown, isDead } of fates) {
      const counts = (this.troops[troop] ??= { fates: 0, serious: 0, major: 0, down: 0, dead: 0 });
      counts.fates++;
      if (isAtLeast(wound, "serious")) counts.serious++;
      if (wound === "major") counts.major++;
      if (isDown) counts.down++;
      if (isDead) counts.dead++;
    }
  }

  /** The members of a troop share their fights, so their number does not narrow a margin. */
  private estimate(count: number, of = this.fights): Estimate {
    return estimate(count / of, this.fights);
  }

  /** The round by which a share of the fights are over. */
  private roundBy(share: number): number {
    let over = 0;
    return 1 + this.lengths.findIndex((count = 0) => (over += count) >= share * this.fights);
  }

  get forecast(): Forecast {
    return {
      fights: this.fights,
      wins: this.wins.map((count) => this.estimate(count)),
      undecided: this.estimate(this.fights - sum(this.wins)),
      rounds: {
        chances: Array.from(this.lengths, (count = 0) => this.estimate(count)),
        median: this.roundBy(0.5),
        low: this.roundBy(0.1),
        high: this.roundBy(0.9),
      },
      risks: this.troops.map(({ fates, serious, major, down, dead }) => ({
        serious: this.estimate(serious, fates),
        major: this.estimate(major, fates),
        down: this.estimate(down, fates),
        dead: this.estimate(dead, fates),
      })),
    };
  }
}
