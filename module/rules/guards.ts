/** Macros call the public rules with no compiler to check them. Bad input gets an error, never a wrong number. */

function shown(value: unknown): string {
  if (typeof value === "string") return `"${value}"`;
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return value && typeof value === "object" ? "an object" : String(value);
}

export function refuse(what: string, wanted: string, value: unknown): never {
  throw new RangeError(`${what} must be ${wanted}, not ${shown(value)}.`);
}

export function needWhole(what: string, value: unknown, min = -Infinity, max = Infinity): void {
  if (Number.isSafeInteger(value) && Number(value) >= min && Number(value) <= max) return;
  const from = Number.isFinite(min) ? ` from ${min}` : "";
  const to = Number.isFinite(max) ? ` to ${max}` : "";
  refuse(what, `a whole number${from}${to}`, value);
}

export function needChance(what: string, value: unknown): void {
  if (typeof value !== "number" || !(value >= 0 && value <= 1)) refuse(what, "a chance from 0 to 1", value);
}

export function needOneOf(what: string, value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value)) refuse(what, `one of ${choices.join(", ")}`, value);
}

/** A flag may be left out. */
export function needFlag(what: string, value: unknown): void {
  needOneOf(what, value ?? false, [true, false]);
}

export function needObject(what: string, value: unknown): void {
  if (!value || typeof value !== "object" || Array.isArray(value)) refuse(what, "an object", value);
}

export function needList(what: string, value: unknown): void {
  if (!Array.isArray(value)) refuse(what, "a list", value);
}
