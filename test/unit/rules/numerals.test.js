import { expect, test } from "vitest";
import { LIMITS } from "../../../module/rules/limits.ts";
import { readLevel, toRoman } from "../../../module/rules/numerals.ts";
import { range } from "./oracle.js";

/** Digit by digit, as numerals are taught. */
function spelt(level) {
  const digit = (place, [one, five, ten]) =>
    ["", "a", "aa", "aaa", "ab", "b", "ba", "baa", "baaa", "ac"][Math.floor(level / place) % 10].replace(
      /./g,
      (letter) => ({ a: one, b: five, c: ten })[letter],
    );
  return digit(100, "CDM") + digit(10, "XLC") + digit(1, "IVX");
}

test("every level that can be stored is written, and read in either case or in digits", () => {
  const levels = range(1, LIMITS.level);
  expect(levels.map(toRoman)).toEqual(levels.map(spelt));
  for (const typed of [spelt, (level) => spelt(level).toLowerCase(), String]) {
    expect(levels.map(typed).map(readLevel)).toEqual(levels);
  }
});

test("levels have no top, and untrained is a dash", () => {
  expect([4014, 0, -3].map(toRoman)).toEqual(["MMMMXIV", "–", "–"]);
  expect(["MMMMXIV", " vii ", "0", "-", "–", "—"].map(readLevel)).toEqual([4014, 7, 0, 0, 0, 0]);
});

test.each(["", " ", "IIX", "IIII", "VV", "IC", "V I", "7a", "a7", "-7", "7-", "1.5", "seven"])(
  "%j is not a level",
  (typed) => {
    expect(readLevel(typed)).toBeUndefined();
  },
);
