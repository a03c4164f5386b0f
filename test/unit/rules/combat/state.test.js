import { describe, expect, test } from "vitest";
import { endOf, hasEnded } from "../../../../module/rules/combat/time.ts";
import { affordsPoints, changedSpending, nextTurnAfter, spendingIn } from "../../../../module/rules/combat/turns.ts";
import { NOW, PLACE } from "./fighters.js";

const at = (place) => ({ ...NOW, place: { ...PLACE, ...place } });

describe("time", () => {
  test.each([
    ["coming", 2],
    ["now", 3],
    ["over", 3],
  ])("two turns, from a turn that is %s, end with the turn of pass %i", (turn, pass) => {
    const until = endOf("turns", 2, at({ turn }));
    expect(["now", "over"].map((later) => hasEnded(until, at({ pass, turn: later })))).toEqual([false, true]);
  });

  test("rounds end with their combat, and minutes by the clock", () => {
    const later = [at({ round: 2 }), at({ round: 3 }), at({ combat: "other" }), { time: 1000 }];
    expect(later.map((now) => hasEnded(endOf("rounds", 2, NOW), now))).toEqual([false, true, true, true]);
    expect([1119, 1120].map((time) => hasEnded(endOf("minutes", 2, NOW), { time }))).toEqual([false, true]);
    const outside = ["", "turns", "hours", "scene"].map((span) => endOf(span, 1, { time: 0 }));
    expect(outside).toEqual([undefined, null, { time: 3600 }, { fight: true, time: 900 }]);
  });
});

describe("turns", () => {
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
});
