import { existsSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { PASSION_BASES } from "../../../module/rules/building/index.ts";
import { baseRating, CHARACTERISTICS } from "../../../module/rules/percentile/characteristics.ts";
import { keyOf, referenceOf, splitLabel } from "../../../module/rules/names.ts";
import { STANDARD_KEYS, STANDARD_SKILLS } from "../../../module/rules/percentile/skills.ts";
import { documentsOf } from "../../../tools/documents.js";
import { inProject, readJson } from "../../../tools/project.js";

const manifest = readJson("system.json");
const packs = Object.fromEntries(manifest.packs.map(({ name }) => [name, documentsOf(name)]));
const everything = Object.values(packs).flatMap((pack) =>
  pack.flatMap((doc) => [doc, ...(doc.items ?? doc.pages ?? [])]),
);
const items = everything.filter(({ _key }) => /^!(actors\.)?items!/.test(_key));
const named = (pack, name) => packs[pack].find((entry) => entry.name === name);
const repeated = (values) => values.filter((value, index) => values.indexOf(value) < index);

const ATTRIBUTES = ["strength", "agility", "stamina", "intellect", "awareness", "presence", "spirit"];

describe("every pack", () => {
  test.each(
    Object.entries({ skills: 39, proficiencies: 42, spells: 24, "special-effects": 32, cultures: 4, careers: 31 }),
  )("%s has %i entries", (pack, count) => expect(packs[pack]).toHaveLength(count));

  test("each source file is a pack of the manifest", () => {
    for (const file of readdirSync(inProject("packs"))) expect(packs).toHaveProperty([file.replace(".yaml", "")]);
  });

  test("ids are valid and unique, and entries are stamped for the oldest Foundry", () => {
    expect(repeated(everything.map(({ _id }) => _id))).toEqual([]);
    for (const { _id, _stats } of everything) {
      expect(_id).toMatch(/^[A-Za-z0-9]{16}$/);
      expect(_stats.coreVersion).toBe("13.347");
    }
  });

  test("ids stay what worlds have linked to", () => {
    expect([named("skills", "Track")._id, named("characters", "Ash")._id]).toEqual([
      "c1d06c1efa642696",
      "7a7c6bb580f32e40",
    ]);
  });

  test("our images exist", () => {
    const ours = everything.filter(({ img }) => img?.startsWith("systems/"));
    expect(ours.length).toBeGreaterThan(items.length);
    expect(ours.filter(({ img }) => !existsSync(inProject(img.replace("systems/knack/", ""))))).toEqual([]);
  });

  test("an Item has a declared type, the key of its name, and a description", () => {
    for (const { name, type, system } of items) {
      expect(manifest.documentTypes.Item).toHaveProperty(type);
      expect(system.key).toBe(keyOf(name));
      expect(system.description).toMatch(/^<p>.+\.<\/p>$/);
    }
  });

  test("Items of one type have the same fields, so a misspelt one shows", () => {
    for (const { name, type, system } of items) {
      const first = items.find((item) => item.type === type);
      expect(Object.keys(system).sort(), name).toEqual(Object.keys(first.system).sort());
    }
  });
});

describe("abilities", () => {
  const rollable = ["skills", "combat-styles", "passions", "proficiencies", "spells"].flatMap((pack) => packs[pack]);
  const keys = [...STANDARD_KEYS, ...rollable.map(({ system }) => system.key)];

  test("no two share a key, within or across the rule sets", () => expect(repeated(keys)).toEqual([]));

  test("a base is two characteristics", () => {
    for (const { system } of [...packs.skills, ...packs.passions]) {
      expect(CHARACTERISTICS).toEqual(expect.arrayContaining([system.base.first, system.base.second]));
    }
  });

  test("the sample passions show every base", () => {
    expect(packs.passions.map(({ system }) => system.base)).toEqual(
      expect.arrayContaining(Object.values(PASSION_BASES)),
    );
  });

  test.each([
    ["Climbing", { category: "technical", attribute: "agility", target: 10, requirements: [] }],
    ["Balancing", { category: "technical", attribute: "agility", target: 10 }],
    ["Walking", { category: "technical", attribute: "stamina", target: 10 }],
    ["Intimidation", { category: "social" }],
    ["Glare", { category: "social" }],
    ["Teaching", { target: 15 }],
    ["Telekinesis", { category: "mystic", target: 15 }],
    ["Hypnosis", { marginEffects: [{ text: expect.stringContaining("saving throw") }] }],
    ["Crossbow", { category: "martial", marginEffects: [{ text: expect.stringContaining("damage") }] }],
    ["Wrestling", { category: "martial", perks: [{ level: 3 }, { level: 5 }, { level: 7 }] }],
  ])("%s is as the rules describe it", (name, system) => {
    expect(named("proficiencies", name).system).toMatchObject(system);
  });

  test("a proficiency fits its category, and requires only proficiencies that exist", () => {
    for (const { name, system } of packs.proficiencies) {
      expect(system.category === "martial" ? [""] : ATTRIBUTES, name).toContain(system.attribute);
      expect(system.trainedOnly, name).toBe(system.category === "mystic");
      for (const required of system.requirements) expect(named("proficiencies", required.name), name).toBeDefined();
      // In YAML's inline form, a comma in a text would start a new field.
      for (const { text } of [...system.perks, ...system.marginEffects]) expect(text).toMatch(/\.$/);
    }
  });

  test("every Special Effect is open to one side at least", () => {
    expect(packs["special-effects"].filter(({ system }) => !system.offensive && !system.defensive)).toEqual([]);
  });

  test("the guide's links name abilities that exist", () => {
    const text = packs.guide[0].pages.map((page) => page.text.content).join("");
    const names = [...text.matchAll(/\[\[\/\w+ (\w+)(?: vs (\w+))?/g)].flatMap((link) => link.slice(1).filter(Boolean));
    expect(names).toContain("Perception");
    expect(keys).toEqual(expect.arrayContaining(names.map(keyOf)));
  });
});

test.each([...packs.cultures, ...packs.careers])("$name offers only skills that exist", ({ system }) => {
  const standard = [...system.standard, ...system.choices.flatMap(({ keys }) => keys)];
  expect(STANDARD_KEYS).toEqual(expect.arrayContaining(standard));
  expect(repeated(standard)).toEqual([]);
  for (const { name, speciality } of system.professional.map(splitLabel)) {
    expect(named("skills", name), name).toBeDefined();
    if (speciality) expect(named("skills", name).system.specialised, name).toBe(true);
  }
});

describe("ready characters", () => {
  test.each(packs.characters)("$name is whole", ({ type, system, items, prototypeToken }) => {
    expect(Object.keys(system.characteristics)).toEqual(CHARACTERISTICS);
    expect(STANDARD_KEYS).toEqual(expect.arrayContaining(Object.keys(system.skills)));
    expect(ATTRIBUTES).toEqual(expect.arrayContaining(Object.keys(system.attributes ?? {})));
    expect(repeated(items.map(({ system }) => referenceOf(system.key, system.speciality)))).toEqual([]);
    expect(items.filter(({ system }) => system.specialised && !system.speciality)).toEqual([]);
    expect(prototypeToken.actorLink).toBe(type === "character");
  });

  test.each(packs.characters.filter(({ type }) => type === "character"))(
    "$name has a new character's points, and skills that the culture and career offer",
    ({ system, items }) => {
      const total = (numbers) => numbers.reduce((a, b) => a + b);
      const skills = items.filter(({ type }) => type === "professionalSkill");
      const trained = [...skills, ...items.filter(({ type }) => type === "combatStyle")].map((item) => item.system);
      expect(total(Object.values(system.characteristics))).toBe(80);
      expect(total([...Object.values(system.skills), ...trained].map(({ training }) => training))).toBe(350);
      for (const skill of skills) {
        const { gained } = skill.system;
        expect(named(`${gained}s`, system[gained]).system.professional).toContain(skill.name);
      }
    },
  );

  test("Ash has the numbers of the worked examples", () => {
    const { system, items } = named("characters", "Ash");
    const own = (name) => items.find((item) => item.name === name).system;
    const base = (key) => baseRating(STANDARD_SKILLS[key], system.characteristics);
    expect(base("combat-style") + own("Woodland Hunter").training).toBe(72);
    expect(base("ride") + system.skills.ride.training).toBe(55);
    expect(system.attributes).toMatchObject({ agility: 16, stamina: 14 });
    expect(["Climbing", "Walking", "Balancing", "Crossbow"].map((name) => own(name).level)).toEqual([5, 3, 2, 1]);
  });
});
