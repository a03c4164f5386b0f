import { describe, expect, test } from "vitest";
import { byWorth, hindranceKey, plansIn } from "../../../module/rules/forecast/tactics.ts";
import { profileWith, skillCheck } from "./fighters.js";
import { at, plightWith, PRONE, SHIELD, SWORD } from "./stage.js";

const [DROPPED, STUCK] = [{ hold: "dropped" }, { hold: "stuck" }];
const nameOf = (swing) => swing.strike.weapon.name;

describe("the best weapon", () => {
  const ranked = (swings) => byWorth(swings).map(nameOf);

  test.each(["percentile", "proficiency"])("deals the most damage: %s", (rules) => {
    const { swings } = profileWith({ rules, held: ["Club", "Minotaur Axe", "Whip", "Mace"] });
    expect(ranked(swings)).toEqual(["Minotaur Axe", "Mace", "Club", "Whip"]);
  });

  test("may be a lesser one that hits more often", () => {
    const [mace, club] = profileWith({ skill: 40, held: ["Mace", "Club"] }).swings;
    expect(ranked([mace, { ...club, check: skillCheck(80) }])).toEqual(["Club", "Mace"]);
  });

  test.each([
    ["percentile", ["Club", "Bow", "Sling"]],
    ["proficiency", ["Sling", "Bow", "Club"]],
  ])("is judged with its turns of loading, where those count: %s", (rules, order) => {
    expect(ranked(profileWith({ rules, held: ["Sling", "Bow", "Club"] }).swings)).toEqual(order);
  });
});

function plansWith(changes, countsPoints = true) {
  const plight = plightWith(changes);
  return plansIn(plight, byWorth(plight.profile.swings), countsPoints);
}

const told = (plans) => plans.map(({ does, swing }) => (swing ? `${does} ${nameOf(swing)}` : does));

describe("a fighter", () => {
  test.each([
    ["attacks with the best weapon in hand", { held: [SHIELD, SWORD] }, [`attack ${SWORD}`]],
    ["keeps to a weapon in hand, though a better is sheathed", { stowed: ["Mace"] }, [`attack ${SWORD}`]],
    ["with empty hands draws the best", { held: [], stowed: ["Club", "Mace"] }, ["ready Mace"]],
    ["with only a shield draws a better", { held: [SHIELD], stowed: ["Club"] }, ["ready Club", `attack ${SHIELD}`]],
    ["with only claws draws a better", { held: ["Claw"], stowed: ["Club"] }, ["ready Club", "attack Claw"]],
    ["draws nothing worse than their claws", { held: ["Claw"], stowed: ["Whip"] }, ["attack Claw"]],
    ["draws a weapon rather than a better shield", { held: [], stowed: [SHIELD, "Whip"] }, ["ready Whip"]],
    [
      "draws a lesser weapon rather than pull one from a wound",
      { held: ["1H Spear"], stowed: ["Club"], gear: { "1H Spear": STUCK } },
      ["ready Club"],
    ],
    [
      "pulls a weapon from a wound for want of another",
      { gear: { [SWORD]: STUCK } },
      [`ready ${SWORD}`, `attack ${SHIELD}`],
    ],
    ["leaves a broken weapon on the ground", { held: [SWORD], gear: { [SWORD]: { ...DROPPED, damage: 8 } } }, []],
    ["leaves a bow that has no arrows", { held: [], stowed: ["Bow"], gear: { Bow: { spent: 20 } } }, []],
    ["draws a bow for its last arrow", { held: [], stowed: ["Bow"], gear: { Bow: { spent: 19 } } }, ["ready Bow"]],
    [
      "gives up a jammed gun",
      { held: ["Rifle"], stowed: ["Whip"], gear: { Rifle: { isJammed: true } } },
      ["ready Whip"],
    ],
    ["uses the shield when the sword arm is stunned", { conditions: [at("stun", "right-arm")] }, [`attack ${SHIELD}`]],
    ["who is reeling does not attack", { conditions: [{ id: "reeling" }] }, []],
    ["who is reeling may still draw", { held: [], stowed: ["Club"], conditions: [{ id: "reeling" }] }, ["ready Club"]],
    ["who is pinned down does not shoot", { held: ["Bow"], conditions: [{ id: "pinned" }] }, []],
    ["who is pinned down may still strike", { conditions: [{ id: "pinned" }] }, [`attack ${SWORD}`]],
    ["who is unconscious does nothing", { held: [], stowed: ["Club"], conditions: [{ id: "unconscious" }, PRONE] }, []],
    ["gets up before anything else", { conditions: [PRONE] }, ["rise", `attack ${SWORD}`]],
    [
      "with a useless leg fights from the ground",
      { conditions: [PRONE, at("useless", "left-leg")] },
      [`attack ${SWORD}`],
    ],
  ])("%s", (_, changes, plans) => {
    expect(told(plansWith(changes))).toEqual(plans);
  });

  test("spends no turn on getting up where Action Points are not counted", () => {
    expect(told(plansWith({ rules: "proficiency", conditions: [PRONE] }, false))).toEqual([`attack ${SWORD}`]);
  });

  test("loads a weapon that has been shot, a step in each turn", () => {
    expect(plansWith({ held: ["Sling"], gear: { Sling: { fired: 1 } } })).toMatchObject([
      { does: "reload", points: 1, gear: [{ item: "Sling", load: 2 }] },
    ]);
  });
});

test.each([
  ["attack", 1, "percentile", {}],
  ["attack", 0, "proficiency", {}],
  ["ready", 1, "percentile", { gear: { [SWORD]: { hold: "stowed" } } }],
  ["attack", 0, "proficiency", { gear: { [SWORD]: { hold: "stowed" } } }],
  ["ready", 2, "percentile", { gear: { [SWORD]: DROPPED } }],
  ["ready", 2, "proficiency", { gear: { [SWORD]: DROPPED } }],
  ["rise", 1, "percentile", { conditions: [PRONE] }],
])("to %s costs %i Action Points: %s, with %j", (does, points, rules, changes) => {
  expect(plansWith({ rules, held: [SWORD], ...changes })[0]).toMatchObject({ does, points });
});

describe("conditions share their plans", () => {
  const keyWith = (...conditions) => hindranceKey(plightWith({ conditions }), ["right-arm", "left-arm"]);

  test("where they leave the same use of weapons", () => {
    expect(keyWith({ id: "blind" }, at("stun", "left-leg"))).toBe(keyWith());
    expect(keyWith({ id: "shaken" })).toBe(keyWith({ id: "reeling" }));
  });

  test("and not otherwise", () => {
    const bars = ["unconscious", "reeling", "pinned", "prone"].map((id) => keyWith({ id }));
    const keys = [keyWith(), ...bars, keyWith(at("stun", "right-arm")), keyWith(at("stun", "left-arm"))];
    expect(new Set(keys).size).toBe(keys.length);
  });
});
