import { expect, test } from "vitest";
import { affordsPoints, changedSpending, nextTurnAfter, spendingIn } from "../../../../module/rules/combat/turns.ts";

const ROUND = { combat: "fight", round: 1 };

const take = (round, points = 1) => ({ combat: "fight", round, take: points, max: 2 });

test("points run out, refill with the round, and are remembered a round back", () => {
  const spent = [take(1), take(1)].reduce(changedSpending, []);
  expect([take(1), take(1, -1), take(2)].map((change) => affordsPoints(spent, change))).toEqual([false, true, true]);
  expect(spendingIn(changedSpending(spent, take(2)), take(1)).spent).toBe(2);
  expect([take(2), take(3)].reduce(changedSpending, spent)).toHaveLength(2);
});

test.each([
  [0, [true, false, true], true, { turn: 2, isNewPass: false }],
  [2, [false, true, true], true, { turn: 1, isNewPass: true }],
  [2, [true, true, true], false, undefined],
  [0, [false, false], true, undefined],
])("after turn %i of %j", (turn, ready, hasActed, next) => {
  expect(
    nextTurnAfter(
      turn,
      ready.map((isReady) => ({ isReady, hasActed })),
    ),
  ).toEqual(next);
});

test("points spent in one combat are not missed in the same round of another", () => {
  expect(spendingIn([{ ...ROUND, spent: 2 }], { ...ROUND, combat: "brawl" }).spent).toBe(0);
});

test.each([
  ["the last point can be spent", 1, 1, true],
  ["two cannot be spent with one left", 1, 2, false],
  ["a free action is open to whoever has overspent", 4, 0, true],
  ["a point can be given to whoever has overspent", 4, -1, true],
])("of two Action Points, %s", (_, spent, take, expected) => {
  expect(affordsPoints([{ ...ROUND, spent }], { ...ROUND, take, max: 2 })).toBe(expected);
});

test("one fighter's action is enough for another pass, from the top of the order", () => {
  const order = [false, true].map((hasActed) => ({ isReady: true, hasActed }));
  expect(nextTurnAfter(1, order)).toEqual({ turn: 0, isNewPass: true });
});
