import { describe, expect, test } from "vitest";
import {
  cannotFail,
  levelOf,
  marginOf,
  obstacleTo,
  oddsOf,
  retryOf,
  stepsOf,
  valueOf,
} from "../../../module/rules/check.ts";
import { valueToResist } from "../../../module/rules/percentile/check.ts";
import { effectiveLevel } from "../../../module/rules/proficiencies/check.ts";
import { attack, defence, percentile, proficiency } from "./checks.js";

describe("a percentile check", () => {
  const ride = { source: "Ride", value: 55 };
  const tired = { source: "Tired", grade: "hard" };

  test("Ride caps 72 to 55; Hard: 37; critical on 04", () => {
    expect(stepsOf(percentile(72, { caps: [ride], grade: "hard" }))).toEqual([
      { rule: "rating", value: 72 },
      { rule: "cap", source: "Ride", from: 72, value: 55 },
      { rule: "grade", grade: "hard", value: 37 },
      { rule: "critical", value: 4 },
    ]);
  });

  test("its working names the lowest cap, the passion and each standing grade, in order", () => {
    const check = percentile(72, {
      parts: [{ rule: "base", amount: 72 }],
      caps: [{ source: "Swim", value: 60 }, ride, { source: "Drive", value: 70 }],
      passion: { source: "Love", value: 25 },
      standing: [tired, { source: "Dark", grade: "herculean", waived: true }],
      harder: 1,
    });
    expect(stepsOf(check)).toEqual([
      { rule: "base", amount: 72 },
      { rule: "rating", value: 72 },
      { rule: "cap", source: "Ride", from: 72, value: 55 },
      { rule: "augment", source: "Love", amount: 5, value: 60 },
      { rule: "standing", source: "Tired", grade: "hard" },
      { rule: "waived", source: "Dark", grade: "herculean" },
      { rule: "harder", from: 1 },
      { rule: "grade", grade: "formidable", value: 30 },
      { rule: "critical", value: 3 },
    ]);
  });

  test("the reduction over 100% is a step, and the critical range follows it", () => {
    const after = (reduced) => stepsOf(percentile(60), reduced).slice(1);
    expect(after(30)).toEqual([
      { rule: "reduction", amount: -30, value: 30 },
      { rule: "critical", value: 3 },
    ]);
    expect(after(0)).toEqual([{ rule: "reduction", amount: -60, value: 0 }]);
    expect(after(60)).toEqual([{ rule: "critical", value: 6 }]);
    expect(stepsOf(percentile(60, { grade: "hopeless" }), 30).at(-1)).toMatchObject({ rule: "grade", value: null });
  });

  test("a standing Easy applies until a worse grade is chosen", () => {
    const standing = [{ source: "Blessed", grade: "easy" }];
    expect(valueOf(percentile(50, { standing }))).toBe(75);
    expect(valueOf(percentile(50, { standing, grade: "standard" }))).toBe(50);
    expect(valueOf(percentile(50, { standing: [tired], grade: "easy", method: "simplified" }))).toBe(30);
  });

  const snare = { source: "Entangled", grade: "standard", stack: 1 };

  test.each([
    ["makes Standard Hard", [snare], 40],
    ["makes Hard Formidable", [tired, snare], 30],
    ["makes Easy Standard, as it sets no grade of its own", [{ source: "Blessed", grade: "easy" }, snare], 60],
    ["adds to another", [snare, snare], 30],
    ["does nothing when it is waived", [{ ...snare, waived: true }], 60],
  ])("a standing grade that stacks %s", (_, standing, value) => {
    expect(valueOf(percentile(60, { standing }))).toBe(value);
  });

  test.each([
    [false, "stacked"],
    [true, "unstacked"],
  ])("its working shows how far a grade stacks (waived: %s)", (waived, rule) => {
    const [, step] = stepsOf(percentile(60, { standing: [{ ...snare, waived }] }));
    expect(step).toMatchObject({ rule, source: "Entangled", amount: 1 });
  });

  test.each([
    ["automatic", 100],
    ["hard", 40],
    ["hopeless", null],
  ])("at %s, 60 resists with a value of %s", (grade, value) => {
    expect(valueToResist(percentile(60, { grade }))).toBe(value);
  });

  test.each([
    ["standard", 5, "critical", undefined],
    ["standard", null, "failure", undefined],
    ["automatic", null, "success", undefined],
    ["automatic", 100, "success", undefined],
    ["hopeless", null, "failure", "hopeless"],
    ["hopeless", 1, "failure", "hopeless"],
  ])("at %s, a die of %s is a %s", (grade, die, level, obstacle) => {
    const check = percentile(50, { grade });
    expect([levelOf({ check, die }), obstacleTo(check)]).toEqual([level, obstacle]);
    expect([marginOf({ check, die }), cannotFail(check)]).toEqual([undefined, false]);
  });

  test.each([
    [percentile(60), { critical: 0.06, success: 0.54, failure: 0.38, fumble: 0.02 }],
    [percentile(100), { critical: 0.1, success: 0.85, failure: 0.03, fumble: 0.02 }],
    [percentile(101), { critical: 0.11, success: 0.84, failure: 0.04, fumble: 0.01 }],
    [percentile(0), { critical: 0, success: 0.05, failure: 0.93, fumble: 0.02 }],
    [percentile(0, { grade: "automatic" }), { critical: 0, success: 1, failure: 0, fumble: 0 }],
  ])("odds %#", (check, odds) => expect(oddsOf(check)).toEqual(odds));

  test("a Failure may be tried once more, one grade harder than applied, and all else equal", () => {
    const check = percentile(72, { caps: [ride], standing: [tired], grade: "easy" });
    const second = retryOf({ check, die: 90 });
    expect(second).toEqual({ ...check, attempt: 2 });
    expect([valueOf(check), valueOf(second)]).toEqual([37, 28]);
    expect(retryOf({ check: second, die: 90 })).toBeUndefined();
  });

  test.each([
    ["a Success", "standard", 50],
    ["a Critical", "standard", 1],
    ["a Fumble", "standard", 99],
    ["Herculean", "herculean", 90],
  ])("there is no second attempt after %s", (_, grade, die) => {
    expect(retryOf({ check: percentile(50, { grade }), die })).toBeUndefined();
  });
});

describe("a proficiency check", () => {
  const agility = { source: "Agility", value: 16 };
  const rope = { rule: "effect", source: "Rope", amount: 2 };

  test("Climbing V with Agility 16 meets Climbing VIII, whatever the situation", () => {
    const climbing = (level, rest) => proficiency(level, { attribute: agility, requires: 8, ...rest });
    expect(effectiveLevel(climbing(5))).toBe(8);
    expect(obstacleTo(climbing(5, { modifier: -5, attempt: 3 }))).toBeUndefined();
    expect(obstacleTo(climbing(4, { modifier: 5 }))).toBe("requires");
    expect(obstacleTo(climbing(3, { parts: [rope] }))).toBeUndefined();
    expect(obstacleTo(proficiency(0, { requires: 0, parts: [{ ...rope, amount: -2 }] }))).toBeUndefined();
  });

  test("its working adds up to its modifier", () => {
    const parts = [rope, { rule: "missing", source: "Grit" }];
    const check = proficiency(5, { attribute: agility, parts, requires: 8, modifier: -1, attempt: 2 });
    expect(stepsOf(check)).toEqual([
      { rule: "level", amount: 5 },
      { rule: "attribute", source: "Agility", from: 16, amount: 3 },
      ...parts,
      { rule: "requires", from: 8, value: 10 },
      { rule: "modifier", amount: -1 },
      { rule: "attempt", from: 2, amount: -2 },
    ]);
    expect(valueOf(check)).toBe(7);
    expect(stepsOf(proficiency(5))).toEqual([{ rule: "level", amount: 5 }]);
  });

  test.each([
    ["equal succeeds", proficiency(3), 7, "success", 0],
    ["one short fails", proficiency(3), 6, "failure", -1],
    ["Teaching needs 15", proficiency(3, { target: 15 }), 11, "failure", -1],
    ["a natural 20 is only a number", proficiency(0, { target: 25 }), 20, "failure", -5],
    ["a natural 1 is only a number", proficiency(9), 1, "success", 0],
    ["a defence has no critical success", defence(0), 20, "success", 10],
    ["a defence has no critical failure", defence(9), 1, "success", 0],
    ["an attack's 20 is critical", attack(0, { target: 25 }), 20, "critical", -5],
    ["an attack's 1 fails critically", attack(12), 1, "fumble", 3],
    ["so does its 2 on 2d10", attack(12, { dice: "2d10" }), 2, "fumble", 4],
    ["with no need to roll it succeeds, with no margin", proficiency(9), null, "success", undefined],
  ])("%s", (_, check, die, ...expected) =>
    expect([levelOf({ check, die }), marginOf({ check, die })]).toEqual(expected),
  );

  test("its odds", () => {
    expect(oddsOf(attack(3))).toEqual({ critical: 0.05, success: 0.65, failure: 0.25, fumble: 0.05 });
    expect(oddsOf(proficiency(0, { dice: "2d10" }))).toEqual({ critical: 0, success: 0.64, failure: 0.36, fumble: 0 });
  });

  test.each([
    [true, proficiency(9)],
    [false, proficiency(8)],
    [true, proficiency(8, { dice: "2d10" })],
    [false, proficiency(10, { attempt: 2 })],
    [false, proficiency(9, { modifier: -1 })],
    [true, defence(9)],
    [false, attack(30)],
  ])("no need to roll: %s (%#)", (expected, check) => expect(cannotFail(check)).toBe(expected));

  test("a climber who keeps falling tries again at −2, −4 and −6", () => {
    const checks = [proficiency(0)];
    while (checks.length < 4) checks.push(retryOf({ check: checks.at(-1), die: 2 }));
    expect(checks.map(valueOf)).toEqual([0, -2, -4, -6]);
  });

  test("a retry follows any failure, unless the proficiency forbids it", () => {
    expect(retryOf({ check: attack(0), die: 1 })).toMatchObject({ attempt: 2 });
    expect(retryOf({ check: proficiency(0), die: 10 })).toBeUndefined();
    expect(retryOf({ check: proficiency(0, { retry: false }), die: 2 })).toBeUndefined();
  });
});
