import { describe, expect, test } from "vitest";
import {
  barToDefence,
  byMerit,
  canParry,
  cautiously,
  LEAST_GAIN,
  targetsOn,
  wisestDefence,
} from "../../../../module/rules/combat/defences.ts";
import { bodyWith, PLACE } from "./fighters.js";

const fighterWith = (...conditions) => ({ body: bodyWith(), conditions, hands: ["right-arm", "left-arm"] });

describe("who has no defence", () => {
  const waiting = { ...PLACE, turn: "coming" };

  test("the unhurt can defend before their first turn", () => {
    expect(barToDefence(fighterWith(), waiting)).toBeUndefined();
  });

  test.each([
    ["outside a combat", "surprised", undefined],
    ["before their first turn", "surprised", waiting],
    ["in that turn", undefined, { ...PLACE, turn: "now" }],
    ["before their second", undefined, { ...waiting, pass: 2, isFirstPass: false }],
  ])("the surprised, %s: %s", (_, bar, place) => {
    expect(barToDefence(fighterWith({ id: "surprised" }), place)).toBe(bar);
  });

  test("the frenzied never defend, and that is named before surprise", () => {
    expect(barToDefence(fighterWith({ id: "surprised" }, { id: "frenzied" }), waiting)).toBe("frenzied");
  });
});

describe("what can parry", () => {
  const arm = (key, kind, stats) => ({
    stats: { key, kind, size: "medium", hitPoints: 8, ...stats },
    hasItem: true,
    hold: "wielded",
    wear: {},
    arms: kind === "natural" ? [] : ["right-arm"],
  });
  const ARMS = {
    sword: arm("sword", "melee"),
    shield: arm("shield", "shield"),
    bow: arm("bow", "ranged"),
    horn: arm("horn", "natural"),
    fists: { ...arm("unarmed", "natural"), hasItem: false },
  };
  const useless = (key) => ({ id: "useless", at: [key] });
  const parries = (one, { kinds = ["melee"], traits = [], conditions = [] } = {}) =>
    canParry(fighterWith(...conditions), traits, one, { weapon: { kinds } });

  test.each([
    ["a blow", ["sword", "shield", "fists"], ["melee"]],
    ["a missile", ["shield"], ["ranged"]],
    ["gunfire", [], ["ranged", "firearm"]],
  ])("against %s: %j", (_, able, kinds) => {
    expect(Object.keys(ARMS).filter((key) => parries(ARMS[key], { kinds }))).toEqual(able);
  });

  test.each([
    ["is stowed", { ...ARMS.sword, hold: "stowed" }],
    ["is stuck in a wound", { ...ARMS.sword, hold: "stuck" }],
    ["is broken", { ...ARMS.sword, wear: { damage: 8 } }],
    ["has no size", arm("lash", "melee", { size: "" })],
  ])("nothing that %s", (_, one) => expect(parries(one)).toBe(false));

  test("a weapon needs the arm that holds it", () => {
    expect(parries(ARMS.sword, { conditions: [useless("right-arm")] })).toBe(false);
    expect(parries(ARMS.sword, { conditions: [useless("left-arm")] })).toBe(true);
  });

  test("bare hands need one good arm", () => {
    expect(parries(ARMS.fists, { conditions: [useless("right-arm")] })).toBe(true);
    expect(parries(ARMS.fists, { conditions: [useless("right-arm"), useless("left-arm")] })).toBe(false);
  });

  test("Formidable Natural Weapons let a horn parry, but not a trample", () => {
    const traits = ["formidable-natural-weapons"];
    expect(parries(ARMS.horn, { traits })).toBe(true);
    expect(parries({ ...arm("trample", "natural"), hasItem: false }, { traits })).toBe(false);
  });
});

test.each([
  ["large", ["defensive-minded"], false],
  ["medium", ["defensive-minded"], true],
  ["medium", [], false],
])("a Medium weapon parries as %s with the traits %j, where having attacked is %s", (size, traits, hasAttacked) => {
  expect(cautiously({ item: "sword", size: "medium" }, traits, hasAttacked)).toEqual({ item: "sword", size });
});

const parry = (size, value) => ({ way: "parry", weapon: { size }, value });
const EVADE = { way: "evade", value: 90 };

describe("the order of defences against a Large weapon", () => {
  const strike = { weapon: { size: "large" } };

  test("parries come first, and the rest as they were", () => {
    const none = { way: "none", value: null };
    expect(byMerit([EVADE, parry("small", 10), none], strike)).toEqual([parry("small", 10), EVADE, none]);
  });

  test.each([
    ["all of the blow at 40% before half of it at 70%", parry("large", 40), parry("medium", 70)],
    ["half of the blow at 70% before all of it at 30%", parry("medium", 70), parry("large", 30)],
    ["of two that stop as much, the likelier", parry("medium", 60), parry("large", 30)],
    ["of two that are as likely too, the larger", parry("huge", 50), parry("large", 50)],
    ["one that stops nothing before one that cannot be tried", parry("small", 20), parry("huge", null)],
    ["one with a weapon before one without", parry("small", 50), { way: "parry", value: 50 }],
  ])("%s", (_, better, worse) => {
    expect(byMerit([worse, better], strike)).toEqual([better, worse]);
    expect(byMerit([better, worse], strike)).toEqual([better, worse]);
  });

  test("at long range a smaller parry is enough", () => {
    const ways = [parry("large", 40), parry("medium", 70)];
    expect(byMerit(ways, { ...strike, isLong: true })).toEqual(ways.toReversed());
  });
});

describe("what a blow can land on", () => {
  const plan = [
    { key: "chest", kind: "chest", from: 1, to: 19, armour: 2, extra: 0 },
    { key: "head", kind: "head", from: 20, to: 20, armour: 1, extra: 0 },
  ];
  const chest = { from: 1, to: 19, value: 7, max: 7, armour: 2 };
  const head = { from: 20, to: 20, value: 5, max: 5, armour: 1 };
  const targets = (conditions, locations = plan) =>
    targetsOn({ body: bodyWith({}, locations), conditions }, [], { kinds: ["melee"] });

  test("is each location that has a face of the d20", () => {
    expect(targets([], [...plan, { ...plan[1], key: "backwards", from: 9, to: 3 }])).toEqual([chest, head]);
  });

  test("has the armour of cover where that reaches", () => {
    expect(targets([{ id: "covered", at: ["chest"], amount: 4 }])).toEqual([{ ...chest, armour: 6 }, head]);
    expect(targets([{ id: "covered" }])).toEqual([chest, head]);
  });
});

describe("an NPC facing a blow that would do 4", () => {
  const [best, second] = [parry("large", 60), parry("medium", 50)];
  const ways = [best, second, EVADE];

  test.each([
    ["parries if that helps, even where evading would help more", best, [3, 4, 0]],
    ["evades if its best parry would not help", EVADE, [4, 3, 3]],
    ["saves its Action Point if nothing would", undefined, [4, 4, 4]],
    ["takes a rounding error for no help", undefined, [4 - LEAST_GAIN, 4, 4 - LEAST_GAIN / 2]],
  ])("%s", (_, chosen, harms) => {
    expect(wisestDefence(ways, (way) => (way ? harms[ways.indexOf(way)] : 4))).toBe(chosen);
  });
});
