import { existsSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { PASSION_BASES } from "../../../module/rules/building/index.ts";
import { answersTo, namesIn } from "../../../module/rules/building/arming.ts";
import { SIZES } from "../../../module/rules/combat/blow.ts";
import { flawsIn, HUMANOID, maximumOf, PARTS_OF_BODY } from "../../../module/rules/combat/body.ts";
import { CONDITION_IDS } from "../../../module/rules/combat/conditions.ts";
import { readDamage } from "../../../module/rules/combat/damage.ts";
import { AMOUNT_WORDS, DOINGS, part, WHENS } from "../../../module/rules/combat/parts.ts";
import { SPANS } from "../../../module/rules/combat/time.ts";
import { STYLE_TRAITS } from "../../../module/rules/combat/traits.ts";
import { CHARACTERISTICS } from "../../../module/rules/percentile/characteristics.ts";
import { keyOf, splitLabel } from "../../../module/rules/names.ts";
import { STANDARD_KEYS } from "../../../module/rules/percentile/skills.ts";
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
    Object.entries({
      skills: 39,
      proficiencies: 42,
      spells: 25,
      traits: 40 + 11,
      "special-effects": 32,
      cultures: 4,
      careers: 31,
    }),
  )("%s has %i entries", (pack, count) => expect(packs[pack]).toHaveLength(count));

  test("each source file is a pack of the manifest", () => {
    // The folder `lang` holds their translations.
    const sources = readdirSync(inProject("packs")).filter((file) => file !== "lang");
    for (const file of sources) expect(packs).toHaveProperty([file.replace(".yaml", "")]);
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
    ["Hypnosis", { marginEffects: [{ does: "save", amount: 1 }], save: { attribute: "spirit" } }],
    ["Crossbow", { category: "martial", marginEffects: [{ does: "damage", amount: 1 }] }],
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
      for (const { does, text } of [...system.perks, ...system.marginEffects])
        expect(text).toMatch(does ? /^$|\.$/ : /\.$/);
    }
  });

  test("every Special Effect is open to one side at least", () => {
    expect(packs["special-effects"].filter(({ system }) => !system.offensive && !system.defensive)).toEqual([]);
  });

  test("the guide's links name abilities that exist", () => {
    const text = packs.guide.flatMap(({ pages }) => pages.map((page) => page.text.content)).join("");
    const names = [...text.matchAll(/\[\[\/(?!save)\w+ (\w+)(?: vs (\w+))?/g)].flatMap((link) =>
      link.slice(1).filter(Boolean),
    );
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

describe("what a fight needs", () => {
  const WORDS = "cutting impaling bludgeoning entangling sundering firearm high-tech automatic thrown set barbed".split(
    " ",
  );
  const KINDS = [...WORDS, ..."melee ranged shield natural unarmed two-handed aimed".split(" ")];
  const weapons = packs.weapons.map(({ name, system }) => ({ ...system, storedLabel: name }));
  const locationsOf = (name) => named("bodies", name).system.locations;

  test("a weapon has a formula, a size and traits that the rules know, and a range if it flies", () => {
    for (const { storedLabel: label, kind, damage, size, traits, range } of weapons) {
      expect(readDamage(damage), label).toBeTruthy();
      expect(["", ...SIZES], label).toContain(size);
      expect(WORDS, label).toEqual(expect.arrayContaining(traits));
      expect(range.long > 0, label).toBe(kind === "ranged" || traits.includes("thrown"));
    }
  });

  test("styles and careers name only weapons and armour that exist", () => {
    const listed = packs["combat-styles"].flatMap(({ system }) => namesIn(system.weapons));
    expect(listed.filter((name) => !weapons.some((weapon) => answersTo(weapon, name)))).toEqual([]);
    for (const { name, system } of packs.careers) {
      expect(named("weapons", system.gear[0]), name).toBeDefined();
      expect(system.gear.filter((entry) => !named("weapons", entry) && !named("armour", entry))).toEqual([]);
    }
  });

  test("every style trait ships, and styles have no other", () => {
    expect(packs.traits.slice(40).map(({ system }) => system.key)).toEqual(STYLE_TRAITS);
    for (const { system } of packs["combat-styles"]) expect(["", ...STYLE_TRAITS]).toContain(system.trait);
  });

  test("a body gives each face of the d20 to one location, and Humanoid is the built-in one", () => {
    for (const { name, system } of packs.bodies) {
      expect(flawsIn(system.locations), name).toEqual({ gaps: [], overlaps: [] });
      expect(repeated(system.locations.map(({ key }) => key)), name).toEqual([]);
      expect(PARTS_OF_BODY).toEqual(expect.arrayContaining(system.locations.map(({ kind }) => kind)));
    }
    expect(locationsOf("Humanoid")).toMatchObject(HUMANOID);
  });

  test.each([
    ["Giant Ant", 19 + 14, "4/6 4/6 4/6 4/6 4/9 4/6 4/6 4/6 4/7"],
    ["Bear", 16 + 34, "3/10 3/10 3/11 3/12 3/10 3/10 3/10"],
    ["Crocodile", 19 + 37, "5/12 5/12 5/12 5/13 5/14 5/12 5/12 5/13"],
    ["Dragon", 35 + 50, "8/17 8/17 8/17 8/18 8/16 8/16 8/19 8/17 8/17 8/17"],
    ["Horse", 16 + 31, "1/9 1/9 1/10 1/11 1/8 1/8 1/9"],
    ["Minotaur", 14 + 22, "0/7 0/7 0/8 0/9 0/6 0/6 3/7"],
    ["Shark", 19 + 42, "2/12 2/11 2/13 2/14 2/11 2/11 2/12"],
    ["Skeleton", 14 + 13, "0/5 0/5 0/6 0/7 0/4 0/4 0/5"],
    ["Xenomorphic Alien", 11 + 16, "6/5 6/6 6/6 6/7 6/8 6/5 6/5 6/7"],
  ])("the average %s has the SRD's armour and Hit Points", (name, conPlusSiz, figures) => {
    expect(
      locationsOf(name)
        .map((row) => `${row.armour}/${maximumOf(row, conPlusSiz)}`)
        .join(" "),
    ).toBe(figures);
  });

  test("parts and kinds use only words that the rules know", () => {
    for (const { name, system } of [...packs["special-effects"], ...packs.spells]) {
      expect(KINDS, name).toEqual(expect.arrayContaining([system.kinds ?? [], system.criticalKinds ?? []].flat()));
      for (const one of system.parts) {
        const things = ["condition", "lift"].includes(one.does) ? CONDITION_IDS : [...KINDS, "ignore-armour"];
        expect(Object.keys(one).sort(), name).toEqual(Object.keys(part("heal")).sort());
        expect(DOINGS, name).toContain(one.does);
        expect(WHENS, name).toContain(one.when);
        expect(SPANS, name).toContain(one.lasts);
        expect(things, name).toEqual(expect.arrayContaining(one.what));
        expect([...STANDARD_KEYS, "acrobatics"], name).toEqual(expect.arrayContaining(one.resist));
        expect(["", ...AMOUNT_WORDS].includes(one.amount) || readDamage(one.amount), name).toBeTruthy();
      }
    }
  });

  test("only the Special Effects that the table judges have no parts", () => {
    expect(packs["special-effects"].filter(({ system }) => !system.parts.length).map(({ name }) => name)).toEqual([
      "Circumvent Cover",
      "Duck Back",
      "Overpenetration",
      "Prepare Counter",
      "Scar Foe",
      "Withdraw",
    ]);
  });

  test("every condition that Foundry has no picture for has ours", () => {
    const core = "dead unconscious sleep paralysis stun bleeding prone blind fly poison disease".split(" ");
    const ids = [...CONDITION_IDS.filter((id) => !core.includes(id)), "wound-minor", "wound-serious", "wound-major"];
    expect(readdirSync(inProject("assets", "conditions")).sort()).toEqual(ids.map((id) => `${id}.svg`).sort());
  });
});
