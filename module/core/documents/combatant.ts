import { ruleSetsInPlay } from "../features.ts";
import { isKnackActor } from "./actors.ts";

export class KnackCombatant extends Combatant {
  /** Everyone in a combat rolls alike: by the first of the rule sets that the world uses. */
  protected override _getInitiativeFormula(): string {
    const [rules] = ruleSetsInPlay();
    return rules?.initiative(isKnackActor(this.actor) ? this.actor : undefined) ?? super._getInitiativeFormula();
  }
}
