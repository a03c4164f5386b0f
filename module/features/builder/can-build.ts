import { POOLS } from "../../rules/building/draft.ts";
import { sum } from "../../rules/steps.ts";
import { skillsOf } from "../percentile/index.ts";

/** Building is offered until a character has a culture, an ability that is no skill, or a whole pool's training. */
export function canBuild(actor: Actor): boolean {
  const { draft, culture, abilities } = actor.system;
  const skills = skillsOf(actor);
  const trained = sum(skills.map(({ training }) => Math.abs(training)));
  const hasOthers = abilities.filter(({ item }) => item).length > skills.filter(({ item }) => item).length;
  return !!draft || (!culture && !hasOthers && trained < POOLS.culture);
}
