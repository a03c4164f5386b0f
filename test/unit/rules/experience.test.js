import { expect, test } from "vitest";
import { experienceGain, largerGainChance, PASSION_SHIFTS } from "../../../module/rules/percentile/experience.ts";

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
