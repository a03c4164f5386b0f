import { expect, test } from "vitest";
import { earnedEffects, perksAt } from "../../../module/rules/proficiencies/benefits.ts";
import {
  attributeBonus,
  benchmark,
  notate,
  NOTATIONS,
  proficiencyChance,
  proficiencyModifier,
  proficiencyOutcome,
  rank,
  RESULTS,
} from "../../../module/rules/proficiencies/proficiencies.ts";
import { FACES, proficiencyLevel, range } from "./oracle.js";

test.each([
  ["social", 6, 1],
  ["technical", 3, 2],
  ["mystic", 2, 3],
  ["martial", 0, Infinity],
])("a %s proficiency gains %i from a score of 16, and only from full steps above 10", (category, at16, step) => {
  expect(attributeBonus(category, 16)).toBe(at16);
  expect(attributeBonus(category)).toBe(0);
  for (const score of range(0, 40)) {
    expect(attributeBonus(category, score)).toBe(range(1, 30).filter((steps) => 10 + steps * step <= score).length);
  }
});

test("Walking III with Stamina 14 is written III (5), III/5 or 3+2", () => {
  const modifier = proficiencyModifier({ level: 3, category: "technical", score: 14 });
  expect(NOTATIONS.map((notation) => notate(3, modifier, notation))).toEqual(["III (5)", "III/5", "3+2"]);
  expect(notate(3, 5, "brackets")).toBe("III (5)");
});

test("no bonus, a penalty and level 0 can be written too", () => {
  expect([notate(3, 3, "sum"), notate(3, 1, "sum"), notate(0, 2, "brackets")]).toEqual(["3+0", "3-2", "– (2)"]);
});

test("with no attribute, only the level counts", () => {
  expect(proficiencyModifier({ level: 4, category: "social" })).toBe(4);
  expect(proficiencyModifier({ level: 0, category: "social", score: null })).toBe(0);
});

test("each further attempt costs a cumulative −2, without end", () => {
  const modifierAt = (attempt) => proficiencyModifier({ level: 0, category: "technical", attempt });
  expect([1, 2, 3, 4, 51].map(modifierAt)).toEqual([0, -2, -4, -6, -100]);
});

test.each([
  [{ modifier: 0, target: 10, dice: "1d20" }, 0.55],
  [{ modifier: 0, target: 10, dice: "2d10" }, 0.64],
  [{ modifier: 0, target: 15, dice: "1d20" }, 0.3],
  [{ modifier: 0, target: 15, dice: "2d10" }, 0.21],
  [{ modifier: 9, target: 10, dice: "1d20" }, 1],
  [{ modifier: 8, target: 10, dice: "2d10" }, 1],
  [{ modifier: -11, target: 10, dice: "1d20" }, 0],
  [{ modifier: 30, target: 10, dice: "1d20", attack: true }, 0.95],
  [{ modifier: 30, target: 10, dice: "2d10", attack: true }, 0.99],
  [{ modifier: -30, target: 10, dice: "1d20", attack: true }, 0.05],
  [{ modifier: -30, target: 10, dice: "2d10", attack: true }, 0.01],
])("%j has a chance of %d", (task, chance) => expect(proficiencyChance(task)).toBe(chance));

test("on 2d10, either 10 or 11 comes far more often than 2 and 20 together", () => {
  const ways = (total) => RESULTS["2d10"].filter((result) => result === total).length;
  expect([1, 2, 10, 11, 20].map(ways)).toEqual([0, 1, 9, 10, 1]);
});

test.each([
  ["1d20", false],
  ["1d20", true],
  ["2d10", false],
  ["2d10", true],
])("every result of %s with every modifier, attack: %s", (dice, attack) => {
  for (const target of [10, 15]) {
    for (const modifier of range(-15, 20)) {
      const task = { modifier, target, dice, attack };
      const levels = FACES[dice].map((die) => proficiencyLevel(die, task));
      const passed = levels.filter((level) => level === "success" || level === "critical");
      expect(FACES[dice].map((die) => proficiencyOutcome(die, task))).toEqual(levels);
      expect(proficiencyChance(task)).toBe(passed.length / levels.length);
    }
  }
});

test.each([
  [0, undefined, undefined],
  [1, "minimal", "apprentice"],
  [2, "minimal", "apprentice"],
  [3, "beginner", "apprentice"],
  [4, "beginner", "journeyman"],
  [5, "professional", "journeyman"],
  [6, "professional", "journeyman"],
  [7, "expert", "journeyman"],
  [8, "expert", "journeyman"],
  [9, "master", "master"],
  [10, "master", "master"],
  [11, "legendary", "master"],
  [40, "legendary", "master"],
])("level %i is benchmark %s and rank %s", (level, ...names) => expect([benchmark(level), rank(level)]).toEqual(names));

test("a perk comes at its level", () => {
  expect(perksAt([{ level: 1 }, { level: 4 }, { level: 3 }], 3)).toEqual([{ level: 1 }, { level: 3 }]);
});

test.each([
  [-4, []],
  [1, []],
  [2, [{ text: "+1 damage", times: 1 }]],
  [4, [{ text: "+1 damage", times: 2 }]],
  [
    11,
    [
      { text: "+1 damage", times: 5 },
      { text: "−1 to the saving throw", times: 1 },
    ],
  ],
])("a margin of %i earns %j", (margin, earned) => {
  const effects = [
    { over: 2, every: true, text: "+1 damage" },
    { over: 5, every: false, text: "−1 to the saving throw" },
  ];
  expect(earnedEffects(effects, margin)).toMatchObject(earned);
});
