/** Numbers and dice as sources write them. */

import { readDamage, writeDamage } from "../rules/combat/damage.ts";

/** `11.0` and `1.2E+01` as a spreadsheet means them. `1.000` could be a thousand, and is left as it is. */
export function plainNumber(text: string): string {
  const [, digits, percent = ""] = /^'?(\d+(?:[.,](?!000\b)0+|(?:[.,]\d+)?e[-+]?\d+)?) ?(%)?$/i.exec(text) ?? [];
  const number = Number(digits?.replace(",", "."));
  return Number.isSafeInteger(number) ? `${number}${percent}` : text;
}

/** A whole number from 0 to the limit, also when it comes as a string. */
export function whole(value: unknown, limit: number): number | undefined {
  if (typeof value !== "number" && typeof value !== "string") return undefined;
  const [, digits] = /^(\d+)%?$/.exec(plainNumber(`${value}`.trim())) ?? [];
  return digits && Number(digits) <= limit ? Number(digits) : undefined;
}

/** A pattern for dice, with whatever is added to them. German dice have a W. */
export const DICE = String.raw`\d{0,3}[dw]\d{1,3}(?: ?[-+−–] ?(?:\d{0,3}[dw])?\d{1,5}(?![\d/%])){0,9}`;

/** A formula as Knack writes it, or nothing for one that it cannot roll. */
export function formulaOf(text: string): string | undefined {
  const formula = readDamage(text.replace(/w(?=\d)/gi, "d"));
  return formula && writeDamage(formula);
}

export function signedFormula(text: string): string | undefined {
  return formulaOf(text)?.replace(/^(?!-)/, "+");
}

const METRES_IN_A_FOOT = 0.3;

/** A pattern for a length, whose unit may be missing. */
export const LENGTH = String.raw`\d{1,6}(?: ?(?:['’′]|(?:ft|feet|m|m[eè]t\p{L}+)(?!\p{L})))?`;

/** Books that give both count 20 feet as 6 metres. */
export function metresIn(length: string, unit = length): number {
  return Math.round(parseInt(length) * (/['’′f]/i.test(unit) ? METRES_IN_A_FOOT : 1));
}
