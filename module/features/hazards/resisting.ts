/** What a hazard's victims roll against it: a skill, a saving throw, or nothing. */

import { best } from "../../core/abilities/ability.ts";
import { requireAbility } from "../../core/abilities/lookup.ts";
import { inPlay } from "../../core/features.ts";
import { Refusal } from "../../core/refusal.ts";
import { anonymous } from "../../core/rolls/subject.ts";
import { requireTerms, termsFor, termsIn } from "../../core/rolls/terms.ts";
import type { RuleSet, Situation } from "../../core/rule-set.ts";
import { EMPTY_SEAT, seatFor } from "../../core/seats/seating.ts";
import type { Seat } from "../../core/seats/seats-model.ts";
import { nameOf } from "../../core/secrecy.ts";
import { isHealth } from "../../rules/combat/body.ts";
import { isResisted, needsResisting, type Hazard, type Way } from "../../rules/recovery/hazard.ts";
import { locationsOf } from "../body/index.ts";
import { PERCENTILE, skillsAmong } from "../percentile/index.ts";
import { PROFICIENCIES, requireSave } from "../proficiencies/index.ts";

export const RULES_OF: Record<Way, RuleSet> = { save: PROFICIENCIES, skill: PERCENTILE };

/** Where the world has both rule sets, a saving throw is for whatever comes of a proficiency or falls on Health. */
export function wayFor(hazard: Hazard, actors: readonly Actor[], terms: Situation, isOfProficiency = false): Way {
  if (!inPlay(PERCENTILE)) return "save";
  if (!inPlay(PROFICIENCIES)) return "skill";
  const isAsked = termsIn(terms).some((term) => PROFICIENCIES.checks.terms.includes(term));
  const lacksSkill = needsResisting(hazard) && !hazard.resist.length;
  const isFitting = isOfProficiency || lacksSkill || actors.every((actor) => isHealth(locationsOf(actor)));
  return isAsked || (hazard.save.attribute && isFitting) ? "save" : "skill";
}

function unaskedSeat(actor: Actor): Seat {
  return { ...EMPTY_SEAT, subject: anonymous(actor), situation: null, untrained: null, carried: null };
}

/** A roll to resist is never tried again, which is what carrying something says. */
function resistingSeat(actor: Actor, { resist }: Hazard, terms: Situation): Seat {
  const skill = best(skillsAmong(actor, resist));
  if (!skill) throw new Refusal("CannotResist", { name: nameOf(actor) });
  const carried = { kind: "resisting", name: skill.name, resist: "" };
  requireTerms(skill, terms);
  return { ...seatFor(actor, skill, termsFor(PERCENTILE, terms)), carried };
}

function savingSeat(actor: Actor, { save }: Hazard, terms: Situation): Seat {
  const sought = requireSave(save.attribute);
  requireTerms(sought, terms);
  const situation = { target: save.target, ...termsFor(PROFICIENCIES, terms) };
  return seatFor(actor, requireAbility(actor, sought), situation);
}

export function seatOf(actor: Actor, hazard: Hazard, terms: Situation): Seat {
  if (!isResisted(hazard)) return unaskedSeat(actor);
  return hazard.save.attribute ? savingSeat(actor, hazard, terms) : resistingSeat(actor, hazard, terms);
}
