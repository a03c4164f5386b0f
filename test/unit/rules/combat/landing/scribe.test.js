import { describe, expect, test } from "vitest";
import { part } from "../../../../../module/rules/combat/parts.ts";
import { weapon } from "../fight.js";
import { bodyWith } from "../fighters.js";
import { befall, blow, health, impose, read, struck } from "./table.js";

describe("the line of a wound", () => {
  const hurt = bodyWith({ chest: { value: 5 } });

  test.each([
    [hurt, 3, "minor", "chest: Minor Wound, 3 damage, 2 of 7 left", "chest: Minor Wound"],
    [hurt, 5, "serious", "chest: Serious Wound, 5 damage, 0 of 7 left", "chest: Serious Wound"],
    [hurt, 0, "none", "chest: no wound", "chest: no wound"],
    [health(5), 4, "minor", "4 damage, 1 of 20 Health left", "Hurt"],
    [health(5), 5, "major", "5 damage, 0 of 20 Health left", "Hurt"],
    [health(5), 0, "none", "Unharmed", "Unharmed"],
  ])("keeps its numbers from strangers, case %#", async (body, damage, wound, known, unknown) => {
    const { lines, card, seen } = await struck({ victim: { body }, dice: { damage } });
    expect([lines[0].wound, card[0], seen[0]]).toEqual([wound, known, unknown]);
  });
});

describe("the line of a condition", () => {
  test.each([
    ["blind", "", "Blind", "Blind"],
    ["blind", "fight", "Blind", "Blind"],
    ["blind", "scene", "Blind", "Blind"],
    ["blind", "hours", "Blind for 3 hours", "Blind"],
    ["stun", "turns", "Stunned (chest) for 3 turns", "Stunned (chest)"],
    ["entangled", "", "Entangled (chest)", "Entangled (chest)"],
  ])("%s for %j reads %j, and to a stranger %j", async (id, lasts, known, unknown) => {
    expect(await befall([impose(id, { lasts, amount: "3" })])).toMatchObject({ card: [known], seen: [unknown] });
  });

  test("names where a weapon sticks, unless the body is Health alone", async () => {
    const lineOn = async (body) => (await struck({ victim: { body } }, [part("impale")])).card.at(-1);
    expect([await lineOn(bodyWith()), await lineOn(health(20))]).toEqual(["Impaled (chest)", "Impaled"]);
  });

  test("keeps a spell's name from strangers", async () => {
    expect(await befall([part("addArmour", { amount: "1" })])).toMatchObject({ card: ["Effect"], seen: ["Enchanted"] });
  });
});

describe("a roll to resist", () => {
  const trip = impose("prone", { resist: ["brawn"] });

  test.each([
    [50, {}, "Effect: brawn 60% rolls 50 against 40, and holds", "Effect: rolls 50, and holds"],
    [30, {}, "Effect: brawn 60% rolls 30 against 40, and gives way", "Effect: rolls 30, and gives way"],
    [30, { roll: null }, "Effect: brawn 60% rolls 30, and holds", "Effect: rolls 30, and holds"],
    [70, { roll: null }, "Effect: brawn 60% rolls 70, and gives way", "Effect: rolls 70, and gives way"],
  ])("of %i, with %j, shows the foe its die and not its skill", async (die, foe, known, unknown) => {
    const { working } = await befall([trip], { foe, dice: { "part 0 resist": die } });
    expect([read(working, ["defender"]), read(working, ["attacker"])]).toEqual([[known], [unknown]]);
  });

  test("is listed by the name of its throw, for luck to change", async () => {
    expect((await befall([trip])).tests).toEqual([{ name: "part 0 resist", skill: "brawn", die: 90, isPassed: false }]);
  });
});

describe("the working of a blow", () => {
  const [anyone, attacker, defender] = [[], ["attacker"], ["defender"]];

  test("shows the dice to those who know the attacker, and the armour to those who know the defender", async () => {
    const sword = { size: "huge", modifier: "+1d4", magic: [{ source: "Fireblade", formula: "1d3" }] };
    const chest = { natural: 1, worn: { source: "Mail", value: 2 }, magic: [{ source: "Curse", value: -1 }] };
    const { working } = await struck({
      strike: blow({ sword, isLong: true, parry: weapon("axe") }),
      victim: { body: bodyWith({ chest }), conditions: [{ id: "covered", at: ["chest"], amount: 1 }] },
      dice: { damage: 8, "damage modifier": 4, "damage magic 0": 3 },
    });
    expect(working.map((line) => [...read([line]), line.needs])).toEqual([
      ["Location 10: chest", anyone],
      ["sword 1d8: 8", attacker],
      ["Damage Modifier +1d4 rolls 4: 12", attacker],
      ["Fireblade adds 3: 15", attacker],
      ["Long range halves it: 8", anyone],
      ["axe stops 4: 4", anyone],
      ["Cover stops 1: 3", defender],
      ["Natural armour stops 1: 2", defender],
      ["Mail stops 2: 0", defender],
      ["Curse lets 1 more through: 1", defender],
    ]);
  });

  const natural = { body: bodyWith({ chest: { natural: 1 } }) };
  const force = (more) => blow({ force: { margin: 0, extra: 0, ...more } });

  test.each([
    [["sword 1d8: 3"], { strike: blow({ sword: { modifier: "+0" } }) }],
    [["sword 1d8: 3", "Damage Modifier −1d2 rolls -1: 2"], { strike: blow({ sword: { modifier: "-1d2" } }) }],
    [["sword 1d8: 3", "Halved: 2"], { strike: blow({ isHalved: true }) }],
    [["sword 1d8 at its highest: 8"], { strike: force({ isMaximised: true }), victim: { body: health(20) } }],
    [["sword 1d8: 3", "The proficiency adds 2 at a margin of 5: 5"], { strike: force({ margin: 5, extra: 2 }) }],
    [["sword 1d8, better than 2: 3"], {}, [part("rollTwice")]],
    [["sword 1d8: 3", "Immune to melee: 0"], { victim: { traits: { immunity: "Melee" } } }],
    [["sword 1d8: 3", "The GM rules: 1"], { deal: { ruled: { damage: 1 } } }],
    [["sword 1d8: 0", "Natural armour stops 0: 0"], { victim: natural, dice: { damage: 0 } }],
    [
      ["Against bare bone, 1d8 becomes 1d6", "sword 1d6: 3"],
      { strike: blow({ sword: { kinds: ["cutting"] } }), victim: { traits: { skeletal: "" } } },
    ],
  ])("reads %j", async (expected, options, ...[parts]) => {
    const { steps } = await struck({ dice: { "damage modifier": -1 }, ...options }, parts);
    expect(steps.filter((step) => !step.startsWith("Location"))).toEqual(expected);
  });

  test("shows anyone where a blow was shifted, and by what", async () => {
    const { working } = await struck({}, [part("bypassArmour"), part("shiftLocation", { at: "head" })]);
    expect(read(working, anyone)).toEqual(["Location 10: chest", "Effect: head"]);
  });
});
