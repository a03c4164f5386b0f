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

export class Ailment implements Ailing {
  readonly body: readonly Location[];
  readonly conditions: readonly Condition[];
  /** The numbers of its conditions, and by such a number the ailment that has that condition too. */
  readonly marks: readonly number[];
  readonly worsened: Ailment[] = [];
  readonly canAct: boolean;
  readonly canDefend: boolean;
  readonly isOffGuard: boolean;
  readonly isSheltered: boolean;
  readonly isProne: boolean;
  readonly gradeToShoot: StandingGrade | undefined;
  /** Ailments with the same number leave the same use of weapons, or look the same to whoever picks Special Effects. */
  readonly hindrance: number;
  readonly look: number;
  readonly #dossier: Dossier;
  readonly #strains: Strain[];

  constructor(dossier: Dossier, conditions: readonly Condition[], marks: readonly number[]) {
    const { profile, hindrances, limbs, looks, liftable, strains } = dossier;
    this.#dossier = dossier;
    this.body = profile.body;
    this.conditions = conditions;
    this.marks = marks;
    this.canAct = !barTo(this, "act");
    this.canDefend = !barTo(this, "defend");
    this.isOffGuard = !!(having(this, "surprised") ?? having(this, "befuddled"));
    this.isSheltered = !!(having(this, "warding") ?? having(this, "covered"));
    this.isProne = !!having(this, "prone");
    this.gradeToShoot = gradeOfShotAt(this);
    this.hindrance = hindrances.of(hindranceKey(this, limbs));
    this.look = looks.of(liftable.filter((lifted) => conditions.some(({ id }) => id === lifted)).join());
    this.#strains = strains.at(strainKey(this, profile)).value ??= [];
  }

  strainAt(fatigue: number): Strain {
    return (this.#strains[fatigue] ??= new Strain(this.#dossier.profile, this, fatigue));
  }
}
