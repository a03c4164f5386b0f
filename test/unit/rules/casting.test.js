import { expect, test } from "vitest";
import { castingCost, RESISTANCES, spellOutcome } from "../../../module/rules/percentile/casting.ts";

test.each([
  ["critical", 0, "works", "resisted"],
  ["success", 1, "works", "resisted"],
  ["failure", 1, "failed", "failed"],
  ["fumble", 3, "failed", "failed"],
])("a %s costs %i with a d3 of 3; the spell %s, or %s if the target wins", (level, ...expected) => {
  expect([castingCost(level, 3), spellOutcome(level), spellOutcome(level, true)]).toEqual(expected);
});

test("a cast costs one point until its level is known", () => expect(castingCost(undefined, 3)).toBe(1));

test("Endurance, Evade and Willpower resist spells", () => {
  expect(RESISTANCES).toEqual(["endurance", "evade", "willpower"]);
});
