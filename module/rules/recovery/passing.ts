/** Time passes for one body, at rest or not. However it is cut into parts, it ends the same. */

import type { Condition } from "../combat/conditions.ts";
import { woundAt } from "../combat/figures.ts";
import { nextDue, type Affliction, type Toll } from "./affliction.ts";
import { mended, type Mending, type Pace } from "./healing.ts";
import { refreshed, tiredBy, type Tiredness } from "./tiredness.ts";

/** From a time up to another. */
export type Stretch = readonly [from: number, to: number];

export interface Patient extends Pace {
  wounds: (Mending & { key: string; isAided?: boolean })[];
  tiredness: Tiredness;
  afflictions: Affliction[];
  /** Those that are stored, whether or not they have begun. */
  conditions: readonly Condition[];
  isDead?: boolean;
}

const isWithin = (time: number) => (stretch: Stretch) => stretch[0] <= time && time < stretch[1];

function stretchesOf({ conditions }: Patient, id: Condition["id"]): Stretch[] {
  return conditions
    .filter((one) => one.id === id)
    .map(({ from, until }) => [from ?? -Infinity, until?.time ?? Infinity]);
}

function rested(patient: Patient, time: number, seconds: number): Patient {
  const isIll = patient.afflictions.some(({ onset, end }) => isWithin(time)([onset, end ?? Infinity]));
  return {
    ...patient,
    wounds: patient.wounds.map((wound) => mended(wound, patient, seconds).wound),
    tiredness: refreshed(patient.tiredness, { rate: patient.rate, isIll }, seconds).tiredness,
  };
}

/** Fresh harm undoes a location's care, and is fatal where it has a Major Wound already. Health takes all harm. */
function paying(patient: Patient, { fatigue, damage, location }: Toll): Patient {
  const tired = fatigue ? tiredBy(patient.tiredness, Array(fatigue).fill("illness")) : undefined;
  const hurt = patient.wounds.find(({ key, daily }) => damage && (key === location || daily));
  const isFatal = tired?.isFatal || (hurt && !hurt.daily && woundAt(hurt.value, hurt.max) === "major");
  return {
    ...patient,
    tiredness: tired?.tiredness ?? patient.tiredness,
    wounds: patient.wounds.map((one) =>
      one === hurt ? { key: one.key, max: one.max, daily: one.daily, value: one.value - damage } : one,
    ),
    isDead: patient.isDead || isFatal,
  };
}

/** Takes the tolls that are due. */
function tolled(patient: Patient, time: number): Patient {
  const dueOf = (affliction: Affliction) => affliction.tolls.filter((toll) => nextDue(toll, affliction) <= time);
  const afflictions = patient.afflictions.map((one) => (dueOf(one).length ? { ...one, counted: time } : one));
  return patient.afflictions.flatMap(dueOf).reduce(paying, { ...patient, afflictions });
}

function nextToll({ afflictions }: Patient): number {
  return Math.min(...afflictions.flatMap((one) => one.tolls.map((toll) => nextDue(toll, one))));
}

/**
 * The patient at the end of a stretch, and the seconds of it that counted as rest. Nobody recovers while they bleed, or
 * in the stretches that are `restless`.
 */
export function passTime(
  start: Patient,
  [from, to]: Stretch,
  restless: readonly Stretch[],
): { patient: Patient; rest: number } {
  const deaths = stretchesOf(start, "dead");
  const idle = [...restless, ...stretchesOf(start, "bleeding")];
  const edges = [...idle, ...deaths, ...start.afflictions.map(({ onset, end }) => [onset, end ?? Infinity])].flat();

  // Tolls that fell due before the stretch, with nobody there to enter them, are taken first.
  let time = Math.min(from, nextToll(start));
  let patient = start;
  let rest = 0;
  while (!deaths.some(isWithin(time))) {
    patient = tolled(patient, time);
    if (time >= to || patient.isDead) break;
    const now = time;
    time = Math.min(to, nextToll(patient), ...[from, ...edges].filter((edge) => edge > now));
    if (now < from || idle.some(isWithin(now))) continue;
    patient = rested(patient, now, time - now);
    rest += time - now;
  }
  const isOver = ({ end }: Affliction) => patient.isDead || deaths.some(isWithin(to)) || (end ?? Infinity) <= to;
  return { patient: { ...patient, afflictions: patient.afflictions.filter((one) => !isOver(one)) }, rest };
}
