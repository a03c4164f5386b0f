import { describe, expect, test } from "vitest";
import { part } from "../../../../../module/rules/combat/parts.ts";
import { ARM, CHEST, HEAD, weapon } from "../fight.js";
import { bodyWith } from "../fighters.js";
import { befall, blow, health, impose, struck } from "./table.js";

const ABDOMEN = 7;

describe("what follows from a wound", () => {
  test.each([
    [ARM, 4, "serious", "right-arm", ["reeling", "useless"]],
    [HEAD, 5, "serious", "head", ["reeling", "unconscious"]],
    [ARM, 8, "major", "right-arm", ["useless", "unconscious", "dying"]],
  ])("at %i, %i damage lasts only while the wound is %s", async (location, damage, wound, key, ids) => {
    const { imposed } = await struck({ dice: { location, damage } });
    expect(imposed.filter(({ id }) => id !== "prone")).toMatchObject(ids.map((id) => ({ id, at: [key], wound })));
  });

  test.each([
    [4, "Serious", ["Reeling for 3 turns", "Useless limb (right-arm)"]],
    [8, "Major", ["Useless limb (right-arm)", "Incapacitated", "Prone", "Unconscious", "Dying"]],
  ])("%i damage to an arm calls for Endurance against a %s Wound", async (damage, level, lines) => {
    const { card, steps } = await struck({ dice: { location: ARM, damage, turns: 3 } });
    expect(card.slice(1)).toEqual(lines);
    expect(steps.at(-1)).toBe(`${level} Wound: endurance 60% rolls 90 against 40, and gives way`);
  });

  test.each([
    ["a later round of a burst", [], { strike: blow({ rounds: 2 }), dice: { "blow 1 damage": 4 } }],
    ["damage from a part", [part("damage", { amount: "7" })], {}],
  ])("follows from %s too", async (_, parts, options) => {
    expect((await befall(parts, options)).ids).toBe("reeling unconscious prone");
  });

  test.each([
    ["a blow that does no damage to an old wound", { body: bodyWith({ chest: { value: 0, natural: 9 } }) }],
    ["a blow to the dead", { conditions: [{ id: "dead" }] }],
  ])("does not follow from %s", async (_, victim) => {
    expect(await struck({ victim, dice: { damage: 7 } })).toMatchObject({ ids: "", tests: [] });
  });

  test("a stunned arm keeps its weapon", async () => {
    const { gear } = await befall([impose("stun", { at: "right-arm" })], { victim: { held: [weapon("axe")] } });
    expect(gear).toEqual([]);
  });

  test.each([
    ["chest", CHEST, "dead"],
    ["abdomen", ABDOMEN, ""],
  ])("the undead, with a Major Wound to the %s", async (_, location, ids) => {
    const victim = { traits: { undead: "" }, siz: 20 };
    expect((await struck({ victim, dice: { location, damage: 14 } })).ids).toBe(ids);
  });

  test("only those who were up go down", async () => {
    const cardOf = async (victim) => (await struck({ victim })).seen;
    expect(await cardOf({ body: health(3) })).toEqual(["Hurt", "Goes down"]);
    expect(await cardOf({ body: health(0), conditions: [{ id: "down" }] })).toEqual(["Hurt"]);
  });
});

describe("Frenzy", () => {
  const wounded = (dice, conditions = []) => struck({ victim: { traits: { frenzy: "" }, conditions }, dice });

  test("a wound calls for Willpower, unopposed, or a rage of CON rounds", async () => {
    const { card, steps } = await wounded({});
    expect([steps.at(-1), card.at(-1)]).toEqual([
      "Frenzied: willpower 60% rolls 90, and gives way",
      "Frenzied for 12 rounds",
    ]);
    expect((await wounded({ frenzy: 20 })).ids).toBe("");
  });

  test("does not begin twice, or with a Major Wound", async () => {
    expect((await wounded({}, [{ id: "frenzied" }])).ids).toBe("");
    expect((await wounded({ location: ARM, damage: 8 })).ids).not.toContain("frenzied");
  });
});

describe("knockback at SIZ 13", () => {
  const body = bodyWith({ chest: { natural: 30 } });
  const knocked = (dice, victim) => struck({ victim: { body, ...victim }, dice: { damage: 14, ...dice } });

  test.each([
    [13, []],
    [14, ["Driven back 1 m"]],
    [18, ["Driven back 1 m"]],
    [19, ["Driven back 2 m"]],
  ])("%i damage, for one who keeps their feet: %j", async (damage, lines) => {
    expect((await knocked({ damage, footing: 20 })).seen.slice(1)).toEqual(lines);
  });

  test.each([
    [{ athletics: 50, acrobatics: 30 }, "athletics 50%"],
    [{ athletics: 50, acrobatics: 40 }, "acrobatics 60%"],
    [{ athletics: 60, acrobatics: 40 }, "athletics 60%"],
    [{ athletics: 50 }, "athletics 50%"],
    [{ acrobatics: 40 }, "acrobatics 60%"],
  ])("with %j, the better of Athletics and Easy Acrobatics is %s", async (ratings, rolled) => {
    const skill = ([key], harder) => ratings[key] && { source: key, value: ratings[key] * (harder === -1 ? 1.5 : 1) };
    expect((await knocked({}, { skill })).steps.at(-1)).toBe(`Knockback: ${rolled} rolls 90, and gives way`);
  });

  test("the prone have no footing to keep", async () => {
    expect((await knocked({}, { conditions: [{ id: "prone" }] })).tests).toEqual([]);
  });
});
