import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  ENTRY_KINDS,
  experienceGain,
  growthOf,
  largerGainChance,
  PASSION_SHIFTS,
  STUDY_COST,
} from "../../../module/rules/percentile/experience.ts";

test("d100 + INT at or over the rating gains 1d4+1, and under it 1", () => {
  const gainOn = (d100) => experienceGain({ d100, d4: 3, int: 13, rating: 60 });
  expect([1, 46, 47, 100].map(gainOn)).toEqual([1, 1, 4, 4]);
});

test.each([
  [14, 1],
  [15, 0.99],
  [60, 0.54],
  [113, 0.01],
  [114, 0],
])("with INT 13, a rating of %i has a chance of %d at the larger gain", (rating, chance) => {
  expect(largerGainChance(13, rating)).toBe(chance);
});

test("a passion shifts by 1d10, 1d10+5 or 1d10+10", () => {
  expect(PASSION_SHIFTS).toEqual({ weak: 0, moderate: 5, strong: 10 });
});

describe("the log", () => {
  const entry = (kind, award, ability, gain, rolls) => ({ kind, award, ability, gain, rolls, undone: false });
  const award = (number) => entry("award", number, "", 0, 4);
  const improve = (award, ability, gain) => entry("improve", award, ability, gain, -1);
  const fumble = (award, ability) => entry("fumble", award, ability, 1, 0);
  const undone = (done) => ({ ...done, undone: true });

  function growth(...log) {
    const { rolls, award, gains, improved, fumbled, rewarded } = growthOf(log);
    const gained = Object.fromEntries([...gains].filter(([, gain]) => gain));
    return { rolls, award, gains: gained, improved: [...improved], fumbled: [...fumbled], rewarded: [...rewarded] };
  }
  const NOTHING = { rolls: 0, award: 0, gains: {}, improved: [], fumbled: [], rewarded: [] };

  test("has kinds that never change, because actors store them", () => {
    expect(ENTRY_KINDS).toEqual(["award", "improve", "fumble", "study", "shift", "reverse", "undo"]);
  });

  test("starts empty", () => expect(growth()).toEqual(NOTHING));

  test("adds up rolls and gains", () => {
    const study = entry("study", 1, "track", 0, -STUDY_COST);
    const wane = entry("shift", 7, "love", -6, 0);
    expect(growth(award(1), improve(1, "swim", 3), study, award(2), improve(2, "swim", 1), wane)).toEqual({
      ...NOTHING,
      rolls: 3,
      award: 2,
      gains: { swim: 4, love: -6 },
      improved: ["swim"],
    });
  });

  test("gives each skill one roll for each award", () => {
    expect(growth(award(1), improve(1, "swim", 3), award(2), improve(2, "ride", 1)).improved).toEqual(["ride"]);
  });

  test("pays for a fumble at the next award, once", () => {
    const log = [award(1), fumble(1, "swim"), fumble(1, "swim"), fumble(1, "ride")];
    const gains = { swim: 1, ride: 1 };
    expect(growth(...log)).toEqual({ ...NOTHING, rolls: 4, award: 1, fumbled: ["swim", "ride"] });
    expect(growth(...log, award(2))).toEqual({ ...NOTHING, rolls: 8, award: 2, gains, rewarded: ["swim", "ride"] });
    expect(growth(...log, award(2), fumble(2, "swim"), award(3))).toMatchObject({
      gains: { swim: 2, ride: 1 },
      rewarded: ["swim"],
    });
  });

  test("forgets what is undone, and what an undone award paid for", () => {
    const log = [award(1), undone(improve(1, "ride", 4)), fumble(1, "swim"), undone(award(2)), fumble(2, "swim")];
    expect(growth(...log)).toEqual({ ...NOTHING, rolls: 4, award: 1, fumbled: ["swim"] });
    expect(growth(...log, award(3)).gains).toEqual({ swim: 1 });
  });

  test("reads the same in any order", () => {
    const log = [fumble(0, "swim"), award(2), improve(2, "swim", 2), award(10), fumble(10, "ride"), award(9)];
    fc.assert(
      fc.property(fc.shuffledSubarray(log, { minLength: log.length }), (shuffled) => {
        expect(growth(...shuffled)).toEqual({
          ...NOTHING,
          rolls: 11,
          award: 10,
          gains: { swim: 3 },
          fumbled: ["ride"],
        });
      }),
    );
  });
});
