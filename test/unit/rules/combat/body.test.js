import { describe, expect, test } from "vitest";
import {
  flawsIn,
  HEALTH,
  HUMANOID,
  isVital,
  locationAt,
  maximumOf,
  PARTS_OF_BODY,
  towards,
  woundOf,
} from "../../../../module/rules/combat/body.ts";

test("the head, the trunk and Health are vital, and no limb is", () => {
  expect([...PARTS_OF_BODY, HEALTH].filter((kind) => isVital({ kind }))).toEqual(["chest", "abdomen", "head", HEALTH]);
});

test.each([
  [20, "none"],
  [19, "minor"],
  [0, "minor"],
  [-20, "minor"],
])("Health has no grave wounds: %i of 20 counts as %s", (value, wound) => {
  expect(woundOf({ kind: HEALTH, value, max: 20 })).toBe(wound);
});

test.each([
  ["a tail has as many as a leg", { kind: "limb" }, 5],
  ["a plan may add some", { kind: "chest", extra: 2 }, 9],
  ["a plan never takes the last", { kind: "arm", extra: -9 }, 1],
  ["a stated number is kept", { kind: "head", hitPoints: 12, extra: 2 }, 12],
])("Hit Points at CON+SIZ 25: %s", (_, planned, max) => {
  expect(maximumOf({ hitPoints: 0, extra: 0, ...planned }, 25)).toBe(max);
});

describe("the d20", () => {
  const fin = { from: 1, to: 18 };
  const head = { from: 17, to: 19 };

  test("gives an overlap to the later row, and a gap to none", () => {
    expect([16, 17, 19, 20].map((die) => locationAt([fin, head], die))).toEqual([fin, head, head, undefined]);
  });

  test("has its gaps and overlaps pointed out", () => {
    expect(flawsIn([fin, head])).toEqual({ gaps: [20], overlaps: [17, 18] });
    expect(flawsIn(HUMANOID)).toEqual({ gaps: [], overlaps: [] });
  });
});

describe("a blow that is shifted", () => {
  const shifted = (body, ...keys) => towards(body, ...keys.map((key) => body.find((one) => one.key === key))).key;

  test.each([
    ["left-leg", "head", "abdomen"],
    ["abdomen", "head", "chest"],
    ["chest", "head", "head"],
    ["head", "head", "head"],
    ["left-arm", "right-arm", "chest"],
    ["chest", "right-leg", "abdomen"],
  ])("from the %s towards the %s lands on the %s", (from, to, reached) => {
    expect(shifted(HUMANOID, from, to)).toBe(reached);
  });

  test("goes straight there on a body with no trunk", () => {
    const limbs = HUMANOID.filter((location) => !isVital(location));
    expect(shifted(limbs, "left-leg", "right-arm")).toBe("right-arm");
  });
});
