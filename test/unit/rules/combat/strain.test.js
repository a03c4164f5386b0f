import { describe, expect, test } from "vitest";
import { HUMANOID } from "../../../../module/rules/combat/body.ts";
import {
  bleeds,
  comingDown,
  conditionGrades,
  extraPoints,
  ignoresFatigue,
  pointsUnderStrain,
  regenerating,
  regenerationIn,
  tiring,
} from "../../../../module/rules/combat/strain.ts";
import { FATIGUE } from "../../../../module/rules/percentile/fatigue.ts";
import { bodyWith } from "./fighters.js";

/** A humanoid with these conditions, each given whole or by its id. */
const ailing = (...all) => ({ body: bodyWith(), conditions: all.map((one) => (one.id ? one : { id: one })) });
const impaled = (grade) => ({ id: "impaled", grade });
const UNDEAD = { undead: "" };

describe("skills", () => {
  const gradesOf = (fighter, skill) => conditionGrades(fighter, skill).map(({ grade }) => grade);

  test.each([
    ["fever makes them Hard", ["fever"], ["hard"]],
    ["the helpless can use none", ["unconscious"], ["hopeless"]],
    ["a weapon in the wound hinders by its own grade", [impaled("formidable")], ["formidable"]],
    ["one too small to hinder goes unmentioned", [impaled("standard")], []],
    ["two alike count once", [impaled("hard"), impaled("hard"), impaled("herculean")], ["hard", "herculean"]],
    ["other conditions leave them alone", ["bleeding", { id: "dazzled", grade: "hard" }], []],
  ])("%s", (_, conditions, grades) => {
    expect(gradesOf(ailing(...conditions), "athletics")).toEqual(grades);
  });

  test.each(["endurance", "willpower"])("the helpless still resist with %s, as well as a fever lets them", (skill) => {
    expect(gradesOf(ailing("unconscious", impaled("hopeless"), "fever"), skill)).toEqual(["hard"]);
  });

  test("each grade names its condition, and a snared chest is one grade harder on top", () => {
    expect(conditionGrades(ailing("fever", { id: "entangled", at: ["chest"] }), "athletics")).toMatchObject([
      { grade: "hard", source: { key: "Condition.fever.name" } },
      { grade: "standard", stack: 1, source: { key: "Condition.entangled.name" } },
    ]);
  });
});

describe("Action Points", () => {
  const MANY = { "multi-headed": "", "multi-limbed": "" };
  const several = (kind, count) => {
    const planned = HUMANOID.find((location) => location.kind === kind);
    return Array.from({ length: count }, (_, index) => ({ ...planned, key: `${kind}-${index + 1}` }));
  };
  const monster = (heads, arms, changes) => bodyWith(changes, [...several("head", heads), ...several("arm", arms)]);

  test.each([
    [1, 2, MANY, 0],
    [0, 0, MANY, 0],
    [1, 5, MANY, 1],
    [3, 4, MANY, 3],
    [3, 4, { "multi-headed": "" }, 2],
    [3, 4, { "multi-limbed": "" }, 1],
    [3, 4, {}, 0],
  ])("%i heads and %i arms, with the traits %j, add %i", (heads, arms, traits, points) => {
    expect(extraPoints(monster(heads, arms), traits)).toBe(points);
  });

  test.each([
    ["a head with a Minor Wound keeps its point", { "head-2": { value: 1 } }, [], 5],
    ["a head with a Serious Wound loses it", { "head-2": { value: 0 } }, [], 4],
    ["a snared arm loses its pair's", {}, [{ id: "entangled", at: ["arm-4"] }], 4],
  ])("of five, %s", (_, wounds, conditions, points) => {
    expect(pointsUnderStrain(5, { body: monster(3, 4, wounds), conditions }, MANY)).toBe(points);
  });

  test.each([
    [[], "fresh", 2],
    [[], "exhausted", 1],
    [[], "incapacitated", 0],
    [["crowded"], "fresh", 1],
    [["crowded"], "exhausted", 0],
    [["reeling"], "fresh", 2],
    [["unconscious"], "fresh", 0],
  ])("of two, whoever is %j and %s has %i", (conditions, level, points) => {
    const fatigue = FATIGUE.find(({ key }) => key === level);
    expect(pointsUnderStrain(2, ailing(...conditions), {}, fatigue)).toBe(points);
  });
});

describe("regeneration", () => {
  test.each([
    [undefined, 0],
    ["3", 3],
    ["2 each round", 2],
    ["-2", 2],
    ["", 1],
  ])("with a value of %j gives back %i in a round", (regeneration, amount) => {
    expect(regenerationIn({ regeneration })).toBe(amount);
  });

  const body = bodyWith({ chest: { value: 6 }, "left-arm": { value: -4 }, head: { value: 0 } });

  test("mends Minor and Serious Wounds, but not a Major one", () => {
    expect(regenerating({ body }, 2)).toEqual([
      { heal: "chest", amount: 2, max: 7 },
      { heal: "head", amount: 2, max: 5 },
    ]);
  });

  test("of nothing changes nothing", () => {
    expect(regenerating({ body }, 0)).toEqual([]);
  });
});

describe("fatigue", () => {
  test("is felt by all but the undead, the tireless and the frenzied", () => {
    expect(ignoresFatigue(ailing("prone"), {})).toBe(false);
    expect(ignoresFatigue(ailing(), UNDEAD)).toBe(true);
    expect(ignoresFatigue(ailing("tireless"), {})).toBe(true);
    expect(ignoresFatigue(ailing("frenzied"), {})).toBe(true);
  });

  test("comes of bleeding, except to the undead", () => {
    expect(bleeds(ailing("bleeding"), {})).toBe(true);
    expect(bleeds(ailing("bleeding"), UNDEAD)).toBe(false);
    expect(bleeds(ailing("prone"), {})).toBe(false);
  });

  test("records the cause of each level", () => {
    expect(tiring("effort", 2)).toEqual([{ tire: ["effort", "effort"] }]);
  });

  test.each([
    [0, [{ tire: ["effort", "effort", "effort", "effort"] }]],
    [3, [{ tire: ["effort"] }]],
    [4, []],
    [5, []],
  ])("is at least Exhausted, the fourth level, after a frenzy at level %i", (level, changes) => {
    expect(comingDown(ailing(), { levels: Array(level).fill("effort") })).toEqual(changes);
  });

  test("does not follow a frenzy that death ended", () => {
    expect(comingDown(ailing("dead"), { levels: [] })).toEqual([]);
  });
});
