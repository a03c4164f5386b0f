import { expect, test } from "vitest";
import { criticalRange, levelOfSuccess, swapDigits } from "../../../module/rules/levels.ts";
import { level, range } from "./oracle.js";

test.each([
  [5, 50, "critical"],
  [6, 50, "success"],
  [6, 51, "critical"],
  [50, 50, "success"],
  [51, 50, "failure"],
  [1, 0, "success"],
  [5, 0, "success"],
  [6, 0, "failure"],
  [1, 1, "critical"],
  [1, -20, "success"],
  [95, 100, "success"],
  [96, 100, "failure"],
  [98, 100, "failure"],
  [99, 100, "fumble"],
  [99, 101, "failure"],
  [100, 200, "fumble"],
  [95, 2000, "critical"],
  [96, 2000, "failure"],
])("%i against %i is a %s", (die, value, expected) => expect(levelOfSuccess(die, value)).toBe(expected));

test("every value from 0 to 300 against every die", () => {
  const wrong = range(0, 300).flatMap((value) =>
    range(1, 100)
      .filter((die) => levelOfSuccess(die, value) !== level(die, value))
      .map((die) => `${die} against ${value}`),
  );
  expect(wrong).toEqual([]);
});

test("the critical range is a tenth, rounded up, and stops where dice always fail", () => {
  expect([0, 1, 37, 40, 41, 2000].map(criticalRange)).toEqual([0, 1, 4, 4, 5, 95]);
});

test("luck swaps 75 to 57, 10 to 01 and 05 to 50, and leaves 00", () => {
  expect([75, 10, 5, 100].map(swapDigits)).toEqual([57, 1, 50, 100]);
});

test("swapping reads any die backwards", () => {
  const digits = (die) => [...String(die).padStart(2, "0").slice(-2)];
  const swapped = range(1, 100).map(swapDigits);
  expect(swapped.map(digits)).toEqual(range(1, 100).map((die) => digits(die).reverse()));
  expect(swapped.map(swapDigits)).toEqual(range(1, 100));
});
