/** Time passes for one body, at rest or not. However it is cut into parts, it ends the same. */

import type { Condition } from "../combat/conditions.ts";
import { woundAt } from "../combat/figures.ts";
import type { BodyChange } from "../combat/injuries.ts";
import { nextDue, type Affliction } from "./affliction.ts";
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

/** Takes the tolls that are due. One that would bring a Major Wound where there is one already is fatal. */
function tolled(patient: Patient, time: number): Patient {
  let { wounds, tiredness, isDead } = patient;
  const afflictions = patient.afflictions.map((affliction) => {
    const due = affliction.tolls.filter((toll) => nextDue(toll, affliction) <= time);
    for (const { fatigue, damage, location } of due) {
      const tired = tiredBy(tiredness, Array(fatigue).fill("illness"));
      if (fatigue) [tiredness, isDead] = [tired.tiredness, isDead || tired.isFatal];
      wounds = wounds.map(({ key, value, max, ...care }) => {
        if (!damage || key !== location) return { key, value, max, ...care };
        isDead ||= woundAt(value, max) === "major";
        return { key, max, value: value - damage };
      });
    }
    return due.length ? { ...affliction, counted: time } : affliction;
  });
  return { ...patient, wounds, tiredness, isDead, afflictions };
}

/** A toll that heals as fast as it falls could go on for ever. After this many, an illness has run its course. */
const MOST_TOLLS = 2000;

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
  const dueIn = ({ afflictions }: Patient) => afflictions.flatMap((one) => one.tolls.map((toll) => nextDue(toll, one)));

  // Tolls that fell due before the stretch, with nobody there to enter them, are taken first.
  let [patient, time, rest, tolls] = [start, Math.min(from, ...dueIn(start)), 0, 0];
  while (!patient.isDead && !deaths.some(isWithin(time))) {
    if (dueIn(patient).some((due) => due <= time)) [patient, tolls] = [tolled(patient, time), tolls + 1];
    if (tolls > MOST_TOLLS)
      patient = { ...patient, afflictions: patient.afflictions.map((one) => ({ ...one, tolls: [] })) };
    if (time >= to || patient.isDead) break;
    const now = time;
    const next = Math.min(to, ...[from, ...edges, ...dueIn(patient)].filter((edge) => edge > now));
    if (time >= from && !idle.some(isWithin(time)))
      [patient, rest] = [rested(patient, time, next - time), rest + next - time];
    time = next;
  }
  const isOver = ({ end }: Affliction) => patient.isDead || deaths.some(isWithin(to)) || (end ?? Infinity) <= to;
  return { patient: { ...patient, afflictions: patient.afflictions.filter((one) => !isOver(one)) }, rest };
}

const differs = (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b);

/** The changes that take a body from one state to another. */
export function changesBetween(before: Patient, after: Patient): BodyChange[] {
  const wounds = after.wounds.flatMap(
    ({ key, value, max, spare = 0, isAided = false, isTreated = false }, index): BodyChange[] => {
      const old = before.wounds[index];
      const gain = value - (old?.value ?? value);
      const care = { spare, isAided, isTreated };
      const isSame = spare === (old?.spare ?? 0) && isAided === !!old?.isAided && isTreated === !!old?.isTreated;
      return [
        ...(gain > 0 ? [{ heal: key, amount: gain, max }] : gain < 0 ? [{ hurt: key, amount: -gain, max }] : []),
        ...(isSame && gain >= 0 ? [] : [{ care: key, set: care }]),
      ];
    },
  );
  const afflictions = before.afflictions.flatMap((old): BodyChange[] => {
    const now = after.afflictions.find(({ id }) => id === old.id);
    return differs(old, now) ? [{ course: old.id, is: now ?? null }] : [];
  });
  return [
    ...wounds,
    ...afflictions,
    ...(differs(before.tiredness, after.tiredness) ? [{ tiredness: after.tiredness }] : []),
    ...(after.isDead && !before.isDead ? [{ impose: { id: "dead" as const } }] : []),
  ];
}
