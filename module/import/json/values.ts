import { ImportError, IMPORT_LIMITS } from "../errors.ts";

/** JSON starts a line. A Markdown link or an inline roll starts with a bracket too, but never goes on like this. */
const JSON_START = /^[ \t]*(?:\{\s*["'}]|\[\s*(?:\{|\[\s*[[{]))/m;

/** Cuts a paste into stretches of text and the JSON between them. */
export function* splitJson(paste: string): Generator<{ text: string; json: string }> {
  for (let rest = paste; rest;) {
    const start = JSON_START.exec(rest)?.index ?? rest.length;
    const end = endOfJson(rest, start);
    yield { text: rest.slice(0, start), json: rest.slice(start, end) };
    rest = rest.slice(end).replace(/^,/, "");
  }
}

/** Finds the closing bracket, and refuses deep nesting before any recursion meets it. */
function endOfJson(text: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') inString = !inString;
    else if (inString) at += sign === "\\" ? 1 : 0;
    else if ((sign === "{" || sign === "[") && ++depth > IMPORT_LIMITS.depth) throw new ImportError("tooDeep");
    else if ((sign === "}" || sign === "]") && --depth === 0) return at + 1;
  }
  return text.length;
}

/** A parser's position means nothing to a GM, who is shown the text around it instead. */
function complaintOf({ message }: Error, json: string): string {
  const around = (at: number) =>
    `…${json
      .slice(Math.max(0, at - 60), at + 1)
      .replace(/\s+/g, " ")
      .slice(-30)}`;
  return message
    .replace(/ in JSON at position (\d+).*/, (_, at: string) => `: ${around(Number(at))}`)
    .replace(/\s+/g, " ");
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new ImportError("brokenJson", error instanceof Error ? complaintOf(error, json) : "");
  }
}

/** An object's entries, or those of each object in a list: `stats` is a list of one-key objects. */
export function entriesOf(value: unknown): [string, unknown][] {
  if (Array.isArray(value)) return value.flatMap(entriesOf);
  if (value == null) return [];
  return typeof value === "object" ? Object.entries(value) : [["", value]];
}

/** An object's fields under lower-case keys. In a Map, `__proto__` and `constructor` are keys like any other. */
export function fieldsOf(value: unknown): Map<string, unknown> {
  return new Map(entriesOf(value).map(([key, field]) => [key.toLowerCase(), field]));
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : value == null ? [] : [value];
}

/** Any value as one readable line: `Knife, damage 1d3, size S`. */
export function describe(value: unknown): string {
  if (Array.isArray(value)) return value.map(describe).filter(Boolean).join("; ");
  if (typeof value !== "object" || !value)
    return value == null || value === false
      ? ""
      : `${value}`
          .replace(/\*{2,}/g, "")
          .replace(/\s+/g, " ")
          .trim();
  const fields = Object.entries(value).map(([key, field]) => {
    const text = describe(field);
    return text && (/^name$/i.test(key) ? text : `${key.replaceAll("_", " ")} ${text}`);
  });
  return fields.filter(Boolean).join(", ");
}

/** A name, which stays as it is written. */
export function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? `${value}`.trim() : "";
}

/** The first of some fields that is there. */
export function firstOf(fields: ReadonlyMap<string, unknown>, ...keys: string[]): unknown {
  return keys.map((key) => fields.get(key)).find((value) => value !== undefined && value !== null && value !== "");
}

export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** Rich text as one line. */
export function withoutTags(html: string): string {
  return describe(html.replace(/<[^<>]*>|&nbsp;/g, " "));
}
