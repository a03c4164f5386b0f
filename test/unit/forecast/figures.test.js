import { expect, test } from "vitest";
import { needDamage } from "../../../module/rules/combat/damage.ts";
import { thrown } from "../../../module/rules/forecast/dice.ts";
import { evenFight } from "../../../module/rules/forecast/even-fight.ts";
import { estimate, Tally } from "../../../module/rules/forecast/tally.ts";
import { scriptedDice } from "./dice.js";

test.each([
  ["2d6+1", [3, 5], 9],
  ["1d8-2d4", [8, 1, 2], 5],
  ["3", [], 3],
])("%s with the faces %j comes to %i", (formula, faces, total) => {
  const dice = scriptedDice();
  expect(dice.showing(faces, () => thrown(dice, needDamage(formula)))).toBe(total);
});

test.each([
  [0.5, 100, 0.4038, 0.5962],
  [0, 100, 0, 0.037],
  [0.5, 10_000, 0.4902, 0.5098],
])("a chance of %f in %i fights lies between %f and %f", (chance, fights, low, high) => {
  expect(estimate(chance, fights)).toEqual({ chance, low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });
});

test("a tally counts wins, rounds, and the risks of one member of a troop", () => {
  const tally = new Tally();
  const fate = (wound, isDown = false, isDead = false) => ({ troop: 0, wound, isDown, isDead });
  tally.add({ winner: 0, rounds: 1, fates: [fate("none"), fate("minor")] });
  tally.add({ winner: 0, rounds: 3, fates: [fate("serious"), fate("serious", true)] });
  tally.add({ winner: 1, rounds: 3, fates: [fate("major", true), fate("major", true, true)] });
  tally.add({ winner: undefined, rounds: 4, fates: [fate("none"), fate("none")] });

  const { wins, undecided, rounds, risks } = tally.forecast;
  const chances = (estimates) => estimates.map(({ chance }) => chance);
  expect(chances([...wins, undecided])).toEqual([0.5, 0.25, 0.25]);
  expect({ ...rounds, chances: chances(rounds.chances) }).toEqual({
    chances: [0.25, 0, 0.5, 0.25],
    low: 1,
    median: 3,
    high: 4,
  });
  expect(risks).toEqual([
    { serious: estimate(4 / 8, 4), major: estimate(2 / 8, 4), down: estimate(3 / 8, 4), dead: estimate(1 / 8, 4) },
  ]);
});

test("the median is the round by which half the fights are over", () => {
  const tally = new Tally();
  for (const rounds of [2, 5]) tally.add({ winner: 0, rounds, fates: [] });
  expect(tally.forecast.rounds.median).toBe(2);
});

test.each([
  [6.3, { count: 6, verdict: "even" }],
  [6.7, { count: 7, verdict: "even" }],
  [1.1, { count: 1, verdict: "even" }],
  [0, { count: 1, verdict: "tooMany" }],
  [60, { count: 50, verdict: "tooFew" }],
])("where %f foes would be even, the search gives %o", async (even, expected) => {
  expect(await evenFight(async (count) => Math.tanh(count - even), 50)).toEqual(expected);
});

test.each([
  ["one with a lead of two fights to one is even", [1 / 3, 1, 1], 1],
  ["the most, who lose two fights to one, are even", [-1, -1, -1 / 3], 3],
  ["the most, who lead, are even", [-1, -1, 0.2], 3],
  ["a clear lead is even where one fewer does worse", [-0.9, 0.5, 1], 2],
  ["a clear loss is even where one more does worse", [-1, -0.5, 0.9], 2],
  ["of two that are as near, the greater is taken", [-0.2, 0.2, 1], 2],
  ["of two that are dead even, the first is enough", [0, 0, 1], 1],
])("%s", async (_, leads, count) => {
  expect(await evenFight(async (tried) => leads[tried - 1], leads.length)).toEqual({ count, verdict: "even" });
});

test("the search doubles the foes until they lead, and then halves the gap", async () => {
  const tried = [];
  const leadOf = async (count) => {
    tried.push(count);
    return Math.tanh(count - 10.2);
  };
  await evenFight(leadOf, 50);
  expect(tried).toEqual([1, 2, 4, 8, 16, 12, 10, 11]);
});
