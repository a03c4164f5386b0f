import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../../../../module/rules/recovery/durations.ts";
import { NO_RESTS, wholeHours, withRest } from "../../../../module/rules/recovery/rests.ts";

/** Rests through each of some stretches, which are written as `from-to`. */
function remembered(written) {
  const stretches = written.split(" ").map((stretch) => stretch.split("-").map(Number));
  const rests = stretches.reduce((all, stretch) => withRest(all, { stretch, rest: 0 }), NO_RESTS);
  return rests.stretches.map((stretch) => stretch.join("-")).join(" ");
}

test.each([
  ["rests that are apart are remembered apart", "0-2 3-5", "0-2 3-5"],
  ["so are they when the clock was turned back", "3-5 0-2", "3-5 0-2"],
  ["a rest joins one that ends as it begins", "0-2 2-5", "0-5"],
  ["a rest joins one that begins as it ends", "2-5 0-2", "0-5"],
  ["a rest joins all that it overlaps", "0-2 4-6 8-9 1-5", "8-9 0-6"],
])("%s", (_, rested, expected) => expect(remembered(rested)).toBe(expected));

test("only the latest ten rests are remembered", () => {
  const nights = Array.from({ length: 12 }, (_, day) => `${24 * day}-${24 * day + 8}`);
  expect(remembered(nights.join(" "))).toBe(nights.slice(2).join(" "));
});

test("minutes past the last whole hour count towards the next", () => {
  expect(wholeHours(NO_RESTS, 100 * MINUTE)).toBe(1);
  const rests = withRest(NO_RESTS, { stretch: [0, 2 * HOUR], rest: 100 * MINUTE });
  expect([19, 20, 80].map((minutes) => wholeHours(rests, minutes * MINUTE))).toEqual([0, 1, 2]);
});
