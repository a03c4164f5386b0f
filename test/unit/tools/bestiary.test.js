import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readCommand } from "../../../module/import/command.ts";
import { answersTo, namesIn } from "../../../module/rules/building/arming.ts";
import { HUMANOID, maximumOf } from "../../../module/rules/combat/body.ts";
import { readDamage } from "../../../module/rules/combat/damage.ts";
import { damageModifier } from "../../../module/rules/combat/figures.ts";
import { keyOf, referenceOf, splitLabel } from "../../../module/rules/names.ts";
import { baseRating, CHARACTERISTICS } from "../../../module/rules/percentile/characteristics.ts";
import { competence, STANDARD_KEYS, STANDARD_SKILLS } from "../../../module/rules/percentile/skills.ts";
import { benchmark } from "../../../module/rules/proficiencies/proficiencies.ts";
import { editionsOf } from "../../../tools/compendia/journals.js";
import { documentsOf } from "../../../tools/documents.js";
import { inProject } from "../../../tools/project.js";

const ATTRIBUTES = ["strength", "agility", "stamina", "intellect", "awareness", "presence", "spirit"];

const actors = ["characters", "creatures", "people", "cast"].flatMap(documentsOf);
const named = (name) => actors.find((actor) => actor.name === name);
const itemsOf = ({ items }, type) => items.filter((item) => item.type === type);
const keysOf = (documents) => documents.map(({ system }) => system.key);
const keysIn = (...packs) => keysOf(packs.flatMap(documentsOf));

function ratingOf({ system, items }, name) {
  const own = items.find((item) => item.name === name)?.system;
  const base = own ? (own.base ?? STANDARD_SKILLS["combat-style"]) : STANDARD_SKILLS[keyOf(name)];
  return baseRating(base, system.characteristics) + (own ?? system.skills[keyOf(name)]).training;
}

describe.each(actors)("$name", (actor) => {
  const { type, system, items, prototypeToken } = actor;
  const weapons = itemsOf(actor, "weapon").map(({ name, system }) => ({ ...system, storedLabel: name }));

  test("is whole in both rule sets", () => {
    expect(Object.keys(system.characteristics)).toEqual(CHARACTERISTICS);
    expect(Object.keys(system.attributes)).toEqual(ATTRIBUTES);
    expect(STANDARD_KEYS).toEqual(expect.arrayContaining(Object.keys(system.skills)));
    for (const { training = 0 } of [...Object.values(system.skills), ...items.map((item) => item.system)])
      expect(training).toBeGreaterThanOrEqual(0);
    const references = items.map((item) => `${item.type} ${referenceOf(item.system.key, item.system.speciality)}`);
    expect([...new Set(references)]).toEqual(references);
    expect(items.filter((item) => item.system.specialised && !item.system.speciality)).toEqual([]);
    expect(prototypeToken).toMatchObject({ actorLink: type === "character", bar1: { attribute: "hitPoints" } });
  });

  test("has a weapon in hand, and is trained in it in both rule sets", () => {
    const wielded = weapons.filter(({ isStowed }) => !isStowed);
    expect(wielded.reduce((total, { hands }) => total + hands, 0)).toBeLessThanOrEqual(2);
    const attack = wielded.find(({ kind }) => kind !== "shield");
    expect(readDamage(attack.damage)).toBeTruthy();
    const listed = itemsOf(actor, "combatStyle").flatMap((style) => namesIn(style.system.weapons));
    expect(listed.filter((name) => answersTo(attack, name))).not.toEqual([]);
    expect(keysOf(itemsOf(actor, "proficiency"))).toEqual(expect.arrayContaining([attack.proficiency, "dodging"]));
  });

  test("has the locations, venoms and skill that its weapons and spells need", () => {
    const locations = (itemsOf(actor, "body")[0]?.system.locations ?? HUMANOID).map(({ key }) => key);
    for (const { location, venom } of weapons) {
      expect(["", ...locations]).toContain(location);
      expect(["", ...keysIn("hazards")]).toContain(venom);
    }
    expect(keysOf(items).includes("magic")).toBe(itemsOf(actor, "spell").length > 0);
  });
});

test.each([
  ["Giant Ant", "Ant Attack", 67, "4/6", "1d6+1d2 1d4+1d2"],
  ["Grizzly Bear", "Ursine Fury", 78, "3/10", "1d8+1d12 1d8+1d12"],
  ["Crocodile", "Lurking Death", 67, "5/12", "1d10+2d6 1d8+2d6"],
  ["Dragon", "Death and Destruction", 90, "8/17", "1d12+2d8 1d10+2d8 1d10+2d8"],
  ["Goblin", "Warrior", 62, "1/5", "1d6+0 1d4+0 1d8+1+0 1d8"],
  ["Horse", "Rear and Plunge", 62, "1/9", "1d6+1d12"],
  ["Minotaur", "Minotaur Warrior", 67, "0/7", "1d10+1+1d6 1d4+1d6 2d8+2+1d6 1d8+1d6"],
  ["Shark", "Jaws", 81, "2/12", "1d10+2d6"],
  ["Skeleton", "Skeletal Warrior", 68, "0/5", "1d6+0 1d4+0 1d8+1+0"],
  ["Xenomorphic Alien", "Parasitic Alien Horror", 77, "6/5", "1d4+1+1d6 1d4+1d6 1d6+1d6"],
])("the %s has the SRD's style and first location, and counts its Damage Modifier once", (name, style, ...printed) => {
  const actor = named(name);
  const { str, con, siz } = actor.system.characteristics;
  const [first] = itemsOf(actor, "body")[0].system.locations;
  const damage = itemsOf(actor, "weapon").map(
    ({ system }) => system.damage + (system.takesModifier ? damageModifier(str + siz) : ""),
  );
  expect([ratingOf(actor, style), `${first.armour}/${maximumOf(first, con + siz)}`, damage.join(" ")]).toEqual(printed);
});

test("a creature's attributes and levels follow the stated rule, with its bulk as a perk", () => {
  const bear = named("Grizzly Bear");
  expect(Object.values(bear.system.attributes)).toEqual([26, 16, 25, 10, 13, 6, 6]);
  const own = Object.fromEntries(itemsOf(bear, "proficiency").map(({ name, system }) => [name, system]));
  expect(own).toMatchObject({ Boxing: { level: 6 }, Dodging: { level: 3, perks: [] }, Sneaking: { level: 5 } });
  expect(own.Boxing.perks[0]).toMatchObject({ does: "damage", amount: 6 });
  const boxing = documentsOf("proficiencies").find(({ name }) => name === "Boxing");
  expect(named("Goblin").items.find(({ name }) => name === "Boxing").system.perks).toEqual(boxing.system.perks);
});

test.each([
  ["Competent", "beginner"],
  ["Proficient", "professional"],
  ["Expert", "expert"],
])("a dozen people are %s, which their tokens do not tell", (band, mark) => {
  expect(documentsOf("people").filter(({ name }) => name.endsWith(`(${band})`))).toHaveLength(12);
  const guard = named(`Guard (${band})`);
  expect(competence(ratingOf(guard, "Town Militia"))).toBe(band.toLowerCase());
  expect(benchmark(guard.items.find(({ name }) => name === "Polearms").system.level)).toBe(mark);
  expect(guard.prototypeToken.name).toBe("Guard");
});

test.each([
  ["Dragon", { width: 5, height: 5, disposition: -1, sight: { range: 60 }, bar2: { attribute: "magic" } }],
  ["Goblin", { width: 1, sight: { enabled: true, range: 20, visionMode: "darkvision" }, bar2: { attribute: null } }],
  ["Horse", { width: 2, disposition: 0, sight: { enabled: true } }],
])("the %s's token has its size, sight and bars", (name, token) => {
  expect(named(name).prototypeToken).toMatchObject(token);
});

describe("the adventure", () => {
  const [percentile, proficiencies] = documentsOf("adventure").map(({ pages }) =>
    pages.map(({ text }) => text.content).join(""),
  );
  const notes = actors.map(({ system }) => system.notes).join("");
  const sidesIn = (html, ...commands) =>
    [...html.matchAll(/\[\[(.*?)]]/gs)]
      .map(([, text]) => readCommand(text))
      .flatMap(({ name, sides }) => (commands.includes(name) ? sides : []));
  const keysAskedIn = (html, ...commands) =>
    sidesIn(html, ...commands).map(({ ability }) => keyOf(splitLabel(ability).name));
  const ROLLS = ["skill", "save", "contest", "request"];

  test.each([
    ["percentile", percentile, [...STANDARD_KEYS, ...keysIn("skills")]],
    ["proficiency", proficiencies, [...ATTRIBUTES, ...keysIn("proficiencies")]],
  ])("its %s edition rolls only in that rule set", (_, html, keys) => {
    const asked = keysAskedIn(html, ...ROLLS);
    expect(asked.length).toBeGreaterThan(20);
    expect(asked.filter((key) => !keys.includes(key))).toEqual([]);
  });

  test("every link, hazard and picture exists, and no markup is left over", () => {
    const html = percentile + proficiencies + notes;
    const links = [...html.matchAll(/@UUID\[Compendium\.knack\.([\w-]+)\.\w+\.(\w+)]/g)];
    expect(links.length).toBeGreaterThan(40);
    for (const [link, pack, id] of links)
      expect(
        documentsOf(pack).map(({ _id }) => _id),
        link,
      ).toContain(id);
    const hazards = keysAskedIn(html, "hazard").map((key) => key.replace(/-\d+-m$/, ""));
    expect(keysIn("hazards")).toEqual(expect.arrayContaining(hazards));
    for (const [, path] of html.matchAll(/systems\/knack\/([\w/.-]+)/g)) expect(existsSync(inProject(path))).toBe(true);
    expect(html).not.toMatch(/\{\{|}}|\|\||@(?!UUID)/);
  });

  test("those whom it names are placed under those names, and can pay what it promises", () => {
    for (const { _id, name, img, prototypeToken } of documentsOf("cast")) {
      expect(prototypeToken.name).toBe(name);
      expect(existsSync(inProject(img.replace("systems/knack/", "")))).toBe(true);
      for (const html of [percentile, proficiencies]) expect(html).toContain(`cast.Actor.${_id}`);
    }
    expect(named("Captain Merrow").system).toEqual(named("Bandit (Proficient)").system);
    expect(named("Nib").prototypeToken).toMatchObject({ disposition: 0, sight: { range: 20 } });
    const goldOf = (name) => named(name).system.startingCoins.gold;
    expect(["Hob Tarry", "Ysolde Penn", "Slaver"].map(goldOf)).toEqual([20, 12, 30]);
  });

  test("a text that lacks an edition fails the build", () => {
    const entry = { name: "Tale", editions: ["a", "b"], pages: { One: "{{ only this }}" } };
    expect(() => editionsOf(entry)).toThrow('"only this" needs a text for each edition of Tale.');
  });
});
