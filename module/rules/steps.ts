import type { Grade } from "./percentile/grades.ts";

/** Words that are stored: a user's own `text`, or the `key` of a text that each reader is given in their language. */
export interface Phrase {
  text?: string;
  /** For a `text` that is a name from our compendia, the kind of thing that it names. It is translated too. */
  shipped?: string;
  key?: string;
  values?: Record<string, string | number | Phrase>;
}

/** A plain string is a name that a user gave. */
export type Source = string | Phrase;

/** One line of a roll's working. Dialog, card and tests all read these. */
export interface Step {
  rule:
    | "base"
    | "training"
    | "experience"
    | "effect"
    | "changed"
    | "missing"
    | "unread"
    | "rating"
    | "cap"
    | "augment"
    | "standing"
    | "waived"
    | "stacked"
    | "unstacked"
    | "harder"
    | "easier"
    | "grade"
    | "reduction"
    | "critical"
    | "level"
    | "attribute"
    | "modifier"
    | "attempt"
    | "requires";
  /** The number after this step. */
  value?: number | null;
  /** The number that the step started from. */
  from?: number;
  /** What the step added or took away. */
  amount?: number;
  grade?: Grade;
  /** The skill, passion, attribute or effect behind the step, as it was called at the time. */
  source?: Source;
}

/** A number, and the name of what it came from. */
export interface Named {
  source: Source;
  value: number;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
