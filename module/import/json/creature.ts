/** A creature as generators and people write one in JSON. Each key is read as a label would be in text. */

import { labelOf } from "../../rules/names.ts";
import type { Draft } from "../draft.ts";
import { isFigure, isSection } from "../meaning/labels.ts";
import { readList } from "../meaning/lists.ts";
import { addDescription } from "../meaning/notes.ts";
import { addFigure, addRemark } from "../meaning/remarks.ts";
import type { ScoreNames } from "../meaning/scores.ts";
import { addCharacteristic } from "../meaning/scores.ts";
import { isKnownSkill, isSpecialised, skillNamed, titleCase } from "../meaning/skill-names.ts";
import { addTraits, englishName, knownTrait } from "../meaning/traits.ts";
import { readLevel } from "../../rules/numerals.ts";
import { isNothing, languagesOf, meaningOf, type Label } from "../vocabulary/index.ts";
import { addLocationObject, addWeaponObject } from "./things.ts";
import { describe, entriesOf, fieldsOf, firstOf, isObject, listOf, textOf, withoutTags } from "./values.ts";

/** The fields that hold the number of a score or a skill, the likeliest first. */
const NUMBERS = ["total", "rating", "value", "score", "level", "percent", "chance"];

const NAMES = ["name", "nombre", "nom", "nome", "skill", "label"];

/** The key of the field that holds a thing's number, in any language. */
function numberKeyIn(fields: ReadonlyMap<string, unknown>): string | undefined {
  return (
    NUMBERS.find((key) => fields.has(key)) ?? [...fields.keys()].find((key) => meaningOf("terms", key) === "value")
  );
}

const labelFor = (key: string) => meaningOf("labels", key) ?? (/spells$/i.test(key) ? "spells" : undefined);

export function isCreature(value: object): boolean {
  const entries = Object.entries(value);
  const holds = (label: Label) =>
    entries.some(([key, field]) => labelFor(key) === label && isObject(field) && fieldsOf(field).size > 0);
  const scoresIn = (fields: [string, unknown][]) =>
    fields.filter(([key]) => meaningOf("scores", key) && key.length > 2).length;
  const isNamed = fieldsOf(value).has("name");
  return (
    (["characteristics", "skills", "combatStyle", "proficiencies"] as const).some(holds) ||
    (isNamed && Array.isArray(fieldsOf(value).get("stats"))) ||
    scoresIn(entries) > (isNamed ? 1 : 2) ||
    entries.some(([key, field]) => labelFor(key) === "attributes" && scoresIn(entriesOf(field)) > 1)
  );
}

export function note(heading: string, value: unknown, draft: Draft): void {
  const text = describe(value);
  const words = heading.replaceAll("_", " ").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  if (text && text !== "None") draft.notes.push(`${titleCase(words)}: ${text}`);
}

/** Things with names, from a map, a list of one-key objects, or a list of objects that each hold their name. */
function namedIn(content: unknown): [name: string, value: unknown][] {
  return listOf(content).flatMap((entry): [string, unknown][] => {
    const name = isObject(entry) && firstOf(fieldsOf(entry), ...NAMES, "location");
    return name && !isObject(name) && Object.keys(entry).length > 1 ? [[textOf(name), entry]] : entriesOf(entry);
  });
}

/** The number that a value is or holds. Whatever else it holds goes to the notes. */
function numberIn(name: string, value: unknown, draft: Draft, known: readonly string[] = []): unknown {
  if (!isObject(value) || Array.isArray(value)) return value;
  const fields = fieldsOf(value);
  const key = numberKeyIn(fields);
  const others = [...fields].filter(([field]) => ![key, ...NAMES, ...known].includes(field));
  if (key) note(name, Object.fromEntries(others), draft);
  return key ? fields.get(key) : value;
}

export function addScore(name: string, value: unknown, draft: Draft, stored = value): void {
  const before = draft.problems.length;
  addCharacteristic({ name, value: isObject(value) ? "" : textOf(value), text: `${name} ${textOf(value)}` }, draft);
  draft.hear(languagesOf("scores", name));
  if (draft.problems.length > before && !draft.problems.at(-1)?.isDice) {
    draft.problems.pop();
    draft.refuse(name, stored);
  }
}

function addSkill(name: string, value: unknown, label: Label, draft: Draft): void {
  const fields = fieldsOf(isObject(value) ? value : {});
  const kind = [label, fields.get("kind")].find((each) => each === "combatStyle" || each === "passion");
  const detailed = labelOf(name.trim(), textOf(firstOf(fields, "speciality", "specialty", "specialization")));
  const skill = skillNamed(label === "languages" ? labelOf("Language", name) : detailed, kind, draft.language);
  const weapons = listOf(fields.get("weapons"));
  const names = weapons.flatMap((weapon) => textOf(fieldsOf(weapon).get("name") ?? weapon) || []).join(", ");
  if (names && skill.kind === "combatStyle") skill.weapons ??= names;
  const rating = numberIn(name, value, draft, ["weapons", "kind", "speciality", "specialty", "specialization"]);
  if (!draft.addSkill(skill, rating)) draft.refuse(name, value);
  if (skill.kind === "combatStyle") draft.latestStyle = skill.name;
  addWeapons(weapons.filter(isObject), draft);
}

/** `{ "Rivers": 66, "Herbs": 51 }`, whose keys are names and not the parts of one rating. */
function isRatings(value: unknown): boolean {
  const entries = entriesOf(value);
  return entries.length > 0 && entries.every(([name, rating]) => /^\p{Lu}/u.test(name) && !isObject(rating));
}

function addSkills(content: unknown, label: Label, draft: Draft): void {
  for (const [name, value] of namedIn(content)) {
    const isMap = isObject(value) && !numberKeyIn(fieldsOf(value));
    const inner = labelFor(name);
    if (isObject(value) && !isKnownSkill(name) && (inner === "group" || inner === "skills"))
      addSkills(value, label, draft);
    else if (isMap && (inner === "combatStyle" || inner === "passion" || inner === "languages") && isRatings(value))
      addSkills(value, inner, draft);
    else if (isMap && isSpecialised(name) && isRatings(value))
      for (const [speciality, rating] of entriesOf(value)) addSkill(labelOf(name, speciality), rating, label, draft);
    else if (!name && typeof value === "string" && /\d| [IVX]+\b/.test(value) && isSection(label))
      readList(value, label, draft);
    else if (label !== "proficiencies") addSkill(name, value, label, draft);
    else if (
      !draft.addProficiency(
        englishName("proficiencies", name, draft.language),
        readLevel(textOf(numberIn(name, value, draft))),
      )
    )
      draft.refuse(name, value);
  }
}

function addWeapons(content: unknown, draft: Draft): void {
  for (const [name, value] of namedIn(content)) {
    const isRepeated = isObject(value) && draft.notes.includes(`Weapon: ${describe({ name, ...value })}`);
    // A generator gives a weapon again under each style that has it.
    if (isRepeated) continue;
    note("weapon", isObject(value) ? { name, ...value } : `${name} ${describe(value)}`, draft);
    if (!isObject(value)) readList(`${name} ${describe(value)}`.trim(), "weapons", draft);
    else if (!entriesOf(value).some(([key]) => meaningOf("columns", key) === "damage")) draft.addGear(name);
    else if (!addWeaponObject(name, value, draft)) draft.refuse(name, value);
  }
}

/** A generator's feature is a trait where the name in its emphasis is one. */
function addFeatures(content: unknown, draft: Draft): void {
  for (const feature of listOf(content).map(textOf)) {
    const [, name = ""] = /\*{2,}([^*]+)\*/.exec(feature) ?? /^[^:]*: (.*)/.exec(feature) ?? [];
    const trait = knownTrait(name.trim());
    if (trait) draft.addTrait(trait);
  }
}

/** What `attributes` holds differs by source: figures, characteristics, or the d20 rules' attributes. */
function addAttributes(content: unknown, draft: Draft, names: ScoreNames): void {
  const entries = namedIn(content);
  const isSpeltOut = entries.filter(([name]) => meaningOf("scores", name)).length > 1;
  for (const [name, value] of entries) {
    if (!names.isAttribute(name) || (isSpeltOut && meaningOf("scores", name))) addField(name, value, draft, names);
    else if (!draft.addAttribute(name.toLowerCase(), numberIn(name, value, draft))) draft.refuse(name, value);
  }
}

const namesIn = (content: unknown) => namedIn(content).map(([name, value]) => name || describe(value));

/** Takes from a field what is a body, a trait or a figure. The field itself stays in the notes. */
function addNoted(key: string, label: Label | undefined, content: unknown, draft: Draft): void {
  const text = describe(isObject(content) ? firstOf(fieldsOf(content), "max", "value", "walk") : content);
  if (label === "locations") {
    for (const [name, value] of namedIn(content)) if (!addLocationObject(name, value, draft)) draft.refuse(name, value);
  } else if (label === "spells") {
    for (const name of namesIn(content))
      if (name && !draft.addSpell(englishName("spells", name, draft.language))) draft.refuse(key, name);
  } else if (label === "traits") {
    if (isObject(content))
      addTraits(
        namesIn(content).filter((name) => !isNothing(name)),
        draft,
      );
    else readList(text, label, draft);
  } else if (isFigure(label)) {
    if (text && !addFigure(label, text, draft) && /^[-+]?\d/.test(text)) draft.refuse(key, content);
  } else if (/^features$/i.test(key)) addFeatures(content, draft);
  else if (text !== "0" && text !== "true")
    addRemark(label, label === "gear" ? namesIn(content).join(", ") : text, draft);
}

export function addField(key: string, content: unknown, draft: Draft, names: ScoreNames): void {
  const label = labelFor(key);
  const isNumber = /^\d+%?$/.test(textOf(content));
  draft.hear(languagesOf("labels", key));
  if (meaningOf("scores", key) && key.length > 2 && (isObject(content) || /\d/.test(textOf(content))))
    addScore(key, numberIn(key, content, draft), draft, content);
  else if (label === "characteristics" && isObject(content))
    for (const [name, value] of namedIn(content)) {
      if (labelFor(name)) addField(name, value, draft, names);
      else addScore(name, numberIn(name, value, draft), draft, value);
    }
  else if (label === "attributes") addAttributes(content, draft, names);
  else if (label === "weapons") addWeapons(content, draft);
  else if (isNumber && isKnownSkill(key.replaceAll("_", " ")))
    addSkill(key.replaceAll("_", " "), content, "skills", draft);
  else if (isSection(label) && label !== "spells" && label !== "traits") addSkills(content, label, draft);
  else if (label === "description" && withoutTags(textOf(content))) addDescription(withoutTags(textOf(content)), draft);
  else {
    note(key, content, draft);
    addNoted(key, label, content, draft);
  }
}

/** Its spirits are only named: the caller makes each a creature. */
export function readCreature(creature: object, draft: Draft, names: ScoreNames): void {
  for (const [key, content] of Object.entries(creature)) {
    if (/^spirits$/i.test(key)) note(key, namesIn(content).join(", "), draft);
    else if (textOf(content) !== draft.name) addField(key, content, draft, names);
  }
}
