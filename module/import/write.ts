import { labelOf, titleOf } from "../rules/names.ts";
import { toRoman } from "../rules/numerals.ts";
import { CHARACTERISTICS } from "../rules/percentile/characteristics.ts";
import type { Character, Proficiency, Skill } from "./character.ts";
import {
  FIGURE_KEYS,
  writeFigure,
  writeGoods,
  writeLocation,
  writePiece,
  writeTrait,
  writeWeapon,
} from "./meaning/exact.ts";
import { skillNamed, titleCase } from "./meaning/skill-names.ts";
import { isWords, written } from "./meaning/wording.ts";
import { quote } from "./quoting.ts";
import { isNothing, meaningOf } from "./vocabulary/index.ts";

export type CellGroup =
  | "characteristics"
  | "attributes"
  | "skills"
  | "proficiencies"
  | "figures"
  | "locations"
  | "weapons"
  | "pieces"
  | "goods"
  | "gear"
  | "traits"
  | "spells";

/** One entry of a stat block. */
export interface Cell {
  group: CellGroup;
  /** Its key or its index in that part of the character. */
  key: string;
  /** What starts its line. Neighbours with the same heading share one. */
  heading: string;
  text: string;
}

const HEADINGS = { standard: "Skills", professional: "Skills", combatStyle: "Combat Styles", passion: "Passions" };

function writeSkill({ name, speciality = "", weapons = "", kind, rating, trait }: Skill): string {
  const detail = kind === "combatStyle" ? weapons : speciality;
  const bracketed = !detail || isWords(detail) ? detail : quote(detail);
  const read = skillNamed(labelOf(name, bracketed), kind === "combatStyle" || kind === "passion" ? kind : undefined);
  const plain = read.name === name && read.kind === kind;
  const label = labelOf(plain && kind === "standard" ? name : written(name, plain), bracketed);
  return `${label} ${rating}%${trait ? ` - ${titleOf(trait)}` : ""}`;
}

function writeAttribute(key: string, score: number): string {
  const name = titleCase(key);
  const isScore = key !== "strength" && key.split(/\P{L}/u).some((word) => meaningOf("scores", word));
  return `${name.toLowerCase() === key && !isScore && written(name) === name ? name : quote(key)} ${score}`;
}

function writeProficiency({ name, level }: Proficiency): string {
  const mixedCase = name !== name.toLowerCase() && name !== name.toUpperCase();
  return `${written(name, mixedCase || name === titleCase(name))} ${toRoman(level)}`;
}

const writeName = (name: string) => written(name, !isNothing(name));

function writeScore(score?: number, dice?: string): string {
  return dice && score !== undefined ? `${dice} (${score})` : `${dice ?? score ?? ""}`;
}

export function cellsOf(character: Character): Cell[] {
  const { characteristics, dice, attributes, skills } = character;
  const cells: Cell[] = [];
  const add = (group: CellGroup, heading: string, key: string | number, text: string) =>
    cells.push({ group, heading, key: `${key}`, text });
  const addAll = <Entry>(group: CellGroup, heading: string, write: (entry: Entry) => string, all: Entry[] = []) =>
    all.forEach((entry, index) => add(group, heading, index, write(entry)));

  for (const key of CHARACTERISTICS) {
    const score = writeScore(characteristics[key], dice?.[key]);
    if (score) add("characteristics", "", key, `${key.toUpperCase()} ${score}`);
  }
  for (const [key, score] of Object.entries(attributes))
    add("attributes", "Attributes", key, writeAttribute(key, score));
  skills.forEach((skill, index) => add("skills", HEADINGS[skill.kind], index, writeSkill(skill)));
  addAll("proficiencies", "Proficiencies", writeProficiency, character.proficiencies);
  for (const key of FIGURE_KEYS) {
    const value = character[key];
    if (value !== undefined) add("figures", "Figures", key, writeFigure(key, value));
  }
  addAll("locations", "Location", writeLocation, character.locations);
  addAll("weapons", "Weapon", writeWeapon, character.weapons);
  addAll("pieces", "Armour Piece", writePiece, character.pieces);
  addAll("goods", "Item", writeGoods, character.goods);
  addAll("gear", "Carries", writeName, character.gear);
  addAll("traits", "Creature Traits", writeTrait, character.traits);
  addAll("spells", "Spells", writeName, character.spells);
  return cells;
}

/** Each of these has a line to itself. */
const THINGS: CellGroup[] = ["locations", "weapons", "pieces", "goods"];

export function linesOf(cells: readonly Cell[]): string[] {
  const lines: string[] = [];
  cells.forEach(({ group, heading, text }, at) => {
    const isShared = cells[at - 1]?.heading === heading && !THINGS.includes(group);
    lines.push(
      isShared ? `${lines.pop()}${group === "figures" ? ";" : ","} ${text}` : `${heading && `${heading}: `}${text}`,
    );
  });
  return lines;
}

/** A stat block that `readCharacters` reads back as the same character. */
export function writeStatBlock(character: Character): string {
  const { name, spells, notes, weapons, description } = character;
  const cells = cellsOf(character);
  const hasNumbers = cells.some(({ group }) => /^(characteristics|attributes|skills|proficiencies)$/.test(group));
  return [
    // Only a quoted name makes a character without any numbers.
    `Name: ${written(name, hasNumbers)}`,
    ...linesOf(cells),
    ...(weapons?.length === 0 ? ["Weapons: none"] : []),
    ...(description?.split("\n") ?? []).map((paragraph) => `Description: ${quote(paragraph)}`),
    ...notes.filter((note) => note !== `Spells: ${spells.join(", ")}`).map((note) => `Notes: ${quote(note)}`),
  ].join("\n");
}
