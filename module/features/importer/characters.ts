/** Between an actor and the plain character that the importer reads and writes. */

import { catalogueIndex, copyOf } from "../../core/documents/catalogue.ts";
import { modelOf, modelsOf, type ItemModel } from "../../core/documents/item-model.ts";
import { notify } from "../../core/refusal.ts";
import { each } from "../../core/schema.ts";
import { nameOf } from "../../core/secrecy.ts";
import { inertHTML, linesOf, t } from "../../core/text.ts";
import { writeStatBlock, type Character, type Skill } from "../../import/index.ts";
import { keyOf, labelOf, splitLabel, titleOf } from "../../rules/names.ts";
import { baseRating, CHARACTERISTICS, type Base } from "../../rules/percentile/characteristics.ts";
import { isStandardSkill, STANDARD_SKILLS } from "../../rules/percentile/skills.ts";
import { AVERAGE_SCORE } from "../../rules/proficiencies/proficiencies.ts";
import { CombatStyleModel, skillsOf } from "../percentile/index.ts";
import { attributes, ProficiencyModel } from "../proficiencies/index.ts";

/** The bases of skills that no compendium knows. */
const UNKNOWN_BASES = {
  professionalSkill: { first: "int", second: "int" },
  passion: { first: "pow", second: "cha" },
} as const;

export interface Converted {
  /** Made on demand, since a preview needs only `unknown`. */
  data(type: string): object;
  /** The names that were kept although nothing in the world or its compendia matches them. */
  unknown: string[];
}

/** Gives a function that turns characters into the data of actors, with every rating kept exactly. */
export async function converter(): Promise<(character: Character) => Converted> {
  const [professionalSkill, passion, combatStyle, proficiency, spell] = await Promise.all([
    catalogueIndex("professionalSkill"),
    catalogueIndex("passion"),
    catalogueIndex("combatStyle"),
    catalogueIndex("proficiency"),
    catalogueIndex("spell"),
  ]);
  // A name counts before a key, which an attribute that was renamed still has.
  const keys = new Map(attributes().map(({ key }) => [key, key]));
  for (const { key, label } of attributes()) keys.set(keyOf(label), key);

  return (character) => {
    const characteristics = each(CHARACTERISTICS, (key) => character.characteristics[key] ?? AVERAGE_SCORE);
    const unknown: string[] = [];
    const notes = [...character.notes];
    const skills: Record<string, { training: number }> = {};
    const items: (() => object)[] = [];
    const add = (type: string, name: string, known: ItemModel | undefined, system: object) =>
      // An item that is created inside its actor is given no key unless it brings one.
      items.push(() =>
        known ? copyOf(known.parent, system) : { type, name, system: { ...system, key: keyOf(name) } },
      );
    const addLabelled = (type: string, label: string, find: (name: string) => ItemModel | undefined, system = {}) => {
      const { name, speciality } = splitLabel(label);
      const whole = find(label);
      const known = whole ?? find(name);
      if (!known) unknown.push(label);
      add(type, name, known, { ...system, speciality: whole?.speciality ?? speciality });
    };

    for (const { name, speciality = "", kind, rating, weapons = "" } of character.skills) {
      const key = keyOf(name);
      const above = (base: Base) => rating - baseRating(base, characteristics);
      if (kind === "standard" && isStandardSkill(key)) {
        skills[key] = { training: above(STANDARD_SKILLS[key]) };
        if (speciality) notes.push(labelOf(name, speciality));
      } else if (kind === "combatStyle") {
        add(kind, name, combatStyle(name), { speciality, weapons, training: above(STANDARD_SKILLS["combat-style"]) });
      } else {
        const type = kind === "passion" ? kind : "professionalSkill";
        const known = kind === "passion" ? passion(name) : professionalSkill(name);
        if (!known && kind !== "passion") unknown.push(labelOf(name, speciality));
        const { first, second } = known?.base ?? UNKNOWN_BASES[type];
        add(type, name, known, { speciality, base: { first, second }, training: above({ first, second }) });
      }
    }
    for (const { name, level } of character.proficiencies) addLabelled("proficiency", name, proficiency, { level });
    for (const name of character.spells) addLabelled("spell", name, spell);
    const scores = Object.entries(character.attributes).map(([name, score]) => {
      if (!keys.has(keyOf(name))) unknown.push(titleOf(name));
      return [keys.get(keyOf(name)) ?? keyOf(name), score];
    });

    const system = { characteristics, skills, attributes: Object.fromEntries(scores) };
    const data = (type: string) => ({
      type,
      name: character.name,
      system: { ...system, notes: notes.map((note) => `<p>${inertHTML(note)}</p>`).join("") },
      items: items.map((item) => item()),
    });
    return { data, unknown };
  };
}

/** The actor without its effects. */
function characterOf(actor: Actor): Character {
  const { _source: stored } = actor.system;
  const labels = new Map(attributes().map(({ key, label }) => [key, label]));
  const skills = skillsOf(actor).map((ability): Skill => {
    const { item, key, kind, unaided: rating } = ability;
    const model: unknown = item?.system;
    // In a stat block, a combat style's brackets hold its weapons.
    const speciality = kind !== "combatStyle" && modelOf(item)?.speciality;
    // A standard skill goes by its English name, which the importer knows in any language.
    const name = item ? (speciality ? item.name : ability.label) : titleOf(key);
    return {
      name,
      kind,
      rating,
      ...(speciality && { speciality }),
      ...(model instanceof CombatStyleModel && { weapons: model.weapons }),
    };
  });
  return {
    name: nameOf(actor),
    characteristics: stored.characteristics,
    attributes: Object.fromEntries(
      Object.entries(stored.attributes).map(([key, score]) => [(labels.get(key) ?? key).toLowerCase(), score]),
    ),
    skills,
    proficiencies: modelsOf(ProficiencyModel, actor.items).map(({ label, level }) => ({ name: label, level })),
    spells: actor.items.filter(({ type }) => String(type) === "spell").map((item) => modelOf(item)?.label ?? item.name),
    notes: linesOf(stored.notes, actor.isOwner ? undefined : ".secret:not(.revealed)"),
  };
}

export async function copyStatBlock(actor: Actor): Promise<void> {
  await game.clipboard.copyPlainText(writeStatBlock(characterOf(actor)));
  notify("info", t("Sheet.copied", { name: nameOf(actor) }));
}
