import fc from "fast-check";
import { expect, test } from "vitest";
import { countedOut, isOverdrawn, paid, worthOf } from "../../../module/rules/goods/coins.ts";

const COINS = [
  { key: "copper", value: 1 },
  { key: "gold", value: 100 },
  { key: "silver", value: 10 },
];

test.each([
  [15, { gold: 3, silver: 2, copper: 7 }, { gold: 3, silver: 1, copper: 2 }],
  [9, { gold: 1, silver: 1, copper: 3 }, { gold: 1, silver: 0, copper: 4 }],
  [1, { gold: 1 }, { gold: 0, silver: 9, copper: 9 }],
  [100, { silver: 9, copper: 10 }, { silver: 0, copper: 0 }],
  [0, {}, {}],
  [101, { gold: 1 }, undefined],
  [1, { unknown: 5 }, undefined],
])("paying %i from %j leaves %j", (amount, purse, left) => expect(paid(purse, amount, COINS)).toEqual(left));

test.each([
  [{}, false],
  [{ gold: 0, copper: 3 }, false],
  [{ gold: 5, copper: -1 }, true],
])("a purse is overdrawn if it owes any one coin: %j is %s", (purse, owes) => expect(isOverdrawn(purse)).toBe(owes));

test("a removed coin can be spent, and is never given as change", () => {
  const coins = COINS.map((coin) => ({ ...coin, removed: coin.key === "silver" }));
  expect(paid({ silver: 1 }, 4, coins)).toEqual({ silver: 0, copper: 6 });
  expect(countedOut(125, coins)).toEqual({ gold: 1, copper: 25 });
});

test("in any coinage, paying takes exactly the price, and fails only for a purse that is worth less", () => {
  const held = fc.array(
    fc.record({ value: fc.integer({ min: 1, max: 300 }), count: fc.nat(9), removed: fc.boolean() }),
  );
  const property = fc.property(held, fc.nat(9), fc.nat(3000), (others, pennies, amount) => {
    const coins = [{ value: 1, count: pennies }, ...others].map((coin, index) => ({ ...coin, key: `c${index}` }));
    const purse = Object.fromEntries(coins.map(({ key, count }) => [key, count]));
    const left = paid(purse, amount, coins);
    if (worthOf(purse, coins) < amount) return void expect(left).toBeUndefined();
    expect(worthOf(left, coins)).toBe(worthOf(purse, coins) - amount);
    expect(Math.min(...Object.values(left))).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property);
});
