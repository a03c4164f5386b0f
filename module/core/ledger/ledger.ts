/** Writing to an actor's ledger. Chat is only a record: what an action costs or leaves behind is kept here. */

import { deletion } from "../../foundry/versions.ts";
import { objectionTo, replay, totalsKey, type Objection, type Totals } from "../../rules/ledger.ts";
import { update, updateActors } from "../documents/writes.ts";
import { gathered } from "../features.ts";
import { Refusal } from "../refusal.ts";
import { nameOf } from "../secrecy.ts";
import { t } from "../text.ts";
import { wholeEntry, type Ledger, type LedgerEntry } from "./fields.ts";
import { sequelOf } from "./long-moments.ts";

const { isEmpty, randomID } = foundry.utils;

const accounts = () => gathered((feature) => feature.accounts);

function bookPath({ system }: Actor): string {
  return `system.ledger.${system.bookName}`;
}

/** The change that adds an entry. Writing one key twice makes one entry. */
export function entryChange(actor: Actor, entry: Partial<LedgerEntry>, key = randomID()): object {
  return { [`${bookPath(actor)}.entries.${key}`]: wholeEntry(entry) };
}

/** The change that ends an actor's moment, and with it the follow-ups on their rolls. */
export function closing(actor: Actor, price: LedgerEntry["price"] = {}): object {
  return entryChange(actor, { closes: true, price });
}

/** The steps of an action of the present moment, by key. */
export function stepsOf(actor: Actor, action: string): [key: string, entry: LedgerEntry][] {
  return [...actor.system.balance.open].filter(([, entry]) => entry.action === action);
}

function refusalFor(actor: Actor, { reason, account }: Objection): Refusal {
  const values = { name: nameOf(actor), points: account ? t(`Pool.${account}.points`) : "" };
  return new Refusal(`Ledger.${reason}`, values);
}

/** Refuses what would not count if it were written now. */
export function requireRoom(actor: Actor, entry: Partial<LedgerEntry>): void {
  const whole = wholeEntry(entry);
  const steps = whole.action ? stepsOf(actor, whole.action).map(([, step]) => step) : [];
  const objection = objectionTo(whole, actor.system.balance, steps, accounts());
  if (objection) throw refusalFor(actor, objection);
}

/**
 * Writes an entry, and refuses if it turns out not to count, as when someone else got to the last point first. One
 * that is `within` the sequel of the present moment starts that.
 */
export async function enter(actor: Actor, key: string, entry: LedgerEntry, within = entry.moment): Promise<void> {
  const before = actor.system.balance;
  if (before.open.has(key)) return;
  const starts = within === sequelOf(before.moment);
  requireRoom(actor, starts ? { ...entry, moment: before.moment } : entry);
  await update(actor, {
    ...(hasPast(actor) && folding(actor)),
    ...(starts && entryChange(actor, { moment: before.moment, closes: true }, within)),
    ...entryChange(actor, entry, key),
  });
  const { refused, open, moment } = actor.system.balance;
  const objection = refused.get(key);
  if (objection) throw refusalFor(actor, objection);
  // A module may veto any update.
  if (!open.has(key) && moment === before.moment) throw new Refusal("Vetoed");
}

export async function takeBack(actor: Actor, keys: string[]): Promise<void> {
  const { moment, open } = actor.system.balance;
  const undoes = keys.filter((key) => open.has(key));
  if (undoes.length) await update(actor, entryChange(actor, { moment, undoes }));
}

export function hasPast(actor: Actor): boolean {
  return actor.system.balance.past.keys.length > 0;
}

/** The change that puts totals in place of the entries of past moments, which changes no number. */
function folding(actor: Actor): object {
  const { balance, ledger, bookName } = actor.system;
  const { keys, count, totals } = balance.past;
  // A token's first totals are its base actor's, and not its own to delete.
  const older = Object.keys(ledger[bookName].totals).filter((key) => !actor.isToken || key !== totalsKey(0));
  const gone = [...keys.map((key) => `entries.${key}`), ...older.map((key) => `totals.${key}`)];
  return Object.assign(
    { [`${bookPath(actor)}.totals.${totalsKey(count)}`]: totals },
    ...gone.map((path) => deletion(`${bookPath(actor)}.${path}`)),
  );
}

export function fold(actors: readonly Actor[]): Promise<void> {
  return updateActors(actors.filter(hasPast), folding);
}

type StoredLedger = Partial<Record<keyof Ledger, Partial<Ledger["actor"]>>> | undefined;

/** The numbers of a ledger at the start of a new moment, as totals under `count`. `isOwing` if it had entries. */
function restarted(
  stored: StoredLedger,
  count: number,
  present?: Totals["states"],
): { ledger: Ledger; isOwing: boolean } {
  const actor = { entries: {}, totals: {}, ...stored?.actor };
  const token = { entries: {}, totals: {}, ...stored?.token };
  const { [totalsKey(0)]: inherited, ...own } = token.totals as Ledger["token"]["totals"];
  const wasToken = !isEmpty(token.entries) || !isEmpty(own);
  const states = { ...replay(wasToken ? token : actor, accounts()).states };
  for (const [name, { restored, opening }] of Object.entries(accounts()))
    if (present && restored) states[name] = restored(states[name] ?? opening, present[name] ?? opening);
  const ledger = {
    actor: { entries: {}, totals: { [totalsKey(count)]: { moment: randomID(), states } } },
    token: { entries: {}, totals: inherited ? { [totalsKey(0)]: inherited } : {} },
  };
  return { ledger, isOwing: wasToken || !isEmpty(actor.entries) };
}

/** The ledger of a copy, which starts from its numbers and owes nothing for old rolls. Nothing if the given will do. */
export function freshLedger(given: unknown): Ledger | undefined {
  const { ledger, isOwing } = restarted(given as StoredLedger, 0);
  return isOwing ? ledger : undefined;
}

/** Puts a backup's totals ahead of any that another client is still folding. */
const HEAD_START = 1000;

/** The ledger of a restored backup, whose moment is a new one. Nothing if the given one is the actor's own. */
export function restoredLedger({ system }: Actor, given: unknown): Ledger | undefined {
  if (!given || JSON.stringify(given) === JSON.stringify(system._source.ledger)) return undefined;
  return restarted(given as StoredLedger, system.balance.past.count + HEAD_START, system.balance.states).ledger;
}

/** What the ledger would come to if an action had never been taken. */
export function statesWithout({ system }: Actor, action: string): Totals["states"] {
  const book = system.ledger[system.bookName];
  const entries = Object.entries(book.entries).filter(([, entry]) => entry.action !== action);
  if (entries.length === Object.keys(book.entries).length) return system.balance.states;
  return replay({ ...book, entries: Object.fromEntries(entries) }, accounts()).states;
}
