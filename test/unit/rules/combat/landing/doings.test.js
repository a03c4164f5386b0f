import { describe, expect, test } from "vitest";
import { part } from "../../../../../module/rules/combat/parts.ts";
import { FATIGUE } from "../../../../../module/rules/percentile/fatigue.ts";
import { HEAD, weapon } from "../fight.js";
import { NOW } from "../fighters.js";
import { befall, blow, impose, shield, struck, wardingWith } from "./table.js";

const axe = weapon("axe");
const prone = { id: "prone" };

describe("imposing a condition", () => {
  test.each([
    ["outmanoeuvred", "attacker"],
    ["mounted", "attacker"],
    ["blind", undefined],
  ])("%s is tied to %s", async (id, by) => expect((await befall([impose(id)])).imposed[0].by).toBe(by));

  test("a grip that nobody holds is tied to nobody", async () => {
    expect((await befall([impose("gripped")], { foe: { actor: "" } })).imposed[0].by).toBeUndefined();
  });

  test("a word that is no condition is passed over", async () => {
    expect((await befall([part("condition", { what: ["vexed", "blind"] })])).ids).toBe("blind");
  });

  test.each([
    ["bleeding", "head", undefined],
    ["stun", "left-arm", ["left-arm"]],
    ["stun", undefined, ["head"]],
  ])("with no blow, %s aimed at %s holds %j", async (id, at, held) => {
    const { imposed } = await befall([impose(id, { at })], { dice: { "part 0 location": HEAD } });
    expect(imposed[0].at).toEqual(held);
  });

  test.each([
    ["stun", "turns", "Stunned (chest) for 1 minute"],
    ["stun", "rounds", "Stunned (chest) for 1 round"],
    ["pinned", "turns", "Pinned down for 1 turn"],
  ])("with Knockout Blow, %s for %s is %j", async (id, lasts, line) => {
    expect((await befall([impose(id, { lasts })], { foe: { isKnockout: true } })).card).toEqual([line]);
  });

  test("the prone do not fall again, but can be held down for a time", async () => {
    const victim = { conditions: [prone] };
    expect((await befall([impose("prone")], { victim })).body).toEqual([]);
    expect((await befall([impose("prone", { lasts: "turns" })], { victim })).card).toEqual(["Prone for 1 turn"]);
  });

  test("outside a combat, turns are over at once", async () => {
    expect((await befall([impose("pinned", { lasts: "turns" })], { now: { time: NOW.time } })).body).toEqual([]);
  });

  test("with no blow, what needs a wound does not happen, unless the wound is one that its user dealt", async () => {
    const onWound = (on) => befall([impose("frenzied", { on, when: "wound" })]);
    expect([(await onWound("target")).ids, (await onWound("self")).ids]).toEqual(["", "frenzied"]);
  });
});

describe("lifting a condition", () => {
  const lift = (...what) => part("lift", { what });

  test("the card names each kind that ends once, and none that stays", async () => {
    const conditions = [{ id: "gripped", by: "orc" }, { id: "gripped", by: "troll" }, prone, { id: "blind" }];
    const { seen } = await befall([lift("gripped"), lift("prone", "gripped")], { victim: { conditions } });
    expect(seen).toEqual(["No longer Gripped", "No longer Prone"]);
  });

  test("someone with a useless leg slips free, and stays down", async () => {
    const conditions = [prone, { id: "gripped" }, { id: "useless", at: ["left-leg"] }];
    expect((await befall([lift("prone", "gripped")], { victim: { conditions } })).body).toEqual([
      { lift: ["gripped"] },
    ]);
  });
});

describe("fatigue", () => {
  test.each([
    ["1", [], ["effort"], "Gains a level of fatigue"],
    ["1d3", ["breath"], ["breath", "breath"], "Gains 2 levels of fatigue"],
  ])("%s of %j is %j", async (amount, what, tire, line) => {
    expect(await befall([part("tire", { amount, what })])).toMatchObject({ body: [{ tire }], seen: [line] });
  });

  test("none is not mentioned", async () => {
    expect(await befall([part("tire", { amount: "0" })])).toMatchObject({ body: [], card: [] });
  });

  test("no more is counted than would kill the fresh", async () => {
    expect((await befall([part("tire", { amount: "50" })])).body[0].tire).toHaveLength(FATIGUE.length + 1);
  });
});

describe("damage from a part", () => {
  const harm = (what, more) => part("damage", { amount: "3", what, ...more });
  const dodgeable = harm(["half-if-resisted"], { resist: ["evade"] });
  const dice = { "part 0 location": HEAD };

  test.each([
    ["falls on a rolled location", harm([]), { dice }, "head 3"],
    ["or a chosen one", harm([], { at: "left-leg" }), { dice }, "left-leg 3"],
    ["or the one that was struck", harm([]), { dice, strike: blow() }, "chest 3, chest 3"],
    ["or another", harm(["elsewhere"]), { strike: blow() }, "chest 3, right-arm 3"],
    ["a choice holds where nothing was struck before", harm(["elsewhere"], { at: "head" }), {}, "head 3"],
    ["a half rounds up", harm(["halved"]), {}, "chest 2"],
    ["a resisted flame does half", dodgeable, { dice: { "part 0 resist": 50 } }, "chest 2"],
    ["an unresisted one does all", dodgeable, {}, "chest 3"],
    ["a blank amount is none", harm([], { amount: "" }), {}, ""],
    ["so is the damage of no blow", harm([], { amount: "damage" }), {}, ""],
    ["the GM rules on the first harm", harm([]), { deal: { ruled: { damage: 1 } } }, "chest 1"],
    ["and on no other", harm([]), { deal: { ruled: { damage: 1 } }, strike: blow() }, "chest 1, chest 3"],
  ])("%s", async (_, one, options, hurts) => expect((await befall([one], options)).hurts).toBe(hurts));

  test("damage everywhere is endured at each location by a roll of its own, whatever the GM rules of a blow", async () => {
    const { tests } = await befall([harm(["everywhere"], { amount: "4" })], { deal: { ruled: { damage: 1 } } });
    expect(tests.map(({ name }) => name)).toEqual(["part 0 right-arm endurance", "part 0 left-arm endurance"]);
  });
});

test.each(["sharpen", "addDamage", "addArmour"])("a boon to %s is known by what it does, and to what", async (does) => {
  const { imposed } = await befall([part(does, { amount: "1", what: ["melee"] })]);
  expect(imposed).toMatchObject([{ id: "enchanted", item: `${does} melee`, boon: { does, kinds: ["melee"] } }]);
});

describe("Bash", () => {
  const braced = [{ id: "braced" }];

  test.each([
    ["a shield drives back a metre for 2 points", { strike: { weapon: shield } }, "Driven back 3 m"],
    ["twice the attacker's SIZ is not too big", { victim: { siz: 26 } }, "Driven back 2 m"],
    ["bracing doubles SIZ", { victim: { siz: 14, conditions: braced } }, "Too big to be driven back"],
    ["with no blow it moves nobody", { strike: undefined }, "Too light a blow to drive anyone back"],
  ])("%s", async (_, options, line) => {
    expect((await struck({ dice: { damage: 6 }, ...options }, [part("knockBack")])).seen.at(-1)).toBe(line);
  });
});

test("only a weapon impales, and at the location that it struck", async () => {
  expect((await struck({}, [part("impale")])).imposed).toMatchObject([{ at: ["chest"], by: "attacker" }]);
  expect((await befall([part("damage", { amount: "1" }), part("impale")])).ids).toBe("");
});

describe("Disarm", () => {
  const disarm = part("disarm", { resist: ["combat-style"] });
  const [claws, helm] = [weapon("claws", { kinds: ["natural"] }), weapon("spiked helm", { arms: [] })];

  test.each([
    ["what was used in the exchange", [axe, shield], shield, ["Drops shield"]],
    ["or else a weapon before a shield", [shield, axe], undefined, ["Drops axe"]],
    ["or else a shield", [claws, shield], claws, ["Drops shield"]],
    ["but nothing that is not in a hand", [claws, helm], claws, []],
  ])("takes %s", async (_, held, used, seen) => {
    expect((await befall([disarm], { victim: { held }, deal: { weapon: used } })).seen).toEqual(seen);
  });

  test("twice takes two things", async () => {
    const { seen } = await befall([disarm, disarm], { victim: { held: [axe, shield] } });
    expect(seen).toEqual(["Drops axe", "Drops shield"]);
  });

  test("leaves the ward of what is still held", async () => {
    const victim = { held: [axe, shield], conditions: [wardingWith("shield")] };
    expect((await befall([disarm], { victim })).body).toEqual([]);
  });

  test("works on up to twice the attacker's STR, which stops nothing else", async () => {
    expect((await befall([disarm], { victim: { str: 26, held: [axe] } })).seen).toEqual(["Drops axe"]);
    expect((await befall([impose("prone", { resist: ["brawn"] })], { victim: { str: 27 } })).ids).toBe("prone");
  });

  test.each([
    ["large", "medium", 1],
    ["", "medium", -1],
    ["medium", "", 1],
    ["small", "enormous", -2],
  ])("by a weapon of size %j, one of size %j is kept at %i grades harder", async (size, own, harder) => {
    const options = { foe: { weapon: weapon("sword", { size }) }, victim: { held: [weapon("axe", { size: own })] } };
    expect((await befall([disarm], options)).skills).toEqual([`combat-style ${harder}`]);
  });
});

describe("resisting", () => {
  test.each([
    ["dazzled", [axe, shield], "evade combat-style 0"],
    ["dazzled", [axe], "evade 0"],
    ["pinned", [shield], "evade 0"],
  ])("a shield helps only against being dazzled: %s, case %#", async (id, held, skills) => {
    expect((await befall([impose(id, { resist: ["evade"] })], { victim: { held } })).skills).toEqual([skills]);
  });

  test("the card says what was resisted", async () => {
    const { seen } = await befall([impose("prone", { resist: ["brawn"] })], { dice: { "part 0 resist": 50 } });
    expect(seen).toEqual(["Resists Effect"]);
  });
});

describe("a fighter's own weapon", () => {
  test("jams for all to see", async () => {
    expect((await befall([part("jam")], { deal: { weapon: weapon("pistol") } })).seen).toEqual(["pistol jams"]);
  });

  test.each([
    ["jam", undefined],
    ["reload", undefined],
    ["reload", axe],
  ])("is left alone where there is nothing to %s", async (does, used) => {
    expect(await befall([part(does)], { deal: { weapon: used } })).toMatchObject({ gear: [], card: [] });
  });
});
