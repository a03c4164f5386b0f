import { expect, test } from "vitest";
import {
  baseRating,
  experienceModifier,
  initiativeBonus,
  luckPoints,
} from "../../../module/rules/percentile/characteristics.ts";
import { FATIGUE } from "../../../module/rules/percentile/fatigue.ts";
import {
  competence,
  isStandardSkill,
  quickRating,
  STANDARD_KEYS,
  STANDARD_SKILLS,
} from "../../../module/rules/percentile/skills.ts";
import { range } from "./oracle.js";

test("the 23 standard skills have the rulebook's bases", () => {
  // Each characteristic has a digit of its own, so a sum shows what went into it.
  const [str, con, siz, dex, int, pow, cha] = range(2, 8).map((power) => 10 ** power);
  const scores = { str, con, siz, dex, int, pow, cha };
  expect(Object.fromEntries(STANDARD_KEYS.map((key) => [key, baseRating(STANDARD_SKILLS[key], scores)]))).toEqual({
    athletics: str + dex,
    boating: str + con,
    brawn: str + siz,
    conceal: dex + pow,
    customs: int * 2 + 40,
    dance: dex + cha,
    deceit: int + cha,
    drive: dex + pow,
    endurance: con * 2,
    evade: dex * 2,
    "first-aid": int + dex,
    influence: cha * 2,
    insight: int + pow,
    locale: int * 2,
    "native-tongue": int + cha + 40,
    perception: int + pow,
    ride: dex + pow,
    sing: cha + pow,
    stealth: dex + int,
    swim: str + con,
    unarmed: str + dex,
    willpower: pow * 2,
    "combat-style": str + dex,
  });
  expect(["swim", "Swim", "magic", "constructor"].filter(isStandardSkill)).toEqual(["swim"]);
});

test.each([
  ["untrained", -10, 0],
  ["novice", 1, 30],
  ["competent", 31, 50],
  ["proficient", 51, 70],
  ["expert", 71, 90],
  ["master", 91, 110],
  ["exemplar", 111, 300],
])("%s runs from %i to %i", (band, from, to) =>
  expect(new Set(range(from, to).map(competence))).toEqual(new Set([band])),
);

test.each([
  ["novice", 10],
  ["competent", 30],
  ["proficient", 50],
  ["expert", 70],
  ["master", 90],
  ["exemplar", 110],
])("a quick %s is 1d20 + %i, which stays in the band", (band, plus) => {
  for (const d20 of range(1, 20)) {
    expect(quickRating(band, d20)).toBe(d20 + plus);
    expect(competence(quickRating(band, d20))).toBe(band);
  }
});

test.each([
  [0, 6, 1, -1],
  [7, 12, 2, 0],
  [13, 18, 3, 1],
  [19, 24, 4, 2],
  [55, 60, 10, 8],
])("from %i to %i, POW gives %i Luck Points and CHA %i Experience Rolls", (from, to, luck, rolls) => {
  for (const score of range(from, to)) expect([luckPoints(score), experienceModifier(score)]).toEqual([luck, rolls]);
});

test("initiative adds the average of DEX and INT, rounded up", () => {
  expect(initiativeBonus({ dex: 10, int: 14 })).toBe(12);
  expect(initiativeBonus({ dex: 11, int: 14 })).toBe(13);
});

test("fatigue worsens by a grade every two levels", () => {
  expect(FATIGUE.map(({ key, grade }) => `${key} ${grade}`)).toEqual([
    "winded hard",
    "tired hard",
    "wearied formidable",
    "exhausted formidable",
    "debilitated herculean",
    "incapacitated herculean",
    "semi-conscious hopeless",
    "comatose hopeless",
  ]);
});
