import { labelOf } from "../rules/names.ts";
import { unwrapped } from "./brackets.ts";
import type { Draft } from "./draft.ts";
import { readEntry, splitList, type Entry } from "./entries.ts";
import { readLabel, type Section } from "./labels.ts";
import { reveal } from "./quoting.ts";
import { isAbbreviation } from "./scores.ts";
import { isKnownSkill, skillNamed, titleCase } from "./skill-names.ts";

const NOTHING = /^(?:none|n\/a|[-–—])?$/i;

/** Adds a list's entries to a character, and those that it cannot place to `unread`. */
export function readList(list: string, section: Section | undefined, draft: Draft, unread: string[]): void {
  const entries = splitList(list).map(readEntry);
  // A bare number is of the same kind as the entry before it.
  let form =
    section === "proficiencies"
      ? "level"
      : section
        ? "percent"
        : entries.find((entry) => entry.form === "level" || entry.form === "percent")?.form;
  const spells: string[] = [];

  function addSkill(name: string, value: number | undefined, tail: string): boolean {
    const label = section === "languages" && !isKnownSkill(name) ? labelOf("Language", name) : name;
    const skill = skillNamed(label, section === "combatStyle" || section === "passion" ? section : undefined);
    const casts = skill.name === "Magic" && !/\d/.test(tail);
    for (const field of ["name", "speciality", "weapons"] as const) {
      const text = skill[field];
      if (text) skill[field] = reveal(text);
    }
    if (!draft.addSkill(skill, value)) return false;
    if (!tail) return true;
    if (casts) splitList(unwrapped(tail)).forEach((spell) => spells.push(spell));
    else (skill.kind === "combatStyle" ? draft.notes : unread).push(reveal(`${name}: ${tail}`));
    return true;
  }

  function add({ text, name, value, tail, form: written }: Entry): boolean {
    if (section === "spells" && written !== "percent") return spells.push(text) > 0;
    if (written !== "percent" && written !== "level" && readLabel(text)?.[0] === "note")
      return draft.notes.push(reveal(text)) > 0;
    // Under Skills, `Swim 40/60` is two ratings, not a level and its total.
    if (!written || (written === "level" && section && section !== "proficiencies" && (value ?? 0) >= 20)) return false;
    if (written !== "number") form = written;
    else if (isAbbreviation(name)) return !tail && draft.addCharacteristic(name, value);
    else if (section === "attributes") return !!name && !tail && draft.addAttribute(reveal(name.toLowerCase()), value);
    if (form !== "level") return (!!form || isKnownSkill(name)) && addSkill(name, value, tail);
    const oneCase = name === name.toLowerCase() || name === name.toUpperCase();
    return !tail && draft.addProficiency(reveal(oneCase ? titleCase(name) : name), value);
  }

  for (const entry of entries) {
    if (!NOTHING.test(entry.text) && !add(entry)) unread.push(reveal(entry.text));
  }
  for (const spell of spells) draft.spells.add(reveal(spell));
  if (spells.length > 0) draft.notes.push(reveal(`Spells: ${spells.join(", ")}`));
}
