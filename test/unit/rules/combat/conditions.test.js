import { describe, expect, test } from "vitest";
import { SIZES } from "../../../../module/rules/combat/blow.ts";
import { HEALTH } from "../../../../module/rules/combat/body.ts";
import {
  barTo,
  cannotStand,
  CONDITION_IDS,
  CONDITIONS,
  conditionsNow,
  hindranceAt,
  impaleGrade,
  isEnmeshed,
  RISING,
  wardAt,
} from "../../../../module/rules/combat/conditions.ts";
import { STANDARD_KEYS } from "../../../../module/rules/percentile/skills.ts";
import { bodyWith, NOW } from "./fighters.js";

const on = (id, ...at) => ({ id, at });
const fighterWith = (...conditions) => ({ body: bodyWith(), conditions });

test("what a fighter takes up or is granted is a stance, and no ailment", () => {
  const boons = ["enchanted", "tireless"];
  const ways = ["mounted", "fly", "swimming"];
  const guards = ["braced", "aiming", "steadied", "covered", "warding"];
  expect(CONDITION_IDS.filter((id) => CONDITIONS[id].isStance)).toEqual([...boons, ...ways, ...guards]);
});

describe("what a condition rules out", () => {
  const ACTIVITIES = ["attack", "shoot", "defend", "cast", "move"];

  test.each([
    [{ id: "dead" }, ACTIVITIES],
    [{ id: "out-of-action" }, ACTIVITIES],
    [{ id: "reeling" }, ["attack", "shoot", "cast"]],
    [{ id: "surprised" }, ["attack", "shoot", "cast"]],
    [{ id: "befuddled" }, ["attack", "shoot", "cast"]],
    [{ id: "shaken" }, ["attack", "shoot"]],
    [{ id: "frenzied" }, ["defend", "cast"]],
    [{ id: "pinned" }, ["shoot"]],
    [{ id: "gripped" }, ["move"]],
    [{ id: "prone" }, []],
    [{ id: "stun" }, ACTIVITIES],
    [on("stun", "head"), ACTIVITIES],
    [on("stun", "chest"), ["attack", "shoot", "cast", "move"]],
    [on("stun", "left-arm"), []],
    [{ id: "entangled" }, []],
    [on("entangled", "left-leg"), ["move"]],
    [on("entangled", "left-arm"), []],
    [on("useless", "left-leg"), []],
  ])("%j bars %j", (condition, barred) => {
    expect(ACTIVITIES.filter((activity) => barTo(fighterWith(condition), activity))).toEqual(barred);
  });

  test("of several, the gravest is named, whichever came first", () => {
    const conditions = [{ id: "shaken" }, { id: "unconscious" }, { id: "reeling" }];
    expect(barTo(fighterWith(...conditions), "attack")).toEqual({ id: "unconscious" });
  });
});

describe("what holds now", () => {
  const holding = (changes, conditions = [], isUndead = false) =>
    conditionsNow({ body: bodyWith(changes), conditions }, NOW, isUndead).map(({ id, at = [] }) =>
      [id, ...at].join(" "),
    );
  const fromWound = (id, ...at) => ({ id, at, wound: "serious" });
  const maimed = { "left-arm": { value: -4 } };
  const brained = { head: { value: -5 } };

  test("a Major Wound incapacitates, and takes the use of a limb or the senses", () => {
    expect(holding(maimed)).toEqual(["out-of-action left-arm", "useless left-arm"]);
    expect(holding(brained)).toEqual(["out-of-action head", "unconscious head"]);
  });

  test("the undead lose only the use of a limb", () => {
    expect(holding({ ...maimed, ...brained }, [], true)).toEqual(["useless left-arm"]);
  });

  test("what a wound brought lasts only while it is that bad", () => {
    const useless = [fromWound("useless", "left-arm")];
    expect(holding({ "left-arm": { value: 0 } }, useless)).toEqual(["useless left-arm"]);
    expect(holding({ "left-arm": { value: 1 } }, useless)).toEqual([]);
  });

  test("a wound that is nowhere on this body brings nothing", () => {
    expect(holding({}, [fromWound("useless", "tail"), { id: "reeling", wound: "serious" }])).toEqual([]);
  });

  test("a Major Wound does not double what the Serious one brought, nor hide anything else", () => {
    const conditions = [
      fromWound("useless", "left-arm"),
      fromWound("dying", "left-arm"),
      fromWound("useless", "right-leg"),
    ];
    expect(holding({ ...maimed, "right-leg": { value: 0 } }, conditions)).toEqual([
      "out-of-action left-arm",
      "useless left-arm",
      "dying left-arm",
      "useless right-leg",
    ]);
  });

  test("at 0 Health a fighter is down", () => {
    const body = [{ key: HEALTH, kind: HEALTH, value: 0, max: 20, wound: "minor" }];
    expect(conditionsNow({ body, conditions: [] }, NOW)).toEqual([{ id: "down" }]);
  });
});

describe("a location", () => {
  test.each(["useless", "stun", "entangled"])("cannot be used under %s, though the others can", (id) => {
    const fighter = fighterWith(on(id, "left-arm"));
    expect(hindranceAt(fighter, "left-arm")).toEqual(on(id, "left-arm"));
    expect(hindranceAt(fighter, "right-arm")).toBeUndefined();
  });

  test("is not hindered by its cover, or by a snare that names no place", () => {
    expect(hindranceAt(fighterWith(on("covered", "left-arm"), { id: "entangled" }), "left-arm")).toBeUndefined();
  });
});

describe("a ward", () => {
  const dagger = { item: "dagger", size: "small", kinds: ["melee"], arms: ["right-arm"] };
  const shield = { item: "shield", size: "large", kinds: ["shield"], arms: ["left-arm"] };
  const staff = { item: "staff", size: "medium", kinds: ["melee"], arms: ["right-arm", "left-arm"] };
  const warding = ({ item }, ...at) => ({ id: "warding", item, at });
  const overHead = (held, ...conditions) => wardAt({ conditions }, held, "head", ["melee"]);

  test("is the largest thing held over the location", () => {
    expect(overHead([dagger, shield], warding(dagger, "head"), warding(shield, "head"))).toBe(shield);
  });

  test("guards only the locations that were chosen for it", () => {
    expect(overHead([dagger, shield], warding(dagger, "head"), warding(shield, "chest"))).toBe(dagger);
    expect(overHead([shield], { id: "warding", item: "shield" })).toBeUndefined();
  });

  test("is not made by another condition that names the weapon", () => {
    expect(overHead([dagger], warding(dagger, "chest"), { ...on("impaled", "head"), item: "dagger" })).toBeUndefined();
  });

  test("needs every arm that holds it", () => {
    expect(overHead([staff], warding(staff, "head"))).toBe(staff);
    expect(overHead([staff], warding(staff, "head"), on("useless", "left-arm"))).toBeUndefined();
  });
});

describe("standing", () => {
  const horse = bodyWith({ "right-arm": { kind: "leg" }, "left-arm": { kind: "leg" } });
  const snake = bodyWith().filter(({ kind }) => kind !== "leg");

  test.each([
    ["one useless leg of two", true, bodyWith(), [on("useless", "left-leg")]],
    ["one useless leg of four", false, horse, [on("useless", "left-leg")]],
    ["a useless and a stunned leg of four", true, horse, [on("useless", "left-leg"), on("stun", "right-leg")]],
    ["a useless arm", false, bodyWith(), [on("useless", "left-arm")]],
    ["a snared leg", false, bodyWith(), [on("entangled", "left-leg")]],
    ["a stun that names no place", false, bodyWith(), [{ id: "stun" }]],
    ["no legs to lose", false, snake, []],
  ])("a body falls when half its legs fail: with %s, %s", (_, falls, body, conditions) => {
    expect(cannotStand({ body, conditions })).toBe(falls);
  });

  test("is regained against a foe with skills that everyone has", () => {
    expect(STANDARD_KEYS.filter((key) => RISING.includes(key))).toEqual(["athletics", "brawn"]);
  });
});

describe("what makes every roll harder", () => {
  test("a snare on the head or trunk does, and one on a limb does not", () => {
    expect(isEnmeshed(fighterWith({ id: "prone" }, on("entangled", "chest")))).toBe(true);
    expect(isEnmeshed(fighterWith({ id: "prone" }, on("entangled", "left-arm")))).toBe(false);
  });

  test("a snare that names no place holds the whole body", () => {
    expect(isEnmeshed(fighterWith({ id: "entangled" }))).toBe(true);
  });

  test.each([
    [10, "formidable herculean hopeless hopeless hopeless"],
    [11, "hard formidable herculean hopeless hopeless"],
    [50, "standard standard standard hard formidable"],
  ])("a weapon in the wound, from Small up, at SIZ %i: %s", (siz, grades) => {
    expect(SIZES.map((size) => impaleGrade(size, siz)).join(" ")).toBe(grades);
  });
});
