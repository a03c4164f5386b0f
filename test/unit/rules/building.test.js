import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  blankDraft,
  blankPick,
  CHARACTERISTIC_DICE,
  planOf,
  professionalOffers,
  suggest,
  withSheetScores,
} from "../../../module/rules/building/index.ts";
import { documentsOf } from "../../../tools/documents.js";

const backgrounds = (pack) => documentsOf(pack).map(({ name, system }) => ({ name, ...system }));
const [cultures, careers] = [backgrounds("cultures"), backgrounds("careers")];
const catalogue = new Map(backgrounds("skills").map((skill) => [skill.key, skill]));

/** A pick from the compendia, with its professional skills given as a label, or a label and a speciality. */
function pick(name, { professional = [], ...rest } = {}) {
  const background = [...cultures, ...careers].find((entry) => entry.name === name);
  const options = professional.map((entry) => {
    const [label, speciality = ""] = [entry].flat();
    return { option: background.professional.indexOf(label), speciality };
  });
  return { ...blankPick(background), professional: options, ...rest };
}

const custom = (background, rest) => ({
  ...blankPick({ name: "Custom", standard: [], choices: [], combatStyles: 0, professional: [], ...background }),
  ...rest,
});
const draftOf = (parts) => ({ ...blankDraft(), culture: pick("Barbarian"), career: pick("Scout"), ...parts });
const plan = (parts) => planOf(draftOf(parts), catalogue);
const skill = ({ skills }, reference) => skills.find((entry) => entry.reference === reference);
const faults = (parts) => plan(parts).problems.filter(({ reason }) => reason !== "unspent");
const scores = (method, changes) => ({ method, characteristics: { ...blankDraft().characteristics, ...changes } });
const passion = (name, speciality = "", object = "person") => ({ name, speciality, object });

test("characteristics are 3d6, but 2d6+6 for SIZ and INT", () => {
  const [three, two] = [
    { formula: "3d6", min: 3, max: 18 },
    { formula: "2d6 + 6", min: 8, max: 18 },
  ];
  expect(CHARACTERISTIC_DICE).toEqual({
    str: three,
    con: three,
    siz: two,
    dex: three,
    int: two,
    pow: three,
    cha: three,
  });
});

describe("planOf", () => {
  test("a blank draft has spent 80 points on characteristics, and has the standard skills at base", () => {
    const blank = planOf(blankDraft(), catalogue);
    expect(blank.left).toEqual({ characteristics: 0, culture: 100, career: 100, bonus: 150 });
    expect(blank.problems).toEqual([
      { reason: "noCulture" },
      { reason: "noCareer" },
      { reason: "unspent", subject: "bonus" },
    ]);
    expect(blank.skills).toHaveLength(23);
    expect(blankDraft().method).toBe("points");
    expect(skill(blank, "customs")).toMatchObject({ kind: "standard", gained: null, pools: ["bonus"], rating: 66 });
  });

  test("the same skill from culture and career is one skill, with points from all three pools", () => {
    const result = plan({
      culture: pick("Barbarian", { professional: [["Lore", "Herbs"]], points: { "lore:herbs": 10 } }),
      career: pick("Scout", { professional: [["Lore", " herbs"], "Track"], points: { "lore:herbs": 20 } }),
      bonus: { "lore:herbs": 5 },
    });
    expect(result.skills.slice(23)).toMatchObject([
      {
        name: "Lore",
        speciality: "Herbs",
        kind: "professional",
        gained: "culture",
        pools: ["culture", "career", "bonus"],
        points: { culture: 10, career: 20, bonus: 5 },
        training: 35,
        rating: 61,
      },
      { reference: "track", gained: "career", pools: ["career", "bonus"], rating: 24 },
    ]);
    expect(result.left).toMatchObject({ culture: 90, career: 80, bonus: 145 });
  });

  test("training that the sheet has already is kept, and takes nothing from a pool", () => {
    const result = plan({ ...scores("typed", { str: 10, con: 12 }), kept: { swim: 15 }, bonus: { swim: 5 } });
    expect(skill(result, "swim").rating).toBe(10 + 12 + 15 + 5);
    expect(result.left.bonus).toBe(145);
  });

  test("points on a skill that the pool does not offer do not count", () => {
    const result = plan({ culture: pick("Barbarian", { points: { ride: 10, track: 10 } }), bonus: { magic: 10 } });
    expect(result.left).toMatchObject({ culture: 100, bonus: 150 });
    expect(plan({ culture: pick("Barbarian", { chosen: ["ride"], points: { ride: 10 } }) }).left.culture).toBe(90);
  });

  test.each([
    [-20, 0],
    [7.4, 7],
    [NaN, 0],
    [null, 0],
  ])("%s points count as %i", (typed, counted) => {
    expect(skill(plan({ bonus: { swim: typed } }), "swim").training).toBe(counted);
  });

  test("a named style is a skill of its own, and an unnamed one is the standard skill", () => {
    const result = plan({ career: pick("Warrior", { styles: [" Pike Block ", " "] }) });
    expect(skill(result, "pike-block")).toMatchObject({ name: "Pike Block", kind: "combatStyle", rating: 22 });
    expect(skill(result, "combat-style").pools).toEqual(["culture", "career", "bonus"]);
    expect(faults({ career: pick("Warrior", { styles: ["", "combat style"] }) })).toEqual([]);
  });

  test("a speciality is the player's only where the skill needs one and the background names none", () => {
    const professional = [
      ["Lore (Minerals)", "Cats"],
      ["Commerce", "Cats"],
    ];
    const { skills } = plan({ career: pick("Miner", { professional }) });
    expect(skills.slice(23).map(({ reference }) => reference)).toEqual(["lore:minerals", "commerce"]);
  });

  test("overlapping choices are each filled", () => {
    const choices = [
      { count: 1, keys: ["ride", "swim"] },
      { count: 1, keys: ["ride"] },
    ];
    expect(faults({ culture: custom({ choices }, { chosen: ["ride", "swim"] }) })).toEqual([]);
  });

  test("passions start at base +40, +30 and +20, passing over empty rows", () => {
    const passions = [
      passion("Love", "Kin"),
      passion(" "),
      passion("Love", "Home", "place"),
      passion("Fear", "", "species"),
    ];
    const result = plan({ ...scores("typed", { pow: 10, cha: 15, int: 13 }), passions });
    expect(result.passions.map(({ training, rating }) => [training, rating])).toEqual([
      [40, 65],
      [30, 53],
      [20, 40],
    ]);
    expect(faults({ passions })).toEqual([]);
  });

  test("only point-buy counts characteristic points, and typed scores may be a creature's", () => {
    expect(plan(scores("points", { str: 3 })).left.characteristics).toBe(8);
    expect(faults(scores("roll", { str: 18, siz: 8, dex: 18 }))).toEqual([]);
    expect(faults(scores("typed", { str: 999, int: 0 }))).toEqual([]);
  });

  const twoLores = [4, 5, 6].map((option) => ({ option, speciality: "Stars" }));
  test.each([
    ["outOfRange", "siz", scores("points", { siz: 7 })],
    ["outOfRange", "str", scores("roll", { str: 19 })],
    ["outOfRange", "str", scores("typed", { str: 1000 })],
    ["outOfRange", "str", scores("typed", { str: -1 })],
    ["outOfRange", "dex", scores("typed", { dex: 10.5 })],
    ["characteristicsOverspent", undefined, scores("points", { str: 12 })],
    ["overspent", "career", { career: pick("Scout", { points: { swim: 60, stealth: 41 } }) }],
    ["overspent", "bonus", { bonus: { swim: 151 } }],
    [
      "tooManyProfessional",
      "Thief",
      { career: pick("Thief", { professional: ["Acting", "Sleight", "Commerce", "Disguise"] }) },
    ],
    ["tooManyChoices", "Barbarian", { culture: pick("Barbarian", { chosen: ["ride", "boating"] }) }],
    ["tooManyChoices", "Barbarian", { culture: pick("Barbarian", { chosen: ["dance"] }) }],
    ["tooManyChoices", "Scout", { career: pick("Scout", { styles: ["Bow", "Axe"] }) }],
    ["missingSpeciality", "Lore", { career: pick("Scout", { professional: [["Lore", " ? "]] }) }],
    ["unknownSkill", "juggling", { career: custom({ standard: ["juggling"] }) }],
    [
      "unknownSkill",
      "Juggling",
      { career: custom({ professional: ["Juggling"] }, { professional: [{ option: 0, speciality: "" }] }) },
    ],
    ["unknownSkill", "", { career: custom({}, { professional: [{ option: 3, speciality: "" }] }) }],
    ["tooManyPassions", undefined, { passions: ["A", "B", "C", "D", "E"].map((object) => passion("Love", object)) }],
    ["unnamedPassion", "Kin", { passions: [passion("", "Kin")] }],
    ["duplicate", "love (KIN)", { passions: [passion("Love", "Kin"), passion("love", "KIN")] }],
    ["duplicate", "Swim", { passions: [passion("Swim")] }],
    ["duplicate", "Lore (Stars)", { career: { ...pick("Magician"), professional: twoLores } }],
    [
      "duplicate",
      "Lore",
      {
        career: pick("Scout", {
          professional: [
            ["Lore", "Birds"],
            ["Lore", "Bees"],
          ],
        }),
      },
    ],
    ["duplicate", "bow", { career: pick("Warrior", { styles: ["Bow", "bow"] }) }],
    ["duplicate", "Unarmed", { career: pick("Scout", { styles: ["Unarmed"] }) }],
  ])("reports %s (%s)", (reason, subject, parts) => expect(faults(parts)).toEqual([{ reason, subject }]));

  test("typed specialities lose their outer spaces", () => {
    const career = pick("Scout", { professional: [["Lore", " Bees "]] });
    const { skills, passions } = plan({ career, passions: [passion("Love", " Kin ")] });
    expect([skills.at(-1).speciality, passions[0].speciality]).toEqual(["Bees", "Kin"]);
  });

  test("a skill that a background lists twice gets its points once", () => {
    const result = plan({ career: custom({ standard: ["sing", "sing"] }, { points: { sing: 10 } }) });
    expect(skill(result, "sing")).toMatchObject({ pools: ["career", "bonus"], training: 10 });
    expect(result.problems).toContainEqual({ reason: "unspent", subject: "career" });
  });

  test("a single point left is reported", () => {
    expect(plan({ bonus: { swim: 149 } }).problems).toContainEqual({ reason: "unspent", subject: "bonus" });
  });
});

describe("suggest", () => {
  const suggested = (parts) => planOf(suggest(draftOf(parts), catalogue), catalogue);
  const characteristics = fc.record(
    Object.fromEntries(
      Object.entries(CHARACTERISTIC_DICE).map(([key, { min, max }]) => [key, fc.integer({ min, max })]),
    ),
  );

  test.each(cultures)("$name with any career and any rolled scores is legal, with no rating over 80", (culture) => {
    for (const career of careers) {
      const property = fc.property(characteristics, (characteristics) => {
        const parts = { method: "roll", characteristics, culture: blankPick(culture), career: blankPick(career) };
        const { problems, left, skills } = suggested(parts);
        expect(problems).toEqual([]);
        expect(left).toEqual({ characteristics: 0, culture: 0, career: 0, bonus: 0 });
        expect(Math.max(...skills.map(({ rating }) => rating))).toBeLessThanOrEqual(80);
      });
      fc.assert(property, { numRuns: 10 });
    }
  });

  test.each([
    ["Magician", "magic"],
    ["Crafter", "craft:woodwork"],
    ["Thief", "lockpicking"],
    ["Warrior", "combat-style"],
  ])("a %s is proficient at %s", (career, reference) => {
    expect(skill(suggested({ career: pick(career) }), reference).rating).toBeGreaterThan(50);
  });

  const ZEROS = scores("typed", { str: 0, con: 0, siz: 0, dex: 0, int: 0, pow: 0, cha: 0 });
  const alone = (parts) => suggest({ ...blankDraft(), ...ZEROS, ...parts }, catalogue);

  test("with no background, the bonus points go evenly to what keeps an adventurer alive", () => {
    const rest = { endurance: 20, evade: 20, perception: 20, stealth: 20, willpower: 20 };
    expect(alone({}).bonus).toEqual({ athletics: 25, "combat-style": 25, ...rest });
  });

  test.each([
    ["career", { standard: ["sing", "evade"] }, { sing: 40, evade: 60 }],
    ["career", { standard: ["sing"], professional: ["Track"] }, { sing: 40, track: 60 }],
    ["career", { standard: ["customs", "evade"] }, { customs: 20, evade: 80 }],
    ["culture", { standard: ["sing", "dance", "evade"] }, { sing: 25, dance: 25, evade: 50 }],
    ["culture", { standard: ["sing", "customs"] }, { sing: 70, customs: 30 }],
  ])("a %s of %j is shared out as %j", (pool, background, points) => {
    expect(alone({ [pool]: custom(background) })[pool].points).toEqual(points);
  });

  test("professional skills are made up to three, around those that the player took", () => {
    const professional = ["Track", "Juggling", "Acting", "Magic", "Sleight"];
    const taken = (...options) => options.map((option) => ({ option, speciality: "" }));
    const after = (...options) => alone({ career: custom({ professional }, { professional: taken(...options) }) });
    expect(after(0).career.professional).toEqual(taken(0, 2, 3));
    expect(after(1, 9).career.professional).toEqual(taken(1, 9, 0));
  });

  test("the culture adds skills that the career does not", () => {
    const culture = custom({ professional: ["Track", "Lore", "Acting", "Acting", "Magic", "Sleight"] });
    const gained = suggested({ culture }).skills.filter(({ gained }) => gained === "culture");
    expect(gained.map(({ name }) => name)).toEqual(["Acting", "Magic", "Sleight"]);
  });

  test("keeps the player's choices and points, leaves its input alone, and has nothing to add a second time", () => {
    const draft = draftOf({
      culture: pick("Nomadic", { chosen: ["swim"], professional: [["Lore", "Tides"]], points: { "lore:tides": 43 } }),
      career: pick("Scout", { styles: ["Harpoon"] }),
      bonus: { dance: 70 },
      passions: [passion("Love", "The Sea")],
    });
    const before = structuredClone(draft);
    const result = suggest(draft, catalogue);
    expect(draft).toEqual(before);
    expect(result).toMatchObject({ career: { styles: ["Harpoon"] }, bonus: { dance: 70 }, passions: before.passions });
    expect(result.culture.chosen).toEqual(["swim", "ride"]);
    expect(result.culture.professional).toContainEqual(before.culture.professional[0]);
    expect(result.culture.points["lore:tides"]).toBe(43);
    expect(planOf(result, catalogue).problems).toEqual([]);
    expect(suggest(JSON.parse(JSON.stringify(result)), catalogue)).toEqual(result);
  });

  test("points left on a dropped skill do not return with it", () => {
    expect(suggested({ career: pick("Scout", { points: { track: 40, swim: 100 } }) }).problems).toEqual([]);
  });

  test("an overspent pool is left for the player to mend", () => {
    expect(suggested({ bonus: { swim: 160 } }).problems).toEqual([{ reason: "overspent", subject: "bonus" }]);
  });

  test("a giant, or a background with one skill or none, still gives a legal character", () => {
    const giant = {
      method: "typed",
      characteristics: { str: 90, con: 90, siz: 90, dex: 90, int: 90, pow: 90, cha: 90 },
    };
    expect(suggested(giant).problems).toEqual([]);
    expect(suggested({ culture: custom({}), career: custom({ standard: ["sing"] }) }).problems).toEqual([]);
  });
});

test("a score counts where it was typed last, in the builder or on the sheet", () => {
  const { characteristics } = blankDraft();
  const seen = { characteristics, attributes: { agility: 10 } };
  const draft = { ...blankDraft(), ...scores("points", { str: 9, dex: 13 }), attributes: { agility: 14 }, seen };
  const after = (changes) => withSheetScores(draft, { ...seen, characteristics: { ...characteristics, ...changes } });
  expect(after({})).toEqual(draft);
  expect(after({ str: 8 })).toMatchObject({ method: "points", characteristics: { str: 8, dex: 13 } });
  expect(after({ str: 17 })).toMatchObject({ method: "typed", characteristics: { str: 17, dex: 13 } });
});

test("rolled scores count as typed once one is changed on the sheet, even to what dice could show", () => {
  const seen = { characteristics: blankDraft().characteristics, attributes: {} };
  const draft = { ...blankDraft(), ...seen, method: "roll", seen };
  const sheet = { ...seen, characteristics: { ...seen.characteristics, str: 8 } };
  expect([seen, sheet].map((scores) => withSheetScores(draft, scores).method)).toEqual(["roll", "typed"]);
});

test("a background's professional skills are offered once each, by name before key", () => {
  const base = { first: "int", second: "int" };
  const known = new Map([...catalogue, ["skulk", { name: "Prowl", base }], ["skulk-2", { name: "Skulk", base }]]);
  const professional = ["Lore", "Lore", "Lore (Tides)", "Trak", "Skulk", "Prowl"];
  const references = professionalOffers({ professional }, known).map(({ reference }) => reference);
  expect(references).toEqual(["lore", "lore:tides", "skulk-2", "skulk"]);
});
