import { memoised } from "../rules/memo.ts";
import { fingerprintOf, labelOf, splitLabel } from "../rules/names.ts";
import type { Phrase, Source } from "../rules/steps.ts";

/** These are slow to make, and Foundry settles the language only after our script has loaded. */
const formatsIn = memoised((language: string) => ({
  plurals: new Intl.PluralRules(language),
  order: new Intl.Collator(language),
  number: new Intl.NumberFormat(language, { useGrouping: false }),
  percent: new Intl.NumberFormat(language, { style: "percent", useGrouping: false, maximumFractionDigits: 2 }),
}));

const formats = () => formatsIn(game.i18n.lang);

/** The text under `KNACK.` in the language file, with its `{placeholders}` filled in. One may vary with its `count`. */
export function t(key: string, values: Record<string, string | number> = {}): string {
  const i18n: { format(key: string, values?: unknown): string } = game.i18n;
  const { count } = values;
  const forms = typeof count === "number" ? [formats().plurals.select(count), "other"] : [];
  const varied = forms.map((form) => `KNACK.${key}.${form}`).find((path) => game.i18n.has(path));
  const written = Object.entries(values).map(([name, value]) => [name, withDecimals(value)]);
  return i18n.format(varied ?? `KNACK.${key}`, Object.fromEntries(written));
}

/** Languages differ in their decimal sign. */
function withDecimals(value: string | number): string | number {
  return typeof value === "number" && !Number.isInteger(value) ? formats().number.format(value) : value;
}

/** A text from our compendia in the reader's language. Any other stays as it is. */
export function translated(kind: string, text: string): string {
  const key = `KNACK.Shipped.${fingerprintOf(kind, text)}`;
  if (game.i18n.has(key)) return game.i18n.localize(key);
  if (kind === "text") return text;
  const [, numbered, number] = /^(.+) (\d+)$/.exec(text) ?? [];
  if (numbered) return `${translated(kind, numbered)} ${number}`;
  const { name, speciality } = splitLabel(text);
  return speciality ? labelOf(translated(kind, name), translated("speciality", speciality)) : text;
}

/** The same text as `t` gives, in the form that is stored. */
export function phrase(key: string, values?: Phrase["values"]): Phrase {
  return values ? { key, values } : { key };
}

/** A plain string is a user's own words. */
export function asPhrase(source: Source = ""): Phrase {
  return typeof source === "string" ? { text: source } : source;
}

/** Stored words, in the reader's language. */
export function say(source: Source): string {
  if (typeof source === "string") return source;
  const { text = "", shipped, key, values = {} } = source;
  if (!key) return shipped ? translated(shipped, text) : text;
  const said = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "number" ? (value < 0 ? signed(value) : value) : say(value),
  ]);
  return t(key, Object.fromEntries(said));
}

export function typeLabel(documentName: "Actor" | "Item", type: string): string {
  return game.i18n.localize(`TYPES.${documentName}.${type}`);
}

export function list(names: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  return game.i18n.getListFormatter({ type }).format(names);
}

/** A name and what is said of it, which languages punctuate differently. */
export function captioned(name: string, detail: string): string {
  return t("Caption", { name, detail });
}

/** A rating, or any other number that is a percentage already. */
export function percentage(value: number): string {
  return formats().percent.format(value / 100);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** A chance as a percentage. Rounding never makes a possible thing look impossible, or a likely one certain. */
export function percent(chance: number, decimals = 2): string {
  const steps = 10 ** decimals;
  const rounded = Math.round(chance * (100 * steps)) / steps;
  if (rounded === 0 && chance > 0) return `<${percentage(1 / steps)}`;
  return rounded === 100 && chance < 1 - 1e-9 ? `>${percentage(100 - 1 / steps)}` : percentage(rounded);
}

export interface Option {
  value: string;
  label: string;
}

/** Choices for a `<select>`, labelled by the texts under `group`. */
export function choices(group: string, keys: readonly string[]): Option[] {
  return keys.map((value) => ({ value, label: t(`${group}.${value}`) }));
}

export function byLabel(a: { label: string }, b: { label: string }): number {
  return formats().order.compare(a.label, b.label);
}

/** The lines that some HTML reads as, without the elements that `leaveOut` selects. */
export function linesOf(html: string, leaveOut?: string): string[] {
  const { body } = new DOMParser().parseFromString(html.replace(/\s+/g, " "), "text/html");
  if (leaveOut) for (const element of body.querySelectorAll(leaveOut)) element.remove();
  for (const block of body.querySelectorAll("p,li,br,td,th,div,header,summary,h1,h2,h3,h4")) block.after("\n");
  return body.textContent.split("\n").flatMap((line) => line.replace(/ +/g, " ").trim() || []);
}

/** Foundry enriches stored HTML when it is shown. An empty element keeps a user's `[[1d6]]` or `@UUID[x]` as text. */
export function inertHTML(text: string): string {
  return foundry.utils.escapeHTML(text).replace(/\[|@|:(?=\/\/)/g, "$&<span></span>");
}
