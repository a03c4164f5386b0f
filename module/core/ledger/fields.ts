import type { Book, Changes, Entry, Totals } from "../../rules/ledger.ts";
import type { Phrase } from "../../rules/steps.ts";
import { data, flag, json, text, texts } from "../schema.ts";

const { fields } = foundry.data;

/** The round of combat in which something happened. */
export interface Turn {
  combat: string;
  round: number;
}

export interface LedgerEntry extends Entry {
  /** What the log calls it. */
  label: Phrase;
  /** The message whose level the outcome is for, and that level. */
  roll: string;
  level: string;
  turn: Turn | null;
}

export type Ledger = Record<"actor" | "token", Book<LedgerEntry>>;

const entry = () =>
  new fields.SchemaField({
    action: text(),
    moment: text(),
    price: data<Changes>(),
    outcome: data<Changes>(),
    sealed: flag(),
    revises: text(),
    undoes: texts(),
    closes: flag(),
    label: data<Phrase>(),
    roll: text(),
    level: text(),
    turn: json<Turn>(),
  });

const book = () =>
  new fields.SchemaField({
    entries: new fields.TypedObjectField(entry()),
    totals: new fields.TypedObjectField(new fields.SchemaField({ moment: text(), states: data<Totals["states"]>() })),
  });

export function ledgerField() {
  return new fields.SchemaField({ actor: book(), token: book() });
}

/** Foundry may not fill in a new entry of a `TypedObjectField`, so each is written whole. */
export function wholeEntry(entry: Partial<LedgerEntry>): LedgerEntry {
  const steps = { action: "", moment: "", price: {}, outcome: {}, sealed: false, revises: "", undoes: [] };
  return { ...steps, closes: false, label: {}, roll: "", level: "", turn: null, ...entry };
}
