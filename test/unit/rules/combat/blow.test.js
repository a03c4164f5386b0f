import { describe, expect, test } from "vitest";
import { followBlow, resized, resolveBlow } from "../../../../module/rules/combat/blow.ts";

describe("a weapon's size", () => {
  test.each([
    ["medium", 1, "large"],
    ["small", -1, "small"],
    ["huge", 2, "enormous"],
  ])("stays between Small and Enormous: %s moved by %i is %s", (size, steps, expected) => {
    expect(resized(size, steps)).toBe(expected);
  });

  test("cannot be raised where it has none", () => {
    expect(resized("", 1)).toBe("");
  });

  test("may be blank, and then the smallest parry stops it whole", () => {
    expect(resolveBlow({ damage: 9, size: "", parry: "small" }).damage).toBe(0);
  });
});

describe("the way of a blow", () => {
  test("magic is added before long range halves the damage, and armour comes last", () => {
    const blow = { damage: 6, magic: [{ value: 3 }], isLong: true, armour: [{ value: 2 }] };
    expect(followBlow(blow)).toEqual({ carried: 5, damage: 3 });
  });

  test("the working names long range, and leaves out armour that is not there", () => {
    expect(resolveBlow({ damage: 9, isLong: true, armour: 0 }).steps).toEqual([
      { rule: "rolled", amount: 9, value: 9 },
      { rule: "range", amount: -4, value: 5 },
    ]);
  });
});
