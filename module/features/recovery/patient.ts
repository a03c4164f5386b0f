import { list, t } from "../../core/text.ts";
import { inUnits } from "../../rules/recovery/durations.ts";
import { isDue, type Affliction } from "../../rules/recovery/affliction.ts";
import { regenerationIn } from "../../rules/combat/strain.ts";
import type { Patient } from "../../rules/recovery/passing.ts";
import { FRESH } from "../../rules/recovery/tiredness.ts";
import { ailingOf, figuresOf, hasHealth, healthFor, injuriesOf, tirednessOf, traitsOf } from "../body/index.ts";
import { isFatigueInPlay } from "../fatigue/index.ts";

export function patientOf(actor: Actor): Patient {
  const { afflictions = [], conditions } = injuriesOf(actor);
  const ailing = ailingOf(actor);
  const daily = hasHealth(actor) ? healthFor(actor)?.daily : undefined;
  return {
    rate: figuresOf(actor).healingRate,
    regeneration: regenerationIn(traitsOf(actor)),
    wounds: ailing.body.map(({ key, value, max, care }) => ({ key, value, max, daily, ...care })),
    tiredness: isFatigueInPlay() ? tirednessOf(actor) : FRESH,
    afflictions,
    conditions: [...conditions, ...ailing.conditions.filter((condition) => !conditions.includes(condition))],
  };
}

export function owesTolls(actor: Actor, time: number): boolean {
  return !!injuriesOf(actor).afflictions?.some((affliction) => isDue(affliction, time));
}

/** Until it shows, only the GM knows of it. */
export function afflictionsKnown(actor: Actor): Affliction[] {
  return (injuriesOf(actor).afflictions ?? []).filter(({ onset, end }) => {
    const { worldTime } = game.time;
    return (game.user.isGM || onset <= worldTime) && worldTime < (end ?? Infinity);
  });
}

export function hitPointsText({ value, max }: { value: number; max: number }): string {
  return `${value}/${max}`.replace("-", "−");
}

/** How long someone who is dying has left. */
export function dyingText(deadline: number): string {
  const left = deadline - game.time.worldTime;
  return left > 0 ? t("Care.diesIn", { time: timeText(left) }) : t("Care.overdue");
}

/** As in `2 days and 3 hours`. */
export function timeText(seconds: number): string {
  return list(inUnits(seconds).map(({ unit, count }) => t(`Time.${unit}`, { count })));
}
