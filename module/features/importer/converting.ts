/** From a plain character to the data of an actor, with every rating kept exactly. */

import { modifierKey } from "../../core/abilities/modifiers.ts";
import { copyOf } from "../../core/documents/catalogue.ts";
import type { ItemModel } from "../../core/documents/item-model.ts";
import { inertHTML, t } from "../../core/text.ts";
import { changeData } from "../../foundry/versions.ts";
import { isAttack, isBulk } from "../../import/arming.ts";
import type { Character, Proficiency, Skill } from "../../import/character.ts";
import { HUMANOID } from "../../rules/combat/body.ts";
import { damageModifier } from "../../rules/combat/figures.ts";
import { keyOf, splitLabel } from "../../rules/names.ts";
import { baseRating, type Base, type Characteristics } from "../../rules/percentile/characteristics.ts";
import { isStandardSkill, STANDARD_SKILLS } from "../../rules/percentile/skills.ts";
import { attributes } from "../proficiencies/index.ts";
import type { Compendia } from "./compendia.ts";
import { outfitOf, type Outfit } from "./outfit.ts";

/** The bases of skills that no compendium knows. */
const UNKNOWN_BASES = {
  professionalSkill: { first: "int", second: "int" },
  passion: { first: "pow", second: "cha" },
} as const;

/** The creatures' chapter gives Fly its base, and no list of skills has it. */
const FLY = { first: "str", second: "dex" } as const;

/** An item that is created inside its actor is given no key unless it brings one. */
function itemOf(type: string, name: string, known: ItemModel | undefined, system: object): object {
  return known ? copyOf(known.parent, system) : { type, name, system: { key: keyOf(name), ...system } };
}

/** By its whole label, or by the name before its speciality. */
export function findLabelled<Model>(label: string, find: (name: string) => Model | undefined): Model | undefined {
  return find(label) ?? find(splitLabel(label).name);
}

function labelledItem(type: string, label: string, find: (name: string) => ItemModel | undefined, system = {}): object {
  const { name, speciality } = splitLabel(label);
  return itemOf(type, name, findLabelled(label, find), {
    ...system,
    speciality: find(label)?.speciality ?? speciality,
  });
}

function standardBase({ kind, name }: Skill): Base | undefined {
  const key = keyOf(name);
  return kind === "standard" && isStandardSkill(key) ? STANDARD_SKILLS[key] : undefined;
}

/** A standard skill with a speciality is an Item too, so that each speciality has its own rating. */
function skillItem(skill: Skill, scores: Characteristics, compendia: Compendia): object {
  const { name, kind, rating, speciality = "", weapons = "", trait = "" } = skill;
  if (kind === "combatStyle") {
    const training = rating - baseRating(STANDARD_SKILLS["combat-style"], scores);
    return itemOf(kind, name, compendia.combatStyle(name), { speciality, weapons, trait, training });
  }
  const type = kind === "passion" ? kind : "professionalSkill";
  const known = compendia[type](name);
  const { first, second } = standardBase(skill) ?? known?.base ?? (name === "Fly" ? FLY : UNKNOWN_BASES[type]);
  const base = { first, second };
  return itemOf(type, name, known, { speciality, base, training: rating - baseRating(base, scores) });
}

function proficiencyItem({ name, level }: Proficiency, { extraDamage }: Character, compendia: Compendia): object {
  const known = findLabelled(name, compendia.proficiency);
  const bulk = { level: 1, does: "damage", amount: extraDamage, text: "" };
  const perks = extraDamage && known && isAttack(known) && [bulk, ...known.perks.filter((perk) => !isBulk(perk))];
  return labelledItem("proficiency", name, compendia.proficiency, { level, ...(perks && { perks }) });
}

function bodyItem({ name, body }: Character, { rows }: Outfit, compendia: Compendia): object[] {
  const isHumanoid = rows.every(({ key }) => HUMANOID.some((usual) => usual.key === key));
  const plan = body ?? (isHumanoid && rows.length > 0 ? "Humanoid" : undefined);
  const known = plan ? compendia.body(plan) : undefined;
  if (rows.length > 0) return [itemOf("body", plan ?? name, known, { locations: rows })];
  return known ? [copyOf(known.parent)] : [];
}

function gearItems({ arms, pieces }: Outfit, compendia: Compendia): object[] {
  return [
    ...arms.map(({ name, known, stats }) => ({ ...itemOf("weapon", name, known, stats), name })),
    ...pieces.map(({ name, armour: points, covers = [], isWorn = true }) =>
      itemOf("armour", name, compendia.armour(name), { points, covers, isWorn }),
    ),
  ];
}

/** The key of one of the world's attributes. A name counts before a key, which one that was renamed still has. */
export function attributeKey(name: string): string | undefined {
  const [all, wanted] = [attributes(), keyOf(name)];
  return (all.find(({ label }) => keyOf(label) === wanted) ?? all.find(({ key }) => key === wanted))?.key;
}

const paragraphs = (lines: readonly string[]) => lines.map((line) => `<p>${inertHTML(line)}</p>`).join("");

/** A Damage Modifier that is what STR and SIZ give is left to follow them. */
function statedIn(character: Character, { characteristics: { str, siz } }: Outfit): object {
  const { actionPoints = null, move = null, healingRate = null, health = null, hide = null } = character;
  const isUsual = character.damageModifier === damageModifier(str + siz);
  return {
    actionPoints,
    move,
    healingRate,
    health,
    hide,
    damageModifier: (!isUsual && character.damageModifier) || "",
  };
}

export const INITIATIVE = modifierKey("bonus", "body/initiative");

/** As the bestiary has it: an effect, which the GM can see and change. */
function effectsOf({ initiativeModifier }: Character): object[] {
  const change = changeData(INITIATIVE, "custom", `${initiativeModifier}`);
  return initiativeModifier ? [{ name: t("Figure.initiative"), ...change }] : [];
}

export function actorData(character: Character, type: string, compendia: Compendia): object {
  const outfit = outfitOf(character, compendia);
  const { characteristics } = outfit;
  const skills: Record<string, { training: number }> = {};
  const items: object[] = [];
  for (const skill of outfit.skills) {
    const base = !skill.speciality && standardBase(skill);
    if (base) skills[keyOf(skill.name)] = { training: skill.rating - baseRating(base, characteristics) };
    else items.push(skillItem(skill, characteristics, compendia));
  }
  // A system that is built without magic has no such Item, and keeps a spell as a note.
  const [spells, unheld] = "spell" in CONFIG.Item.dataModels ? [character.spells, []] : [[], character.spells];
  items.push(
    ...character.proficiencies.map((proficiency) => proficiencyItem(proficiency, character, compendia)),
    ...spells.map((name) => labelledItem("spell", name, compendia.spell)),
    ...bodyItem(character, outfit, compendia),
    ...gearItems(outfit, compendia),
    ...(character.goods ?? []).map(({ name, ...stack }) => itemOf("goods", name, compendia.goods(name), stack)),
    ...outfit.traits.map(({ name, value }) => itemOf("trait", name, compendia.trait(name), { value })),
  );
  const scores = Object.entries(character.attributes).map(([name, score]) => [
    attributeKey(name) ?? keyOf(name),
    score,
  ]);
  const description = character.description?.split("\n") ?? [];
  const said = new Set(description);
  const system = {
    characteristics,
    skills,
    attributes: Object.fromEntries(scores),
    stated: statedIn(character, outfit),
    body: character.wounds ?? "",
    description: paragraphs(description),
    notes: paragraphs([...character.notes.filter((note) => !said.has(note)), ...unheld]),
  };
  return { type, name: character.name, system, items, effects: effectsOf(character) };
}

/** An exported actor comes back whole, but as a new one, and without its place in another world. */
export function exportedData(exported: object): object {
  const elsewhere = ["_id", "_stats", "folder", "ownership", "sort"];
  return Object.fromEntries(Object.entries(exported).filter(([field]) => !elsewhere.includes(field)));
}
