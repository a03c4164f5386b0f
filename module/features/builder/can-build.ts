import { modelsOf } from "../../core/documents/item-model.ts";
import { inPlay } from "../../core/features.ts";
import { POOLS } from "../../rules/building/draft.ts";
import { sum } from "../../rules/steps.ts";
import { PERCENTILE, skillsOf } from "../percentile/index.ts";
import { PROFICIENCIES, ProficiencyModel } from "../proficiencies/index.ts";

function hasSkills(actor: Actor): boolean {
  return !!actor.system.culture || sum(skillsOf(actor).map(({ training }) => Math.abs(training))) >= POOLS.culture;
}

/** Building is offered until a character has a culture, a whole pool's training or a proficiency, of the rules in play. */
export function canBuild(actor: Actor): boolean {
  const hasProficiencies = inPlay(PROFICIENCIES) && modelsOf(ProficiencyModel, actor.items).length > 0;
  return !!actor.system.draft || !(hasProficiencies || (inPlay(PERCENTILE) && hasSkills(actor)));
}
