/** What a fighter rolls at, with some conditions and some fatigue. */

import type { Location } from "../combat/body.ts";
import type { Role } from "../combat/circumstances.ts";
import type { Ailing, Condition } from "../combat/conditions.ts";
import type { Rated } from "../combat/landing/deal.ts";
import type { StandingGrade } from "../percentile/check.ts";
import type { Profile, Prowess } from "./line-up.ts";
import { Memo } from "./memo.ts";
import { pointsIn, skillIn, valueIn, type Strained, type Way } from "./plight.ts";

export class Strain implements Strained {
  readonly profile: Profile;
  readonly body: readonly Location[];
  readonly conditions: readonly Condition[];
  readonly fatigue: number;
  /** The Action Points in a round. */
  readonly points: number;
  /** By the number of a set of parries, and then of a threat. */
  readonly ways: Way[][][] = [];
  private readonly values = new Memo<number | null>();
  private readonly skills = new Memo<Rated | null>();

  constructor(profile: Profile, { body, conditions }: Ailing, fatigue: number) {
    this.profile = profile;
    this.body = body;
    this.conditions = conditions;
    this.fatigue = fatigue;
    this.points = pointsIn(this);
  }

  /** Each prowess is used in one role only. */
  value(prowess: Prowess, role: Role, more?: StandingGrade): number | null {
    const known = more ? this.values.at(prowess).at(more) : this.values.at(prowess);
    if (known.value === undefined) known.value = valueIn(this, prowess, role, more);
    return known.value;
  }

  skill(key: string, harder: number): Rated | undefined {
    const known = harder ? this.skills.at(key).at(harder) : this.skills.at(key);
    if (known.value === undefined) known.value = skillIn(this, key, harder) ?? null;
    return known.value ?? undefined;
  }
}
