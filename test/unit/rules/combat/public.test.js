import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SIZES } from "../../../../module/rules/combat/blow.ts";
import { maximised, needDamage, readDamage, sharpened, writeDamage } from "../../../../module/rules/combat/damage.ts";
import { resolveExchange } from "../../../../module/rules/combat/exchange.ts";
import { stepped } from "../../../../module/rules/combat/figures.ts";
import * as rules from "../../../../module/rules/index.ts";
import { countExchange } from "./counting.js";

const { damageModifier, exchangeOdds, healingRate, hitPoints, resolveBlow, woundLevel } = rules;

describe("a body's figures", () => {
  test("the Damage Modifier at both ends of every step", () => {
    const ladder = `5 -1d8, 10 -1d6, 15 -1d4, 20 -1d2, 25 +0, 30 +1d2, 35 +1d4, 40 +1d6, 45 +1d8, 50 +1d10, 60 +1d12,
      70 +2d6, 80 +1d8+1d6, 90 +2d8, 100 +1d10+1d8, 110 +2d10, 120 +2d10+1d2, 130 +2d10+1d4`;
    let lowest = 0;
    for (const [highest, formula] of ladder.split(/,\s+/).map((step) => step.split(" "))) {
      expect([lowest, Number(highest)].map(damageModifier)).toEqual([formula, formula]);
      lowest = Number(highest) + 1;
    }
    expect(readDamage(damageModifier(1998))).toBeDefined();
  });

  test.each([
    ["+0", 1, "+1d2"],
    ["-1d2", 2, "+1d2"],
    ["+2d10", 1, "+2d10+1d2"],
    ["-1d6", -5, "-1d8"],
    ["+3", 1, "+1d6"],
    ["+3", 0, "+3"],
  ])("%s moved %i steps is %s", (from, steps, to) => expect(stepped(from, steps)).toBe(to));

  test("Hit Points, Healing Rate and wounds", () => {
    expect(hitPoints(0)).toEqual({ head: 1, chest: 3, abdomen: 2, arm: 1, leg: 1 });
    expect(hitPoints(25)).toEqual({ head: 5, chest: 7, abdomen: 6, arm: 4, leg: 5 });
    expect(hitPoints(26).head).toBe(6);
    expect([0, 6, 7, 12, 13, 19].map(healingRate)).toEqual([1, 1, 2, 2, 3, 4]);
    const levels = [6, 5, 4, 1, 0, -4, -5, -500].map((value) => woundLevel({ value, max: 5 }));
    expect(levels.join(" ")).toBe("none none minor minor serious serious major major");
  });
});

describe("a formula", () => {
  test.each([
    [" 1D8 + 1 ", "1d8+1"],
    ["d6", "1d6"],
    ["2 d 6 − 1d4", "2d6-1d4"],
    ["+1d8+1d6", "1d8+1d6"],
    ["1+1d4–3", "1d4-2"],
    ["１ｄ６＋２", "1d6+2"],
    ["+0", "0"],
    [-3, "-3"],
  ])("%j is read as %s", (typed, read) => expect(writeDamage(needDamage(typed))).toBe(read));

  const bad = ["", "d", "1d", "1d0", "0d6", "1d6+", "1d6 2", "1d6*2", "1d6²", "1.5", "101d6", "1d101", "100000"];
  test.each([...bad, "60d6-60d6", "1+".repeat(200) + 1, NaN, null, {}].map((typed) => [typed]))(
    "bad formula %# is refused",
    (typed) => expect(() => needDamage(typed)).toThrow(/^Damage must be a formula/),
  );

  test("is maximised from its largest die, and sharpened a step", () => {
    const maximum = (times) => writeDamage(maximised(needDamage("1d4+2d6-1d8"), times));
    expect([1, 3, 9].map(maximum)).toEqual(["-1d8+1d6+1d4+6", "-1d8+16", "-1d8+16"]);
    const sharp = ["1d6+1", "1d10", "2d10", "3"].map((formula) => writeDamage(sharpened(needDamage(formula))));
    expect(sharp).toEqual(["1d8+1", "2d6", "2d10", "3"]);
  });
});

describe("resolveBlow", () => {
  test.each([
    [{ parry: "enormous" }, 0],
    [{ parry: "huge" }, 0],
    [{ parry: "large" }, 5],
    [{ parry: "medium" }, 9],
    [{ parry: "large", armour: 2 }, 3],
    [{ armour: 20 }, 0],
    [{ armour: -4 }, 9],
    [{ armour: [{ value: -4 }, { value: 5 }] }, 8],
    [{ damage: -2 }, 0],
    [{ damage: -2, magic: [{ value: 3 }] }, 3],
    [{ magic: [{ value: -12 }, { value: 5 }] }, 2],
    [{ size: undefined, parry: "small" }, 0],
    [{ isLong: true, parry: "medium" }, 3],
  ])("9 from a huge weapon with %j leaves %i", (more, left) => {
    expect(resolveBlow({ damage: 9, size: "huge", ...more }).damage).toBe(left);
  });

  test("names each step and its source", () => {
    const named = (source, value) => ({ source, value });
    const blow = { damage: 12, size: "large", parry: "medium", magic: [named("Spell", 3)] };
    expect(resolveBlow({ ...blow, armour: [named("Hide", 1), named("Mail", 4)] }).steps).toEqual([
      { rule: "rolled", amount: 12, value: 12 },
      { rule: "magic", source: "Spell", amount: 3, value: 15 },
      { rule: "parry", amount: -7, value: 8 },
      { rule: "armour", source: "Hide", amount: -1, value: 7 },
      { rule: "armour", source: "Mail", amount: -4, value: 3 },
    ]);
  });
});

test.each([
  [30, "none", 3, { isHit: true, isParried: false, winner: 0, effects: 1 }],
  [3, "parry", 100, { isHit: true, winner: 0, effects: 3 }],
  [30, "parry", 50, { isHit: true, isParried: true, effects: 0 }],
  [80, "parry", 50, { isHit: false, winner: 1, effects: 1 }],
  [80, "parry", 100, { winner: undefined, effects: 0 }],
  [100, "none", 50, { winner: undefined, effects: 0 }],
  [30, "evade", 30, { isHit: true, isParried: false, effects: 0 }],
  [30, "evade", 31, { isHit: false, effects: 0 }],
  [30, "evade", 3, { isHit: false, winner: 1, effects: 1 }],
])("at 60%%, an attack of %i against %s with %i", (die, way, answer, outcome) => {
  expect(resolveExchange({ value: 60, die }, way, { value: 60, die: answer })).toMatchObject(outcome);
});

const whole = { from: 1, to: 20, armour: 0, value: 5, max: 5 };
const ask = ({ attack, defence, location, ...rest } = {}) =>
  exchangeOdds({
    attack: { value: 60, damage: "1d8", size: "medium", ...attack },
    defence: { kind: "none", ...defence },
    locations: [{ ...whole, ...location }],
    ...rest,
  });

function expectOdds(odds, expected) {
  for (const [name, chance] of Object.entries(expected)) expect(odds[name], name).toBeCloseTo(chance, 10);
}

describe("exchangeOdds", () => {
  const between = (min, max) => fc.integer({ min, max });
  const size = fc.constantFrom(...SIZES);
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const location = fc
    .tuple(between(1, 20), between(0, 9), between(-2, 4), between(1, 6), between(0, 12), maybe(size))
    .map(([from, more, armour, max, lost, ward]) => {
      return { from, to: Math.min(20, from + more), armour, max, value: max - lost, ward };
    });
  const questions = (die, formulas) =>
    fc.record({
      attack: fc.record({
        ...{ value: between(-5, 160), die, size: maybe(size), isLong: fc.boolean(), isHalved: fc.boolean() },
        damage: fc.constantFrom(...formulas),
        magic: maybe(fc.constantFrom("1d2", "-2", "1-1d3")),
      }),
      defence: fc.record({ kind: fc.constantFrom("parry", "evade", "none"), value: between(-5, 160), size }),
      locations: fc.array(location, { minLength: 1, maxLength: 8 }),
    });
  const agrees = (question) => expectOdds(exchangeOdds(question), countExchange(question));

  test("equals plain counting", () => {
    fc.assert(fc.property(questions(fc.constant(null), ["7", "1d3+4", "3-1d4"]), agrees), { numRuns: 25 });
  });

  test("equals plain counting once the attack is rolled", () => {
    const die = fc.oneof(between(1, 12), between(1, 100));
    fc.assert(fc.property(questions(die, ["1d8+1", "1d6-1d4", "2d4+9", "-1d4"]), agrees));
  });

  test("gives the odds worked by hand", () => {
    expectOdds(ask(), { unhurt: 0.4, minor: 0.3, serious: 0.3, major: 0, meanDamage: 2.7 });
    expectOdds(ask({ attack: { value: null, damage: 500 } }), { unhurt: 0, major: 1, meanDamage: 500 });
    expectOdds(ask({ attack: { die: 60 }, defence: { kind: "evade", value: 60 } }), { unhurt: 0.06 });
    expectOdds(ask({ attack: { magic: needDamage("-8") } }), { unhurt: 1 });
  });

  test("holds at the limits", () => {
    const odds = ask({ attack: { damage: "100d100", magic: "100d100" }, locations: Array(100).fill(whole) });
    expect(odds.major).toBeCloseTo(0.6, 10);
    expect(odds.meanDamage).toBeCloseTo(0.6 * 10_100, 5);
  });
});

test.each([
  [() => damageModifier("25"), /STR\+SIZ/],
  [() => damageModifier(1e9), /STR\+SIZ/],
  [() => hitPoints(-1), /CON\+SIZ/],
  [() => healingRate(1.5), /CON/],
  [() => woundLevel(), /location/],
  [() => woundLevel({ value: 1, max: 0 }), /maximum/],
  [() => woundLevel({ max: 5 }), /Hit Points/],
  [() => resolveBlow(), /argument/],
  [() => resolveBlow({ damage: "1d6" }), /rolled damage/],
  [() => resolveBlow({ damage: 1, size: "big" }), /weapon's size/],
  [() => resolveBlow({ damage: 1, parry: true }), /parry's size/],
  [() => resolveBlow({ damage: 1, armour: "2" }), /Armour/],
  [() => resolveBlow({ damage: 1, armour: [null] }), /armour/],
  [() => resolveBlow({ damage: 1, magic: 2 }), /Magic/],
  [() => resolveBlow({ damage: 1, magic: [{ value: "2" }] }), /Magic/],
  [() => resolveBlow({ damage: 1, isLong: "no" }), /isLong/],
  [() => exchangeOdds({}), /attack/],
  [() => ask({ attack: { value: undefined } }), /attack's value/],
  [() => ask({ attack: { die: 0 } }), /d100/],
  [() => ask({ attack: { damage: "999999d999999" } }), /up to 100 dice/],
  [() => ask({ attack: { magic: {} } }), /formula/],
  [() => ask({ defence: { kind: "dodge" } }), /kind/],
  [() => ask({ defence: { kind: "evade" } }), /defence's value/],
  [() => ask({ defence: { kind: "parry", value: 50 } }), /parry's size/],
  [() => ask({ locations: [] }), /1 to 100/],
  [() => ask({ locations: Array(1e6) }), /1 to 100/],
  [() => ask({ location: { to: 100 } }), /"to"/],
  [() => ask({ location: { from: 9, to: 3 } }), /"to"/],
  [() => ask({ location: { ward: "big" } }), /ward/],
])("bad input %# gets an error that names its cause", (call, cause) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(cause);
});
