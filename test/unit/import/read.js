import { readdirSync, readFileSync } from "node:fs";
import { readCharacters } from "../../../module/import/index.ts";
import { labelOf } from "../../../module/rules/names.ts";

export const fixture = (name) => readFileSync(new URL(`../../fixtures/import/${name}`, import.meta.url), "utf8");

export const FIXTURES = [
  "wrapped.txt",
  "table.md",
  "generator.json",
  "community-actor.json",
  "proficiencies.txt",
  "rulebook.txt",
  "roster.md",
];

/** A small file for each kind of real source. */
export const KINDS = readdirSync(new URL("../../fixtures/import/kinds", import.meta.url)).map(
  (name) => `kinds/${name}`,
);

const MARKS = { standard: "", professional: "+", combatStyle: "style ", passion: "passion " };

/** A character on one line, with a + before each professional skill and a # before each level. */
export function summary({ name, characteristics, attributes, skills, proficiencies }) {
  const entries = [
    ...Object.entries({ ...characteristics, ...attributes }).map((pair) => pair.join(" ")),
    ...skills.map((skill) => `${MARKS[skill.kind]}${labelOf(skill.name, skill.speciality)} ${skill.rating}`),
    ...proficiencies.map((proficiency) => `${proficiency.name} #${proficiency.level}`),
  ];
  return `${name}: ${entries.join(", ")}`;
}

/** Each character's summary, then each unread text after a question mark. */
export function read(text, options) {
  const { characters, unread } = readCharacters(text, options);
  return [...characters.map(summary), ...unread.map((each) => `? ${each}`)];
}
