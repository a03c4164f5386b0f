import { HUMANOID, maximumOf } from "../../../../module/rules/combat/body.ts";
import { woundAt } from "../../../../module/rules/combat/figures.ts";

/** A humanoid with 5 in the head and legs, 4 in the arms, 6 in the abdomen and 7 in the chest. */
export function bodyWith(changes = {}, plan = HUMANOID) {
  return plan.map((planned) => {
    const max = maximumOf(planned, 25);
    const location = { ...planned, name: planned.key, value: max, max, natural: 0, magic: [], ...changes[planned.key] };
    return { ...location, wound: woundAt(location.value, max) };
  });
}

export const PLACE = { combat: "fight", round: 1, pass: 1, isFirstPass: true, turn: "over" };
export const NOW = { time: 1000, place: PLACE };
