/** The fatigue that rules bring and lift. It is in the ledger, so that it knows its causes and can be undone. */

import { idOf, saved } from "../../core/documents/writes.ts";
import { changesOf } from "../../foundry/versions.ts";
import { FATIGUE } from "../../rules/percentile/fatigue.ts";
import { FRESH, type Tiredness } from "../../rules/recovery/tiredness.ts";
import { changeBody } from "./ailments.ts";
import { injuriesOf } from "./locations.ts";

export function enteredTiredness(actor: Actor): Tiredness {
  return injuriesOf(actor).tiredness ?? FRESH;
}

const levelOf = ({ statuses }: ActiveEffect) => FATIGUE.findIndex(({ key }) => statuses.has(key)) + 1;

/** The levels that a person has switched on. An effect that does more than that is the GM's own, and is left alone. */
function setLevels(actor: Actor): ActiveEffect[] {
  return actor.effects.filter(
    (effect) => effect.active && levelOf(effect) > 0 && effect.statuses.size === 1 && !changesOf(effect).length,
  );
}

/** A level that a person has set counts as the result of effort. */
export function tirednessOf(actor: Actor): Tiredness {
  const entered = enteredTiredness(actor);
  const missing = Math.max(0, ...setLevels(actor).map(levelOf)) - entered.levels.length;
  return missing > 0 ? { levels: [...entered.levels, ...Array(missing).fill("effort")], rested: 0 } : entered;
}

/** Moves a level that a person has set into the ledger. Both say the same until its effect is gone. */
export async function adoptFatigue(actor: Actor): Promise<void> {
  const ids = setLevels(actor).map(idOf);
  if (!ids.length) return;
  await changeBody(actor, { tiredness: tirednessOf(actor) });
  // Someone else may have been adopting it too.
  const left = ids.filter((id) => actor.effects.has(id));
  if (left.length) await saved(actor.deleteEmbeddedDocuments("ActiveEffect", left));
}
