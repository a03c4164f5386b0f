/** Pools of points, such as Luck Points: accounts of the ledger that a sheet, a token bar or a macro can also set. */

import { FIRST_MOMENT, totalsKey, type Changes } from "../../rules/ledger.ts";
import { features, featuresInPlay, type Feature } from "../features.ts";
import { entryChange } from "./ledger.ts";
import { POOL_ACCOUNT, type PoolChange } from "./pool-account.ts";

const { fields } = foundry.data;
const { getProperty, mergeObject, setProperty } = foundry.utils;

export interface Pool {
  value: number;
  max: number;
}

export function poolNames(among: readonly Feature[] = features()): string[] {
  return among.flatMap(({ pools = [] }) => pools);
}

const maxima = new Map<string, (actor: Actor) => number>();

export function poolOf(actor: Actor, name: string): Pool {
  const max = maxima.get(name)?.(actor) ?? 0;
  return { value: Math.max(0, max - Number(actor.system.balance.states[name] ?? 0)), max };
}

/** What a feature adds to keep a pool at `system[name]`. */
export function pool(name: string, maxOf: (actor: Actor) => number): Feature {
  maxima.set(name, maxOf);
  // The value is never stored. It is in the schema so that a token bar or a macro can set it.
  const value = () => new fields.NumberField({ required: true, nullable: true, integer: true, initial: null });
  return {
    pools: [name],
    accounts: { [name]: POOL_ACCOUNT },
    actorFields: () => ({ [name]: new fields.SchemaField({ value: value() }) }),
    // A token's bar needs a maximum, so none is drawn for the pool of a hidden rule set.
    prepareFinal(actor) {
      if (poolNames(featuresInPlay()).includes(name))
        Object.assign(Reflect.get(actor.system, name), poolOf(actor, name));
    },
    rollData: (actor) => ({ [name]: poolOf(actor, name) }),
  };
}

/** The change that takes points from a pool, or gives them back if `amount` is negative. */
export function taking(actor: Actor, name: string, amount: number): Changes {
  const change: PoolChange = { take: amount, max: poolOf(actor, name).max };
  return { [name]: change };
}

/** The change that leaves a pool at a value. Filling it is a refill, at which the moment passes. */
export function leaving(actor: Actor, name: string, value: number, { max } = poolOf(actor, name)): object {
  const spent = max - Math.max(0, Math.round(value));
  const entry = entryChange(actor, { price: { [name]: { spent } }, closes: spent <= 0 });
  if (actor.isToken) return entry;
  // What a person sets on an NPC is what its tokens start from. What it spends is its own affair.
  const start = { moment: FIRST_MOMENT, states: { [name]: spent } };
  return { ...entry, [`system.ledger.token.totals.${totalsKey(0)}`]: start };
}

/** Turns a new `value` for a pool into the entry that gives it. */
export function enterTypedPools(actor: Actor, changes: object): void {
  for (const name of poolNames()) {
    // A macro may give the number as text, which Foundry would accept.
    const value = parseFloat(String(getProperty(changes, `system.${name}.value`)));
    if (!Number.isFinite(value)) continue;
    setProperty(changes, `system.${name}.value`, null);
    // The same update may move the maximum.
    const system = Object(getProperty(changes, "system"));
    const moved = { name: actor.name, type: actor.type, system };
    const after = Object.keys(system).length > 1 ? actor.clone(moved, { keepId: true }) : actor;
    mergeObject(changes, leaving(actor, name, value, poolOf(after, name)));
  }
}
