/** `game.knack`. A call that is refused tells the user why, and resolves to `null`. */

import { actorAt, nameOf } from "../foundry/documents.ts";
import { attempt, Refusal } from "../foundry/refusal.ts";
import type { Ability } from "../data/abilities.ts";
import { isKnackActor } from "../data/actor.ts";
import { requireTerms, type Situation } from "../data/checks.ts";
import { modelsOf } from "../data/items.ts";
import { findAbility } from "../data/lookup.ts";
import { contest, requireAnswer, type Entry } from "../chat/contest.ts";
import { request } from "../chat/request.ts";
import { modeFrom } from "../chat/roll.ts";
import { requireRoom } from "../chat/seats.ts";
import { castingOf } from "../chat/spells.ts";
import * as rules from "../rules/index.ts";
import { keyOf } from "../rules/names.ts";
import { usualActors } from "./request-dialog.ts";
import { start } from "./roll-dialog.ts";

/** An actor, a token, or the UUID of an actor. */
type Who = Actor | { actor: Actor | null } | string | null | undefined;

type RollOptions = Situation & { dialog?: boolean; mode?: string };

function actorFrom(who: Who): Actor {
  const actor = typeof who === "string" ? actorAt(who) : who && !(who instanceof Actor) ? who.actor : who;
  if (!isKnackActor(actor)) throw new Refusal("NoActor");
  return actor;
}

type Seat = Situation & { actor: Who; ability?: string; team?: number };

async function entriesFrom(seats: Seat[]): Promise<Entry[]> {
  requireRoom(seats.length);
  const entries = [];
  let leading: Ability | undefined;
  for (const { actor: who, ability: name, team, ...situation } of seats) {
    const actor = actorFrom(who);
    const ability = !name && leading ? requireAnswer(actor, leading) : await findAbility(actor, name ?? "");
    requireTerms(ability, situation);
    entries.push({
      actor,
      ability,
      team,
      situation: { stance: leading ? ("defence" as const) : undefined, ...situation },
    });
    leading ??= ability;
  }
  return entries;
}

export const API = {
  rules,

  roll: (who: Who, ability = "", { dialog, mode, ...situation }: RollOptions = {}) =>
    attempt(async () => {
      const actor = actorFrom(who);
      return start(
        { actor, situation, mode: modeFrom(mode), ability: await findAbility(actor, String(ability)) },
        dialog,
      );
    }),

  cast: (who: Who, name = "", { dialog, mode, ...situation }: RollOptions = {}) =>
    attempt(async () => {
      const actor = actorFrom(who);
      const spell = modelsOf("spell", actor.items).find(({ reference, label }) =>
        [reference, label].map(keyOf).includes(keyOf(name)),
      );
      if (!spell) throw new Refusal("Lacks", { name: nameOf(actor), ability: name });
      return start({ ...(await castingOf(actor, spell)), situation, mode: modeFrom(mode) }, dialog);
    }),

  request: ({
    actors,
    ability = "",
    mode,
    secret,
    ...situation
  }: RollOptions & { actors?: Iterable<Who>; ability?: string; secret?: boolean } = {}) =>
    attempt(() =>
      request({ actors: actors ? [...actors].map(actorFrom) : usualActors(), ability, situation, mode, secret }),
    ),

  contest: ({ kind, seats = [], mode, ...shared }: Situation & { kind?: string; seats?: Seat[]; mode?: string } = {}) =>
    attempt(async () =>
      contest({ kind, mode, entries: await entriesFrom(seats.map((seat) => ({ ...shared, ...seat }))) }),
    ),
};
