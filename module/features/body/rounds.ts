/** What an actor's keeper writes as a round or a fight ends. */

import { update } from "../../core/documents/writes.ts";
import { entryChange } from "../../core/ledger/ledger.ts";
import { having } from "../../rules/combat/conditions.ts";
import { changedBody, type BodyChange } from "../../rules/combat/injuries.ts";
import { bleeds, comingDown, regenerating, regenerationIn, tiring } from "../../rules/combat/strain.ts";
import { isFatigueInPlay } from "../fatigue/index.ts";
import { ailingOf, isCounting } from "./ailments.ts";
import { nowFor, placeOf } from "./clock.ts";
import { injuriesOf, traitsOf } from "./locations.ts";
import { adoptFatigue, enteredTiredness } from "./tiredness.ts";

/** Unlike a change by hand, this leaves the count of rounds as it is. */
function enter(actor: Actor, ...body: BodyChange[]): Promise<void> {
  return update(actor, entryChange(actor, { price: { body } }));
}

/** Each round is counted once, however often the GM steps back and on again, and however late its keeper comes. */
export async function countRounds(actor: Actor): Promise<void> {
  const place = placeOf(actor);
  if (!place || !isCounting(actor)) return;
  const { combat, round } = place;
  const injuries = injuriesOf(actor);
  const rounds = round - (injuries.counted?.combat === combat ? injuries.counted.round : round - 1);
  if (rounds < 1) return;

  const [ailing, traits] = [ailingOf(actor), traitsOf(actor)];
  const body: BodyChange[] = [{ count: { combat, round } }, ...regenerating(ailing, rounds * regenerationIn(traits))];
  if (bleeds(ailing, traits) && isFatigueInPlay()) {
    await adoptFatigue(actor);
    // Nothing tells since when a stored effect has bled.
    body.push(...tiring("blood", having(injuries, "bleeding") ? rounds : 1));
  }
  await enter(actor, ...body);
}

/** Writes that conditions have ended, where some have. */
async function lapse(actor: Actor, isFightOver = false): Promise<void> {
  const change: BodyChange = { lapse: nowFor(actor), isFightOver };
  const before = injuriesOf(actor);
  if (changedBody(before, change).conditions.length < before.conditions.length) await enter(actor, change);
}

export async function endFight(actor: Actor): Promise<void> {
  if (!placeOf(actor)) await lapse(actor, true);
}

/** However a frenzy ends, it leaves the living at least Exhausted. */
export async function comeDown(actor: Actor): Promise<void> {
  if (having(injuriesOf(actor), "frenzied")) await lapse(actor);
  if (!injuriesOf(actor).isWornOut) return;
  await adoptFatigue(actor);
  await enter(actor, ...comingDown(ailingOf(actor), enteredTiredness(actor)), { isWornOut: false });
}
