import { list, t } from "../../core/text.ts";
import { inUnits } from "../../rules/recovery/durations.ts";
import type { Affliction } from "../../rules/recovery/affliction.ts";
import type { Patient } from "../../rules/recovery/passing.ts";
import { ailingOf, figuresOf, injuriesOf, regenerationOf, tirednessOf } from "../body/index.ts";

export function patientOf(actor: Actor): Patient {
  const { afflictions = [], conditions } = injuriesOf(actor);
  const ailing = ailingOf(actor);
  return {
    rate: figuresOf(actor).healingRate,
    regeneration: regenerationOf(actor),
    wounds: ailing.body.map(({ key, value, max, care }) => ({ key, value, max, ...care })),
    tiredness: tirednessOf(actor),
    afflictions,
    conditions: [...conditions, ...ailing.conditions.filter((condition) => !conditions.includes(condition))],
  };
}

/** Until it shows, only the GM knows of it. */
export function afflictionsKnown(actor: Actor): Affliction[] {
  return (injuriesOf(actor).afflictions ?? []).filter(({ onset, end }) => {
    const { worldTime } = game.time;
    return (game.user.isGM || onset <= worldTime) && worldTime < (end ?? Infinity);
  });
}

/** As in `2 days and 3 hours`. */
export function timeText(seconds: number): string {
  return list(inUnits(seconds).map(({ unit, count }) => t(`Time.${unit}`, { count })));
}
