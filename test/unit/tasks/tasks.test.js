import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { taskOdds } from "../../../module/rules/index.ts";
import { chanceOfFinishing, singleRound, teamRound } from "../../../module/rules/tasks/odds.ts";
import { progressOf, stands } from "../../../module/rules/tasks/progress.ts";

const count = (most) => fc.integer({ min: 1, max: most });

/** Every list of so many of some values. */
const listsOf = (values, length) =>
  length ? listsOf(values, length - 1).flatMap((list) => values.map((value) => [...list, value])) : [[]];

const score = (round) => ({
  successes: round.filter(({ passes }) => passes).length,
  failures: round.filter(({ passes }) => !passes).length,
});

describe("taskOdds", () => {
  test("equals counting every run of rounds that count", () => {
    const faces = fc.record({ wins: fc.nat(3), losses: fc.nat(2), draws: fc.nat(3) });
    const counted = ({ wins, losses, draws }, needed, allowed) => {
      const die = [...Array(wins).fill(true), ...Array(losses).fill(false)];
      const isFinished = (run) => {
        let [successes, failures] = [0, 0];
        for (const passes of run) {
          if (passes ? ++successes === needed : ++failures === allowed) return passes;
        }
      };
      const runs = listsOf(die, needed + allowed - 1);
      const sides = wins + losses + draws || 1;
      const odds = taskOdds({ success: wins / sides, failure: losses / sides, needed, allowed });
      expect(odds).toBeCloseTo(runs.filter(isFinished).length / (runs.length || 1), 12);
    };
    fc.assert(fc.property(faces, count(3), count(3), counted));
  });

  test.each([
    [{ success: 0.5, failure: 0.5, needed: 3, allowed: 3 }, 0.5],
    [{ success: 0.5, failure: 0.25, needed: 1, allowed: 1 }, 2 / 3],
    [{ success: 0.6, failure: 0.4, needed: 2, allowed: 2 }, 0.648],
    [{ success: 0.01, failure: 0, needed: 9, allowed: 1 }, 1],
    [{ success: 0, failure: 0, needed: 1, allowed: 1 }, 0],
    [{ success: 0.3, failure: 0.3, needed: 1000, allowed: 1000 }, 0.5],
  ])("%o is %d", (task, chance) => expect(taskOdds(task)).toBeCloseTo(chance, 12));

  test.each([
    [{ needed: 0 }, "The successes needed must be a whole number from 1 to 1000, not 0."],
    [{ allowed: 1.5 }, "The failures allowed must be"],
    [{ success: 60 }, "The chance of a success must be a chance from 0 to 1, not 60."],
    [{ success: -0.1 }, "The chance of a success must be"],
    [{ success: "0.5" }, "The chance of a success must be"],
    [{ failure: NaN }, "The chance of a failure must be"],
    [{ success: 0.75 }, "The two chances together must be 1 or less, not 1.25."],
  ])("refuses %o", (bad, message) => {
    expect(() => taskOdds({ success: 0.5, failure: 0.5, needed: 1, allowed: 1, ...bad })).toThrow(message);
  });

  test("needs an object", () => expect(() => taskOdds(0.5)).toThrow("The argument must be an object, not 0.5."));
});

test("a round that is neither won nor lost leaves the task as it stood", () => {
  const round = singleRound(0.5, 0.25);
  expect(round).toContainEqual({ successes: 0, failures: 0, chance: 0.25 });
  expect(chanceOfFinishing({ needed: 1, allowed: 1 }, round)).toBeCloseTo(2 / 3, 12);
});

test("a team's chance equals playing out every way in which its dice can fall", () => {
  const played = (task, chances, rolls) => {
    const { result, round, waiting } = progressOf(task, rolls, [...chances.keys()], score);
    if (result) return Number(result === "finished");
    const seat = waiting.at(-1);
    const after = (passes) => played(task, chances, [...rolls, { seat, round, passes }]);
    return chances[seat] * after(true) + (1 - chances[seat]) * after(false);
  };
  const chances = fc.array(fc.constantFrom(0, 0.05, 0.4, 0.75, 1), { minLength: 1, maxLength: 3 });
  const compare = (team, needed, allowed, first) => {
    const rolls = first.slice(0, team.length).map((passes, seat) => ({ seat, round: 1, passes }));
    const { successes, failures, waiting, result } = progressOf({ needed, allowed }, rolls, [...team.keys()], score);
    fc.pre(!result);
    const left = { needed: needed - successes, allowed: allowed - failures };
    const chance = chanceOfFinishing(left, teamRound(team), teamRound(waiting.map((seat) => team[seat])));
    expect(chance).toBeCloseTo(played({ needed, allowed }, team, rolls), 12);
  };
  fc.assert(fc.property(chances, count(4), count(4), fc.array(fc.boolean(), { maxLength: 2 }), compare));
});

describe("a task's progress", () => {
  /** Each round is a string with a letter for each seat: a success, a failure, or no roll. */
  function after(needed, allowed, rounds, able = [0, 1]) {
    const rolls = rounds.flatMap((marks, index) =>
      [...marks].flatMap((mark, seat) => (mark === "-" ? [] : { seat, round: index + 1, passes: mark === "s" })),
    );
    return progressOf({ needed, allowed }, rolls, able, score);
  }

  test.each([
    ["starts in round 1", [3, 2, []], { round: 1, waiting: [0, 1], successes: 0, failures: 0 }],
    ["waits for the rest of a round", [3, 2, ["s-"]], { round: 1, waiting: [1], successes: 1, failures: 0 }],
    [
      "goes on without those who cannot roll",
      [3, 2, ["s-"], [0]],
      { round: 2, waiting: [0], successes: 1, failures: 0 },
    ],
    ["never goes back to a round", [3, 2, ["s-", "-f"]], { round: 2, waiting: [0], successes: 1, failures: 1 }],
    ["is finished by the last success", [2, 2, ["sf", "s-"]], { round: 2, result: "finished", waiting: [] }],
    ["is not lost while the round could finish it", [2, 2, ["sf", "f-"]], { round: 2, waiting: [1], failures: 2 }],
    ["is finished by a round that reaches both counts", [2, 2, ["sf", "fs"]], { result: "finished" }],
    ["is lost once the round cannot", [3, 2, ["sf", "f-"]], { result: "lost", waiting: [] }],
    ["ignores the rounds after its result", [2, 2, ["ff", "ss"]], { round: 1, result: "lost", successes: 0 }],
  ])("%s", (_, given, expected) => {
    const progress = after(...given);
    expect(progress).toMatchObject(expected);
    expect(progress.result).toBe(expected.result);
  });

  test("goes by the order of the rounds, and not by that in which the rolls arrived", () => {
    const rolls = [10, 2].map((round) => ({ seat: 0, round, passes: round === 10 }));
    expect(progressOf({ needed: 1, allowed: 1 }, rolls, [0], score)).toMatchObject({ round: 2, result: "lost" });
  });

  test("against a rival, counts a round only once both have rolled", () => {
    const rolls = [0, 1].map((seat) => ({ seat, round: 1 }));
    const contest = (_, isOver) => ({ successes: Number(isOver), failures: 0 });
    const won = (made) => progressOf({ needed: 3, allowed: 3 }, made, [0, 1], contest).successes;
    expect([rolls.slice(0, 1), rolls].map(won)).toEqual([0, 1]);
  });

  test("an undoing takes its round and later ones, and no roll that was made after it", () => {
    const rolls = [1, 2, 3].flatMap((round) => [0, 1].map((undoings) => ({ round, undoings })));
    expect(rolls.map((roll) => stands(roll, [2]))).toEqual([true, true, false, true, false, true]);
    expect(rolls.filter((roll) => stands(roll, [2, 1]))).toEqual([]);
  });
});
