import { CHARACTERISTICS } from "../rules/percentile/characteristics.ts";
import { labelOf } from "../rules/names.ts";
import { toRoman } from "../rules/numerals.ts";
import type { Character, Skill } from "./character.ts";
import { readLabel } from "./labels.ts";
import { quote } from "./quoting.ts";
import { isAbbreviation } from "./scores.ts";
import { skillNamed, titleCase } from "./skill-names.ts";

const HEADINGS = { standard: "Skills", professional: "Skills", combatStyle: "Combat Styles", passion: "Passions" };

/** Words that the reader leaves alone: no punctuation, and none of the letters that it would respell. */
const WORDS = /^(?!.*[\ufb00-\ufb06\uff01-\uff5e])\p{L}[\p{L}\p{M}]*(?:(?:[ '’-]|, )\p{L}[\p{L}\p{M}]*)*$/u;

/** A name as it is, or in quotes if it could be read as anything else. */
function written(name: string, plain = true): string {
  const words = name.replace(/ \((.+)\)$/, " $1");
  return plain && WORDS.test(words) && !/^[^(]*,| [IVX]+\b/.test(name) && !readLabel(`${name} 1`) ? name : quote(name);
}

function writeSkill({ name, speciality = "", weapons = "", kind, rating }: Skill): string {
  const detail = kind === "combatStyle" ? weapons : speciality;
  const bracketed = !detail || WORDS.test(detail) ? detail : quote(detail);
  const read = skillNamed(labelOf(name, bracketed), kind === "combatStyle" || kind === "passion" ? kind : undefined);
  const plain = read.name === name && read.kind === kind;
  return `${labelOf(plain && kind === "standard" ? name : written(name, plain), bracketed)} ${rating}%`;
}

/** A stat block that `readCharacters` reads back as the same character. */
export function writeStatBlock(character: Character): string {
  const { name, characteristics, attributes, skills, proficiencies, spells, notes } = character;
  const lines: string[] = [];
  const list = (heading: string, entries: string[]) => entries.length > 0 && lines.push(heading + entries.join(", "));

  list(
    "",
    CHARACTERISTICS.flatMap((key) => (key in characteristics ? `${key.toUpperCase()} ${characteristics[key]}` : [])),
  );
  list(
    "Attributes: ",
    Object.entries(attributes).map(([key, score]) => {
      const plain =
        titleCase(key).toLowerCase() === key &&
        !key.split(/\P{L}/u).some(isAbbreviation) &&
        written(titleCase(key)) === titleCase(key);
      return `${plain ? titleCase(key) : quote(key)} ${score}`;
    }),
  );
  // Runs of one kind share a line, which keeps the skills in their order.
  skills.forEach((skill, at) => {
    const heading = HEADINGS[skill.kind];
    const before = skills[at - 1];
    lines.push(
      `${before && HEADINGS[before.kind] === heading ? `${lines.pop()},` : `${heading}:`} ${writeSkill(skill)}`,
    );
  });
  list(
    "Proficiencies: ",
    proficiencies.map(({ name, level }) => {
      const mixedCase = name !== name.toLowerCase() && name !== name.toUpperCase();
      return `${written(name, mixedCase || name === titleCase(name))} ${toRoman(level)}`;
    }),
  );
  // Only a quoted name makes a character without any numbers.
  lines.unshift(`Name: ${written(name, lines.length > 0)}`);
  list(
    "Spells: ",
    spells.map((spell) => written(spell, !/^none$/i.test(spell))),
  );
  for (const note of notes) if (note !== `Spells: ${spells.join(", ")}`) lines.push(`Notes: ${quote(note)}`);
  return lines.join("\n");
}
