import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  differentialOdds,
  levelAt,
  reduced,
  opposedOdds,
  resolveDifferential,
  resolveOpposed,
  valueAgainst,
} from "../../../module/rules/contests/opposed.ts";
import { countOdds, everyWay, lead, level, percentileRolls, reduce, winners } from "./oracle.js";

/** Seats at 60: 01–06 is a Critical, up to 60 a Success, and 99 or 00 a Fumble. */
const at60 = (dice) => dice.map((die) => ({ value: 60, die }));

const value = fc.option(fc.oneof(fc.nat(300), fc.nat(100), fc.constantFrom(0, 1, 5, 95, 100, 101)), { freq: 10 });
const die = fc.oneof(fc.integer({ min: 1, max: 100 }), fc.constantFrom(1, 5, 10, 95, 96, 99, 100));
const listOf = (entry, length) => fc.array(entry, { minLength: length, maxLength: length });
const teamsOf = (length) => listOf(fc.nat(3), length).filter((teams) => new Set(teams).size > 1);
const optionsFor = (length) =>
  fc.record({ onlySuccessWins: fc.boolean(), teams: teamsOf(length) }, { requiredKeys: [] });

describe("resolveOpposed", () => {
  test.each([
    ["a Critical beats a higher Success", [3, 60], [0]],
    ["a Success beats a Failure", [61, 7], [1]],
    ["the higher Success wins", [20, 45], [1]],
    ["the higher Critical wins", [6, 2], [0]],
    ["equal dice draw", [45, 20, 45], [0, 2]],
    ["a lone Failure beats a Fumble", [99, 70], [1]],
    ["nobody wins when both fail", [70, 80], []],
    ["nobody wins when two fail and one fumbles", [70, 80, 100], []],
    ["nobody wins when both fumble", [99, 100], []],
  ])("%s", (_, dice, expected) => expect(resolveOpposed(at60(dice)).winners).toEqual(expected));

  test("where only a success can win, a lone Failure does not", () => {
    expect(resolveOpposed(at60([99, 70]), { onlySuccessWins: true }).winners).toEqual([]);
    expect(resolveOpposed(at60([99, 7]), { onlySuccessWins: true }).winners).toEqual([1]);
  });

  test("130 against 60 becomes 100 against 30, for levels, criticals and fumbles alike", () => {
    const against = (first, second) =>
      resolveOpposed([
        { value: 130, die: first },
        { value: 60, die: second },
      ]);
    expect(against(11, 31)).toEqual({ values: [100, 30], levels: ["success", "failure"], winners: [0] });
    expect(against(99, 4)).toEqual({ values: [100, 30], levels: ["fumble", "success"], winners: [1] });
    expect(reduced([130, null, 60])).toEqual([100, null, 30]);
    expect(reduced([60, 70])).toEqual([60, 70]);
  });

  test.each([null, 150])("a seat of %s with no die is a Failure, and reduces nobody", (value) => {
    const expected = { values: [null, 60], levels: ["failure", "success"], winners: [1] };
    expect(resolveOpposed([{ value, die: null }, ...at60([50])])).toEqual(expected);
  });

  test("a side is as good as its best seat", () => {
    expect(resolveOpposed(at60([99, 50, 40]), { teams: [0, 0, 1] }).winners).toEqual([1]);
    expect(resolveOpposed(at60([70, 80, 99]), { teams: [0, 0, 1] }).winners).toEqual([0, 1]);
  });

  test("any seats give the oracle's result", () => {
    const contests = fc
      .integer({ min: 2, max: 6 })
      .chain((size) => fc.tuple(listOf(fc.record({ value, die }), size), optionsFor(size)));
    fc.assert(
      fc.property(contests, ([seats, options]) => {
        const values = reduce(seats.map((seat) => seat.value));
        const levels = seats.map((seat, at) => level(seat.die, values[at]));
        const rolled = seats.map((seat, at) => ({ level: levels[at], score: seat.die }));
        expect(resolveOpposed(seats, options)).toEqual({ values, levels, winners: winners(rolled, options) });
      }),
    );
  });
});

describe("one seat against another", () => {
  const rolling = (value) => ({ value, die: 50 });
  const idle = (value) => ({ value, die: null });

  test.each([
    ["keeps its value where neither is over 100", rolling(60), rolling(100), 60],
    ["loses its own excess over 100", rolling(130), rolling(60), 100],
    ["loses the other's excess", rolling(60), rolling(130), 30],
    ["loses nothing to a seat that does not roll", rolling(60), idle(130), 60],
    ["loses nothing to a Hopeless seat", rolling(60), rolling(null), 60],
    ["has no value if it does not roll", idle(60), rolling(60), null],
    ["has no value if it is Hopeless", rolling(null), rolling(60), null],
  ])("%s", (_, seat, other, expected) => expect(valueAgainst(seat, other)).toBe(expected));

  test("has a Failure without a die, whatever its value", () => expect(levelAt(null, 100)).toBe("failure"));
});

describe("resolveDifferential", () => {
  // Rows and columns are Critical, Success, Failure and Fumble. A negative number is the second seat's gain.
  test.each([
    [false, ["0 1 2 3", "-1 0 1 2", "-2 -1 0 1", "-3 -2 -1 0"]],
    [true, ["0 1 2 3", "-1 0 1 2", "-2 -1 0 0", "-3 -2 0 0"]],
  ])("every pair of levels, only a success can win: %s", (onlySuccessWins, table) => {
    [1, 30, 70, 99].forEach((first, row) =>
      [2, 40, 80, 100].forEach((second, column) => {
        const gain = Number(table[row].split(" ")[column]);
        expect(resolveDifferential(at60([first, second]), { onlySuccessWins })).toEqual({
          values: [60, 60],
          levels: [level(first, 60), level(second, 60)],
          winners: gain ? [Number(gain < 0)] : [],
          specialEffects: Math.abs(gain),
        });
      }),
    );
  });

  test("values over 100 are reduced, to no less than 0", () => {
    expect(resolveDifferential([{ value: 200, die: 11 }, ...at60([6])])).toEqual({
      values: [100, 0],
      levels: ["success", "failure"],
      winners: [0],
      specialEffects: 1,
    });
  });
});

describe("the odds", () => {
  function expectCounted(values, options = {}) {
    expect(opposedOdds(values, options)).toEqual(countOdds(percentileRolls(values, options.dice), options));
  }

  test("of 50 against 50", () => {
    expect(opposedOdds([50, 50])).toEqual({ wins: [0.3821, 0.3821], draw: 0.005, allFail: 0.2308 });
  });

  test.each([
    [0, 0],
    [100, 100],
    [130, 60],
    [300, 1],
    [null, 60],
    [null, null],
  ])("of %s against %s equal plain counting", (...values) => {
    expectCounted(values);
    expectCounted(values, { onlySuccessWins: true });
  });

  test("of any two seats equal plain counting", () => {
    fc.assert(fc.property(listOf(value, 2), optionsFor(2), expectCounted), { numRuns: 20 });
  });

  test("of three seats equal plain counting", () => {
    // Dice that give the same Failure are counted once, with their number as a weight.
    const values = [12, 8, 15];
    const counts = { wins: [0, 0, 0], draw: 0, allFail: 0 };
    const rolls = percentileRolls(values).map((seat) => [
      ...seat.filter(({ level }) => level !== "failure"),
      { level: "failure", weight: seat.filter(({ level }) => level === "failure").length },
    ]);
    everyWay(rolls, (seats) => {
      const ways = seats.reduce((product, { weight = 1 }) => product * weight, 1);
      const best = winners(seats);
      if (best.length === 1) counts.wins[best[0]] += ways;
      else counts[best.length ? "draw" : "allFail"] += ways;
    });
    const { wins, draw, allFail } = counts;
    expect(opposedOdds(values)).toEqual({ wins: wins.map((n) => n / 1e6), draw: draw / 1e6, allFail: allFail / 1e6 });
  });

  test("of teams and crowds, with all but two dice fallen, equal plain counting", () => {
    const contests = fc.integer({ min: 3, max: 5 }).chain((size) =>
      fc.tuple(
        listOf(value, size),
        optionsFor(size),
        listOf(die, size - 2).chain((dice) => fc.shuffledSubarray([...dice, null, undefined], { minLength: size })),
      ),
    );
    const property = fc.property(contests, ([values, options, dice]) => expectCounted(values, { ...options, dice }));
    fc.assert(property, { numRuns: 20 });
  });

  test("give a team number that no seat has no chance", () => {
    const { wins, ...rest } = opposedOdds([50, 70]);
    expect(opposedOdds([50, 70], { teams: [2, 0] })).toEqual({ wins: [wins[1], 0, wins[0]], ...rest });
  });

  test.each([50, 4000])("of %i equal seats are equal, and add up to 1", (size) => {
    const { wins, draw, allFail } = opposedOdds(new Array(size).fill(4));
    expect(wins[0] / wins.at(-1)).toBeCloseTo(1, 9);
    expect(wins[0] * size + draw + allFail).toBeCloseTo(1, 9);
  });

  test("of Special Effects equal plain counting", () => {
    const property = fc.property(listOf(value, 2), fc.boolean(), fc.option(die), (values, onlySuccessWins, first) => {
      const leads = [];
      everyWay(percentileRolls(values, [first]), ([a, b]) => leads.push(lead([a.level, b.level], onlySuccessWins)));
      const chance = (wanted) => leads.filter((each) => each === wanted).length / leads.length;
      expect(differentialOdds(values, { onlySuccessWins, dice: [first] })).toEqual(
        [3, 2, 1, 0, -1, -2, -3].map((lead) => ({ lead, chance: chance(lead) })),
      );
    });
    fc.assert(property, { numRuns: 50 });
    expect(differentialOdds([50, 70])[0]).toEqual({ lead: 3, chance: 0.001 });
  });
});
