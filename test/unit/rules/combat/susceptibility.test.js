import { expect, test } from "vitest";
import { diceAgainst, immunityTo, oddsAgainst } from "../../../../module/rules/combat/susceptibility.ts";

test.each([
  ["1d6", ["bludgeoning"], "1d8"],
  ["1d8", ["cutting", "impaling"], "1d6"],
  ["1d8+1", ["impaling"], "1d4+1"],
  ["2d8+2", ["cutting"], "2d6+2"],
  ["1d12", ["cutting"], "1d10"],
  ["1d3", ["impaling"], "1d2"],
  ["4", ["cutting"], "4"],
  ["1d4", ["entangling"], "1d4"],
])("against a skeleton, %s that is %s becomes %s", (damage, kinds, dice) => {
  expect(diceAgainst({ damage, kinds }, { skeletal: "" })).toBe(dice);
  expect(diceAgainst({ damage, kinds }, { undead: "" })).toBe(damage);
});

test("an immunity is to the kinds that it lists", () => {
  const sword = { damage: "1d8", kinds: ["melee", "cutting"] };
  expect(immunityTo(sword, { immunity: "Fire; Cutting" })).toBe("cutting");
  expect(immunityTo(sword, { immunity: "fire" })).toBeUndefined();
  expect(immunityTo(sword, {})).toBeUndefined();
});

test("the odds against a creature are those of the dice that it feels, and nil if it is immune", () => {
  const strike = { weapon: { damage: "1d8", kinds: ["melee", "cutting"] }, isLong: true };
  const oddsOf = (felt) => ({ unhurt: 0.4, minor: 0.3, serious: 0.2, major: 0.1, meanDamage: 3, felt });
  const blunted = { ...strike, weapon: { ...strike.weapon, damage: "1d6" } };
  const unharmed = { unhurt: 1, minor: 0, serious: 0, major: 0, meanDamage: 0 };
  expect(oddsAgainst(strike, { skeletal: "" }, oddsOf)).toEqual(oddsOf(blunted));
  expect(oddsAgainst(strike, { immunity: "Cutting" }, oddsOf)).toEqual({ ...unharmed, felt: strike });
});
