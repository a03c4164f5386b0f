import { describe, expect, test } from "vitest";
import { readCharacters } from "../../../module/import/index.ts";
import { englishWeapon } from "../../../module/import/meaning/weapons.ts";
import { labelOf } from "../../../module/rules/names.ts";
import { interfaceIn, LANGUAGES, textsIn } from "../../../tools/languages.js";

// After a name has changed in a translation, `npm run vocabulary` mends these.
describe.each(LANGUAGES)("what Knack shows in %s is read", (language) => {
  const { Characteristic, Figure, Import, Location, Section, Skill } = interfaceIn(language);
  const scores = Object.values(Characteristic).map((name, at) => `${name} ${at + 8}`);
  const namesIn = (pack) => Object.entries(textsIn(language)[pack]).map(([english, { name }]) => [english, name]);

  function creatureWith(line) {
    const { characters, unread } = readCharacters(`Tam\n${scores.join(" ")}\n${line}`);
    expect(unread, line).toEqual([]);
    return characters[0];
  }

  /** Each name by itself, so that a failure shows which. */
  function expectRead(pairs, read) {
    expect(pairs.map(([, name]) => [read(name), name])).toEqual(pairs);
  }

  test("characteristics, figures and hit locations", () => {
    const figures = `${Figure["action-points"]} 3\n${Figure.move} 8\n${Figure["healing-rate"]} 2`;
    const body = Object.values(Location).map((name, at) => `${2 * at + 1}-${2 * at + 2} ${name} 1/5`);
    expect(creatureWith([figures, ...body].join("\n"))).toMatchObject({
      characteristics: { str: 8, con: 9, siz: 10, dex: 11, int: 12, pow: 13, cha: 14 },
      actionPoints: 3,
      move: 8,
      healingRate: 2,
      locations: Object.values(Location).map((name) => ({ name })),
    });
  });

  test("skills, passions and proficiencies", () => {
    const standard = Object.entries(Skill).map(([key, name]) => [interfaceIn("en").Skill[key], name]);
    const under = (heading) => (name) => {
      const [skill] = creatureWith(`${heading}: ${name} 50%`).skills;
      return labelOf(skill.name, skill.speciality);
    };
    expectRead(standard, under(Section.standard.title));
    expectRead(namesIn("skills"), under(Section.professional.title));
    expectRead(namesIn("passions"), under(Section.passion.title));
    expectRead(
      namesIn("proficiencies"),
      (name) => creatureWith(`${Section.proficiency.title}: ${name} III`).proficiencies[0].name,
    );
  });

  test("traits, spells and weapons", () => {
    expectRead(namesIn("traits"), (name) => creatureWith(`${Import.group.traits}: ${name}`).traits[0].name);
    expectRead(namesIn("spells"), (name) => creatureWith(`${Import.group.spells}: ${name}`).spells[0]);
    expectRead(namesIn("weapons"), (name) =>
      englishWeapon(creatureWith(`${Import.group.weapons}: ${name} 1d6`).weapons[0].name),
    );
  });
});
