import { FIRST_MOMENT, totalsKey, type Totals } from "../rules/ledger.ts";
import { sum } from "../rules/steps.ts";
import { choicesOf, type Migrations, type Old } from "./documents/migrating.ts";
import { asPhrase } from "./text.ts";

/** A pool of format 1 held its maximum, plus its `adjustment`, less all that was `spent`. */
export interface FormerPool {
  adjustment: number;
  spent: number;
}

/** Takes a pool's old keys away, and gives what they come to over those of a token's base actor. */
function takePool(pool: Old = {}, base: FormerPool = { adjustment: 0, spent: 0 }): FormerPool {
  const adjustment = Number(pool.adjustment ?? base.adjustment);
  const spent = base.spent + sum(Object.values(pool.spent ?? {}).map(Number));
  if (!Number.isFinite(adjustment + spent)) throw new Error("A pool is damaged.");
  delete pool.adjustment;
  delete pool.spent;
  return { adjustment, spent };
}

/** Gives a book its opening totals, under whatever has been written there since. */
function open(system: Old, book: string, count: number, states: Totals["states"]): void {
  const totals = (((system.ledger ??= {})[book] ??= {}).totals ??= {});
  const written: Partial<Totals> | undefined = totals[totalsKey(count)];
  totals[totalsKey(count)] = { moment: FIRST_MOMENT, ...written, states: { ...states, ...written?.states } };
}

function statesOf(pools: Record<string, FormerPool>): Totals["states"] {
  return Object.fromEntries(Object.entries(pools).map(([name, { adjustment, spent }]) => [name, spent - adjustment]));
}

function migrateActor(system: Old, pools: readonly string[]): void {
  // Only a token that was given a whole actor's data is of format 1 over a migrated base.
  if (system.formerPools) return;
  system.formerPools = Object.fromEntries(pools.map((name) => [name, takePool(system[name])]));
  for (const book of ["actor", "token"]) open(system, book, 0, statesOf(system.formerPools));
}

/** The first totals of a token's book are its base actor's, so its own come next. */
function migrateToken(system: Old, pools: readonly string[]): void {
  const own = pools.filter((name) => (system[name]?.adjustment ?? system[name]?.spent) !== undefined);
  if (!own.length) return;
  const former = Object.fromEntries(own.map((name) => [name, takePool(system[name], system.formerPools?.[name])]));
  open(system, "token", 1, { ...system.ledger?.token?.totals?.[totalsKey(0)]?.states, ...statesOf(former) });
}

function migrateMessage(system: Old): void {
  // Everyone was shown the numbers of a player's character, and what an NPC rolled by its name.
  for (const { subject } of choicesOf(system))
    Object.assign(subject, { label: asPhrase(subject.label), guise: null, open: !subject.npc });
  if (!system.rows) return;
  system.title = asPhrase(system.title);
  for (const row of system.rows) row.label = asPhrase(row.label);
}

export function coreMigrations(pools: readonly string[]): Migrations {
  return {
    1: {
      Actor: (system) => migrateActor(system, pools),
      Token: (system) => migrateToken(system, pools),
      ChatMessage: migrateMessage,
    },
  };
}
