import { expect, test } from "vitest";
import { valueOf } from "../../../module/rules/check.ts";
import { FATIGUE, fatigueGrade } from "../../../module/rules/percentile/fatigue.ts";
import { HOUR, MINUTE } from "../../../module/rules/recovery/durations.ts";
import { FRESH, refreshed, tiredBy } from "../../../module/rules/recovery/tiredness.ts";
import { percentile } from "./checks.js";

const levelOf = (key) => FATIGUE.find((level) => level.key === key);
const efforts = (count) => Array(count).fill("effort");

test.each([
  ["winded", 7, 7],
  ["tired", 7, 6],
  ["wearied", 7, 5],
  ["wearied", 1, 0],
  ["exhausted", 7, 4],
  ["debilitated", 6, 3],
  ["incapacitated", 7, 0],
  ["comatose", 7, 0],
])("%s, a Move of %i is %i", (key, move, left) => expect(levelOf(key).move(move)).toBe(left));

test("fatigue is a standing grade, under the name of its level", () => {
  const wearied = fatigueGrade(levelOf("wearied"));
  expect(valueOf(percentile(60, { standing: [wearied] }))).toBe(30);
  expect(wearied).toMatchObject({ id: "wearied", source: { key: "Fatigue.wearied" } });
});

test("Comatose is the last level, and one more is death", () => {
  const tiredness = { levels: efforts(8), rested: 0 };
  expect(tiredBy(FRESH, efforts(8))).toEqual({ tiredness, isFatal: false });
  expect(tiredBy(tiredness, ["blood"])).toEqual({ tiredness, isFatal: true });
});

test("at Healing Rate 1 a level of effort takes from a quarter of an hour to two days, on top of those below", () => {
  const hoursToLift = (count) => refreshed({ levels: efforts(count), rested: 0 }, { rate: 1 }, Infinity).used / HOUR;
  const hours = FATIGUE.map((_, below) => hoursToLift(below + 1) - hoursToLift(below));
  expect(hours).toEqual([0.25, 3, 6, 12, 18, 24, 36, 48]);
});

test("rest that has been had already shortens what is needed", () => {
  expect(refreshed({ levels: ["effort"], rested: 10 * MINUTE }, { rate: 1 }, HOUR)).toEqual({
    tiredness: FRESH,
    used: 5 * MINUTE,
  });
});

test("the quickest level lifts first", () => {
  const { tiredness } = refreshed({ levels: ["blood", "breath", "effort"], rested: 0 }, { rate: 1 }, MINUTE);
  expect(tiredness).toEqual({ levels: ["blood", "effort"], rested: 0 });
});
