import fc from "fast-check";
import { expect, test } from "vitest";
import { readCharacters, writeStatBlock } from "../../../module/import/index.ts";
import { CHARACTERISTICS } from "../../../module/rules/percentile/characteristics.ts";
import { LIMITS } from "../../../module/rules/limits.ts";
import { STANDARD_KEYS } from "../../../module/rules/percentile/skills.ts";
import { fixture } from "./read.js";

const AWKWARD = [
  ...`Skills|Passions|Name|Notes|Spells|None|Characteristics|Attributes|Combat|Style|Combat Style|Move|Age|STR|Con|Agility
    |Size|Athletics|Folk Magic|Magic|Lang|Hate|Love of|Passion|Envy|to|or|Value|Level|Page|III|I|mix|iron|IRON|Пёс|猫|İ|ß|ﬁ
    |Ash, the Bold|Lore (Bees)|O'Hara|Two-Handed|12|50%|3+2|(|)|,|:|;|«|»|\\|\\u0041|"|*|_|#|{"|__proto__|constructor`.split(
    /\s*\|/,
  ),
  '<b>Ash</b> & "Co" [[1d6]] @UUID[x]',
  ..."|\n\t\u00a0\ufdd0\ufeff",
];
const name = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 3 }).map((words) => words.join(" ")),
  },
  fc.string({ minLength: 1 }),
  fc.string({ minLength: 1, unit: "binary" }),
);
const upTo = (max) => fc.oneof(fc.nat(3), fc.nat(max));
const rating = upTo(LIMITS.rating);
const standardName = fc.constantFrom(
  ...STANDARD_KEYS.map((key) => key.replace("-", " ").replace(/\b./g, (letter) => letter.toUpperCase())),
);
const skillOf = (kind, names, detail) =>
  fc.record(
    { name: names, kind: fc.constant(kind), rating, [detail]: name },
    { requiredKeys: ["name", "kind", "rating"] },
  );
const skill = fc.oneof(
  skillOf("standard", standardName, "speciality").filter((each) => each.name !== "Combat Style" || !each.speciality),
  skillOf("professional", name, "speciality"),
  skillOf("passion", name, "speciality"),
  skillOf("combatStyle", name, "weapons"),
);
const distinct = (item, selector) =>
  fc.uniqueArray(item, { maxLength: 5, selector: (each) => selector(each).toLowerCase() });

const character = fc.record({
  name,
  characteristics: fc.dictionary(fc.constantFrom(...CHARACTERISTICS), upTo(LIMITS.score)),
  skills: distinct(skill, (each) => JSON.stringify([each.kind, each.name, each.speciality])),
  attributes: fc.dictionary(
    name.map((each) => each.toLowerCase()),
    upTo(LIMITS.score),
    { maxKeys: 4 },
  ),
  proficiencies: distinct(fc.record({ name, level: upTo(LIMITS.level) }), (each) => each.name),
  notes: fc.array(name, { maxLength: 2 }),
  spells: distinct(name, (each) => each),
});

test("any characters, written one after another, import as they were", () => {
  fc.assert(
    fc.property(fc.array(character, { minLength: 1, maxLength: 2 }), (characters) => {
      const text = characters.map(writeStatBlock).join("\n");
      const withSpellNote = (each) => ({
        ...each,
        notes: [...(each.spells.length > 0 ? [`Spells: ${each.spells.join(", ")}`] : []), ...each.notes],
      });
      expect(readCharacters(text), text).toEqual({ characters: characters.map(withSpellNote), unread: [] });
    }),
    { numRuns: 1000 },
  );
});

test("ordinary names are written plainly", () => {
  const [, keeper] = readCharacters(fixture("wrapped.txt")).characters;
  const [pell] = readCharacters(fixture("proficiencies.txt")).characters;
  expect(
    writeStatBlock({
      ...pell,
      ...keeper,
      attributes: pell.attributes,
      proficiencies: pell.proficiencies.slice(0, 2),
    }).split("\n"),
  ).toEqual([
    "Name: Toll Keeper",
    "STR 11, CON 10, SIZ 13, DEX 10, INT 14, POW 12, CHA 9",
    "Attributes: Agility 16, Stamina 14",
    "Skills: Commerce 55%, First Aid 38%, Insight 61%, Lore (Roads) 66%, Lore (Coin, Weights) 41%, Willpower 49%",
    "Passions: Loyalty (the Bridge Guild) 70%, Hate (Smugglers) 55%",
    "Combat Styles: Gate Watch (Spear, Shield) 58%, Crossbow 44%",
    "Proficiencies: Walking III, Climbing V",
  ]);
});
