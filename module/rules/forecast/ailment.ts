/** One set of a fighter's conditions, and what the rules make of it. */

import type { Location } from "../combat/body.ts";
import { barTo, having, isAtLocation, type Ailing, type Condition } from "../combat/conditions.ts";
import { gradeOfShotAt } from "../combat/grades.ts";
import type { StandingGrade } from "../percentile/check.ts";
import type { Dossier } from "./dossier.ts";
import { strainKey } from "./plight.ts";
import { Strain } from "./strain.ts";
import { hindranceKey } from "./tactics.ts";

/** What tells a condition from another with its id, for the rules that an ailment answers for. */
export function markOf(condition: Condition): string | undefined {
  return isAtLocation(condition) ? condition.at?.[0] : (condition.grade ?? condition.item);
}

/** Conditions are taken in one at a time, and nobody is ever seen at many of the steps on the way. */
export interface Step {
  conditions: readonly Condition[];
  /** A bit for the number of each of them. */
  marks: bigint;
  /** By such a number, the step that has that condition too. */
  next: Step[];
  ailment: Ailment | undefined;
}

export class Ailment implements Ailing {
  readonly body: readonly Location[];
  readonly conditions: readonly Condition[];
  readonly canAct: boolean;
  readonly canDefend: boolean;
  readonly isOffGuard: boolean;
  readonly isSheltered: boolean;
  readonly isProne: boolean;
  readonly gradeToShoot: StandingGrade | undefined;
  /** Ailments with the same number leave the same use of weapons, or look the same to whoever picks Special Effects. */
  readonly hindrance: number;
  readonly look: number;
  private readonly dossier: Dossier;
  private readonly strains: Strain[];

  constructor(dossier: Dossier, conditions: readonly Condition[]) {
    const { profile, hindrances, limbs, looks, liftable, strains } = dossier;
    this.dossier = dossier;
    this.body = profile.body;
    this.conditions = conditions;
    this.canAct = !barTo(this, "act");
    this.canDefend = !barTo(this, "defend");
    this.isOffGuard = !!(having(this, "surprised") ?? having(this, "befuddled"));
    this.isSheltered = !!(having(this, "warding") ?? having(this, "covered"));
    this.isProne = !!having(this, "prone");
    this.gradeToShoot = gradeOfShotAt(this);
    this.hindrance = hindrances.of(hindranceKey(this, limbs));
    this.look = looks.of(liftable.filter((lifted) => conditions.some(({ id }) => id === lifted)).join());
    this.strains = strains.at(strainKey(this, profile)).value ??= [];
  }

  strainAt(fatigue: number): Strain {
    return (this.strains[fatigue] ??= new Strain(this.dossier.profile, this, fatigue));
  }
}
