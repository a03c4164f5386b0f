import { expect, test } from "vitest";
import { hasEnded } from "../../../module/rules/combat/time.ts";
import { carriedOver, COMBAT } from "../../../module/rules/forecast/line-up.ts";

const PLACE = { combat: "fight", round: 4, pass: 9, turn: "over" };

test("a condition with no end is carried over as it is, and an aim is not", () => {
  expect(carriedOver([{ id: "blind" }, { id: "aiming" }], PLACE)).toEqual([{ id: "blind" }]);
});

test("outside a combat, a condition keeps its end by the world's clock", () => {
  const conditions = [{ id: "sleep", until: { time: 1060 } }];
  expect(carriedOver(conditions, undefined)).toEqual(conditions);
});

test("what lasts for the table's combat lasts for the forecast's, and for no other", () => {
  const [{ until }] = carriedOver([{ id: "shaken", until: { combat: PLACE.combat } }], PLACE);
  const hasEndedIn = (combat) => hasEnded(until, { time: 0, place: { ...PLACE, combat } });
  expect([hasEndedIn(COMBAT), hasEndedIn(PLACE.combat)]).toEqual([false, true]);
});
