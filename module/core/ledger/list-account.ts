import type { Account } from "../../rules/ledger.ts";

/** An account whose entries each hold a list of changes. */
export function listAccount<State, Change>(
  opening: State,
  changed: (state: State, change: Change) => State,
  affords?: (state: State, change: Change) => boolean,
): Account<State, Change[]> {
  return {
    opening,
    apply: (state, changes) => changes.reduce((before, change) => changed(before, change), state),
    affords: (state, changes) => changes.every((change) => affords?.(state, change) ?? true),
  };
}
