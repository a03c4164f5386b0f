import { skillsOf } from "../percentile/index.ts";

/** Building replaces training, so it is offered only until there is some to lose. */
export function canBuild(actor: Actor): boolean {
  const { draft, culture, abilities } = actor.system;
  return !!draft || (!culture && skillsOf(actor).filter(({ training }) => !training).length === abilities.length);
}
