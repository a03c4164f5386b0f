import { describe, expect, test } from "vitest";
import { part } from "../../../../../module/rules/combat/parts.ts";
import { ARM, HEAD, weapon } from "../fight.js";
import { bodyWith } from "../fighters.js";
import { befall, blow, read, shield, struck, wardingWith } from "./table.js";

const axe = weapon("axe");
const wearing = (worn, natural, magic = []) => ({
  body: bodyWith({ chest: { natural, magic, worn: worn ? { source: "Mail", value: worn, item: "mail" } : undefined } }),
});

test.each([
  ["small", "shield stops 3: 0"],
  ["large", "axe stops 3: 0"],
  ["huge", "axe stops 3: 0"],
])("of a %s parry and a large ward, the ward counts only if it is larger", async (size, step) => {
  const victim = { held: [shield], conditions: [wardingWith("shield")] };
  expect((await struck({ victim, strike: blow({ parry: { name: "axe", size } }) })).steps.at(-1)).toBe(step);
});

test("cover that names no location guards none", async () => {
  expect((await struck({ victim: { conditions: [{ id: "covered", amount: 2 }] } })).hurts).toBe("chest 3");
});

test.each([
  ["the hide, where that is thicker", wearing(1, 2), "Mail stops 1: 2"],
  ["what is worn, where they are equal", wearing(2, 2), "Natural armour stops 2: 1"],
  ["what is worn, with its magic", wearing(1, 2, [{ source: "Ward", value: 2 }]), "Natural armour stops 2: 1"],
])("Bypass Armor passes %s", async (_, victim, step) => {
  expect((await struck({ victim }, [part("bypassArmour")])).steps.slice(2)).toEqual([step]);
});

describe("Sunder", () => {
  const sundered = (victim, damage) => struck({ victim, dice: { damage } }, [part("sunder")]);
  const mail = (amount) => ({ item: "mail", sunder: "chest", amount });
  const hide = (amount) => ({ sunder: "chest", amount });

  test.each([
    [2, 2, 4, [], []],
    [2, 2, 5, [mail(1)], []],
    [2, 2, 7, [mail(2)], [hide(1)]],
    [0, 2, 3, [], [hide(1)]],
  ])(
    "on mail %i over a hide of %i, %i damage tears only by what gets past",
    async (worn, natural, damage, gear, body) => {
      expect(await sundered(wearing(worn, natural), damage)).toMatchObject({ gear, body });
    },
  );

  test("anyone sees the armour torn, and not by how much", async () => {
    const { seen, working } = await sundered(wearing(2, 2), 9);
    expect(seen).toEqual(["Armour torn (chest)", "chest: Minor Wound"]);
    expect(read(working, ["defender"]).at(-1)).toBe("Sundering takes 4: 1");
    expect(read(working, ["attacker"]).at(-1)).toBe("sword 1d8: 9");
  });

  test("where there is no armour, none is torn", async () => {
    expect((await sundered(wearing(0, 0), 3)).seen).toEqual(["chest: Minor Wound"]);
  });
});

describe("a blow at a weapon with 2 Armour Points and 4 Hit Points", () => {
  const victim = { held: [shield, axe], conditions: [wardingWith("shield"), wardingWith("axe")] };
  const atAxe = (options) => struck({ victim, strike: blow({ breaks: "axe" }), ...options });

  test.each([
    [2, { seen: ["axe holds"], gear: [], body: [] }],
    [5, { seen: ["axe is damaged"], gear: [{ item: "axe", damage: 3 }], body: [] }],
    [6, { seen: ["axe breaks", "No longer Warding"], body: [{ lift: ["warding"], item: "axe" }] }],
  ])("of %i damage", async (damage, outcome) => expect(await atAxe({ dice: { damage } })).toMatchObject(outcome));

  test("shows its working, and yields to the GM", async () => {
    const { steps, gear } = await atAxe({ deal: { ruled: { damage: 3 } } });
    expect([steps, gear]).toEqual([["sword 1d8: 3", "axe stops 2: 1"], [{ item: "axe", damage: 3 }]]);
  });

  test("comes to nothing once the weapon is out of hand", async () => {
    expect(await atAxe({ victim: { held: [] } })).toMatchObject({ card: [], gear: [], body: [] });
  });

  test("a parry that strikes it has a throw of its own, and takes the GM's word where it is the only blow", async () => {
    const deal = { counter: blow({ breaks: "axe" }), ruled: { damage: 2 } };
    const options = { victim: { held: [axe] }, deal, dice: { "counter damage": 5 } };
    expect((await befall([], options)).gear).toEqual([{ item: "axe", damage: 2 }]);
    expect(await struck(options)).toMatchObject({ gear: [{ item: "axe", damage: 3 }], hurts: "chest 2" });
  });
});

describe("luck against a Major Wound", () => {
  const lucky = (value, damage) =>
    struck({ victim: { body: bodyWith({ chest: { value } }) }, deal: { isSpared: true }, dice: { damage } });

  test.each([
    ["stops one point short of it", 2, 12, "chest 8"],
    ["does not change a lesser wound", 2, 4, "chest 4"],
    ["does not help a location that has one already", -7, 3, "chest 3"],
  ])("%s", async (_, value, damage, hurts) => expect((await lucky(value, damage)).hurts).toBe(hurts));

  test("is a step of the working", async () => {
    expect((await lucky(2, 12)).steps).toContain("Luck spares a Major Wound: 8");
  });
});

test("a burst says how many rounds hit, and counts the worst of their wounds", async () => {
  const dice = { rounds: 3, location: ARM, damage: 4, endurance: 50, "blow 2 location": HEAD };
  const { seen, hurts, wound } = await struck({ strike: blow({ rounds: 5 }), dice });
  expect([seen[0], hurts, wound]).toEqual(["Rounds that hit: 3 of 5", "right-arm 4, chest 3, head 3", "serious"]);
});
