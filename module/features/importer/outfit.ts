/** A character with all that the compendia add to it. The preview shows this, and its actor is made from it. */

import { rowOf, type Row } from "../../import/body.ts";
import type { Character, Piece, Skill, Trait } from "../../import/character.ts";
import { HUMANOID } from "../../rules/combat/body.ts";
import { readDamage } from "../../rules/combat/damage.ts";
import { each } from "../../core/schema.ts";
import { damageModifier } from "../../rules/combat/figures.ts";
import { titleOf } from "../../rules/names.ts";
import { CHARACTERISTICS, type Characteristics } from "../../rules/percentile/characteristics.ts";
import { AVERAGE_SCORE } from "../../rules/proficiencies/proficiencies.ts";
import { armsOf, isListedIn, type Arm } from "./arming.ts";
import type { Compendia } from "./compendia.ts";

/** Each list starts with the character's own entries, in their order. */
export interface Outfit {
  characteristics: Characteristics;
  damageModifier: string;
  skills: Skill[];
  /** Empty for a plain humanoid. */
  rows: Row[];
  arms: Arm[];
  pieces: Piece[];
  traits: Trait[];
}

/** A few locations that are all a humanoid's are those worth a mention, and the rest are as usual. */
function rowsOf({ locations = [], naturalArmour, pieces }: Character, conPlusSiz: number): Row[] {
  const given = locations.map((location) => rowOf(location, conPlusSiz, pieces));
  const isLike = (row: Row, usual: (typeof HUMANOID)[number]) =>
    row.key === usual.key && row.from === usual.from && row.to === usual.to;
  const isHumanoid = given.every((row) => HUMANOID.some((usual) => isLike(row, usual)));
  if (!isHumanoid || !(given.length > 0 || naturalArmour)) return given;
  const lacked = HUMANOID.filter((usual) => !given.some((row) => isLike(row, usual)));
  return [...given, ...lacked.map((row) => ({ ...row, name: titleOf(row.key), armour: naturalArmour ?? 0 }))];
}

/** A style lists the weapons that were printed with it. A standard skill that has one speciality has its rating. */
function skillsOf({ skills }: Character, arms: readonly Arm[]): Skill[] {
  const trained = skills.map((skill) => {
    if (skill.kind !== "combatStyle") return skill;
    const unlisted = arms.filter((arm) => arm.style === skill.name && !isListedIn(skill.weapons ?? "", arm));
    const weapons = [...new Set([skill.weapons, ...unlisted.map(({ name }) => name)])].filter(Boolean).join(", ");
    return { ...skill, weapons };
  });
  const standard = Map.groupBy(skills, ({ kind, name }) => kind === "standard" && name);
  const general = [...standard].flatMap(([name, [only, other]]) =>
    name && only?.speciality && !other ? { name, kind: only.kind, rating: only.rating } : [],
  );
  return [...trained, ...general];
}

/** Printed locations already count whatever is worn. */
function piecesOf({ pieces = [], gear = [], locations }: Character, compendia: Compendia): Piece[] {
  const named = locations ? [] : gear.flatMap((name) => compendia.armour(name) ?? []);
  return [...pieces, ...named.map(({ storedLabel: name, points, covers }) => ({ name, armour: points, covers }))];
}

/** The compendium's amount is a fair guess, but not what it is immune to. */
function traitsOf({ traits = [] }: Character, compendia: Compendia): Trait[] {
  return traits.map(({ name, value }) => {
    const usual = compendia.trait(name)?.value;
    return { name, value: value ?? (readDamage(usual) ? usual : "") };
  });
}

export function modifierOf(character: Pick<Character, "characteristics" | "damageModifier">): string {
  const { str = AVERAGE_SCORE, siz = AVERAGE_SCORE } = character.characteristics;
  return character.damageModifier ?? damageModifier(str + siz);
}

export function outfitOf(character: Character, compendia: Compendia): Outfit {
  const characteristics = each(CHARACTERISTICS, (key) => character.characteristics[key] ?? AVERAGE_SCORE);
  const { con, siz } = characteristics;
  const rows = rowsOf(character, con + siz);
  const places = (rows.length > 0 ? rows : HUMANOID).map(({ key }) => key);
  const arms = armsOf(character, places, compendia);
  return {
    characteristics,
    damageModifier: modifierOf(character),
    skills: skillsOf(character, arms),
    rows,
    arms,
    pieces: piecesOf(character, compendia),
    traits: traitsOf(character, compendia),
  };
}
