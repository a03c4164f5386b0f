import type { Size } from "../../rules/combat/blow.ts";
import { LIMITS } from "../../rules/limits.ts";
import { outline, trimmed } from "../brackets.ts";
import { WEAPON_KINDS, type Weapon } from "../character.ts";
import type { Draft } from "../draft.ts";
import { DICE, formulaOf, LENGTH, metresIn } from "../numbers.ts";
import type { Counting } from "../arming.ts";
import { reveal } from "../quoting.ts";
import { isNothing, languagesOf, meaningOf, startsOf, termPattern } from "../vocabulary/index.ts";
import { readEntry } from "./entries.ts";
import { GOODS_FIELDS } from "./goods.ts";
import { skillNamed } from "./skill-names.ts";
import { count, oneOf, readFields, TEXT, withPoints, WORDS, YES_OR_NO, type Codec, type Codecs } from "./values.ts";

/** `+dm`, or the like in another language, stands for the Damage Modifier. Knack has no half of one. */
const MODIFIER = String.raw` ?\+ ?(?:½|1/2)? ?(?:[ds][mb]|[mb]d)\b`;

/** A pattern for a weapon's damage. */
export const DAMAGE = `${DICE}(?:${MODIFIER})?`;

const RANGE = new RegExp(`(?<![\\d/])(${LENGTH}) ?/ ?(${LENGTH}) ?/ ?(${LENGTH})(?![\\d/])`, "iu");

const WARDING = new RegExp(String.raw`(?:${termPattern("warding")})\D{0,30}(\d)\b`, "iu");
const TWO_HANDED = new RegExp(String.raw`(?<![\p{L}\d])(?:${termPattern("twoHanded")})`, "iu");

const SIZE: Codec<Size | ""> = {
  read: (text, language) => (isNothing(text) ? "" : meaningOf("sizes", text, language)),
  write: (size) => size || "none",
};

function rangeIn(text = ""): Weapon["range"] {
  const [whole, ...lengths] = RANGE.exec(text) ?? [];
  const [close = 0, effective = 0, long = 0] = lengths.map((length) => metresIn(length, whole));
  return whole ? { close, effective, long } : undefined;
}

/** In the order in which they are written. */
export const WEAPON_FIELDS: Codecs<Weapon> = {
  size: SIZE,
  kind: oneOf(WEAPON_KINDS),
  takesModifier: YES_OR_NO,
  hands: count(2),
  armour: count(LIMITS.rating),
  hitPoints: count(LIMITS.rating),
  range: { read: rangeIn, write: ({ close, effective, long }) => `${close}/${effective}/${long}` },
  load: count(LIMITS.rating),
  magazine: count(LIMITS.rating, 1),
  ammunition: count(LIMITS.rating),
  impaleSize: SIZE,
  wards: count(LIMITS.rating),
  location: TEXT,
  venom: TEXT,
  proficiency: TEXT,
  traits: WORDS,
  family: WORDS,
  isStowed: YES_OR_NO,
  ...GOODS_FIELDS,
  key: TEXT,
  style: TEXT,
};

const NATURAL = ["Bite", "Claw", "Tail", "Sting", "Hoof", "Gore", "Tentacle", "Fist", "Trample"];

/** The English for the sort of weapon that a name is, or that one of its words is. */
export function commonName(name: string): string | undefined {
  const words = name.replace(/ ?\(.*/, "").split(/[ /]/, 6);
  return [name, words.at(-1) ?? "", ...words].map((word) => meaningOf("weapons", word)).find(Boolean);
}

/** The English for a weapon's whole name. One that is English, or unknown, stays as it is. */
export function englishWeapon(name: string): string {
  return (languagesOf("weapons", name).length > 0 && meaningOf("weapons", name)) || name;
}

/** The English may be a name such as Horse Hoof, which is still to be sorted. */
export const isNatural = (name: string) => NATURAL.includes(commonName(commonName(name) ?? "") ?? "");

/** What a printed weapon's name, points and effects say of it. */
function impliedBy(name: string, fields: ReadonlyMap<string, string>): Partial<Weapon> {
  const listed = fields.get("effects") ?? "";
  const effects = listed.split(/[,;()]/).flatMap((effect) => meaningOf("effects", effect) ?? []);
  const range = rangeIn(fields.get("reach")) ?? rangeIn(listed);
  const [, wards] = WARDING.exec(listed) ?? [];
  const isNatural = meaningOf("terms", fields.get("points")?.split(" ")[0] ?? "") === "asLocation";
  return {
    ...(isNatural && { kind: "natural" }),
    ...(wards && { kind: "shield", wards: Number(wards) }),
    ...(TWO_HANDED.test(name) && { hands: 2 }),
    ...(range && { range }),
    ...(effects.length > 0 && { effects: [...new Set(effects)] }),
  };
}

/** Adds a weapon from its cells, and lists those that mean nothing. Without a name and damage it is no weapon. */
export function addWeapon(given: ReadonlyMap<string, string>, counting: Counting, draft: Draft): boolean {
  const fields = withPoints(given);
  const label = fields.get("name") ?? "";
  const name = reveal(counting === "own" ? label : label.replace(/ \([12]h\)$/i, ""));
  const [, own = "", modifier] = new RegExp(`^(.*?)(${MODIFIER})?$`, "i").exec(fields.get("damage") ?? "") ?? [];
  const damage = formulaOf(reveal(own));
  if (!name || !damage) return false;
  const { thing, unread } = readFields(WEAPON_FIELDS, fields, draft.language);
  const [rating, points] = [fields.get("rating"), fields.get("points") ?? ""];
  const isHalf = /[½/]/.test(modifier ?? "");
  if (isHalf) unread.push(fields.get("damage") ?? "");
  if (/\d/.test(points)) unread.push(points);
  if (rating && !draft.addSkill({ name, kind: "combatStyle", weapons: name }, rating)) unread.push(rating);
  const weapon = {
    name,
    damage,
    ...impliedBy(counting === "own" ? "" : label, fields),
    ...(modifier && { takesModifier: !isHalf }),
    ...thing,
  };
  if (!draft.addWeapon(weapon, counting)) return false;
  for (const text of unread) draft.list(`${name}: ${text}`, { mark: text });
  return true;
}

/** `Kick 30%, 1d6+dm; Bite 10%` is two, and so is `Spear (1d8), Knife`. */
function attacksIn(list: string): string[] {
  const attacks: string[] = [];
  let start = 0;
  for (const { 0: gap, index } of outline(`${list};`).matchAll(/[;,]/g)) {
    const piece = list.slice(start, index).trim();
    const before = list.charAt(start - 1) === "," ? attacks.at(-1) : undefined;
    const isDetail =
      new RegExp(`^${DICE}|^\\d+ ?[%/]`, "i").test(piece) || (/^\D*$/.test(piece) && /%/.test(before ?? ""));
    if (before && isDetail && before.length < 500) attacks.push(`${attacks.pop()}, ${piece}`);
    else if (piece) attacks.push(piece);
    start = index + gap.length;
  }
  return attacks;
}

export const DAMAGE_IN_TEXT = new RegExp(`(?<![\\p{L}\\d])${DAMAGE}(?![\\p{L}\\d])`, "iu");

/** One with a rating is a combat style, one with damage a weapon, and one with neither is only named. */
function addAttack(text: string, draft: Draft): boolean {
  const dice = DAMAGE_IN_TEXT.exec(text);
  const head = trimmed(text.slice(0, dice?.index).replace(/\([^()]*$/, ""));
  const tail = dice ? text.slice(dice.index + dice[0].length) : "";
  const { name, value, form } = readEntry(head.replace(/(?<=%).*/, ""));
  const isRated = form === "percent" || (form === "number" && !!dice);
  const [label] = startsOf("columns", head.split(" ").at(-1) ?? "");
  const weapon = isRated ? name : label?.meaning === "damage" ? trimmed(head.slice(0, -label.word.length)) : head;
  if (!/^[\p{L}\d\ufdd0].*(?<![+×])$/u.test(weapon) || outline(weapon).split(" ", 6).length > 5) return false;
  if (isRated && !dice && meaningOf("skills", weapon)) return draft.addSkill(skillNamed(weapon), value);
  const style = { name: reveal(weapon), kind: "combatStyle", ...(dice && { weapons: reveal(weapon) }) } as const;
  if (isRated && !draft.addSkill(style, value)) return false;
  if (!dice) return isRated || (!/\d/.test(outline(weapon).replace(/^[12]h /i, "")) && draft.addGear(reveal(weapon)));
  const fields = new Map(Object.entries({ name: weapon, damage: dice[0], effects: tail }));
  // The books that print a rating and a capital D write `+dm` wherever it counts.
  const counting = isRated && /D\d/.test(dice[0]) ? "total" : "typed";
  return !/^ ?[-+/×x] ?\d/.test(tail) && addWeapon(fields, counting, draft);
}

/** Reads a list of weapons or attacks, and gives those that it could not. */
export function addAttacks(list: string, draft: Draft): string[] {
  if (list && isNothing(list)) draft.isUnarmed = true;
  return attacksIn(list).filter((text) => !isNothing(text) && !addAttack(text, draft));
}
