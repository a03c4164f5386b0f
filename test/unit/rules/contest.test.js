import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CONTEST_KINDS, contestOdds, resolveContest, usualAnswer } from "../../../module/rules/contests/contest.ts";
import { attack, defence, percentile, proficiency } from "./checks.js";
import { countOdds, FACES, percentileRolls, proficiencyLevel, winners } from "./oracle.js";

const entrants = (checks, dice = []) => checks.map((check, seat) => ({ check, die: dice[seat] ?? null }));

test.each([
  ["perception", ["stealth", "conceal", "disguise", "sleight", "forgery"]],
  ["stealth", ["perception", "track"]],
  ["insight", ["deceit", "acting"]],
  ["deceit", ["insight"]],
  ["willpower", ["influence", "oratory", "seduction", "magic"]],
  [undefined, ["brawn", "constructor"]],
])("%s usually answers %j", (answer, keys) => expect(keys.map(usualAnswer)).toEqual(keys.map(() => answer)));

describe("a percentile contest", () => {
  test.each([
    ["opposed", [3, 50], undefined, [0], "level"],
    ["opposed", [99, 70], undefined, [1], "level"],
    ["opposed", [20, 50], undefined, [1], "die"],
    ["opposed", [50, 50, 20], undefined, [0, 1], "draw"],
    ["opposed", [70, 80], undefined, [], "allFail"],
    ["opposed", [50, 50, 20], [0, 0, 1], [0, 1], "die"],
    ["opposed", [50, 20, 70], [0, 0, 1], [0], "level"],
    ["opposed", [50, 20, 50], [0, 0, 1], [0, 2], "draw"],
    ["differential", [70, 50], undefined, [1], "level"],
    ["differential", [20, 50], undefined, [], "even"],
  ])("%s at 60 with dice %j and teams %j goes to %j, by %s", (kind, dice, teams, winners, reason) => {
    const seats = dice.map((die) => ({ check: percentile(60), die }));
    expect(resolveContest(kind, seats, { teams })).toMatchObject({ winners, reason });
  });

  test("each seat is graded before the reduction, and only a differential roll gains Special Effects", () => {
    const seats = entrants([percentile(65, { grade: "veryEasy" }), percentile(90, { grade: "hard" })], [10, 31]);
    const result = { values: [100, 30], levels: ["critical", "failure"], winners: [0], reason: "level" };
    expect(CONTEST_KINDS.map((kind) => resolveContest(kind, seats, {}))).toEqual([
      { ...result, specialEffects: 0 },
      { ...result, specialEffects: 2 },
    ]);
    expect(CONTEST_KINDS).toEqual(["opposed", "differential"]);
  });

  test("a seat that is Hopeless or does not resist is a Failure", () => {
    const seats = entrants([percentile(200, { grade: "hopeless" }), null, percentile(60)], [null, null, 60]);
    expect(resolveContest("opposed", seats, {})).toMatchObject({
      values: [null, null, 60],
      levels: ["failure", "failure", "success"],
      winners: [2],
    });
  });

  test("its odds follow the grades, the options and the dice that have fallen", () => {
    const seats = entrants([percentile(80, { grade: "easy" }), null, percentile(60)], [99]);
    const options = { onlySuccessWins: true, teams: [0, 1, 1] };
    expect(contestOdds(seats, options)).toEqual(countOdds(percentileRolls([120, null, 60], [99]), options));
  });
});

describe("a proficiency contest", () => {
  test.each([
    ["the highest total wins", [proficiency(5), proficiency(1)], [10, 13], [0], "total"],
    ["the target plays no part", [proficiency(0), proficiency(0, { target: 15 })], [2, 3], [1], "total"],
    ["a total below 0 can win", [proficiency(0, { modifier: -9 }), null], [1], [0], "total"],
    ["equal totals draw", [proficiency(5), proficiency(1)], [10, 14], [0, 1], "draw"],
    ["a natural 20 is only a number", [defence(0), attack(9)], [20, 12], [1], "total"],
    ["an attack's critical success wins", [attack(0), defence(30)], [20, 20], [0], "critical"],
    ["an attack's critical failure loses", [attack(30), defence(0)], [1, 1], [1], "critical"],
    ["it loses even to a seat that does not resist", [attack(30), null], [1], [1], "critical"],
    ["a third seat's critical failure decides nothing", [attack(0), attack(0), attack(0)], [1, 5, 9], [2], "total"],
    ["of two critical successes the higher total wins", [attack(1), attack(2)], [20, 20], [1], "total"],
    ["of two critical failures neither wins", [attack(1), attack(2)], [1, 1], [], "allFail"],
    ["a seat with no die does not resist", [proficiency(30), proficiency(0)], [null, 2], [1], "total"],
  ])("%s", (_, checks, dice, winners, reason) => {
    for (const kind of CONTEST_KINDS) {
      const outcome = resolveContest(kind, entrants(checks, dice), { onlySuccessWins: true });
      expect(outcome).toMatchObject({ winners, reason, specialEffects: 0 });
    }
  });

  test("its values are the modifiers", () => {
    const outcome = resolveContest("opposed", entrants([attack(3), defence(4), null], [20, 2]), {});
    expect(outcome).toMatchObject({ values: [3, 4, null], levels: ["critical", "success", "failure"] });
  });

  function rollsOf({ check, die }) {
    if (!check) return [{ level: "failure" }];
    const task = { modifier: check.level, target: 0, dice: check.dice, attack: check.stance === "attack" };
    return (die ? [die] : FACES[check.dice]).map((face) => ({
      level: proficiencyLevel(face, task),
      score: face + check.level,
    }));
  }

  test.each([
    ["1d20", 2, 40],
    ["1d20", 3, 40],
    ["2d10", 2, 20],
  ])("on %s with %i seats, the odds and the winners equal plain counting", (dice, size, numRuns) => {
    const check = fc
      .tuple(fc.constantFrom(attack, defence), fc.nat(25))
      .map(([stance, level]) => stance(level, { dice }));
    const face = fc.constantFrom(FACES[dice][0], 9, 10, 20);
    const seat = fc.record({ check: fc.option(check), die: fc.option(face, { freq: 2 }), later: face });
    const seats = fc.array(seat, { minLength: size, maxLength: size }).filter((all) => all.some(({ check }) => check));
    const teams = fc.constantFrom(undefined, [1, 0, 1].slice(0, size));
    const property = fc.property(seats, teams, (seats, teams) => {
      expect(contestOdds(seats, { teams })).toEqual(countOdds(seats.map(rollsOf), { teams }));
      const answered = seats.map(({ check, die, later }) => ({ check, die: die ?? later }));
      expect(resolveContest("opposed", answered, { teams }).winners).toEqual(
        winners(answered.flatMap(rollsOf), { teams }),
      );
    });
    fc.assert(property, { numRuns });
  });

  test("a team of two that does not resist still beats a critical failure", () => {
    const seats = entrants([attack(0), null, null], [1]);
    expect(resolveContest("opposed", seats, { teams: [0, 1, 1] }).winners).toEqual([1, 2]);
  });
});

test.each([
  [[percentile(50), proficiency(3)], "cannot meet in one contest"],
  [[proficiency(3)], "must be two or more"],
])("mixed rule sets and single seats are refused (%#)", (checks, message) => {
  const seats = entrants(checks, [10, 10]);
  expect(() => resolveContest("opposed", seats, {})).toThrow(message);
  expect(() => contestOdds(seats, {})).toThrow(message);
});
