/**
 * What a ledger comes to. Entries are only ever added, and every client holds them in the order in which the server
 * took them. So each reads the same story: of two that race for one point, the earlier counts.
 */

/** A change for each of some accounts. */
export type Changes = Record<string, unknown>;

/** One thing that a ledger keeps track of, such as Luck Points. */
export interface Account<State = unknown, Change = unknown> {
  opening: State;
  apply(state: State, change: Change): State;
  affords?(state: State, change: Change): boolean;
  /** What a restored backup starts from, where that is not simply its own state. */
  restored?(backup: State, present: State): State;
  /** A price and its outcome as one change, for an account whose limits would cut either short by itself. */
  net?(price: Change, outcome: Change): Change;
}

export interface Entry {
  /** The action that it is a step of, if it is one. */
  action: string;
  /** It counts only within this moment. Blank for one that counts whenever it arrives. */
  moment: string;
  /** What this step costs. It does not count unless that can be paid. */
  price: Changes;
  /** What the action comes to. A later step's replaces it, as if it had been so from the start. */
  outcome: Changes;
  /** The outcome would give away a hidden roll, so it waits until the moment has passed. */
  sealed: boolean;
  /** The key of the step that it brings up to date. It counts only straight after that step, and falls with it. */
  revises: string;
  /** The keys of the entries that it takes back. */
  undoes: string[];
  /** It ends the moment, and its key names the next. */
  closes: boolean;
}

/** What the entries of past moments came to. */
export interface Totals {
  moment: string;
  states: Record<string, unknown>;
}

export interface Book<E extends Entry = Entry> {
  entries: Record<string, E>;
  /** Under the number of entries that each sums up. The fullest holds, so one that arrives late does no harm. */
  totals: Record<string, Totals>;
}

/** Why an entry does not count: its moment had passed, its action had paid that already, or it could not be paid. */
export interface Objection {
  reason: "late" | "repeated" | "unaffordable";
  account?: string;
}

export interface Balance<E extends Entry = Entry> extends Totals {
  /** The entries of the present moment that count. */
  open: Map<string, E>;
  refused: Map<string, Objection>;
  /** The entries of past moments that are still in the book, and the totals that can take their place. */
  past: { keys: string[]; count: number; totals: Totals };
}

export const FIRST_MOMENT = "start";

/** Of one width, so that the keys sort and an actor's size does not tell its age. */
export function totalsKey(count: number): string {
  return `n${String(count).padStart(9, "0")}`;
}

const LATE: Objection = { reason: "late" };

type Accounts = Record<string, Account>;
type States = Totals["states"];

/** An account that no feature keeps any more is left as it was. */
function applied(states: States, price: Changes, outcome: Changes, accounts: Accounts): States {
  const next = { ...states };
  for (const name of Object.keys({ ...price, ...outcome })) {
    const account = accounts[name];
    if (!account) continue;
    const parts = [price[name], outcome[name]].filter((change) => change !== undefined);
    for (const change of parts.length > 1 && account.net ? [account.net(price[name], outcome[name])] : parts)
      next[name] = account.apply(next[name] ?? account.opening, change);
  }
  return next;
}

/** An action's outcome is that of its last step, and takes effect with its first. */
function run(states: States, entries: readonly Entry[], accounts: Accounts, isPast = false): States {
  const lastSteps = new Map(entries.map((entry) => [entry.action, entry]));
  for (const entry of entries) {
    const last = entry.action ? lastSteps.get(entry.action) : entry;
    lastSteps.delete(entry.action);
    states = applied(states, entry.price, last && (isPast || !last.sealed) ? last.outcome : {}, accounts);
  }
  return states;
}

/** `steps` are those that the entry's action has taken already. */
export function objectionTo(
  { moment, price }: Pick<Entry, "moment" | "price">,
  now: Totals,
  steps: readonly Entry[],
  accounts: Accounts,
): Objection | undefined {
  if (moment && moment !== now.moment) return LATE;
  for (const [name, change] of Object.entries(price)) {
    const account = accounts[name];
    if (steps.some((step) => name in step.price)) return { reason: "repeated", account: name };
    if (account?.affords?.(now.states[name] ?? account.opening, change) === false)
      return { reason: "unaffordable", account: name };
  }
  return undefined;
}

export function replay<E extends Entry>({ entries, totals }: Book<E>, accounts: Accounts): Balance<E> {
  const fullest = Object.keys(totals).sort().at(-1) ?? totalsKey(0);
  const folded = Number(fullest.slice(1));
  let start = totals[fullest] ?? { moment: FIRST_MOMENT, states: {} };
  let { states } = start;
  let passed = 0;
  const open = new Map<string, E>();
  const refused = new Map<string, Objection>();
  const actions = new Set<string>();

  Object.entries(entries).forEach(([key, entry], index) => {
    const steps = actions.has(entry.action) ? [...open.values()].filter(({ action }) => action === entry.action) : [];
    const isStale = entry.revises && (!steps.length || steps.at(-1) !== open.get(entry.revises));
    const objection = isStale ? LATE : objectionTo(entry, { moment: start.moment, states }, steps, accounts);
    if (objection) return void refused.set(key, objection);
    if (entry.closes) {
      states = run(start.states, [...open.values(), entry], accounts, true);
      [start, passed] = [{ moment: key, states }, index + 1];
      open.clear();
      return;
    }
    for (const undone of entry.undoes) open.delete(undone);
    if (entry.undoes.length)
      for (const [other, { revises }] of open) if (revises && !open.has(revises)) open.delete(other);
    open.set(key, entry);
    if (entry.action) actions.add(entry.action);
    const rewrites = steps.length || entry.undoes.length;
    states = rewrites ? run(start.states, [...open.values()], accounts) : run(states, [entry], accounts);
  });

  const past = { keys: Object.keys(entries).slice(0, passed), count: folded + passed, totals: start };
  return { moment: start.moment, states, open, refused, past };
}
