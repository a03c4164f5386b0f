import { describe, expect, test } from "vitest";
import { graded } from "../../../module/rules/combat/grades.ts";
import {
  better,
  lasting,
  parryKey,
  pointsIn,
  skillIn,
  strainKey,
  threatKey,
  valueIn,
  waysIn,
} from "../../../module/rules/forecast/plight.ts";
import { proficiencyCheck, profileWith, skillCheck } from "./fighters.js";
import { at, plightWith, PRONE, SHIELD, SWORD } from "./stage.js";

const [WINDED, TIRED, WEARIED, EXHAUSTED, DEBILITATED] = [1, 2, 3, 4, 5];

const prowess = (skill, rating, ...standing) => ({ skill, traits: [], check: { ...skillCheck(rating), standing } });
const swingOf = (name, rules) => profileWith({ rules, held: [name] }).swings[0];
const areAllDifferent = (keys) => new Set(keys).size === keys.length;

describe("fatigue", () => {
  test.each([
    [0, 60, 2],
    [WINDED, 40, 2],
    [TIRED, 40, 2],
    [WEARIED, 30, 2],
    [EXHAUSTED, 30, 1],
    [DEBILITATED, 12, 0],
  ])("of %i levels leaves %i of a skill of 60, and %i Action Points", (fatigue, value, points) => {
    const plight = plightWith({ fatigue });
    expect([valueIn(plight, prowess("combat-style", 60), "melee"), pointsIn(plight)]).toEqual([value, points]);
  });

  test.each([{ traits: { undead: "" } }, { conditions: [{ id: "frenzied" }] }])("is not felt with %j", (changes) => {
    const plight = plightWith({ fatigue: DEBILITATED, ...changes });
    expect([valueIn(plight, prowess("combat-style", 60), "melee"), pointsIn(plight)]).toEqual([60, 2]);
  });
});

describe("an attack or a defence", () => {
  const style = prowess("combat-style", 60);

  test.each([
    ["melee", 30],
    ["defence", 30],
    ["ranged", 12],
  ])("from the ground, as %s, is at %i of 60", (role, value) => {
    expect(valueIn(plightWith({ conditions: [PRONE] }), style, role)).toBe(value);
  });

  test("takes the worst of its own grades and one that the foe brings", () => {
    const hard = prowess("combat-style", 60, graded("fog", "hard"));
    expect(valueIn(plightWith(), hard, "ranged")).toBe(40);
    expect(valueIn(plightWith(), hard, "ranged", graded("targetProne", "formidable"))).toBe(30);
  });

  test("that is Automatic is rolled at 100 to attack, and has no value to defend with", () => {
    const sure = prowess("combat-style", 60, graded("boon", "automatic"));
    expect(["melee", "defence"].map((role) => valueIn(plightWith(), sure, role))).toEqual([100, null]);
  });

  test("with a proficiency has no grades", () => {
    const swing = swingOf(SWORD, "proficiency");
    const worn = plightWith({ fatigue: EXHAUSTED, conditions: [PRONE] });
    expect(valueIn(worn, swing, "melee")).toBe(valueIn(plightWith(), swing, "melee"));
    expect(lasting(worn, swing)).toBe(swing);
  });
});

test("a roll from the table keeps only the grades that a fight will not change", () => {
  const fog = graded("fog", "hard");
  const atTable = prowess("combat-style", 60, graded("winded", "hard"), fog, graded("prone", "formidable"));
  atTable.check.parts = [{ rule: "rating", value: 60 }];
  const now = plightWith({ fatigue: WINDED, conditions: [PRONE] });
  expect(lasting(now, atTable)).toEqual(prowess("combat-style", 60, fog));
});

describe("a skill to resist with", () => {
  const skills = [
    ...[45, 60, 30].map((rating) => prowess("combat-style", rating)),
    prowess("endurance", 90),
    prowess("brawn", 90, graded("burden", "formidable")),
    { skill: "boxing", traits: [], check: proficiencyCheck(3, "attack") },
  ];

  test.each([
    ["is the best with its key", "combat-style", {}, 0, 60],
    ["may be a grade harder", "combat-style", {}, 1, 40],
    ["has its own grades", "brawn", {}, 0, 45],
    ["suffers from fatigue", "endurance", { fatigue: WINDED }, 0, 60],
    ["does not suffer from lying down", "endurance", { conditions: [PRONE] }, 0, 90],
    ["is Hopeless for the helpless", "brawn", { conditions: [{ id: "sleep" }] }, 0, null],
    ["is whole for the helpless if it is Endurance", "endurance", { conditions: [{ id: "sleep" }] }, 0, 90],
  ])("%s", (_, key, changes, harder, value) => {
    expect(skillIn(plightWith({ skills, ...changes }), key, harder)).toEqual({ source: key, value });
  });

  test.each(["swim", "boxing"])("is missing where %s is no percentile skill of theirs", (key) => {
    expect(skillIn(plightWith({ skills }), key, 0)).toBeUndefined();
  });

  test.each([
    [40, 50, "second"],
    [50, 40, "first"],
    [50, 50, "first"],
    [null, 0, "second"],
    [0, null, "first"],
    [undefined, null, "second"],
    [null, undefined, "first"],
  ])("of %s and %s is the %s", (first, second, source) => {
    const rated = (source, value) => (value === undefined ? undefined : { source, value });
    expect(better(rated("first", first), rated("second", second)).source).toBe(source);
  });
});

describe("the ways to meet an attack", () => {
  const waysWith = (changes, swing = swingOf("Mace")) => waysIn(plightWith(changes), swing, false);

  test.each([
    ["Minotaur Axe", {}, [SHIELD, SWORD, "evade"]],
    ["Bow", {}, [SHIELD, "evade"]],
    ["Pistol", {}, ["evade"]],
    ["Mace", { gear: { [SHIELD]: { hold: "dropped" } } }, [SWORD, "evade"]],
    ["Mace", { held: ["Claw"] }, ["evade"]],
    ["Mace", { held: ["Claw"], traits: { "formidable-natural-weapons": "" } }, ["Claw", "evade"]],
    ["Mace", { conditions: [{ id: "sleep" }] }, []],
  ])("by a %s, with %j, are %j", (weapon, changes, ids) => {
    expect(waysWith(changes, swingOf(weapon)).map(({ id }) => id)).toEqual(ids);
  });

  test("are those of the attacker's rule set, against a blow or against a shot", () => {
    const guard = (rules, isShot, id) => ({ rules, isShot, ways: [{ ...prowess("evade", 50), id, way: "evade" }] });
    const guards = [
      guard("proficiency", true, "duck"),
      guard("percentile", false, "dodge"),
      guard("percentile", true, "dive"),
    ];
    const idsAgainst = (...swing) => waysWith({ guards }, swingOf(...swing)).map(({ id }) => id);
    expect([idsAgainst("Mace"), idsAgainst("Bow"), idsAgainst("Mace", "proficiency")]).toEqual([
      ["dodge"],
      ["dive"],
      [],
    ]);
  });

  test("leave out one that is Automatic, as it has no roll", () => {
    const ways = [{ ...prowess("evade", 50, graded("boon", "automatic")), id: "evade", way: "evade" }];
    expect(waysWith({ guards: [{ rules: "percentile", isShot: false, ways }] })).toEqual([]);
  });

  test("are Hard against a rider, except for another", () => {
    const valueWith = (conditions) => waysWith({ conditions }, { ...swingOf("Mace"), isMounted: true })[0].value;
    expect([valueWith([]), valueWith([{ id: "mounted" }])]).toEqual([40, 60]);
  });
});

describe("what is worked out once is shared", () => {
  test("by conditions that do the same to every roll, in any order", () => {
    const keyWith = (...conditions) => strainKey(plightWith({ conditions }), profileWith());
    const [fever, impaled] = [{ id: "fever" }, { id: "impaled", grade: "formidable" }];
    expect(keyWith(fever, impaled, { id: "bleeding" })).toBe(keyWith(impaled, fever));
    const others = ["fever", "prone", "blind", "crowded", "tireless", "mounted"].map((id) => keyWith({ id }));
    expect(areAllDifferent([keyWith(), ...others])).toBe(true);
  });

  test("by wielders who can parry with the same weapons", () => {
    const keyWith = (changes) => parryKey(plightWith(changes));
    const noSword = keyWith({ gear: { [SWORD]: { hold: "dropped" } } });
    expect(keyWith({ gear: { [SWORD]: { damage: 8 } } })).toBe(noSword);
    expect(keyWith({ conditions: [at("stun", "right-arm")] })).toBe(noSword);
    expect(areAllDifferent([keyWith(), noSword, keyWith({ gear: { [SHIELD]: { hold: "dropped" } } })])).toBe(true);
  });

  test("by the empty-handed, while they have a hand to parry with", () => {
    const keyWithout = (...arms) =>
      parryKey(plightWith({ held: [], conditions: arms.map((arm) => at("useless", arm)) }));
    expect(keyWithout("left-arm")).toBe(keyWithout());
    expect(keyWithout("left-arm", "right-arm")).not.toBe(keyWithout());
  });

  test("by attacks of the same size and kind", () => {
    const keyOf = (name) => threatKey(swingOf(name));
    expect(keyOf("Mace")).toBe(keyOf("Club"));
    expect(areAllDifferent(["Mace", "2H Spear", "Bow", "Pistol"].map(keyOf))).toBe(true);
  });
});
