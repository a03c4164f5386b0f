/** From a word in any of the languages to what it means. */

import type { Size } from "../../rules/combat/blow.ts";
import type { Characteristic } from "../../rules/percentile/characteristics.ts";
import { DE } from "./de.ts";
import { EN } from "./en.ts";
import { ES } from "./es.ts";
import { FR } from "./fr.ts";
import { IT } from "./it.ts";
import { SHOWN } from "./shown.ts";
import type { Vocabulary } from "./vocabulary.ts";

const VOCABULARIES = { en: EN, es: ES, fr: FR, de: DE, it: IT };
export type Language = keyof typeof VOCABULARIES;
export const LANGUAGES = Object.keys(VOCABULARIES) as Language[];

/** What a list holds. */
export type Section =
  "skills" | "languages" | "combatStyle" | "passion" | "proficiencies" | "attributes" | "spells" | "traits" | "weapons";
export type Figure = "actionPoints" | "damageModifier" | "move" | "healingRate" | "health";
/** What is said of a creature in a line or two, and stays in its notes. */
export type Remark = Figure | "armour" | "gear" | "description" | "locations" | "note";
export type Label = Section | Remark | "name" | "characteristics" | "group" | "magic";

interface Meanings extends Record<keyof Vocabulary | "proficiencies", string> {
  scores: Characteristic;
  labels: Label;
  terms:
    | "none"
    | "total"
    | "part"
    | "average"
    | "dice"
    | "value"
    | "asLocation"
    | "range"
    | "twoHanded"
    | "warding"
    | "yes"
    | "no";
  sizes: Size;
}
export type Table = keyof Meanings;

export interface Sense<T extends Table = Table> {
  word: string;
  meaning: Meanings[T];
  language: Language;
  /** It counts only in its own language. */
  isLocal: boolean;
}

const NAMES: Table[] = ["skills", "passions", "traits", "spells", "weapons"];
const LONGEST_WORD = 60;

/** The form in which words are compared. It also mends `Will power`, and a word that was broken over two lines. */
export function squeezed(text: string): string {
  const lower = text.toLowerCase();
  if (/^[ -~]*$/.test(lower)) return lower.replace(/[^a-z\d]/g, "");
  return lower
    .normalize("NFKD")
    .replaceAll("ß", "ss")
    .replace(/[^\p{L}\p{N}\ufdd0]/gu, "");
}

/** The words that books and people use. */
function usedIn(language: Language, table: Table): Sense[] {
  if (table === "proficiencies") return [];
  return VOCABULARIES[language][table].split(";").flatMap((entry) => {
    const [meaning = "", ...words] = entry.split(/[:,]/).map((word) => word.trim());
    if (language === "en" && NAMES.includes(table)) words.push(meaning);
    return words.map((word) => ({ word: word.replace("?", ""), meaning, language, isLocal: word.startsWith("?") }));
  });
}

/** Knack's own name for a thing comes first, and is local if the same word of a book's is. */
function sensesIn(language: Language, table: Table): Sense[] {
  const used = usedIn(language, table);
  const local = used.flatMap(({ word, isLocal }) => (isLocal ? squeezed(word) : []));
  const shown = Object.entries(SHOWN[language]?.[table] ?? {});
  return [
    ...shown.map(([meaning, word]) => ({ word, meaning, language, isLocal: local.includes(squeezed(word)) })),
    ...used,
  ];
}

export function allSenses<T extends Table>(table: T): Sense<T>[] {
  return LANGUAGES.flatMap((language) => sensesIn(language, table)) as Sense<T>[];
}

const indexes = new Map<Table, Map<string, Sense[]>>();

function indexOf(table: Table): Map<string, Sense[]> {
  let index = indexes.get(table);
  if (index) return index;
  index = new Map();
  for (const sense of allSenses(table)) {
    const word = squeezed(sense.word);
    index.set(word, [...(index.get(word) ?? []), sense]);
  }
  indexes.set(table, index);
  return index;
}

/** Every meaning of a word, the English first. */
export function sensesOf<T extends Table>(table: T, word: string): Sense<T>[] {
  return ((word.length <= LONGEST_WORD && indexOf(table).get(squeezed(word))) || []) as Sense<T>[];
}

/** What a word means in a creature's own language, or else in English, or else in any. */
export function meaningOf<T extends Table>(table: T, word: string, language: Language = "en"): Meanings[T] | undefined {
  const senses = sensesOf(table, word);
  return (senses.find((sense) => sense.language === language) ?? senses.find(({ isLocal }) => !isLocal))?.meaning;
}

/** The languages that a word shows a text to be in. An English word shows nothing, since translations keep some. */
export function languagesOf(table: Table, word: string): Language[] {
  const languages = sensesOf(table, word).map(({ language }) => language);
  return languages.includes("en") ? [] : [...new Set(languages)];
}

/** Each run of first words that the table knows, the longest first, with what follows it. */
export function startsOf<T extends Table>(
  table: T,
  text: string,
): { word: string; meaning: Meanings[T]; rest: string }[] {
  const starts = [];
  let end = -1;
  for (const part of text.split(" ", 5)) {
    end += part.length + 1;
    const word = text.slice(0, end);
    const meaning = /[\p{L}\d][.)]?$/u.test(part) ? meaningOf(table, word) : undefined;
    if (meaning) starts.unshift({ word, meaning, rest: text.slice(end + 1) });
  }
  return starts;
}

/** A blank, a dash, or a word such as None. */
export function isNothing(text: string): boolean {
  return /^[-–—]*$/.test(text) || (/^[\p{L}/.]+$/u.test(text) && meaningOf("terms", text) === "none");
}

/** The words of a table, for use in a pattern. */
export function patternOf(words: readonly string[]): string {
  const spellings = words.flatMap((word) => [word, word.normalize("NFD").replace(/\p{M}/gu, "")]);
  return [...new Set(spellings)]
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"))
    .join("|");
}

/** Each language's words for a term, for use in a pattern. */
export function termPattern(term: Meanings["terms"]): string {
  return patternOf(allSenses("terms").flatMap(({ word, meaning }) => (meaning === term ? word : [])));
}
