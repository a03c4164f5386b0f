import fc from "fast-check";
import { expect, test } from "vitest";
import { IMPORT_LIMITS, ImportError, readCharacters, writeStatBlock } from "../../../module/import/index.ts";
import { fixture, FIXTURES, KINDS, summary } from "./read.js";

const crowd = (size) => "Ash\nSTR 1\n\n".repeat(size);
const party = (size) => JSON.stringify(Array(size).fill({ stats: [{ STR: 1 }] }));

test.each([
  ["nothing", "", "empty", /empty/],
  ["blanks", "\ufeff \u00a0\r\n\t", "empty", /empty/],
  ["cut-off JSON", fixture("generator.json").slice(0, 200), "brokenJson", /JSON is broken/],
  ["unquoted keys", "{name: Ash}", "brokenJson", /JSON is broken/],
  ["broken JSON after a stat block", 'Ash\nSTR 1\n{"name":', "brokenJson", /JSON is broken/],
  ["other JSON", '{"name":"Ash","hp":3}', "unknownShape", /unknown shape/],
  ["another game's actor", '{"name":"Ash","system":{"abilities":{}},"items":[]}', "unknownShape", /unknown shape/],
  ["a list of numbers", "[1, 2]", "unknownShape", /unknown shape/],
  ["an empty party", '{"party_name":"Hive","enemies":[]}', "unknownShape", /unknown shape/],
  ["prose", "Dear all,\nwe meet at 7\nand so do I", "noCharacter", /No character/],
  ["too many letters", "a".repeat(IMPORT_LIMITS.bytes + 1), "tooLarge", /5 MB/],
  ["too many bytes", "é".repeat(IMPORT_LIMITS.bytes / 2 + 1), "tooLarge", /5 MB/],
  ["too many stat blocks", crowd(IMPORT_LIMITS.creatures + 1), "tooMany", /2,000/],
  ["too large a party", party(IMPORT_LIMITS.creatures + 1), "tooMany", /2,000/],
  ["deep lists", "[".repeat(100_000), "tooDeep", /nested/],
  ["deep spirits", '{"stats":[],"spirits":['.repeat(5000) + "]}".repeat(5000), "tooDeep", /nested/],
])("refuses %s", (_, text, reason, message) => {
  expect(() => readCharacters(text)).toThrow(
    expect.objectContaining({ name: "ImportError", reason, message: expect.stringMatching(message) }),
  );
});

test("takes exactly as many creatures as the limit", () => {
  for (const text of [crowd, party])
    expect(readCharacters(text(IMPORT_LIMITS.creatures)).characters).toHaveLength(2000);
});

// A pattern that backtracks, or a list that is copied for each entry, would not get through these.
test.each([...' (-,*_.«\t"1', "a 1%, ", "a,\n", "(a", "[a](", "1+", "| a ", "STR 1 ", "{}\n"])(
  "a long run of %j leaves the creatures around it whole",
  (unit) => {
    const run = unit.repeat(200_000 / unit.length);
    const { characters } = readCharacters(`Ash\nSTR 1\nSkills: Evade 40%, ${run}\n\nName: Elm\nSTR 2`);
    expect(characters[0].skills[0]).toMatchObject({ name: "Evade", rating: 40 });
    expect(summary(characters.at(-1))).toBe("Elm: str 2");
  },
);

const token = fc.constantFrom(
  ...'\n|\n\n|\t| |,|;|:|(|)|%|-|«|»|\ufdd0|#|*|{|[|"|0|12|III|3+2|2d6|STR|Agility|Skills|Name|Passion|Combat Style|Magic|Evade|Attributes|__proto__'.split(
    "|",
  ),
  "|",
);
const soup = fc.array(token, { maxLength: 40, size: "max" }).map((tokens) => tokens.join(""));
const damaged = fc
  .tuple(
    fc.constantFrom(...[...FIXTURES, ...KINDS].map(fixture)),
    fc.nat(1000),
    fc.nat(20),
    fc.array(token, { maxLength: 3 }),
  )
  .map(([text, at, cut, put]) => text.slice(0, at % text.length) + put.join("") + text.slice((at % text.length) + cut));
const anyField = fc.jsonValue({ maxDepth: 3 });
const misshapen = fc
  .dictionary(
    fc.constantFrom("name", "stats", "skills", "combat_styles", "spirits", "enemies", "items", "folk_spells"),
    anyField,
  )
  .chain((fields) =>
    fc
      .option(anyField)
      .map((characteristics) => JSON.stringify({ ...fields, system: characteristics && { characteristics } })),
  );

test.each(Object.entries({ soup, damaged, misshapen }))(
  "%s input gives sound characters or an ImportError",
  (_, input) => {
    fc.assert(
      fc.property(input, (text) => {
        let characters;
        try {
          ({ characters } = readCharacters(text));
        } catch (error) {
          expect(error).toBeInstanceOf(ImportError);
          return;
        }
        for (const character of characters) {
          const { characteristics, attributes, skills, proficiencies } = character;
          const numbers = [
            ...Object.values({ ...characteristics, ...attributes }),
            ...skills.map(({ rating }) => rating),
            ...proficiencies.map(({ level }) => level),
          ];
          for (const number of numbers) expect(`${number}`).toMatch(/^\d{1,4}$/);
          const [again] = readCharacters(writeStatBlock(character)).characters;
          expect({ ...again, notes: [] }, summary(character)).toEqual({ ...character, notes: [] });
        }
      }),
      { numRuns: 500 },
    );
  },
);
