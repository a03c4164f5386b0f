import { expect, test } from "vitest";
import { evenFight } from "../../../module/rules/forecast/even-fight.ts";
import { estimate, Tally } from "../../../module/rules/forecast/tally.ts";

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

test.each([
  [6.3, { count: 6, verdict: "even" }],
  [6.7, { count: 7, verdict: "even" }],
  [1.1, { count: 1, verdict: "even" }],
  [0, { count: 1, verdict: "tooMany" }],
  [60, { count: 50, verdict: "tooFew" }],
])("where %f foes would be even, the search gives %o", async (even, expected) => {
  expect(await evenFight(async (count) => Math.tanh(count - even), 50)).toEqual(expected);
});
