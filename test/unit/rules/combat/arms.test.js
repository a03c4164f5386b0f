import { expect, test } from "vitest";
import { isThrowable } from "../../../../module/rules/combat/arms.ts";

test.each([
  ["a dagger", true, "melee", ["impaling", "thrown"]],
  ["a throwing shield", true, "shield", ["thrown"]],
  ["a sword", false, "melee", ["impaling"]],
  ["a javelin, which is a missile already", false, "ranged", ["thrown"]],
  ["a claw, whatever its traits", false, "natural", ["thrown"]],
])("a weapon for the hand may be made for throwing too: %s, %s", (_, expected, kind, traits) => {
  expect(isThrowable({ kind, traits })).toBe(expected);
});
