/** What is entered against a body when time has passed. */

import type { BodyChange } from "../combat/injuries.ts";
import { isDue } from "./affliction.ts";
import { passTime, type Patient } from "./passing.ts";
import type { Tiredness } from "./tiredness.ts";

type Wound = Patient["wounds"][number];

const differs = (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b);

const careOf = ({ spare = 0, isAided = false, isTreated = false }: Wound) => ({ spare, isAided, isTreated });

function woundChanges(before: Wound, after: Wound): BodyChange[] {
  const { key, max } = after;
  const gain = after.value - before.value;
  const changes: BodyChange[] = [];
  if (gain > 0) changes.push({ heal: key, amount: gain, max });
  if (gain < 0) changes.push({ hurt: key, amount: -gain, max });
  if (gain < 0 || differs(careOf(before), careOf(after))) changes.push({ care: key, set: careOf(after) });
  return changes;
}

/** Levels that were only added are entered as that, which still holds when what brought the others is undone. */
function fatigueChanges(before: Tiredness, after: Tiredness): BodyChange[] {
  const added = after.levels.slice(before.levels.length);
  const isAdded = added.length && !after.rested && !differs([...before.levels, ...added], after.levels);
  if (isAdded) return [{ tire: added }];
  return differs(before, after) ? [{ tiredness: after }] : [];
}

/** The changes that take a body from one state to another. */
export function changesBetween(before: Patient, after: Patient): BodyChange[] {
  const changes = after.wounds.flatMap((wound, index) => woundChanges(before.wounds[index] ?? wound, wound));
  for (const old of before.afflictions) {
    const now = after.afflictions.find(({ id }) => id === old.id);
    if (differs(old, now)) changes.push({ course: old.id, is: now ?? null });
  }
  changes.push(...fatigueChanges(before.tiredness, after.tiredness));
  if (after.isDead && !before.isDead) changes.push({ impose: { id: "dead" } });
  return changes;
}

/** What the clock alone does: poisons and diseases run on. */
export function tollsBy(patient: Patient, time: number): BodyChange {
  const due = patient.afflictions.filter((affliction) => isDue(affliction, time));
  return {
    given: due.map(({ id, counted }) => ({ id, counted })),
    changes: changesBetween(patient, passTime(patient, [time, time], []).patient),
  };
}
