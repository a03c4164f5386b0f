import { describe, expect, test } from "vitest";
import * as rules from "../../../module/rules/index.ts";

const { gradeSkill, levelOfSuccess, proficiencyChance, proficiencyModifier } = rules;
const { differentialOdds, opposedOdds, resolveDifferential, resolveOpposed } = rules;

const seat = { value: 50, die: 20 };
const use = { level: 3, category: "social" };
const task = { modifier: 3, target: 10, dice: "1d20" };

const refusal = (message) => expect.objectContaining({ name: "RangeError", message: expect.stringContaining(message) });

test("the public names", () => {
  expect(Object.keys(rules).sort().join(" ")).toBe(
    "attributeModifier competence damageModifier differentialOdds exchangeOdds experienceModifier gradeSkill " +
      "healingRate hitPoints levelOfSuccess luckPoints naturalHealing opposedOdds proficiencyChance " +
      "proficiencyModifier resolveBlow resolveDifferential resolveOpposed swapDigits taskOdds woundLevel",
  );
});

const D100 = "A d100 must be a whole number from 1 to 100,";
const NOT_WHOLE = [NaN, Infinity, 1.5, 1e300, "7", "", true, [7], {}, 7n];

// What the error says, a call with a gap for the number, and what else is wrong in that gap.
test.each([
  ["A rating", (rating) => gradeSkill({ rating }), undefined, null],
  ["A cap", (cap) => gradeSkill({ rating: 50, cap })],
  ["A passion's rating", (passion) => gradeSkill({ rating: 50, passion })],
  ["The count of stacked grades", (harder) => gradeSkill({ rating: 50, harder })],
  [D100, (die) => levelOfSuccess(die, 50), undefined, null, 0, 101],
  ["A value", (value) => levelOfSuccess(50, value), undefined, null],
  [D100, rules.swapDigits, undefined, null, 0, 101],
  ["A rating", rules.competence, undefined, null],
  ["POW", rules.luckPoints, undefined, null],
  ["CHA", rules.experienceModifier, undefined, null],
  ["A level must be a whole number from 0,", (level) => proficiencyModifier({ ...use, level }), undefined, null, -1],
  ["A score", (score) => proficiencyModifier({ ...use, score })],
  ["An attempt must be a whole number from 1,", (attempt) => proficiencyModifier({ ...use, attempt }), 0],
  ["A modifier", (modifier) => proficiencyChance({ ...task, modifier }), undefined, null],
  ["A target", (target) => proficiencyChance({ ...task, target }), undefined, null],
  ["A seat's value", (value) => resolveOpposed([seat, { value, die: 5 }]), undefined],
  ["A seat's value", (value) => resolveDifferential([seat, { value, die: 5 }]), undefined],
  ["A seat's value", (value) => opposedOdds([50, value]), undefined],
  ["A seat's value", (value) => differentialOdds([50, value]), undefined],
  [D100, (die) => resolveOpposed([seat, { value: null, die }]), undefined, 0, 101],
  [D100, (die) => resolveDifferential([seat, { value: 50, die }]), undefined, 0, 101],
  [D100, (die) => opposedOdds([50, null], { dice: [null, die] }), 0, 101],
  ["A team", (team) => opposedOdds([50, 50], { teams: [0, team] }), undefined, null, -1, 1e9],
])("a number that will not do: %s (%#)", (message, call, ...more) => {
  for (const bad of [...NOT_WHOLE, ...more]) expect(() => call(bad), String(bad)).toThrow(refusal(message));
});

test.each([gradeSkill, proficiencyModifier, proficiencyChance])("%o needs an object", (call) => {
  for (const bad of [undefined, null, 50, "50", [50]]) {
    expect(() => call(bad)).toThrow(refusal("The argument must be an object"));
  }
});

test.each([
  ['A rating must be a whole number, not "50".', () => gradeSkill({ rating: "50" })],
  ["A rating must be a whole number, not an object.", () => gradeSkill({ rating: {} })],
  ["A rating must be a whole number, not null.", () => gradeSkill({ rating: null })],
  ["A rating must be a whole number, not 1.5.", () => gradeSkill({ rating: 1.5 })],
  ['The grades must be a list, not "hard".', () => gradeSkill({ rating: 50, grades: "hard" })],
  ["A grade must be one of automatic, veryEasy,", () => gradeSkill({ rating: 50, grades: ["easy", "Hard"] })],
  ['A method must be one of scaling, simplified, not "flat".', () => gradeSkill({ rating: 50, method: "flat" })],
  ["A category must be one of social, technical, mystic, martial,", () => proficiencyModifier({ level: 3 })],
  ['The dice must be one of 1d20, 2d10, not "d20".', () => proficiencyChance({ ...task, dice: "d20" })],
  ['attack must be one of true, false, not "false".', () => proficiencyChance({ ...task, attack: "false" })],
  ["A seat must be an object, not 50.", () => resolveOpposed([50, 60])],
  ["The dice must be a list, not 20.", () => opposedOdds([50, 60], { dice: 20 })],
  ["differential roll must be two, not a list of 3.", () => resolveDifferential([seat, seat, seat])],
  ["differential roll must be two, not a list of 3.", () => differentialOdds([50, 50, 50])],
])("%s", (message, call) => expect(call).toThrow(refusal(message)));

describe.each([
  [resolveOpposed, seat],
  [resolveDifferential, seat],
  [opposedOdds, 50],
  [differentialOdds, 50],
])("%o", (call, one) => {
  test.each([
    ["The seats must be a list, not undefined.", undefined],
    ['The seats must be a list, not "ab".', "ab"],
    ["The seats must be two or more, not a list of 0.", []],
    ["The seats must be two or more, not a list of 1.", [one]],
    ["not undefined.", [one, undefined]],
    ["not undefined.", new Array(2).fill(one, 1)],
    ["The options must be an object, not true.", [one, one], true],
    ['onlySuccessWins must be one of true, false, not "no".', [one, one], { onlySuccessWins: "no" }],
    ['The teams must be a list, not "01".', [one, one], { teams: "01" }],
    ["The teams must be one for each seat, not a list of 3.", [one, one], { teams: [0, 1, 1] }],
    ["The seats must not all be in one team.", [one, one], { teams: [1, 1] }],
  ])("%s", (message, seats, options) => expect(() => call(seats, options)).toThrow(refusal(message)));
});
