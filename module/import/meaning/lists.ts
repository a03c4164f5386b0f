import { STYLE_TRAITS } from "../../rules/combat/traits.ts";
import { keyOf, labelOf } from "../../rules/names.ts";
import { outline, trimmed, unwrapped } from "../brackets.ts";
import type { Draft } from "../draft.ts";
import { reveal } from "../quoting.ts";
import { isNothing, meaningOf, type Section } from "../vocabulary/index.ts";
import { readEntry, splitList, type Entry } from "./entries.ts";
import { isRemark, readLabel } from "./labels.ts";
import { addRemark } from "./remarks.ts";
import { addCharacteristic, isAbbreviation } from "./scores.ts";
import { isKnownSkill, skillNamed, titleCase, withoutGroup } from "./skill-names.ts";
import { addTraits, englishName, namesIn } from "./traits.ts";
import { addAttacks, DAMAGE_IN_TEXT } from "./weapons.ts";

const RATING_FIRST = /(?<![\d\p{L}+–—-])(?=\d+ ?%)/u;

/** `47% - Teeth, Claws` is a style that has no name but its weapons'. */
function stylesByWeapons(list: string): Entry[] {
  return list.split(RATING_FIRST).map((text) => {
    const entry = readEntry(trimmed(text));
    const weapons = namesIn(unwrapped(entry.tail));
    const name = weapons.map((weapon) => weapon.replace(/ ?\(.*/, "")).join(" & ");
    return entry.name || !name ? entry : { ...entry, name: labelOf(name, weapons.join(", ")), tail: "" };
  });
}

function entriesIn(list: string, section?: Section): Entry[] {
  if (section === "combatStyle" && /^\d+ ?% ?[-–—:(]/.test(list)) return stylesByWeapons(list);
  const entries = splitList(list).map(readEntry);
  const isReversed = entries.every(({ name, tail, form }) => !name && form === "percent" && /^\p{L}\D*$/u.test(tail));
  return isReversed ? entries.map((entry) => ({ ...entry, name: entry.tail, tail: "" })) : entries;
}

/** Adds the entries of one list to a character. */
class ListReader {
  readonly spells: string[] = [];
  readonly #draft: Draft;
  readonly #section?: Section;
  /** A bare number is of the same kind as the entry before it. */
  #form: Entry["form"];
  #firstStyle?: string;

  constructor(entries: readonly Entry[], section: Section | undefined, draft: Draft) {
    [this.#draft, this.#section] = [draft, section];
    const first = entries.find(({ form }) => form === "level" || form === "percent")?.form;
    this.#form = section === "proficiencies" ? "level" : section ? "percent" : first;
  }

  #addSpell(text: string): boolean {
    const spell = englishName("spells", text, this.#draft.language);
    return this.#draft.addSpell(spell) && this.spells.push(spell) > 0;
  }

  #addSkill({ name: given, value, tail }: Entry): boolean {
    const [draft, section] = [this.#draft, this.#section];
    const listed = section === "combatStyle" || section === "passion" ? section : undefined;
    const name = listed ? given : withoutGroup(given);
    const label = section === "languages" && !isKnownSkill(name) ? labelOf("Language", name) : name;
    // What stands before a colon is a label, even if not one that is known.
    if (!listed && outline(label).includes(": ") && !isKnownSkill(label)) return false;
    const skill = skillNamed(label, listed, draft.language);
    const casts = skill.name === "Magic" && !/\d/.test(tail);
    const trait = skill.kind === "combatStyle" && STYLE_TRAITS.find((key) => key === keyOf(tail));
    // In `Brigand (Sword 1d8, Bow 1d6) 50%`, the brackets give the weapons as well as name them.
    const attacks = namesIn(skill.weapons ?? "").filter((weapon) => DAMAGE_IN_TEXT.test(weapon));
    if (attacks.length > 0)
      skill.weapons = namesIn(skill.weapons ?? "")
        .map((weapon) => weapon.replace(/ [^ ]*\d[dw]\d.*/i, ""))
        .join(", ");
    for (const field of ["name", "speciality", "weapons"] as const) {
      const text = skill[field];
      if (text) skill[field] = reveal(text);
    }
    if (!draft.addSkill({ ...skill, ...(trait && { trait }) }, value)) return false;
    if (skill.kind === "combatStyle") draft.latestStyle = this.#firstStyle ??= skill.name;
    if (attacks.length > 0) {
      draft.notes.push(reveal(given));
      readList(attacks.join("; "), "weapons", draft);
    }
    if (!tail || trait) return true;
    if (casts) return namesIn(unwrapped(tail)).every((spell) => this.#addSpell(spell));
    if (skill.kind === "combatStyle") draft.notes.push(reveal(`${name}: ${tail}`));
    else draft.list(reveal(`${name}: ${tail}`), { mark: reveal(tail) });
    return true;
  }

  add(entry: Entry): boolean {
    const { text, name, value, tail, form: written } = entry;
    const [draft, section] = [this.#draft, this.#section];
    if (section === "spells" && written !== "percent") return this.#addSpell(text);
    const remark = written !== "level" && readLabel(text);
    if (remark && isRemark(remark.label) && (written !== "percent" || text.includes(":")))
      return draft.notes.push(reveal(text)) > 0 && addRemark(remark.label, remark.rest, draft);
    // Under Skills, `Swim 40/60` is two ratings, not a level and its total.
    if (!written || (written === "level" && section && section !== "proficiencies" && (value ?? 0) >= 20)) return false;
    if (written !== "number") this.#form = written;
    else if (isAbbreviation(name) && !tail && value !== undefined) {
      addCharacteristic({ name, value: `${value}`, text }, draft);
      return true;
    } else if (isAbbreviation(name)) return false;
    else if (section === "attributes") return !!name && !tail && draft.addAttribute(reveal(name.toLowerCase()), value);
    if (this.#form !== "level") return (!!this.#form || isKnownSkill(withoutGroup(name))) && this.#addSkill(entry);
    const oneCase = name === name.toLowerCase() || name === name.toUpperCase();
    const label = englishName("proficiencies", oneCase ? titleCase(name) : name, draft.language);
    if (tail || !draft.addProficiency(label, value)) return false;
    // Knack works out a level's bonus, so the one that is given only stays in the notes.
    if (written === "level" && /\d\)?$/.test(text)) draft.notes.push(reveal(text));
    return true;
  }
}

/** A rated skill among traits is still a skill. */
function addNamed(list: string, section: Section, draft: Draft): string[] {
  if (section === "weapons") return addAttacks(list, draft);
  const isSkill = (text: string) => /\d ?%$/.test(text) && !meaningOf("traits", readEntry(text).name);
  const names = namesIn(list);
  readList(names.filter(isSkill).join(", "), "skills", draft);
  addTraits(
    names.filter((text) => !isSkill(text)),
    draft,
  );
  return [];
}

/** Adds a list's entries to a character, and lists those that it cannot place. `reach` hears of each as it is read. */
export function readList(
  list: string,
  section: Section | undefined,
  draft: Draft,
  reach?: (text: string) => void,
): void {
  if (section === "weapons" || section === "traits") {
    for (const text of addNamed(list, section, draft)) {
      reach?.(text);
      draft.list(reveal(text));
    }
    return;
  }
  const entries = entriesIn(list, section);
  const reader = new ListReader(entries, section, draft);
  for (const entry of entries) {
    reach?.(entry.text);
    if (!isNothing(entry.text) && !reader.add(entry)) draft.list(reveal(entry.text));
  }
  if (reader.spells.length > 0) draft.notes.push(`Spells: ${reader.spells.join(", ")}`);
}
