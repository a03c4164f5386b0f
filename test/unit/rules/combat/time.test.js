import { expect, test } from "vitest";
import { atNextRound, endOf, hasEnded, turnAt } from "../../../../module/rules/combat/time.ts";
import { NOW, PLACE } from "./fighters.js";

const at = (place) => ({ ...NOW, place: { ...PLACE, ...place } });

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

test("in the second turn, the first seat's is over and the third's is coming", () => {
  expect([0, 1, 2].map((seat) => turnAt(seat, 1))).toEqual(["over", "now", "coming"]);
});

test("what lasts for the fight has no other end, even if it begins outside one", () => {
  for (const now of [NOW, { time: 0 }]) expect(endOf("fight", 1, now)).toEqual({ fight: true });
});

test("the next round opens a new pass, in which nobody has had a turn", () => {
  const next = { time: 1005, place: { ...PLACE, round: 2, pass: 4, turn: "coming" } };
  expect(atNextRound(at({ pass: 3, isFirstPass: false }), 5)).toEqual(next);
  expect(atNextRound({ time: 7 }, 5)).toEqual({ time: 7 });
});
