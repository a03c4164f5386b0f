/** One of Knack's own actors, as Foundry stores and exports it. */

import { PARTS_OF_BODY } from "../../rules/combat/body.ts";
import { LIMITS } from "../../rules/limits.ts";
import { keyOf, labelOf, titleOf } from "../../rules/names.ts";
import { baseRating, CHARACTERISTICS, type Base } from "../../rules/percentile/characteristics.ts";
import { isStandardSkill, STANDARD_KEYS, STANDARD_SKILLS, type SkillKind } from "../../rules/percentile/skills.ts";
import { AVERAGE_SCORE } from "../../rules/proficiencies/proficiencies.ts";
import { isAttack, isBulk } from "../arming.ts";
import { locationOf } from "../body.ts";
import type { Character } from "../character.ts";
import { Draft } from "../draft.ts";
import { addFigureText } from "../meaning/exact.ts";
import { addGoods, GOODS_FIELDS } from "../meaning/goods.ts";
import { addPiece, PIECE_FIELDS } from "../meaning/locations.ts";
import { addWeapon, WEAPON_FIELDS } from "../meaning/weapons.ts";
import { whole } from "../numbers.ts";
import { hideQuoted, quote } from "../quoting.ts";
import { itemsOf, type Item } from "./actor.ts";
import { gainsIn } from "./gains.ts";
import { entriesOf, fieldsOf, isObject, listOf, textOf, withoutTags } from "./values.ts";

type Fields = ReadonlyMap<string, unknown>;

export function isExport(value: object): boolean {
  const system = fieldsOf(fieldsOf(value).get("system"));
  const isOurs = fieldsOf(fieldsOf(value).get("_stats")).get("systemid") === "knack";
  const hasTraining = entriesOf(system.get("skills")).some(([, skill]) => fieldsOf(skill).has("training"));
  return system.has("characteristics") && (isOurs || hasTraining || (system.has("format") && system.has("ledger")));
}

const numberIn = (fields: Fields, key: string) => Number(fields.get(key) ?? 0);
const exactly = (text: string) => hideQuoted(quote(text));

/** Stored fields as a stat block would give them, so that they are checked in the same way. */
function cellsOf({ name, data }: Item, keys: readonly string[]): Map<string, string> {
  const cellOf = (key: string, value: unknown): string => {
    if (Array.isArray(value)) return value.map((word) => exactly(textOf(word))).join(", ");
    if (isObject(value)) return ["close", "effective", "long"].map((band) => fieldsOf(value).get(band)).join("/");
    return ["location", "venom", "proficiency", "key"].includes(key) && value ? exactly(textOf(value)) : String(value);
  };
  const given = keys.filter((key) => data.has(key.toLowerCase()));
  return new Map([
    ["name", exactly(name)],
    ...given.map((key) => [key, cellOf(key, data.get(key.toLowerCase()))] as const),
  ]);
}

function baseOf({ type, data }: Item): Base | undefined {
  if (type === "combatStyle") return STANDARD_SKILLS["combat-style"];
  const base = fieldsOf(data.get("base") ?? (type === "passion" ? { first: "pow", second: "cha" } : {}));
  const [first, second] = ["first", "second"].map((key) =>
    CHARACTERISTICS.find((one) => one === (base.get(key) ?? "int")),
  );
  return first && second && { first, second };
}

/** The type of Item that has a level in place of a rating. */
const LEVELLED = "proficiency";

const KINDS = new Map<string, SkillKind>([
  ["professionalSkill", "professional"],
  ["combatStyle", "combatStyle"],
  ["passion", "passion"],
]);

/** A rating is its base, its training and what it has gained. Effects are left out. */
function addAbilities(system: Fields, items: readonly Item[], draft: Draft, book: string): void {
  const gainOf = gainsIn(system, book);
  const scores = Object.fromEntries(
    CHARACTERISTICS.map((key) => [key, draft.characteristics.get(key) ?? AVERAGE_SCORE]),
  );
  const ratingOf = (base: Base | undefined, fields: Fields, id: string) =>
    base &&
    Math.max(
      0,
      baseRating(base, scores as Required<Character["characteristics"]>) +
        numberIn(fields, "training") +
        gainOf(id, fields),
    );

  const skills = fieldsOf(system.get("skills"));
  for (const key of STANDARD_KEYS) {
    const rating = ratingOf(STANDARD_SKILLS[key], fieldsOf(skills.get(key)), key);
    if (!draft.addSkill({ name: titleOf(key), kind: "standard" }, rating)) draft.refuse(key, skills.get(key));
  }
  for (const item of items) {
    const { id, name, type, data, stored } = item;
    const [speciality, weapons, trait] = [
      textOf(data.get("speciality")),
      textOf(data.get("weapons")),
      textOf(data.get("trait")),
    ];
    const kind = KINDS.get(type);
    if (type === LEVELLED) {
      const level = Number(data.get("level") ?? 1) + gainOf(id, data);
      if (!draft.addProficiency(labelOf(name, speciality), level)) draft.refuse(name, stored);
    } else if (kind) {
      // In a stat block, a combat style's brackets hold its weapons.
      const skill =
        kind === "combatStyle"
          ? { name: labelOf(name, speciality), kind, ...(weapons && { weapons }), ...(trait && { trait }) }
          : { name, ...(speciality && { speciality }), kind };
      const isStandard = kind === "professional" && speciality && isStandardSkill(keyOf(name));
      const rating = ratingOf(baseOf(item), data, id);
      if (!draft.addSkill(isStandard ? { ...skill, kind: "standard" } : skill, rating)) draft.refuse(name, stored);
    }
  }
}

function addBody({ name, data }: Item, draft: Draft): void {
  const { con = AVERAGE_SCORE, siz = AVERAGE_SCORE } = Object.fromEntries(draft.characteristics);
  draft.addFigure("body", name);
  for (const stored of listOf(data.get("locations"))) {
    const row = fieldsOf(stored);
    const kind = PARTS_OF_BODY.find((each) => each === (row.get("kind") ?? "chest"));
    const [from, to] = [whole(row.get("from") ?? 1, 20), whole(row.get("to") ?? 20, 20)];
    const [armour, hitPoints] = ["armour", "hitpoints"].map((key) => whole(row.get(key) ?? 0, LIMITS.rating));
    const [extra, place] = [numberIn(row, "extra"), textOf(row.get("name")) || titleOf(kind ?? "")];
    const key = textOf(row.get("key")) || keyOf(place);
    const isSound = kind && from && to && armour !== undefined && hitPoints !== undefined && Number.isInteger(extra);
    const planned = isSound && { key, name: place, kind, from, to, armour, hitPoints, extra };
    if (!planned || !draft.addLocation(locationOf(planned, con + siz, draft.pieces))) draft.refuse(name, stored);
  }
}

/** The extra damage that all its attacks have from their first level. */
function extraDamageOf(items: readonly Item[]): number {
  const attacks = items.filter(({ data }) => isAttack(Object.fromEntries(data)));
  const amounts = attacks.map(({ data }) => {
    const perks = listOf(data.get("perks")).map((perk) => Object.fromEntries(fieldsOf(perk)));
    return Number(perks.find(isBulk)?.amount ?? 0);
  });
  return attacks.length > 0 ? Math.min(...amounts) : 0;
}

function addItem(item: Item, draft: Draft): boolean {
  const { name, type, data } = item;
  const value = textOf(data.get("value"));
  if (type === "weapon") return addWeapon(cellsOf(item, ["damage", ...Object.keys(WEAPON_FIELDS)]), "own", draft);
  if (type === "armour")
    return addPiece(cellsOf(item, Object.keys(PIECE_FIELDS)).set("armour", textOf(data.get("points"))), draft);
  if (type === "goods") return addGoods(cellsOf(item, Object.keys(GOODS_FIELDS)), draft);
  if (type === "trait") return draft.addTrait({ name, ...(value && { value }) });
  if (type === "spell") return draft.addSpell(labelOf(name, textOf(data.get("speciality"))));
  const hasField = KINDS.has(type) || type === LEVELLED || type === "body";
  return hasField || draft.notes.push(`${name} (${type})`) > 0;
}

const linesIn = (html: unknown) =>
  textOf(html)
    .split(/<\/(?:p|li|h\d|div)>|<br ?\/?>/)
    .map(withoutTags)
    .filter(Boolean);

function readStored(actor: object, draft: Draft, book: string): void {
  const system = fieldsOf(fieldsOf(actor).get("system"));
  const scores = fieldsOf(system.get("characteristics"));
  for (const key of CHARACTERISTICS)
    if (scores.has(key) && !draft.addCharacteristic(key, scores.get(key))) draft.refuse(key, scores.get(key));
  for (const [key, score] of entriesOf(system.get("attributes")))
    if (!draft.addAttribute(key, score)) draft.refuse(key, score);
  for (const [key, value] of [...entriesOf(system.get("stated")), ["wounds", system.get("body")] as const])
    if (textOf(value) && !addFigureText(key, textOf(value), draft)) draft.refuse(key, value);

  const items = itemsOf(actor);
  addAbilities(system, items, draft, book);
  for (const item of items) if (!addItem(item, draft)) draft.refuse(item.name, item.stored);
  addFigureText("extraDamage", `${extraDamageOf(items)}`, draft);
  const body = items.findLast(({ type }) => type === "body");
  if (body) addBody(body, draft);
  draft.isUnarmed = true;
  for (const line of linesIn(system.get("description"))) draft.description.push(line);
  for (const line of linesIn(system.get("notes"))) draft.notes.push(line);
}

export function readExport(actor: object, draft: Draft): void {
  readStored(actor, draft, "actor");
}

/** The character that an actor's stored data comes to. An unlinked token has its own `book` of the ledger. */
export function storedCharacter(actor: { name: string }, book: string): Character {
  const draft = new Draft(actor.name, 0);
  readStored(actor, draft, book);
  return draft.toCharacter();
}
