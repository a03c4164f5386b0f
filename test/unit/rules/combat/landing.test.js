import { describe, expect, test } from "vitest";
import { resolveExchange } from "../../../../module/rules/combat/exchange.ts";
import { part } from "../../../../module/rules/combat/parts.ts";
import { choiceFor, isLegal, usualPick } from "../../../../module/rules/combat/special-effects.ts";
import { ARM, CRITICAL, FAILURE, fight, FUMBLE, HEAD, LEG, SUCCESS, weapon } from "./fight.js";
import { bodyWith } from "./fighters.js";
import { impose } from "./landing/table.js";

const onDefender = async (...given) => (await fight(...given))[1];
const onAttacker = async (picks, options) => (await fight(picks, { rolls: [FAILURE, SUCCESS], ...options }))[0];
const armoured = { body: bodyWith({ chest: { natural: 1, worn: { source: "Mail", value: 3, item: "mail" } } }) };

describe("wounds", () => {
  test.each([
    [ARM, 3, 90, "minor", ""],
    [ARM, 4, 50, "serious", "reeling"],
    [ARM, 4, 40, "serious", "reeling useless"],
    [LEG, 5, 30, "serious", "reeling useless prone"],
    [HEAD, 5, 90, "serious", "reeling unconscious prone"],
    [ARM, 8, 50, "major", "useless prone dying"],
    [ARM, 8, 90, "major", "useless prone unconscious dying"],
    [HEAD, 10, 50, "major", "prone unconscious dying"],
    [HEAD, 10, 90, "major", "prone dead"],
    [HEAD, 500, 90, "major", "prone dead"],
  ])("at %i, %i damage and Endurance %i against 40: %s, %s", async (location, damage, endurance, wound, ids) => {
    expect(await onDefender([], { dice: { location, damage, endurance } })).toMatchObject({ wound, ids });
  });

  test("last as long as the table says", async () => {
    const imposed = async (dice) => (await onDefender([], { dice })).imposed;
    const [reeling, unconscious] = await imposed({ location: HEAD, damage: 6 });
    expect([reeling.until, unconscious.until]).toEqual([{ combat: "fight", pass: 3 }, { time: 1360 }]);
    expect((await imposed({ location: ARM, damage: 8 })).at(-1).deadline).toBe(1600);
    expect((await imposed({ location: HEAD, damage: 10, endurance: 50 })).at(-1).deadline).toBe(1020);
  });

  test("a useless arm drops a weapon and its ward, but not its claws", async () => {
    const held = [weapon("axe"), weapon("claws", { kinds: ["natural"] })];
    const victim = { held, conditions: [{ id: "warding", item: "axe", at: ["head"] }] };
    const { gear, body } = await onDefender([], { victim, dice: { location: ARM, damage: 4 } });
    expect(gear).toEqual([{ item: "axe", set: { hold: "dropped" } }]);
    expect(body).toContainEqual({ lift: ["warding"], item: "axe" });
  });

  test.each([
    [{ undead: "" }, HEAD, 5, { ids: "" }],
    [{ undead: "" }, ARM, 8, { ids: "useless" }],
    [{ undead: "" }, HEAD, 10, { ids: "dead" }],
    [{ frenzy: "" }, HEAD, 5, { ids: "frenzied" }],
    [{ immunity: "Cold, Melee" }, HEAD, 5, { hurts: "" }],
  ])("with %j, at %i, %i damage", async (traits, location, damage, outcome) => {
    expect(await onDefender([], { victim: { traits }, dice: { location, damage } })).toMatchObject(outcome);
  });

  test("luck spares one Major Wound, and the GM can overrule a blow", async () => {
    const dice = { location: HEAD, damage: 12, "blow 1 location": ARM, "blow 1 damage": 12 };
    const spared = await onDefender([], { dice, strike: { rounds: 3 }, deal: { isSpared: true } });
    expect(spared.hurts).toBe("head 9, right-arm 12");
    expect((await onDefender([], { deal: { ruled: { damage: 1, location: "head" } } })).hurts).toBe("head 1");
  });

  test("more damage than SIZ knocks back, through armour, unless braced", async () => {
    const options = { dice: { damage: 19 }, victim: { body: bodyWith({ chest: { natural: 30 } }) } };
    expect(await onDefender([], options)).toMatchObject({ said: { knockedBack: { metres: 2 } }, ids: "prone" });
    options.victim.conditions = [{ id: "braced" }];
    expect((await onDefender([], options)).ids).toBe("");
  });

  test("a gap in the d20 is not rolled, and a body needs a location", async () => {
    const rolled = await onDefender([], { victim: { body: bodyWith().slice(5) }, dice: { location: 4 } });
    expect(rolled).toMatchObject({ hurts: "head 3", thrown: { "blow 0 location": "1d5" } });
    await expect(fight([], { victim: { body: [] } })).rejects.toThrow("no location");
  });
});

describe("what changes a blow", () => {
  const parried = { rolls: [SUCCESS, SUCCESS], guard: { size: "small" } };
  const warded = (more) => ({ victim: { conditions: [{ id: "warding", item: "axe", at: ["chest"] }, ...more] } });
  const arrow = { weapon: { kinds: ["ranged"] } };
  const bypass = part("bypassArmour");
  const mailed = { victim: armoured, dice: { damage: 6 } };
  const cursed = { modifier: "-1d4", magic: [{ source: "Spell", formula: "1" }] };

  test.each([
    ["a miss", [], { rolls: [FAILURE, FAILURE] }, ""],
    ["a smaller parry", [], parried, "chest 2"],
    ["a modifier, then magic", [], { weapon: cursed, dice: { "damage modifier": -4 } }, "chest 1"],
    ["a throw at long range", [], { strike: { isHalved: true, isLong: true }, dice: { damage: 9 } }, "chest 3"],
    ["cover", [], { victim: { conditions: [{ id: "covered", at: ["chest"], amount: 2 }] } }, "chest 1"],
    ["a ward", [], warded([]), ""],
    ["a ward in a stunned arm", [], warded([{ id: "stun", at: ["right-arm"] }]), "chest 3"],
    ["a sleeper's ward", [], warded([{ id: "sleep" }]), "chest 3"],
    ["an axe warding an arrow", [], { ...warded([]), ...arrow }, "chest 3"],
    ["a shield warding an arrow", [], { ...warded([]), ...arrow, guard: { kinds: ["shield"] } }, ""],
    ["Choose Location", [part("chooseLocation", { at: "head" })], {}, "head 3"],
    ["Marksman", [part("shiftLocation", { at: "head" })], {}, "head 3"],
    ["Marksman from afar", [part("shiftLocation", { at: "head" })], { dice: { location: LEG } }, "abdomen 3"],
    ["Maximize Damage twice", [part("maximise"), part("maximise")], { weapon: { damage: "2d3" } }, "chest 6"],
    ["a burst's first round alone", [part("maximise")], { strike: { rounds: 3 } }, "chest 8, chest 3"],
    ["Impale", [part("rollTwice")], { dice: { "damage again": 5 } }, "chest 5"],
    ["armour", [], mailed, "chest 2"],
    ["Bypass Armor", [bypass], mailed, "chest 5"],
    ["Bypass Armor twice", [bypass, bypass], mailed, "chest 6"],
    ["Circumvent Parry", [part("ignoreParry")], { rolls: [CRITICAL, SUCCESS] }, "chest 3"],
    ["Enhance Parry", [part("fullParry")], { ...parried, rolls: [SUCCESS, CRITICAL] }, ""],
    ["Damage Weapon in a burst", [part("damageWeapon")], { strike: { rounds: 3 } }, "chest 3"],
    ["the damage again", [part("damage", { amount: "damage" })], {}, "chest 3, chest 3"],
  ])("%s", async (_, picks, options, hurts) => expect((await onDefender(picks, options)).hurts).toBe(hurts));

  test("Sunder wears through the worn piece, then the hide", async () => {
    const { gear, body, hurts } = await onDefender([part("sunder")], { victim: armoured, dice: { damage: 10 } });
    expect([gear, body[0], hurts]).toEqual([
      [{ item: "mail", sunder: "chest", amount: 3 }],
      { sunder: "chest", amount: 1 },
      "chest 2",
    ]);
  });

  test("Damage Weapon falls on the weapon, from either side", async () => {
    const broken = await onDefender([part("damageWeapon")], { dice: { damage: 6 } });
    expect(broken).toMatchObject({ hurts: "", gear: [{ item: "axe", damage: 4 }], said: { weaponBreaks: {} } });
    const nicked = await onAttacker([part("damageWeapon")]);
    expect(nicked).toMatchObject({ hurts: "", gear: [{ item: "sword", damage: 1 }], isEmpty: false });
  });

  test("Accidental Injury has no roll to meet, keeps the attacker's secrets, and goes with Damage Weapon", async () => {
    const options = { rolls: [FUMBLE, SUCCESS], dice: { damage: 7, endurance: 20 } };
    const own = await onAttacker([part("turnBlow"), part("damageWeapon")], options);
    expect(own).toMatchObject({ hurts: "chest 7", ids: "reeling", gear: [{ item: "sword", damage: 1 }] });
    const rolls = own.working.filter(({ text }) => text.key === "Landing.rolled");
    expect(rolls.map(({ text, needs }) => `${text.values.source} ${needs}`)).toEqual([
      "axe defender",
      "sword attacker",
    ]);
    const fist = { rolls: [FUMBLE, SUCCESS], weapon: { kinds: ["unarmed"] }, victim: armoured };
    expect((await onAttacker([part("turnBlow")], fist)).hurts).toBe("chest 3");
  });

  test("Select Target hits a bystander alone", async () => {
    const all = await fight([part("divertBlow")], { rolls: [FUMBLE, SUCCESS] });
    expect(all.map(({ hurts }) => hurts)).toEqual(["", "", "chest 3"]);
    expect(all.map(({ isEmpty }) => isEmpty)).toEqual([true, true, false]);
  });
});

describe("what befalls a fighter", () => {
  const wounding = { when: "wound", resist: ["endurance"] };
  const bleed = impose("bleeding", wounding);
  const stun = impose("stun", { ...wounding, amount: "damage", lasts: "turns" });
  const trip = impose("prone", { resist: ["brawn"] });
  const disarm = part("disarm", { resist: ["combat-style"] });
  const pin = impose("pinned", { lasts: "turns" });
  const dropFoe = impose("out-of-action", { ...wounding, amount: "recovery", lasts: "minutes" });
  const resisted = { dice: { "part 0 resist": 50 } };
  const horse = { body: bodyWith({ "right-arm": { kind: "leg" }, "left-arm": { kind: "leg" } }) };
  const reload = part("reload", { on: "self" });

  test.each([
    ["Bleed", [bleed], {}, { ids: "bleeding" }],
    ["Bleed resisted", [bleed], resisted, { ids: "", said: { shrugsOff: {} } }],
    ["Bleed without a wound", [bleed], { victim: armoured }, { ids: "", tests: [] }],
    ["Stun Location", [stun], {}, { imposed: [{ id: "stun", at: ["chest"], until: { pass: 4 } }] }],
    ["a stunned leg", [stun], { dice: { location: LEG } }, { ids: "stun prone" }],
    ["Knockout Blow", [stun], { foe: { isKnockout: true } }, { imposed: [{ until: { time: 1180 } }] }],
    ["Drop Foe", [dropFoe], {}, { imposed: [{ until: { time: 2800 } }] }],
    ["Pin Down twice", [pin, pin], {}, { imposed: [{ until: { pass: 3 } }] }],
    ["Grip", [impose("gripped")], {}, { imposed: [{ id: "gripped", by: "attacker" }] }],
    ["Entangle", [impose("entangled")], {}, { imposed: [{ at: ["chest"], by: "attacker" }] }],
    ["Trip", [trip], {}, { ids: "prone", skills: ["brawn 0"] }],
    ["Trip on four legs", [trip], { victim: horse }, { skills: ["brawn athletics -1"] }],
    ["Force Failure", [trip, part("forceFailure")], resisted, { ids: "prone", tests: [] }],
    ["Disarm", [disarm], { weapon: { size: "huge" } }, { skills: ["combat-style 2"], gear: [{ item: "axe" }] }],
    ["Disarm on the strong", [disarm], { victim: { str: 27 } }, { gear: [], said: { tooStrong: {} } }],
    ["Bash", [part("knockBack")], { dice: { damage: 6 } }, { said: { knockedBack: { metres: 2 } } }],
    ["Bash on the big", [part("knockBack")], { victim: { siz: 27 } }, { said: { tooBig: {} } }],
    ["Impale", [part("impale")], {}, { isImpaled: true, imposed: [{ item: "sword", grade: "formidable" }] }],
    ["a bullet", [part("impale")], { weapon: { impaleSize: "" } }, { isImpaled: false, ids: "" }],
    ["a lost point", [part("actionPoint")], {}, { points: 1 }],
    [
      "a boon",
      [part("addArmour", { amount: "2" })],
      {},
      { imposed: [{ boon: { amount: "2" }, until: { fight: true } }] },
    ],
  ])("%s", async (_, picks, options, outcome) => expect(await onDefender(picks, options)).toMatchObject(outcome));

  test("the attacker can be blinded or jammed, and can reload", async () => {
    const blinded = await onAttacker([impose("dazzled", { amount: "1d3", lasts: "turns", resist: ["evade"] })]);
    expect(blinded.imposed).toMatchObject([{ id: "dazzled", until: { pass: 3 } }]);
    expect((await onAttacker([part("jam")])).gear).toEqual([{ item: "sword", set: { isJammed: true } }]);
    const [{ gear }] = await fight([reload, reload], { weapon: { load: 3 } });
    expect(gear).toEqual(Array(2).fill({ item: "sword", load: 3 }));
  });

  const afterMiss = (one, victim) => onDefender([{ ...one, on: "self" }], { rolls: [FAILURE, SUCCESS], victim });

  test("Arise and Slip Free lift the defender's own conditions", async () => {
    const { body } = await afterMiss(part("lift", { what: ["prone"] }), { conditions: [{ id: "prone" }] });
    expect(body).toEqual([{ lift: ["prone"] }]);
  });

  test("healing mends a Minor Wound whole, and stabilises and treats a worse one", async () => {
    const body = bodyWith({ head: { value: -5 }, chest: { value: 3 } });
    const healed = async (more, conditions) => (await afterMiss(part("heal", more), { body, conditions })).body;
    const treated = { care: "head", set: { isTreated: true } };
    expect(await healed({}, [])).toEqual([{ heal: "chest", amount: 4, max: 7 }]);
    expect(await healed({ amount: "1d3" }, [])).toEqual([treated, { heal: "head", amount: 2, max: 5 }]);
    expect(await healed({}, [{ id: "dying", at: ["head"] }])).toEqual([{ lift: ["dying"], at: "head" }, treated]);
  });

  test("damage everywhere is rolled once", async () => {
    const { hurts, thrown } = await afterMiss(part("damage", { amount: "1d6", what: ["everywhere"] }));
    expect([hurts.match(/ 3/g).length, Object.values(thrown)]).toEqual([7, ["1d6"]]);
  });
});

describe("which effects may be picked", () => {
  const effect = (does, more, ofPart) => ({
    ...{ key: does, offensive: true, defensive: true, requires: "", stackable: false, kinds: [], criticalKinds: [] },
    ...{ parts: does ? [part(does, ofPart)] : [], ...more },
  });
  const [hit, crit, best] = [
    [SUCCESS, FAILURE],
    [CRITICAL, SUCCESS],
    [CRITICAL, FUMBLE],
  ];
  const [miss, fumble] = [
    [FAILURE, SUCCESS],
    [FUMBLE, SUCCESS],
  ];
  const gun = { attacker: { kinds: ["ranged", "firearm"] } };
  const bleed = effect("", { kinds: ["cutting"], criticalKinds: ["firearm"] });
  const bypass = effect("bypassArmour", { stackable: true });
  const arise = effect("lift", {}, { on: "self", what: ["prone"] });

  test.each([
    [true, effect(""), hit],
    [false, effect(""), [SUCCESS, SUCCESS]],
    [false, effect(""), hit, { picked: [bypass] }],
    [false, effect("", { offensive: false }), hit],
    [false, effect("", { defensive: false }), miss],
    [true, effect("", { requires: "critical" }), crit],
    [false, effect("", { requires: "critical" }), hit],
    [true, effect("", { requires: "fumble" }), fumble],
    [false, effect("", { requires: "fumble" }), miss],
    [false, effect(""), best, { picked: [effect("")] }],
    [true, bypass, best, { picked: [bypass] }],
    [false, bypass, best, { picked: [bypass, bypass] }],
    [true, bleed, hit, { attacker: { kinds: ["cutting"] } }],
    [false, bleed, hit, gun],
    [true, bleed, crit, gun],
    [true, effect("ignoreParry"), crit],
    [false, effect("ignoreParry"), best],
    [true, effect("fullParry"), [SUCCESS, CRITICAL]],
    [false, effect("fullParry"), [FAILURE, CRITICAL]],
    [true, effect("damageWeapon"), miss],
    [false, effect("damageWeapon"), miss, gun],
    [false, effect("damageWeapon"), hit, gun],
    [true, effect("damageWeapon"), crit, gun],
    [false, effect("damageWeapon"), hit, { defender: { isBreakable: false } }],
    [true, effect("disarm"), miss],
    [false, effect("disarm"), hit, { defender: { isArmed: false } }],
    [true, effect("jam"), fumble, gun],
    [false, effect("jam"), fumble],
    [true, effect("forceFailure"), fumble],
    [false, effect("forceFailure"), fumble, { picked: [effect("")] }],
    [true, effect("forceFailure"), fumble, { picked: [effect("disarm", {}, { resist: ["brawn"] })] }],
    [false, arise, miss],
    [true, arise, miss, { defender: { conditions: ["prone"] } }],
    [true, effect("condition"), miss],
    [false, effect("condition"), miss, gun],
    [true, effect("divertBlow"), fumble],
    [false, effect("divertBlow"), fumble, { picked: [effect("turnBlow")] }],
    [false, effect("shiftLocation"), best, { picked: [effect("chooseLocation")] }],
    [true, effect("reload", {}, { on: "self" }), hit, gun],
    [false, effect("reload", {}, { on: "self" }), hit],
  ])("case %# is %s", (expected, wanted, dice, ...[{ picked = [], attacker, defender } = {}]) => {
    const exchange = resolveExchange({ value: 60, die: dice[0] }, "parry", { value: 60, die: dice[1] });
    const side = { kinds: ["melee"], isBreakable: true, isArmed: true, conditions: [] };
    const sides = [attacker, defender].map((more) => ({ ...side, ...more }));
    expect(isLegal(wanted, { exchange, sides, picked, count: exchange.effects })).toBe(expected);
  });

  test("an NPC picks the most telling that needs no choice", () => {
    const legal = ["chooseLocation", "divertBlow", "disarm", "maximise"].map((does) => effect(does));
    expect(legal.map(choiceFor)).toEqual(["location", "bystander", undefined, undefined]);
    expect([usualPick(legal), usualPick(legal.slice(0, 2))]).toEqual([legal[3], undefined]);
  });
});
