/** How each field of a weapon, a location or a piece of armour is read from text, and written as text. */

import { reveal } from "../quoting.ts";
import { whole } from "../numbers.ts";
import { isNothing, meaningOf, type Language } from "../vocabulary/index.ts";
import { written } from "./wording.ts";

export interface Codec<Value> {
  /** Nothing for text that is no such value. */
  read(text: string, language: Language): Value | undefined;
  write(value: Value): string;
}

export type Codecs<Thing> = { [Key in keyof Thing]?: Codec<NonNullable<Thing[Key]>> };

export function count(max: number, min = 0): Codec<number> {
  return {
    read(text) {
      const value = /^[-–—]$/.test(text) ? min : whole(text, max);
      return value !== undefined && value >= min ? value : undefined;
    },
    write: String,
  };
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): Codec<Choice> {
  return { read: (text) => choices.find((choice) => choice === text.toLowerCase()), write: String };
}

export const YES_OR_NO: Codec<boolean> = {
  read(text) {
    const term = meaningOf("terms", text);
    return term === "yes" || term === "no" ? term === "yes" : undefined;
  },
  write: (value) => (value ? "yes" : "no"),
};

export const TEXT: Codec<string> = {
  read: (text) => (isNothing(text) ? "" : reveal(text)),
  write: (value) => (value ? written(value, !isNothing(value)) : "none"),
};

export const WORDS: Codec<string[]> = {
  read: (text) => (isNothing(text) ? [] : text.split(",").flatMap((word) => reveal(word.trim()) || [])),
  write: (words) => words.map((word) => written(word, !isNothing(word) && !word.includes(","))).join(", ") || "none",
};

/** The fields that could be read, and the text of those that could not. */
export function readFields<Thing>(codecs: Codecs<Thing>, fields: ReadonlyMap<string, string>, language: Language) {
  const thing: Record<string, unknown> = {};
  const unread: string[] = [];
  for (const [key, codec] of Object.entries(codecs) as [string, Codec<unknown>][]) {
    const text = fields.get(key);
    const value = text === undefined ? undefined : codec.read(text, language);
    if (value !== undefined) thing[key] = value;
    else if (text) unread.push(reveal(text));
  }
  return { thing: thing as Partial<Thing>, unread };
}

/** `AP/HP` and `HP/AP` as two fields each. */
export function withPoints(fields: ReadonlyMap<string, string>): Map<string, string> {
  const [armour, hitPoints, ...more] =
    fields.get("points")?.split("/") ?? fields.get("reversedPoints")?.split("/").reverse() ?? [];
  if (!armour || !hitPoints || more.length > 0) return new Map(fields);
  const split = new Map([...fields, ["armour", armour.trim()], ["hitPoints", hitPoints.trim()]]);
  for (const key of ["points", "reversedPoints"]) split.delete(key);
  return split;
}
