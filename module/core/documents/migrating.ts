/** Brings stored data up to date as it is read. */

/** The version of everything that Knack stores. Raise it, and add migrations, when stored data changes shape. */
export const FORMAT = 2;

export type Stored = "Actor" | "Item" | "ChatMessage";

/** Data of an earlier format, which no type of today's describes. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Old = Record<string, any>;

/**
 * Under each old format, the functions that rewrite data in place into the next. The features' run first, and the
 * core's last. A player may have written in the new format over the old, before any GM came: that must be kept.
 *
 * - `Actor`, `Item` and `ChatMessage` are given a `system` object.
 * - `Token` is given an actor's, in which a token's old changes may lie over an actor that is migrated already.
 * - `Check` is given the check of a seat or a Roll.
 */
export type Migrations = Record<number, Partial<Record<Stored | "Token" | "Check", (data: Old) => void>>>;

/** What a migration changed, as paths under `system`. Only those are written back, so that no other write is lost. */
export interface Migrated {
  format: number;
  changed: string[];
  /** The objects that lost a key. A blank is `system` itself. */
  replaced: string[];
}

export function isOld(format: unknown): format is number {
  return typeof format === "number" && Number.isInteger(format) && format >= 1 && format < FORMAT;
}

/** A token's changes that name no format are of the first. */
export function tokenFormatOf(system: Old): unknown {
  return system.tokenFormat ?? 1;
}

function isObject(value: unknown): value is Old {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function copyOf(system: Old): Old {
  return JSON.parse(JSON.stringify(system));
}

function compare(before: unknown, after: unknown, path: string, found: Migrated): void {
  if (!isObject(after)) {
    if (JSON.stringify(before) !== JSON.stringify(after)) found.changed.push(path);
    return;
  }
  const old = isObject(before) ? before : {};
  if (Object.keys(old).some((key) => !(key in after))) found.replaced.push(path);
  else for (const [key, value] of Object.entries(after)) compare(old[key], value, path ? `${path}.${key}` : key, found);
}

function run(kind: keyof Migrations[number], data: Old, format: number, all: readonly Migrations[]): void {
  for (const migrations of all) migrations[format]?.[kind]?.(data);
}

export function migrateCheck(check: Old, from: number, all: readonly Migrations[]): void {
  for (let format = from; format < FORMAT; format++) run("Check", check, format, all);
}

/** Foundry also migrates the diffs of updates. They carry no format, and so pass untouched. */
export function migrate(kind: Stored, system: Old, all: readonly Migrations[]): void {
  if (system.format !== FORMAT && !isOld(system.format)) return;
  const own = kind === "Actor" && tokenFormatOf(system);
  const tokenFormat = isOld(own) ? own : FORMAT;
  const from = Math.min(system.format, tokenFormat);
  if (from === FORMAT) return;

  const before = copyOf(system);
  for (let format = from; format < FORMAT; format++) {
    if (format >= before.format) {
      run(kind, system, format, all);
      for (const { check } of system.seats ?? []) if (check) run("Check", check, format, all);
    }
    if (format >= tokenFormat) run("Token", system, format, all);
  }
  system.format = FORMAT;
  if (isOld(system.tokenFormat)) system.tokenFormat = FORMAT;

  const migrated: Migrated = { format: from, changed: [], replaced: [] };
  compare(before, copyOf(system), "", migrated);
  if (migrated.changed.length || migrated.replaced.length) system.migratedFrom = migrated;
}

/** What was chosen for a message's rolls: by each of its seats, or by the one roll that it is. */
export function choicesOf(system: Old): Old[] {
  return system.seats ?? (system.subject ? [system] : []);
}
