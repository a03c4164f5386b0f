import { expect, test } from "vitest";
import { endOf, turnAt } from "../../../../module/rules/combat/time.ts";
import { affordsPoints, nextTurnAfter, spendingIn } from "../../../../module/rules/combat/turns.ts";
import { NOW } from "./fighters.js";

const ROUND = { combat: "fight", round: 1 };

test("in the second turn, the first seat's is over and the third's is coming", () => {
  expect([0, 1, 2].map((seat) => turnAt(seat, 1))).toEqual(["over", "now", "coming"]);
});

test("what lasts for the fight has no other end, even if it begins outside one", () => {
  for (const now of [NOW, { time: 0 }]) expect(endOf("fight", 1, now)).toEqual({ fight: true });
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
