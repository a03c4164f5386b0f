import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  costOfLevels,
  costOfPicks,
  costOfScores,
  STARTING_POINTS,
  suggestLevels,
  suggestScores,
} from "../../../module/rules/building/levels.ts";
import { admitted, isBuiltOn, nextStep } from "../../../module/rules/log.ts";
import { growthOf } from "../../../module/rules/percentile/experience.ts";

test("a new character has 50 points for proficiencies and 15 for attributes", () => {
  expect(STARTING_POINTS).toEqual({ proficiencies: 50, attributes: 15 });
});

describe("the cost of levels", () => {
  test("is the sum of their numbers", () => {
    fc.assert(
      fc.property(fc.nat(30), fc.nat(30), (from, to) => {
        let counted = 0;
        for (let level = from + 1; level <= to; level++) counted += level;
        expect(costOfLevels(from, to)).toBe(counted);
      }),
    );
  });

  test("leaves out those that the sheet holds", () => {
    expect(costOfPicks([{ level: 5 }, { level: 4, held: 3 }, { level: 2, held: 2 }])).toBe(15 + 4);
  });

  test("and of scores goes both ways from 10", () => expect(costOfScores([16, 10, 7])).toBe(3));
});

describe("a suggestion", () => {
  const levels = (picks) => Object.fromEntries(picks.map(({ key, level }) => [key, level]));
  const needs = (table) => (key) => (table[key] ? [table[key]] : []);

  test("raises the lowest first, and lowers nothing", () => {
    const picks = suggestLevels([{ key: "c", level: 6 }], ["a", "b", "c"], 50, needs({}));
    expect(levels(picks)).toEqual({ a: 5, b: 4, c: 6 });
  });

  test("buys what is required, or leaves what requires it", () => {
    const tumbling = needs({ tumbling: { key: "balancing", level: 3 } });
    expect(levels(suggestLevels([], ["tumbling"], 10, tumbling))).toEqual({ tumbling: 2, balancing: 3 });
    expect(levels(suggestLevels([], ["tumbling", "walking"], 6, tumbling))).toEqual({ walking: 3 });
  });

  test("ends where requirements run in a circle", () => {
    const circle = needs({ a: { key: "b", level: 2 }, b: { key: "a", level: 2 } });
    expect(levels(suggestLevels([], ["a"], 6, circle))).toEqual({ a: 2, b: 2 });
  });

  test("takes the wanted attributes to 14, then the rest, and none past 18", () => {
    expect(suggestScores({ a: 10, b: 12, c: 9 }, ["a", "b", "gone", ""], 9)).toEqual({ a: 14, b: 14, c: 11 });
    expect(suggestScores({ a: 10 }, ["a"], 15)).toEqual({ a: 18 });
  });
});

describe("points in the log", () => {
  const BLANK = { award: 0, ability: "", gain: 0, rolls: 0, points: 0, subject: "", step: 0, undone: false };
  const grant = (points) => ({ ...BLANK, key: "grant", kind: "grant", points });
  const about = (seen, ability) => ({ ...BLANK, ...nextStep(admitted(seen), ability) });
  const raise = (seen, key, level, ability = "climb") => {
    return { ...about(seen, ability), key, kind: "raise", ability, gain: 1, points: -level };
  };
  const undo = (seen, key, { subject, key: ability }) => ({ ...about(seen, subject), key, kind: "undo", ability });
  const standing = (...log) => {
    const { points, gains } = growthOf(admitted(log));
    return { points, ...Object.fromEntries([...gains].filter(([, gain]) => gain)) };
  };
  const first = raise([], "first", 4);

  test("of two who buy one level, one pays", () => {
    expect(standing(grant(20), first, raise([], "twin", 4))).toEqual({ points: 16, climb: 1 });
  });

  test("of two who race for the last points, the earlier has them", () => {
    expect(standing(grant(5), first, raise([], "other", 2, "swim"))).toEqual({ points: 1, climb: 1 });
  });

  test("a level is refunded once, and can be bought again", () => {
    const log = [grant(4), first];
    log.push(undo(log, "undo", first), undo(log, "twin", first));
    expect(standing(...log)).toEqual({ points: 4 });
    expect(standing(...log, raise(log, "again", 4))).toEqual({ points: 0, climb: 1 });
  });

  test("of a raise and the undoing of the level below it, the earlier counts", () => {
    const log = [grant(9), first];
    const [second, undoing] = [raise(log, "second", 5), undo(log, "undo", first)];
    expect(standing(...log, second, undoing)).toEqual({ points: 0, climb: 2 });
    expect(standing(...log, undoing, second)).toEqual({ points: 9 });
  });

  test("a second undoing, made after the first was seen, refunds nothing that could be spent", () => {
    const log = [grant(4), first];
    log.push(undo(log, "undo", first));
    log.push(undo(log, "again", first));
    expect(standing(...log, raise(log, "dear", 5, "swim"))).toEqual({ points: 4 });
  });

  test("a late twin of a level that has been undone does not buy it back", () => {
    const log = [grant(4), first];
    expect(standing(...log, undo(log, "undo", first), raise([], "twin", 4))).toEqual({ points: 4 });
  });

  test("each proficiency counts its own steps", () => {
    const log = [grant(9), first];
    expect(["climb", "swim", ""].map((subject) => nextStep(log, subject).step)).toEqual([1, 0, 0]);
  });

  test("raising a proficiency does not refund learning it", () => {
    const learnt = { ...BLANK, key: "climb", kind: "learn", points: -1 };
    expect(standing(grant(5), learnt, first)).toEqual({ points: 0, climb: 1 });
  });

  test("an award that has been spent cannot be undone", () => {
    expect(standing(grant(5), first, undo([], "undo", grant(5)))).toEqual({ points: 1, climb: 1 });
  });

  test("levels are undone from the top", () => {
    const log = [{ ...BLANK, key: "climb", kind: "learn" }, first, raise([], "other", 2, "swim")];
    expect(log.map((entry) => isBuiltOn(log, entry))).toEqual([true, false, false]);
    expect(isBuiltOn([log[0], { ...first, undone: true }], log[0])).toBe(false);
  });

  test("a raise is built on by a later raise, and by no other kind of entry", () => {
    const later = [raise([first], "second", 5), { ...BLANK, key: "slip", kind: "fumble", ability: "climb" }];
    expect(later.map((entry) => isBuiltOn([first, entry], first))).toEqual([true, false]);
  });
});
