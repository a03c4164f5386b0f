/** Making the seats of a card. */

import type { Audience, Mode } from "../../foundry/versions.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Ability, Sought } from "../abilities/ability.ts";
import { abilitiesIn, abilityFor, isUsable } from "../abilities/lookup.ts";
import { Refusal, unlessRefused } from "../refusal.ts";
import { checkFor, modeFrom } from "../rolls/path.ts";
import { choicesIn, subjectOf } from "../rolls/subject.ts";
import type { Situation } from "../rule-set.ts";
import { mayKnow } from "../secrecy.ts";
import { phrase } from "../text.ts";
import type { Seat } from "./seats-model.ts";

export function requireRoom(count: number): void {
  if (count > LIMITS.seats) throw new Refusal("TooManySeats", { max: LIMITS.seats });
}

export const EMPTY_SEAT = { wanted: "", team: 0, unable: "", adopted: "", check: null, die: null };

export function seatFor(actor: Actor, ability: Ability, situation: Situation = {}): Seat {
  const build = () => checkFor(actor, ability, situation);
  // A refusal could name one of the actor's effects, so it waits for an owner's click on Roll.
  const check = mayKnow(actor) ? build() : (unlessRefused(build) ?? null);
  const unable = isUsable(ability) ? ((check && ability.ruleSet.checks.obstacle(check)) ?? "") : "lacks";
  return { ...EMPTY_SEAT, ...choicesIn({ actor, ability, situation }), unable, check };
}

/** A seat that is asked for something by name. It reads the same to others whether or not the actor has it. */
export function seatAskedFor(actor: Actor, sought: Sought, situation: Situation = {}): Seat {
  const ability = abilityFor(actor, sought);
  const subject = subjectOf(actor, ability ?? { ...sought, id: "", isCommon: true });
  const seat = ability
    ? seatFor(actor, ability, situation)
    : { ...EMPTY_SEAT, situation, carried: null, unable: "lacks" };
  const { wanted, ruleSet, name, kind, definition = null } = sought;
  // Only one who knows an NPC can give its abilities away by naming them.
  const isCommon = abilitiesIn(actor, ruleSet).some((own) => own.isCommon && own.id === wanted);
  const guise = subject.npc && mayKnow(actor) && !isCommon ? phrase(`Guise.${kind}`) : name;
  return { ...seat, subject: { ...subject, guise }, wanted, untrained: definition };
}

/** An answer that only its author could see would settle nothing, so "self" is shared with the GM. */
export function groupMode(mode: string | undefined): Mode {
  const known = modeFrom(mode);
  return known === "self" ? "gm" : known;
}

/** A private card goes to the GMs, and to everyone who has to answer it. */
export function cardAudience(mode: Mode, seats: readonly Pick<Seat, "subject">[]): Audience {
  const owners = new Set([game.user.id, ...seats.flatMap(({ subject }) => subject.owners)]);
  return { whisper: mode === "public" ? [] : [...owners], blind: false };
}
