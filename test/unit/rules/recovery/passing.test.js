import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { changedBody, UNHURT } from "../../../../module/rules/combat/injuries.ts";
import { naturalHealing } from "../../../../module/rules/index.ts";
import { isDue, MOST_TOLLS } from "../../../../module/rules/recovery/affliction.ts";
import { changesBetween, tollsBy } from "../../../../module/rules/recovery/changes.ts";
import { DAY, HOUR, MINUTE } from "../../../../module/rules/recovery/durations.ts";
import { mended, timeToHeal } from "../../../../module/rules/recovery/healing.ts";
import { passTime } from "../../../../module/rules/recovery/passing.ts";
import { NO_RESTS, wholeHours, withRest } from "../../../../module/rules/recovery/rests.ts";
import { CAUSES, FRESH, refreshed } from "../../../../module/rules/recovery/tiredness.ts";

describe("naturalHealing", () => {
  const wound = { value: -3, max: 5, rate: 3, days: 1 };

  test.each([
    [{ days: 6.9 }, -3],
    [{ days: 7 }, 0],
    [{ days: 14 }, 3],
    [{ days: 15 }, 5],
    [{ days: 1e15 }, 5],
    [{ value: -5, days: 3650 }, -5],
    [{ value: -5, days: 29, treated: true }, -5],
    [{ value: -5, days: 37, treated: true }, 1],
    [{ value: 7 }, 7],
  ])("%j gives %i", (given, value) => expect(naturalHealing({ ...wound, ...given })).toBe(value));

  test.each([
    ["The days must be a number from 0", "days", [-1, NaN, Infinity, "7", null, undefined]],
    ["A Healing Rate", "rate", [0, 1.5, "3", undefined]],
    ["A location's maximum", "max", [0, NaN, undefined]],
    ["A location's Hit Points", "value", [0.5, "1", undefined]],
    ["Whether it is treated", "treated", ["yes", 1]],
  ])("a refusal names the cause: %s", (cause, key, values) => {
    for (const value of values) expect(() => naturalHealing({ ...wound, [key]: value })).toThrow(cause);
  });

  test("it needs an object", () => expect(() => naturalHealing()).toThrow("The argument must be an object"));

  test("it agrees with counting day by day, and with the time that a sheet promises", () => {
    const wounds = fc.record({
      max: fc.integer({ min: 1, max: 12 }),
      damage: fc.nat(30),
      rate: fc.integer({ min: 1, max: 5 }),
    });
    fc.assert(
      fc.property(wounds, fc.nat(200), ({ max, damage, rate }, days) => {
        const start = max - damage;
        const periodAt = (value) => (value > 0 ? 1 : value > -max ? 7 : 30);
        let value = start;
        for (let left = days; left >= periodAt(value); value = Math.min(max, value + rate)) left -= periodAt(value);
        expect(naturalHealing({ value: start, max, rate, days, treated: true })).toBe(value);
        expect(timeToHeal({ value: start, max, isTreated: true }, { rate }) <= days * DAY).toBe(value === max);
      }),
    );
  });
});

test.each([
  ["a Minor Wound counts the rest that it has had", { value: 2, spare: 20 * HOUR }, {}, 4 * HOUR],
  ["an untreated Major Wound never heals", { value: -5 }, {}, undefined],
  ["regeneration goes by the round of 5 seconds", { value: -3 }, { regeneration: 2 }, 4 * 5],
  ["regeneration does not mend a Major Wound", { value: -5 }, { regeneration: 2 }, undefined],
  ["full Health needs no rest", { value: 5, daily: 1 }, {}, 0],
])("the time to heal: %s", (_, wound, pace, seconds) => {
  expect(timeToHeal({ max: 5, ...wound }, { rate: 3, ...pace })).toBe(seconds);
});

test("rest at full Health is not saved up for a later wound", () => {
  expect(mended({ value: 20, max: 20, daily: 1 }, { rate: 1 }, 20 * HOUR).wound.spare).toBe(0);
});

test.each([
  [["effort"], 5 * MINUTE],
  [["effort", "effort", "effort"], 3 * HOUR + 5 * MINUTE],
  [["breath", "breath"], 2 * MINUTE],
  [["blood", "breath"], DAY + MINUTE],
])("at Healing Rate 3, fatigue from %j lifts in %i seconds", (levels, seconds) => {
  const after = (rest) => refreshed({ levels, rested: 0 }, { rate: 3 }, rest).tiredness.levels;
  expect([after(seconds - 1).length, after(seconds).length]).toEqual([1, 0]);
});

const KEYS = ["head", "arm"];
const MAX = 6;

/** The patient that a ledger's state shows. */
const patientIn = ({ damage, care, tiredness = FRESH, afflictions = [], conditions }, pace = { rate: 2 }) => ({
  ...pace,
  wounds: KEYS.map((key) => ({ key, max: MAX, value: MAX - (damage[key] ?? 0), ...care?.[key] })),
  tiredness,
  afflictions,
  conditions,
});

const illness = (tolls, more) => ({ id: "pox", onset: 0, end: null, counted: -1, tolls, ...more });
const toll = (more) => ({ at: 0, every: DAY, fatigue: 0, damage: 0, location: "arm", ...more });
const ill = (...given) => ({ ...UNHURT, afflictions: [illness(...given)] });

/** Rests as the game does: each stretch is worked out from the ledger's state, and entered into it. */
function rest(start, stretches, pace) {
  let body = start;
  let rests = NO_RESTS;
  let magicHours = 0;
  for (const stretch of stretches) {
    const before = patientIn(body, pace);
    const { patient, rest: seconds } = passTime(before, stretch, rests.stretches);
    body = changesBetween(before, patient).reduce(changedBody, body);
    magicHours += wholeHours(rests, seconds);
    rests = withRest(rests, { stretch, rest: seconds });
  }
  const { wounds, tiredness, afflictions, conditions } = patientIn(body);
  return {
    // Care means nothing to a location that is whole.
    wounds: wounds.map(({ value, spare = 0, isTreated = false, isAided = false }) =>
      value === MAX ? { value } : { value, spare, isTreated, isAided },
    ),
    tiredness,
    afflictions,
    isDead: conditions.some(({ id }) => id === "dead"),
    magicHours,
    rests,
  };
}

describe("a rest", () => {
  const time = fc.oneof(
    fc.nat(3 * HOUR),
    fc.nat(90 * DAY),
    fc.nat(40).map((days) => days * DAY),
  );
  const each = (arbitrary) => fc.record({ head: arbitrary, arm: arbitrary });
  const tolls = fc.record({
    at: time,
    every: fc.constantFrom(0, HOUR, DAY, 3 * DAY),
    fatigue: fc.nat(1),
    damage: fc.nat(2),
    location: fc.constantFrom(...KEYS),
  });
  const courses = fc.tuple(fc.array(tolls, { maxLength: 2 }), time, fc.option(time));
  const afflictionOf = ([own, onset, length], index) =>
    illness(
      own.filter(({ at }) => at <= (length ?? Infinity)).map((one) => ({ ...one, at: onset + one.at })),
      { id: `illness ${index}`, onset, end: length === null ? null : onset + length },
    );
  const conditions = fc.oneof(
    time.map((until) => ({ id: "bleeding", until: { time: until } })),
    time.map((from) => ({ id: "dead", from })),
  );
  const bodies = fc.record({
    damage: each(fc.nat(15)),
    care: each(fc.record({ isTreated: fc.boolean(), isAided: fc.boolean() })),
    tiredness: fc.record({ levels: fc.array(fc.constantFrom(...CAUSES), { maxLength: 8 }), rested: fc.constant(0) }),
    afflictions: fc.array(courses, { maxLength: 2 }).map((all) => all.map(afflictionOf)),
    conditions: fc.array(conditions, { maxLength: 1 }),
  });
  const paces = fc.record({ rate: fc.integer({ min: 1, max: 4 }), regeneration: fc.constantFrom(0, 0, 0, 1) });
  const cuts = fc.uniqueArray(time.filter(Boolean), { minLength: 2, maxLength: 8 });

  test("ends in the same state however it is cut into parts", () => {
    fc.assert(
      fc.property(bodies, paces, cuts, (body, pace, times) => {
        const ends = times.sort((a, b) => a - b);
        const parts = ends.map((end, index) => [ends[index - 1] ?? 0, end]);
        expect(rest(body, parts, pace)).toEqual(rest(body, [[0, ends.at(-1)]], pace));
      }),
    );
  });

  test("heals nobody twice for the same hours", () => {
    const hurt = { ...UNHURT, damage: { arm: 5 } };
    const day = [0, DAY];
    expect(rest(hurt, [day, day, [HOUR, DAY + HOUR]])).toEqual(rest(hurt, [[0, DAY + HOUR]]));
    expect(rest(hurt, [day]).wounds[1].value).toBe(3);
  });

  test("counts up to the hours that were rested already", () => {
    expect(passTime(patientIn(UNHURT), [0, 10 * HOUR], [[6 * HOUR, 12 * HOUR]]).rest).toBe(6 * HOUR);
  });

  test("counts only once the bleeding has stopped", () => {
    const bleeding = { ...UNHURT, conditions: [{ id: "bleeding", until: { time: HOUR } }] };
    expect(passTime(patientIn(bleeding), [0, 8 * HOUR], []).rest).toBe(7 * HOUR);
  });

  test("gives back what an illness took only after it has ended", () => {
    const pox = ill([toll({ at: DAY, fatigue: 1 })], { end: 4 * DAY });
    const levelsAfter = (days) => rest(pox, [[0, days * DAY]]).tiredness.levels.length;
    expect([0.5, 1, 3, 4, 5, 7].map(levelsAfter)).toEqual([0, 1, 3, 3, 2, 0]);
  });

  test("ends in death past the last level of fatigue, or at a toll on a Major Wound", () => {
    const isDeadAfter = (body, days) => rest(body, [[0, days * DAY]]).isDead;
    expect([7, 8].map((days) => isDeadAfter(ill([toll({ fatigue: 1 })]), days))).toEqual([false, true]);
    expect([1, 2].map((days) => isDeadAfter(ill([toll({ damage: 6 })]), days))).toEqual([false, true]);
  });

  test("outlasts a toll that heals as fast as it falls", () => {
    const { afflictions, wounds } = rest(ill([toll({ damage: 1 })]), [[0, 36500 * DAY]]);
    expect([afflictions[0].counted, wounds[1].value]).toEqual([(MOST_TOLLS - 1) * DAY, MAX]);
  });
});

test("the clock's tolls heal nothing, count once, and go with their affliction", () => {
  const body = { ...ill([toll({ damage: 1, fatigue: 1 })]), damage: { head: 2 } };
  const tolls = tollsBy(patientIn(body), 2 * DAY);
  const once = changedBody(body, tolls);
  expect([once.damage, once.tiredness.levels.length]).toEqual([{ head: 2, arm: 3 }, 3]);
  expect(changedBody(once, tolls)).toEqual(once);
  expect(changedBody(UNHURT, tolls)).toEqual(UNHURT);
});

describe("an affliction", () => {
  const twoTolls = illness([toll({ at: DAY }), toll({ at: 3 * DAY })]);
  const passing = illness([], { end: DAY });

  test.each([
    ["as its first toll falls", twoTolls],
    ["as it ends", passing],
  ])("is due %s, and not before", (_, affliction) => {
    expect([DAY - 1, DAY, DAY + 1].map((time) => isDue(affliction, time))).toEqual([false, true, true]);
  });

  test.each([
    ["runs on until its end", ill([], { end: DAY + 1 }), 1],
    ["is gone at its end", ill([], { end: DAY }), 0],
    ["is gone once it has killed", ill([toll({ fatigue: 9 })]), 0],
    ["is gone once its victim has died otherwise", { ...ill([]), conditions: [{ id: "dead", from: HOUR }] }, 0],
  ])("%s", (_, body, left) => expect(passTime(patientIn(body), [0, DAY], []).patient.afflictions).toHaveLength(left));

  test("takes its toll even if another, which was not due, has been cured meanwhile", () => {
    const pox = ill([toll({ damage: 1 })]);
    const both = { ...pox, afflictions: [...pox.afflictions, { ...passing, id: "ague" }] };
    expect(changedBody(pox, tollsBy(patientIn(both), HOUR)).damage).toEqual({ arm: 1 });
  });
});
