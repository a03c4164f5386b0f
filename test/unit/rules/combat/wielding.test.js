import { describe, expect, test } from "vitest";
import { changedGear } from "../../../../module/rules/combat/gear.ts";
import {
  armed,
  attackingWith,
  heldAmong,
  hindranceTo,
  isBroken,
  pointsToReady,
  PULLING,
  pullingFree,
  shotsLeft,
  stancesEnded,
  takingInHand,
  unreadiness,
  wardsLost,
  woundAround,
} from "../../../../module/rules/combat/wielding.ts";
import { weapon } from "./fight.js";

const [RIGHT, LEFT] = ["right-arm", "left-arm"];
const STOWED = { isStowed: true };
const PLAIN = { kind: "melee", size: "medium", hands: 1, armour: 6, hitPoints: 8, load: 0, magazine: 1, ammunition: 0 };

const kindOf = (id, usual) => (stats) => ({ id, name: id, hasItem: true, stats: { ...PLAIN, ...usual, ...stats } });
const sword = kindOf("sword");
const dagger = kindOf("dagger");
const maul = kindOf("maul", { hands: 2 });
const shield = kindOf("shield", { kind: "shield" });
const claw = kindOf("claw", { kind: "natural", location: "Right Arm" });
const pistol = kindOf("pistol", { kind: "ranged", load: 2, magazine: 6, ammunition: 20 });

/** A fighter, and then each of their weapons as `gear` has left it. */
function carrying(weapons, gear = {}, { hands = [RIGHT, LEFT], conditions = [] } = {}) {
  const arms = armed(weapons, gear, hands);
  return [{ arms, hands, conditions }, ...arms];
}

const used = (one, wear) => carrying([one], { [one.id]: wear })[1];
const useless = (...keys) => ({ conditions: keys.map((key) => ({ id: "useless", at: [key] })) });

/** The hands that each weapon is in, or how it is kept if it is in none. */
const grips = ({ arms: all }) => Object.fromEntries(all.map(({ id, hold, arms }) => [id, arms.join(" ") || hold]));

describe("hands", () => {
  test.each([
    ["a weapon takes the first, and the next weapon the other", [sword(), dagger()], { sword: RIGHT, dagger: LEFT }],
    ["a shield takes the last", [shield(), sword()], { shield: LEFT, sword: RIGHT }],
    ["a two-handed weapon takes both", [maul()], { maul: `${RIGHT} ${LEFT}` }],
    ["with none free, each shares its usual one", [maul(), sword(), shield()], { sword: RIGHT, shield: LEFT }],
    ["a stowed weapon takes none", [sword(STOWED), dagger()], { sword: "stowed", dagger: RIGHT }],
    ["a claw is part of its arm, and leaves the hand free", [claw(), sword()], { claw: RIGHT, sword: RIGHT }],
    ["a natural weapon of no location needs none", [claw({ location: "" })], { claw: "wielded" }],
  ])("%s", (_, weapons, expected) => {
    expect(grips(carrying(weapons)[0])).toMatchObject(expected);
  });

  test.each([
    ["was readied in the left hand", { hold: "wielded", arms: [LEFT] }, { sword: LEFT, dagger: RIGHT }],
    ["was readied in the right hand", { hold: "wielded", arms: [RIGHT] }, { sword: RIGHT, dagger: LEFT }],
    ["was readied and then put away", { hold: "stowed", arms: [RIGHT] }, { sword: "stowed", dagger: RIGHT }],
    ["is wielded with no hand recorded", { hold: "wielded" }, { sword: RIGHT, dagger: LEFT }],
    ["was knocked from its usual hand", { hold: "dropped" }, { sword: "dropped", dagger: LEFT }],
    ["is stuck in a wound", { hold: "stuck" }, { sword: RIGHT, dagger: LEFT }],
  ])("of a sword and a dagger, when the sword %s", (_, wear, expected) => {
    expect(grips(carrying([sword(), dagger()], { sword: wear })[0])).toEqual(expected);
  });

  test("a weapon that was readied keeps its hand from one listed before it", () => {
    const [fighter] = carrying([sword(), dagger(STOWED)], { dagger: { hold: "wielded", arms: [RIGHT] } });
    expect(grips(fighter)).toEqual({ sword: LEFT, dagger: RIGHT });
  });

  test("a natural weapon is never stowed or dropped", () => {
    expect(used(claw(STOWED), { hold: "dropped" }).hold).toBe("wielded");
  });

  test("a weapon is hindered by what ails any arm that holds it, and no other", () => {
    const [fighter, oneHanded, twoHanded] = carrying([sword(), maul()], {}, useless(LEFT));
    expect(hindranceTo(fighter, oneHanded)).toBeUndefined();
    expect(hindranceTo(fighter, twoHanded)).toBe(fighter.conditions[0]);
  });
});

describe("what a blow can meet", () => {
  test.each([
    [8, undefined, false],
    [8, 7, false],
    [8, 8, true],
    [0, 5, false],
  ])("a weapon of %i Hit Points that has lost %s is broken: %s", (hitPoints, damage, expected) => {
    expect(isBroken(used(sword({ hitPoints }), { damage }))).toBe(expected);
  });

  test("is a weapon in hand, with the Hit Points that it has left", () => {
    expect(heldAmong([used(sword(), { damage: 3 })])).toEqual([
      { item: "sword", name: "sword", size: "medium", armour: 6, kinds: ["melee"], arms: [RIGHT], hitPoints: 5 },
    ]);
  });

  test("is a claw too, though no hand can drop it", () => {
    expect(heldAmong([used(claw())])).toMatchObject([{ kinds: ["natural"], arms: [], hitPoints: 8 }]);
  });

  test.each([
    ["stowed", sword(STOWED), {}],
    ["stuck in a wound", sword(), { hold: "stuck" }],
    ["broken", sword(), { damage: 8 }],
    ["no Item, as a fist is not", { ...claw(), hasItem: false }, {}],
  ])("is nothing that is %s", (_, one, wear) => {
    expect(heldAmong([used(one, wear)])).toEqual([]);
  });
});

describe("readying a weapon", () => {
  /** The grips once the last of the weapons has been taken in hand. */
  function readied(weapons, gear = {}, more = {}) {
    const [fighter] = carrying(weapons, gear, more);
    const changes = takingInHand(fighter, fighter.arms.at(-1));
    return changes && grips(carrying(weapons, changes.reduce(changedGear, gear), more)[0]);
  }

  test.each([
    ["takes a free hand", [sword(), dagger(STOWED)], { sword: RIGHT, dagger: LEFT }],
    ["stows what is in its way", [sword(), shield(), dagger(STOWED)], { sword: "stowed", shield: LEFT, dagger: RIGHT }],
    ["stows a weapon that it takes one of two hands from", [maul(), shield(STOWED)], { maul: "stowed", shield: LEFT }],
    ["is not kept from a hand by a claw", [claw(), sword(STOWED)], { claw: RIGHT, sword: RIGHT }],
    ["is not in its own way", [sword()], { sword: RIGHT }],
  ])("%s", (_, weapons, expected) => {
    expect(readied(weapons)).toEqual(expected);
  });

  test("lets go of a weapon that is stuck, and leaves one on the ground where it lies", () => {
    const gear = { sword: { hold: "stuck" }, dagger: { hold: "dropped" } };
    expect(readied([sword(), dagger(), maul(STOWED)], gear)).toMatchObject({ sword: "dropped", dagger: "dropped" });
  });

  test("records the hand of each weapon that stays held, and nothing of the rest", () => {
    const [fighter, drawn] = carrying([sword(STOWED), shield(), dagger(STOWED)]);
    expect(takingInHand(fighter, drawn)).toEqual([
      { item: "shield", set: { hold: "wielded", arms: [LEFT] } },
      { item: "sword", set: { hold: "wielded", arms: [RIGHT] } },
    ]);
  });

  test.each([
    ["passes over a useless arm", sword, useless(RIGHT), { sword: LEFT }],
    ["cannot be done with both arms useless", sword, useless(RIGHT, LEFT), undefined],
    ["needs both arms for a two-handed weapon", maul, useless(RIGHT), undefined],
    ["needs no more hands than the body has", maul, { hands: ["trunk"] }, { maul: "trunk" }],
  ])("%s", (_, one, fighter, expected) => {
    expect(readied([one(STOWED)], {}, fighter)).toEqual(expected);
  });

  test("costs an Action Point, or two from the ground", () => {
    expect(["stowed", "stuck", "dropped"].map((hold) => pointsToReady({ hold }))).toEqual([1, 1, 2]);
  });
});

describe("shots", () => {
  test.each([
    ["begin with a full magazine", {}, {}, 20, 6],
    ["come off both the store and the magazine", {}, { spent: 8, fired: 2 }, 12, 4],
    ["are loaded only as far as the store goes", {}, { spent: 18 }, 2, 2],
    ["are never fewer than none", {}, { spent: 25, fired: 9 }, 0, 0],
    ["never run out where ammunition is not counted", { ammunition: 0 }, { fired: 6 }, Infinity, 0],
    ["are all at hand in a weapon that takes no loading", { load: 0 }, { spent: 7, fired: 7 }, 13, 13],
  ])("%s", (_, stats, wear, all, loaded) => {
    expect(shotsLeft(used(pistol(stats), wear))).toEqual({ all, loaded });
  });
});

describe("why a weapon cannot attack", () => {
  const AT_LEISURE = { isFighting: false, isHurried: false };
  const UNCOUNTED = { isFighting: true, isHurried: false };
  const HURRIED = { isFighting: true, isHurried: true };

  const reason = (one, wear, haste, fighter) =>
    unreadiness(...carrying([one], { [one.id]: wear }, fighter), { shots: 1, ...haste });

  test.each([
    ["hindered", {}, useless(RIGHT)],
    ["broken", { damage: 8 }, {}],
    ["jammed", { isJammed: true }, {}],
    ["handless", { hold: "stowed" }, useless(RIGHT, LEFT)],
    ["handless", { hold: "dropped" }, useless(RIGHT, LEFT)],
    ["empty", { spent: 20 }, {}],
  ])("however much time there is, it is %s with %j", (expected, wear, fighter) => {
    expect(reason(pistol(), wear, AT_LEISURE, fighter)).toBe(expected);
  });

  test("a bite needs no hands", () => {
    expect(reason(claw({ location: "Head" }), {}, HURRIED, useless(RIGHT, LEFT))).toBeUndefined();
  });

  test.each([
    ["wielded", false, false, false],
    ["stowed", false, false, true],
    ["dropped", false, true, true],
    ["stuck", true, true, true],
  ])("%s, it is out of hand at leisure: %s; in a fight: %s; where points count: %s", (hold, ...expected) => {
    const reasons = [AT_LEISURE, UNCOUNTED, HURRIED].map((haste) => reason(sword(), { hold }, haste));
    expect(reasons).toEqual(expected.map((isOut) => (isOut ? "outOfHand" : undefined)));
  });

  test.each([
    ["the last round can be fired", { spent: 19, fired: 5 }, HURRIED, undefined],
    ["a burst needs all its rounds", { spent: 18 }, { ...HURRIED, shots: 3 }, "empty"],
    ["the hurried must load first", { fired: 6 }, HURRIED, "unloaded"],
    ["others load as they go", { fired: 6 }, { ...UNCOUNTED, shots: 6 }, undefined],
    ["nobody fires more than a magazine at once", {}, { ...AT_LEISURE, shots: 7 }, "unloaded"],
  ])("%s", (_, wear, haste, expected) => {
    expect(reason(pistol(), wear, haste)).toBe(expected);
  });

  test("only a ranged weapon runs out", () => {
    expect(reason(sword({ ammunition: 1 }), { spent: 1 }, HURRIED)).toBeUndefined();
  });
});

describe("an attack", () => {
  function wearAfter(one, wear, shots = 1) {
    const gear = { [one.id]: wear };
    return attackingWith(...carrying([one], gear), shots).reduce(changedGear, gear)[one.id];
  }

  test("changes nothing of a sword in hand", () => {
    expect(attackingWith(...carrying([sword()]), 1)).toEqual([]);
  });

  test("draws a weapon that is stowed", () => {
    expect(wearAfter(sword(STOWED), {})).toEqual({ hold: "wielded", arms: [RIGHT] });
    expect(wearAfter(pistol(STOWED), {})).toEqual({ hold: "wielded", arms: [RIGHT], spent: 1, fired: 1 });
  });

  test("spends its shots, and loads first only if too few are in the magazine", () => {
    expect(attackingWith(...carrying([pistol()]), 3)).toEqual([{ item: "pistol", shoot: 3, ammunition: 20 }]);
    expect(wearAfter(pistol(), { spent: 3, fired: 3 }, 3)).toEqual({ spent: 6, fired: 6 });
    expect(wearAfter(pistol(), { spent: 4, fired: 4 }, 3)).toEqual({ spent: 7, fired: 3 });
  });
});

describe("stances", () => {
  const conditions = [{ id: "warding", item: "shield" }, { id: "enchanted", item: "sword" }, { id: "aiming" }];
  const WARD_ENDS = { lift: ["warding"], item: "shield" };

  test("using a weapon ends its own ward, and no other's", () => {
    expect(stancesEnded({ conditions }, "shield")).toEqual([WARD_ENDS]);
    expect(stancesEnded({ conditions }, "sword")).toEqual([]);
  });

  test("the stances that an action breaks end too, if any was taken", () => {
    expect(stancesEnded({ conditions }, "shield", ["aiming"])).toEqual([WARD_ENDS, { lift: ["aiming"] }]);
    expect(stancesEnded({ conditions }, "sword", ["braced"])).toEqual([]);
  });

  test.each([
    [{ set: { hold: "stowed" } }, [WARD_ENDS]],
    [{ set: { hold: "dropped" } }, [WARD_ENDS]],
    [{ set: { hold: "wielded", arms: [RIGHT] } }, []],
    [{ damage: 2 }, []],
  ])("a ward is lost only when its weapon leaves the hand: %j", (change, expected) => {
    expect(wardsLost({ conditions }, [{ item: "shield", ...change }])).toEqual(expected);
  });
});

describe("a weapon in a wound", () => {
  const wound = { id: "impaled", at: ["chest"], item: "spear", by: "ash" };

  test("is told from others by its Item and its owner", () => {
    const others = [{ id: "entangled" }, { item: "arrow" }, { by: "guard" }].map((one) => ({ ...wound, ...one }));
    expect(woundAround({ conditions: others }, "spear", "ash")).toBeUndefined();
    expect(woundAround({ conditions: [...others, wound] }, "spear", "ash")).toBe(wound);
  });

  test("comes out by Brawn, for half its own dice to the same place, past any armour", () => {
    const spear = weapon("spear", { modifier: "1d4", magic: [{ formula: "1d3" }] });
    expect(PULLING).toEqual(["brawn"]);
    expect(pullingFree(spear, wound)).toEqual({
      strike: { weapon: weapon("spear"), isHalved: true, ignoresArmour: true },
      ruled: { location: "chest" },
      body: [{ lift: ["impaled"], item: "spear", by: "ash" }],
    });
  });

  test("does all its damage again if it is barbed", () => {
    expect(pullingFree(weapon("spear", { kinds: ["melee", "barbed"] }), wound).strike.isHalved).toBe(false);
  });

  test("leaves the location to the dice where the wound names none", () => {
    expect(pullingFree(weapon("spear"), { id: "impaled" }).ruled.location).toBeUndefined();
  });
});
