/** The fatigue that rules bring and lift. It is in the ledger, so that it knows its causes and can be undone. */

import { saved } from "../../core/documents/writes.ts";
import { FATIGUE } from "../../rules/percentile/fatigue.ts";
import { FRESH, type Tiredness } from "../../rules/recovery/tiredness.ts";
import { fatigueOf } from "../fatigue/index.ts";
import { changeBody } from "./ailments.ts";
import { injuriesOf } from "./locations.ts";

export function enteredTiredness(actor: Actor): Tiredness {
  return injuriesOf(actor).tiredness ?? FRESH;
}

/** A level that a person has set counts as the result of effort. */
export function tirednessOf(actor: Actor): Tiredness {
  const entered = enteredTiredness(actor);
  const missing = FATIGUE.findIndex((level) => level === fatigueOf(actor)) + 1 - entered.levels.length;
  return missing > 0 ? { levels: [...entered.levels, ...Array(missing).fill("effort")], rested: 0 } : entered;
}

/** Moves a level that a person has set into the ledger. Both say the same until its effect is gone. */
export async function adoptFatigue(actor: Actor): Promise<void> {
  const effects = actor.effects.filter(
    ({ active, statuses }) => active && FATIGUE.some(({ key }) => statuses.has(key)),
  );
  if (!effects.length) return;
  await changeBody(actor, { tiredness: tirednessOf(actor) });
  await saved(
    actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      effects.map(({ id }) => id ?? ""),
    ),
  );
}
