/** The lines in which Knack writes a body, arms and figures: `Weapon: Bite; damage 1d6; size medium`. */

import { LIMITS } from "../../rules/limits.ts";
import type { Character, Figures, Goods, Location, Piece, Weapon } from "../character.ts";
import type { Draft } from "../draft.ts";
import { signedFormula } from "../numbers.ts";
import { quote, reveal } from "../quoting.ts";
import { meaningOf, startsOf } from "../vocabulary/index.ts";
import { addGoods, GOODS_FIELDS } from "./goods.ts";
import { addLocation, addPiece, LOCATION_FIELDS, PIECE_FIELDS } from "./locations.ts";
import { addTraits, namesIn } from "./traits.ts";
import { count, oneOf, TEXT, WORDS, type Codec, type Codecs } from "./values.ts";
import { addWeapon, WEAPON_FIELDS } from "./weapons.ts";
import { written } from "./wording.ts";

const SIGNED: Codec<number> = {
  read: (text) => (/^[-+−]?\d{1,3}$/.test(text) ? Number(text.replace("−", "-")) : undefined),
  write: (value) => (value < 0 ? `${value}` : `+${value}`),
};

const FIGURES: Required<Codecs<Figures>> = {
  actionPoints: count(LIMITS.score),
  damageModifier: { read: signedFormula, write: String },
  move: count(LIMITS.score),
  healingRate: count(LIMITS.score, 1),
  naturalArmour: count(LIMITS.score),
  body: TEXT,
  wounds: oneOf(["health", "locations"]),
  health: count(LIMITS.rating, 1),
  hide: count(LIMITS.score),
  extraDamage: count(LIMITS.score, 1),
  initiativeModifier: SIGNED,
};
export const FIGURE_KEYS = Object.keys(FIGURES) as (keyof Figures)[];

/** `isStowed` is written `stowed`, and `hitPoints` `hit points`. */
const wordsFor = (key: string) =>
  key
    .replace(/^is|^takes/, "")
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();

export function writeFigure(key: keyof Figures, value: string | number): string {
  const codec: Codec<string | number> = FIGURES[key];
  return `${wordsFor(key)} ${codec.write(value)}`;
}

export function addFigureText(name: string, text: string, draft: Draft): boolean {
  const key = FIGURE_KEYS.find((each) => each === name);
  return !!key && draft.addFigure(key, FIGURES[key].read(text, "en"));
}

function addFigure(text: string, draft: Draft): boolean {
  const key = FIGURE_KEYS.find((each) => text.toLowerCase().startsWith(`${wordsFor(each)} `));
  return !!key && addFigureText(key, text.slice(wordsFor(key).length + 1), draft);
}

function writeFields(codecs: object, thing: object): string[] {
  const values = new Map(Object.entries(thing));
  return Object.entries(codecs).flatMap(([key, codec]: [string, Codec<unknown>]) =>
    values.get(key) === undefined ? [] : `${wordsFor(key)} ${codec.write(values.get(key))}`,
  );
}

export function writeWeapon(weapon: Weapon): string {
  const fields = writeFields({ ...WEAPON_FIELDS, effects: WORDS }, weapon);
  const name = /^[12]H \p{L}+$/u.test(weapon.name) ? weapon.name : written(weapon.name);
  return [name, `damage ${weapon.damage}`, ...fields].join("; ");
}

export function writeLocation({ name, from, to, max, ...rest }: Location): string {
  const fields = writeFields(LOCATION_FIELDS, { ...rest, hitPoints: max });
  return [written(name), `d20 ${from === to ? from : `${from}-${to}`}`, ...fields].join("; ");
}

export function writePiece(piece: Piece): string {
  return [written(piece.name), ...writeFields(PIECE_FIELDS, piece)].join("; ");
}

export function writeGoods(goods: Goods): string {
  return [written(goods.name), ...writeFields(GOODS_FIELDS, goods)].join("; ");
}

export function writeTrait({ name, value }: NonNullable<Character["traits"]>[number]): string {
  const known = meaningOf("traits", name);
  const plain = known
    ? known === name
    : !startsOf("traits", name).length && !name.includes("(") && name.split(" ").length < 5;
  const detail = value && /^[\p{L}\d]+$/u.test(value) && /^[ -~]+$/.test(value) ? value : quote(value ?? "");
  return `${written(name, plain && !meaningOf("terms", name))}${value ? ` (${detail})` : ""}`;
}

/** The fields after a name, or nothing if one is not known or comes twice. */
function fieldsIn(text: string, known: readonly string[]): Map<string, string> | undefined {
  const [name = "", ...parts] = text.split(";").map((part) => part.trim());
  const fields = new Map([["name", name]]);
  for (const part of parts) {
    const start = startsOf("columns", part).find(({ rest }) => rest);
    if (!start || !known.includes(start.meaning) || fields.has(start.meaning)) return undefined;
    fields.set(start.meaning, start.rest);
  }
  return fields;
}

function thing(keys: string[], add: (fields: Map<string, string>, draft: Draft) => boolean) {
  return (text: string, draft: Draft) => {
    const fields = fieldsIn(text, keys);
    return fields && add(fields, draft) ? [] : [text];
  };
}

/** Each adds what follows its label, and gives what it could not. */
const READERS: Record<string, (text: string, draft: Draft) => string[]> = {
  figures: (text, draft) => text.split(/ ?; ?/).filter((figure) => figure && !addFigure(figure, draft)),
  location: thing(["faces", ...Object.keys(LOCATION_FIELDS)], addLocation),
  weapon: thing(["damage", "effects", ...Object.keys(WEAPON_FIELDS)], (fields, draft) =>
    addWeapon(fields, "own", draft),
  ),
  "armour piece": thing(Object.keys(PIECE_FIELDS), addPiece),
  item: thing(Object.keys(GOODS_FIELDS), addGoods),
  "creature traits": (text, draft) => addTraits(namesIn(text), draft),
  carries: (text, draft) => namesIn(text).filter((name) => !draft.addGear(reveal(name))),
};

const EXACT =
  /^(figures|armour piece|creature traits|carries|weapon(?=:.*; damage )|location(?=:.*; d20 )|item(?=:.*; quantity )): ?(.*)/i;

export const isExact = (text: string) => EXACT.test(text);

export function addExact(line: string, draft: Draft): void {
  const [, label = "", text = ""] = EXACT.exec(line) ?? [];
  for (const unread of READERS[label.toLowerCase()]?.(text, draft) ?? []) draft.list(reveal(unread));
}
