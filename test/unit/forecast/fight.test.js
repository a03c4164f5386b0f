import { describe, expect, test } from "vitest";
import { exchangeOdds } from "../../../module/rules/combat/odds.ts";
import { woundAt } from "../../../module/rules/combat/figures.ts";
import { Fight, MOST_ROUNDS } from "../../../module/rules/forecast/fight.ts";
import { carriedOver, COMBAT } from "../../../module/rules/forecast/line-up.ts";
import { Tally } from "../../../module/rules/forecast/tally.ts";
import { oddsOfCheck } from "../../../module/rules/proficiencies/blow-odds.ts";
import { seededDice } from "./dice.js";
import { bodyIn, healthOf, lineUpOf, profileWith } from "./fighters.js";
import { playPlainly, summaryOf } from "./plain.js";

const RULE_SETS = ["percentile", "proficiency"];

function forecastOf(lineUp, fights) {
  const [fight, tally] = [new Fight(lineUp, seededDice(1)), new Tally()];
  while (tally.fights < fights) tally.add(fight.play());
  return tally.forecast;
}

/** Within four standard deviations of a chance, which a sound count misses once in 15,000 times. */
function expectAbout(counted, chance, trials) {
  expect(Math.abs(counted - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / trials));
}

describe("the first blow of a fight has the exact odds", () => {
  const FIGHTS = 6000;

  /** The share of each wound. The defender has no attack, and nobody picks Special Effects, as the odds leave them out. */
  function firstBlows(attacker, defender) {
    const fight = new Fight(lineUpOf([attacker], [{ ...defender, swings: [] }], { effects: [] }), seededDice(2));
    const { body } = fight.participants[1];
    const woundNow = () => {
      const hurt = body.find(({ value, max }) => value < max);
      return hurt ? woundAt(hurt.value, hurt.max) : "unhurt";
    };
    const shares = { unhurt: 0, minor: 0, serious: 0, major: 0 };
    for (let count = 0; count < FIGHTS; count++) {
      const before = [];
      fight.play(() => before.length < 2 && before.push(woundNow()));
      shares[before[1] ?? woundNow()] += 1 / FIGHTS;
    }
    return Object.entries(shares);
  }

  test.each([
    ["none", 65, 0],
    ["parry", 65, 55],
    ["parry", 120, 70],
    ["evade", 65, 55],
  ])("with the defence %s, at %i against %i", (kind, value, guard) => {
    const attacker = profileWith({ skill: value, held: ["Minotaur Axe"] });
    const defender = profileWith({ skill: guard, held: ["Minotaur Shield"], ways: [kind] });
    for (const { ways } of defender.guards) for (const { weapon } of ways) if (weapon) weapon.size = "huge";
    const odds = exchangeOdds({
      attack: { value, damage: "2d8+2", size: "enormous" },
      defence: { kind, value: guard, size: "huge" },
      locations: defender.body,
    });
    for (const [wound, share] of firstBlows(attacker, defender)) expectAbout(share, odds[wound], FIGHTS);
  });

  test("with proficiencies", () => {
    const attacker = profileWith({ rules: "proficiency", held: ["1H Spear"] });
    const defender = profileWith({ rules: "proficiency", ways: [], body: healthOf(8, 2) });
    const [{ check, strike }] = attacker.swings;
    const odds = oddsOfCheck(check, null, strike, undefined, defender.body);
    for (const [wound, share] of firstBlows(attacker, defender)) expectAbout(share, odds[wound], FIGHTS);
  });
});

test.each(RULE_SETS)("mirrored sides win equally often: %s", (rules) => {
  const side = [profileWith({ rules }), profileWith({ rules, skill: 50, held: ["Bow"], stowed: ["Dagger"] })];
  const fights = 2500;
  const [first, second] = forecastOf(lineUpOf(side, side), fights).wins.map(({ chance }) => chance);
  expect(first + second).toBeGreaterThan(0.95);
  expectAbout(first / (first + second), 0.5, fights);
});

test.each(RULE_SETS)("the same dice give the same fights as the plain version: %s", (rules) => {
  const fighter = (changes) => profileWith({ rules, ...changes });
  const party = [
    fighter({ held: ["1H Spear"], stowed: ["Dagger"], conditions: [{ id: "bleeding" }] }),
    fighter({ skill: 110, held: ["Club"], traits: { frenzy: "" } }),
    fighter({ held: ["Bow"], stowed: ["Shortsword"], gear: { Bow: { spent: 18 } } }),
    fighter({ body: bodyIn(0, { chest: { value: 1 } }), tiredness: { levels: Array(3).fill("effort"), rested: 0 } }),
  ];
  const foes = [
    fighter({ traits: { undead: "", skeletal: "" } }),
    fighter({ traits: { regeneration: "2", immunity: "bludgeoning" }, held: ["Minotaur Axe"] }),
    fighter({ conditions: [{ id: "surprised", until: { combat: COMBAT, round: 1 } }] }),
    fighter({ conditions: [{ id: "warding", item: "Viking Shield", at: ["chest", "head"] }] }),
  ];
  const lineUp = lineUpOf(party, foes);
  const [fight, dice] = [new Fight(lineUp, seededDice(3)), seededDice(3)];
  for (let count = 0; count < 15; count++)
    expect(summaryOf(fight.play())).toEqual(summaryOf(playPlainly(lineUp, dice)));
});

test("it starts from present wounds, and changes nothing that it was given", () => {
  const hurt = profileWith({ body: bodyIn(1).map((location) => ({ ...location, value: 1, wound: "minor" })) });
  const lineUp = lineUpOf([hurt], [profileWith()]);
  const before = structuredClone(lineUp);
  const { wins, risks } = forecastOf(lineUp, 1000);
  expect(wins[0].high).toBeLessThan(wins[1].low);
  expect(risks[0].serious.low).toBeGreaterThan(risks[1].serious.high);
  expect(lineUp).toEqual(before);
});

test("a side that is down already has lost", () => {
  const { wins, risks } = forecastOf(lineUpOf([profileWith({ conditions: [{ id: "dead" }] })], [profileWith()]), 5);
  expect(wins.map(({ chance }) => chance)).toEqual([0, 1]);
  expect(risks[1].serious.chance).toBe(0);
});

test("a fight in which nobody can be hurt is left undecided", () => {
  const walled = profileWith({ rules: "proficiency", body: healthOf(20, 99) });
  const { undecided, rounds } = forecastOf(lineUpOf([walled], [walled]), 3);
  expect([undecided.chance, rounds.median]).toEqual([1, MOST_ROUNDS]);
});

test("a condition has as long to last as it has at the table, and one of position is left out", () => {
  const place = { combat: "c", round: 4, pass: 9, turn: "over" };
  const conditions = [
    { id: "reeling", until: { combat: "c", pass: 11 } },
    { id: "frenzied", until: { combat: "c", round: 6 } },
    { id: "outmanoeuvred" },
  ];
  expect(carriedOver(conditions, place).map(({ until }) => until)).toEqual([
    { combat: COMBAT, pass: 2 },
    { combat: COMBAT, round: 3 },
  ]);
});
