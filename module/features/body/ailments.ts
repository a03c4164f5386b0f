/** An actor's conditions: which hold now, and switching one by hand. */

import { saved, update } from "../../core/documents/writes.ts";
import { entryChange } from "../../core/ledger/ledger.ts";
import { isHealth } from "../../rules/combat/body.ts";
import {
  CONDITION_IDS,
  conditionsNow,
  isCondition,
  type Ailing,
  type Condition,
} from "../../rules/combat/conditions.ts";
import { WOUNDS } from "../../rules/combat/figures.ts";
import { outgrown, type BodyChange } from "../../rules/combat/injuries.ts";
import { Refusal, requireGM } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { nowFor } from "./clock.ts";
import { injuriesOf, isUndead, locationsOf, locationsWith, traitsOf, type States } from "./locations.ts";

/** Conditions that a module, or an earlier world, has stored as effects. */
function storedEffects(actor: Actor, ids: readonly string[]): ActiveEffect[] {
  return [...actor.allApplicableEffects()].filter(
    ({ active, statuses }) => active && ids.some((id) => statuses.has(id)),
  );
}

/** With `states`, as they would stand if the ledger had come to those. */
export function ailingWith(actor: Actor, states?: States): Ailing {
  const body = states ? locationsWith(actor, states) : locationsOf(actor);
  const stored = storedEffects(actor, CONDITION_IDS).flatMap(({ statuses }) => [...statuses].filter(isCondition));
  const conditions = [
    ...injuriesOf(actor, states).conditions.filter(({ id }) => isCondition(id)),
    ...stored.map((id) => ({ id })),
  ];
  const now = conditions.some((condition) => "until" in condition || "from" in condition) ? nowFor(actor) : { time: 0 };
  return { body, conditions: conditionsNow({ body, conditions }, now, isUndead(actor)) };
}

export function ailingOf(actor: Actor): Ailing {
  return actor.system.derived(ailingWith);
}

/** Anyone can see how badly someone is hurt, if not by how many points. */
export function statusesOf(actor: Actor): string[] {
  const { body, conditions } = ailingOf(actor);
  const wounds = isHealth(body) ? [] : body.map(({ wound }) => wound);
  const worst = WOUNDS.findLast((level) => level !== "none" && wounds.includes(level));
  return [...(worst ? [`wound-${worst}`] : []), ...conditions.map(({ id }) => id)];
}

/** Whether rounds are being counted for an actor, to bleed or to regenerate. */
export function isCounting(actor: Actor, { body, conditions } = ailingOf(actor)): boolean {
  const regenerates = "regeneration" in traitsOf(actor) && body.some(({ wound }) => wound !== "none");
  const has = (wanted: string) => conditions.some(({ id }) => id === wanted);
  return !has("dead") && (regenerates || has("bleeding"));
}

/** Goes before any change to a body: it clears what has ended, and rounds count from now if they did not before. */
export function tidying(actor: Actor, ailing = ailingOf(actor)): BodyChange[] {
  const now = nowFor(actor);
  const { combat = "", round = 0 } = now.place ?? {};
  return [
    { lapse: now },
    ...outgrown(injuriesOf(actor), ailing.body),
    ...(isCounting(actor, ailing) ? [] : [{ count: { combat, round } }]),
  ];
}

/** Enters changes that are nobody's action, and so have no Undo. */
export function changeBody(actor: Actor, ...changes: BodyChange[]): Promise<void> {
  return update(actor, entryChange(actor, { price: { body: [...tidying(actor), ...changes] } }));
}

/** Moves conditions that are stored as effects into the ledger, where lifting them can be undone. */
export async function adopt(actor: Actor, ids: readonly string[]): Promise<void> {
  const effects = storedEffects(actor, ids).filter(({ parent, statuses }) => parent === actor && statuses.size === 1);
  if (!effects.length) return;
  await changeBody(
    actor,
    ...effects.flatMap(({ statuses }) => [...statuses].filter(isCondition)).map((id) => ({ impose: { id } })),
  );
  await saved(
    actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      effects.map(({ id }) => id ?? ""),
    ),
  );
}

/** Ends a condition by hand: everywhere, or `only` at one location or from one Item. */
export async function lift(actor: Actor, id: string, only: { at?: string; item?: string } = {}): Promise<void> {
  if (id === "dead") requireGM();
  const ofWounds = conditionsNow({ body: locationsOf(actor), conditions: [] }, { time: 0 }, isUndead(actor));
  if (ofWounds.some((one) => one.id === id && (!only.at || one.at?.includes(only.at))))
    throw new Refusal(id === "down" ? "FromHealth" : "FromWound", { name: nameOf(actor) });
  await adopt(actor, [id]);
  await changeBody(actor, { lift: [id], ...only });
}

/** Surprise lasts for the round, or for the first round of the fight that it starts. */
function byHand(actor: Actor, id: Condition["id"]): Condition {
  const { combat, round = 1 } = nowFor(actor).place ?? {};
  if (id === "surprised") return { id, until: combat ? { combat, round } : { round, fight: true } };
  return id === "impaled" ? { id, grade: "hard" } : { id };
}

export async function toggle(actor: Actor, id: Condition["id"], active = !actor.statuses.has(id)): Promise<boolean> {
  if (active !== actor.statuses.has(id))
    await (active ? changeBody(actor, { impose: byHand(actor, id) }) : lift(actor, id));
  return active;
}
