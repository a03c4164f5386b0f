import fc from "fast-check";
import { expect, test } from "vitest";
import { ImportError, readCharacters } from "../../../module/import/index.ts";
import { fixture, FIXTURES, KINDS } from "./read.js";

const SOURCES = [...FIXTURES, ...KINDS];
const isJson = (name) => name.endsWith(".json");

/** No fixture has a number from here up, so each can be followed to where it ends. */
const FIRST = 701;
const TRACED = /(?<!\d)7\d\d(?!\d)/g;

/** The traced numbers that are in no field, in no note and not listed. */
function lostFrom(text) {
  try {
    const kept = new Set(JSON.stringify(readCharacters(text)).match(TRACED));
    return (text.match(TRACED) ?? []).filter((number) => !kept.has(number));
  } catch (error) {
    if (error instanceof ImportError) return [];
    throw error;
  }
}

function traced(text) {
  let next = FIRST;
  return text.replaceAll("§", () => next++);
}

const INTRUDERS = [
  ...[" § ", " §% ", " (§) ", "\n§\n", ", §, ", " | § | ", "\t§\t", "\n", "\n\n", " ", ", ", ": ", "|", "\t"],
  ...["Gold §", "STR §", "Evade §%", "Skills: Swim §", "Move §", "Walking III (§)", "Name: Ash §", "Page §"].map(
    (line) => `\n${line}\n`,
  ),
];

/** Some of a source's numbers are replaced, and other things come between its words. */
const alteredText = fc
  .record({
    source: fc.constantFrom(...SOURCES.filter((name) => !isJson(name)).map(fixture)),
    replaced: fc.infiniteStream(fc.boolean()),
    intrusions: fc.array(fc.tuple(fc.nat(2000), fc.constantFrom(...INTRUDERS)), { maxLength: 4 }),
  })
  .map(({ source, replaced, intrusions }) => {
    const words = source
      .replace(/(?<![\dE+.]|E\+)\d+(?!\d|\.\d)/g, (old) => (replaced.next().value ? "§" : old))
      .split(/(?=\s)/);
    for (const [at, intruder] of intrusions) words.splice(at % words.length, 0, intruder);
    return traced(words.join(""));
  });

test("every number in a text is used, kept in the notes, or listed", () => {
  fc.assert(
    fc.property(alteredText, (text) => {
      expect(lostFrom(text)).toEqual([]);
    }),
    { numRuns: 400 },
  );
});

const objectsIn = (value) =>
  typeof value === "object" && value ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

const KEYS = "gold STR Evade Burrow hp move notes skills weapons abilities spells armour attributes".split(" ");
const VALUES = ["§", "§%", "about §", ["§"], { max: "§", left: "§" }, [{ name: "Thing", size: "§" }]];

/** Fields that nobody expects, anywhere in a source. */
const alteredJson = fc
  .record({
    source: fc.constantFrom(...SOURCES.filter(isJson).map(fixture)),
    additions: fc.array(fc.tuple(fc.nat(99), fc.constantFrom(...KEYS), fc.constantFrom(...VALUES)), { maxLength: 3 }),
  })
  .map(({ source, additions }) => {
    const json = JSON.parse(source);
    const objects = objectsIn(json);
    for (const [at, key, value] of additions) {
      const object = objects[at % objects.length];
      if (Array.isArray(object)) object.push({ [key]: value });
      else object[key] = value;
    }
    return traced(JSON.stringify(json)).replace(/"(7\d\d)"/g, "$1");
  });

test("every number in JSON is used, kept in the notes, or listed", () => {
  fc.assert(
    fc.property(alteredJson, (text) => {
      expect(lostFrom(text)).toEqual([]);
    }),
    { numRuns: 400 },
  );
});
