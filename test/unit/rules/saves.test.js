import { describe, expect, test } from "vitest";
import { cannotFail, levelOf, oddsOf, stepsOf } from "../../../module/rules/check.ts";
import { isCondition } from "../../../module/rules/combat/conditions.ts";
import { attributeModifier } from "../../../module/rules/index.ts";
import { extraDamage, isMarginNeeded, partsEarned } from "../../../module/rules/proficiencies/benefits.ts";
import { callsForSave } from "../../../module/rules/proficiencies/check.ts";
import { effectOf, hazardAfter, needsTarget } from "../../../module/rules/proficiencies/sequel.ts";
import { documentsOf } from "../../../tools/documents.js";
import { range } from "./oracle.js";

const SHIPPED = Object.fromEntries(documentsOf("proficiencies").map(({ name, system }) => [name, system]));
const PLAIN = { rules: "proficiency", level: 0, parts: [], modifier: 0, attempt: 1, target: 10, dice: "1d20" };

const shipped = (name, more) => ({ ...PLAIN, ...SHIPPED[name], attribute: undefined, stance: undefined, ...more });
const onAttribute = (category, value, more) => ({
  ...PLAIN,
  category,
  attribute: { source: "Agility", value },
  marginEffects: [],
  ...more,
});

/** Walks from 10 to the score, and counts every second step. */
function counted(score) {
  const step = Math.sign(score - 10);
  let modifier = 0;
  for (let at = 10; Math.abs(score - at) >= 2; at += 2 * step) modifier += step;
  return modifier;
}

test("an attribute's modifier equals plain counting, and is never −0", () => {
  for (const score of range(0, 60)) expect(attributeModifier(score), String(score)).toBe(counted(score));
  expect([7, 8, 9, 10, 11, 12, 16].map(attributeModifier)).toEqual([-1, -1, 0, 0, 0, 1, 3]);
});

test.each([undefined, "12", 1.5, NaN])("%s is no score", (score) => {
  expect(() => attributeModifier(score)).toThrow(/A score must be a whole number/);
});

test.each(["1d20", "2d10"])("the odds of a check and of a save on %s equal plain counting", (dice) => {
  const totals = dice === "1d20" ? range(1, 20) : range(1, 10).flatMap((a) => range(1, 10).map((b) => a + b));
  for (const score of [0, 7, 10, 16, 40]) {
    for (const target of [0, 10, 15, 30]) {
      const meets = (die) => die + counted(score) >= target;
      const saves = (die) => die === 20 || (die > totals[0] && meets(die));
      for (const [category, passes] of Object.entries({ attribute: meets, save: saves })) {
        const { critical, success } = oddsOf(onAttribute(category, score, { dice, target }));
        expect(critical + success).toBeCloseTo(totals.filter(passes).length / totals.length, 12);
      }
    }
  }
});

test("only a saving throw has criticals, so it is always rolled", () => {
  const [check, save] = ["attribute", "save"].map((category) => onAttribute(category, 40));
  expect([1, 20].map((die) => levelOf({ check, die }))).toEqual(["success", "success"]);
  expect([1, 20].map((die) => levelOf({ check: save, die }))).toEqual(["fumble", "critical"]);
  expect([check, save].map(cannotFail)).toEqual([true, false]);
  expect(stepsOf(save)).toEqual([{ rule: "attribute", source: "Agility", from: 40, amount: 15 }]);
});

test("a margin and a perk add damage, and a perk goes by the actual level", () => {
  expect([0, 1, 2, 7].map((margin) => extraDamage(shipped("Crossbow"), margin))).toEqual([0, 0, 1, 3]);
  expect([4, 5].map((level) => extraDamage(shipped("Boxing", { level }), 3))).toEqual([1, 3]);
  expect(extraDamage({ level: 1, marginEffects: [{ over: 2, every: true, text: "+1 damage" }] }, 9)).toBe(0);
});

test("a wrestler's hit does more with each perk, and lasts longer by its margin", () => {
  const done = (level, margin) =>
    partsEarned(shipped("Wrestling", { level }), margin, { isAttack: true }).map(({ what, amount }) => what + amount);
  expect(done(2, 4)).toEqual(["gripped1"]);
  expect(done(3, 2)).toEqual(["gripped1"]);
  expect(done(3, 4)).toEqual(["gripped1", "prone"]);
  expect(done(5, 8)).toEqual(["gripped2", "prone", "out-of-action2"]);
});

test("extra damage goes to an attack's blow or to what a success deals, and never to both", () => {
  const check = shipped("Crossbow", { results: [{ does: "damage", amount: "1d6", level: 0, over: 0 }] });
  expect([true, false].map((isAttack) => partsEarned(check, 4, { isAttack })[0].amount)).toEqual(["1d6", "1d6+2"]);
});

test("outside an attack, a margin adds to the damage that a success deals", () => {
  const marginEffects = [{ does: "damage", amount: 1, over: 2, every: true }];
  const results = [{ does: "damage", on: "target", amount: "1d6", level: 0, over: 0 }];
  expect(effectOf({ check: { ...PLAIN, category: "mystic", marginEffects, results }, die: 14 }).parts).toMatchObject([
    { amount: "1d6+2" },
  ]);
});

test("a margin lengthens conditions, and nothing else", () => {
  const { results, ...check } = shipped("Intimidation");
  const aid = { does: "aid", amount: "1d3", lasts: "minutes", level: 0, over: 0 };
  expect(partsEarned({ ...check, results: [...results, aid] }, 5).map(({ amount }) => amount)).toEqual(["60", "1d3"]);
});

test.each([
  [0, false],
  [3, true],
])("where a result needs a margin of %i, a sure success is still rolled: %s", (over, isRolled) => {
  expect(isMarginNeeded({ marginEffects: [], results: [{ does: "disarm", level: 0, over }] })).toBe(isRolled);
});

describe("a saving throw", () => {
  const save = { attribute: "spirit", target: 10 };
  const [lowers, harms] = [{ does: "save" }, { does: "damage" }];

  test.each([
    ["is called for where its attribute is named", { save }, true],
    ["is called for where a margin would lower it", { marginEffects: [harms, lowers] }, true],
    ["is called for where a perk would lower it", { perks: [lowers] }, true],
    ["is not called for with a blank attribute", { save: { ...save, attribute: "" } }, false],
    ["is not called for by other benefits", { marginEffects: [harms], perks: [harms] }, false],
    ["is never called for by a martial proficiency", { category: "martial", save, perks: [lowers] }, false],
  ])("%s", (_, more, isCalledFor) => {
    expect(callsForSave({ category: "mystic", marginEffects: [], ...more })).toBe(isCalledFor);
  });
});

describe("a success", () => {
  const effectWith = (name) => effectOf({ check: shipped(name), die: 19 });

  test.each([
    ["Climbing", "does nothing to anyone"],
    ["Wrestling", "acts through its attack"],
    ["Bandaging", "is given as care"],
  ])("at %s has no effect of its own, as it %s", (name) => expect(effectWith(name)).toBeUndefined());

  test.each([
    ["Telepathy", "calls for a save and no more", { save: { attribute: "spirit" }, parts: [] }, true],
    ["Leadership", "acts on others with no save", { save: undefined, parts: [{ does: "lift", on: "target" }] }, true],
    ["Meditation", "acts on its user, and needs no target", { save: undefined, parts: [{ on: "self" }] }, false],
  ])("at %s %s", (name, _, effect, isAimed) => {
    expect(effectWith(name)).toMatchObject(effect);
    expect(needsTarget(effectWith(name))).toBe(isAimed);
  });

  test("needs a target if any part of it befalls one", () => {
    expect(needsTarget({ parts: [{ on: "self" }, { on: "target" }] })).toBe(true);
  });
});

test("Hypnosis calls for a save that its margin lowers, so even a sure one is rolled", () => {
  const check = shipped("Hypnosis", { level: 9 });
  expect([1, 5, 6, 20].map((die) => effectOf({ check, die }).penalty)).toEqual([0, 0, 1, 3]);
  expect(effectOf({ check, die: 1 })).toMatchObject({
    save: { attribute: "spirit" },
    parts: [{ what: ["befuddled"] }],
  });
  expect(effectOf({ check: shipped("Hypnosis"), die: 1 })).toBeUndefined();
  expect([check, shipped("Climbing", { level: 9 })].map(cannotFail)).toEqual([false, true]);
});

test("a failure brings its hazard, and a success does not", () => {
  expect([8, 9].map((die) => hazardAfter({ check: shipped("Climbing"), die }))).toEqual(["Fall", undefined]);
});

test("what the shipped proficiencies name exists", () => {
  const hazards = ["", ...documentsOf("hazards").map(({ name }) => name)];
  for (const [name, { hazard, results, save, marginEffects }] of Object.entries(SHIPPED)) {
    expect(hazards, name).toContain(hazard);
    expect(results.flatMap(({ what }) => what).every(isCondition), name).toBe(true);
    if (marginEffects.some(({ does }) => does === "save")) expect(save.attribute, name).not.toBe("");
  }
});
