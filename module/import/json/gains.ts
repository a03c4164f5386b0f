/** What the abilities of an exported actor have gained, from its log and the Fumble marks in its ledger. */

import { replay, type Entry as Step, type Totals } from "../../rules/ledger.ts";
import { admitted, ENTRY_KINDS, type Entry } from "../../rules/log.ts";
import { growthOf } from "../../rules/percentile/experience.ts";
import { fumbleLine, MARKS, type FumbleMark } from "../../rules/percentile/marks.ts";
import { sum } from "../../rules/steps.ts";
import { entriesOf, fieldsOf, listOf, textOf } from "./values.ts";

type Fields = ReadonlyMap<string, unknown>;

function recordOf<T>(value: unknown, read: (each: unknown) => T): Record<string, T> {
  return Object.fromEntries(entriesOf(value).map(([key, each]) => [key, read(each)]));
}

function entryOf(key: string, line: Fields): Entry[] {
  const kind = ENTRY_KINDS.find((each) => each === line.get("kind"));
  const [award = 0, gain = 0, rolls = 0, points = 0, step = 0] = ["award", "gain", "rolls", "points", "step"].map(
    (field) => Number(line.get(field)) || 0,
  );
  const [ability, subject, undone] = [
    textOf(line.get("ability")),
    textOf(line.get("subject")),
    line.get("undone") === true,
  ];
  return kind ? [{ key, kind, award, ability, gain, rolls, points, subject, step, undone }] : [];
}

function markOf(value: unknown): FumbleMark {
  const mark = fieldsOf(value);
  const [award = 0, time = 0] = ["award", "time"].map((field) => Number(mark.get(field)) || 0);
  return { ability: textOf(mark.get("ability")), award, time };
}

/** Prices are left out, as only the marks are read. */
function stepOf(entry: Fields): Step {
  const mark = fieldsOf(entry.get("outcome")).get("marks");
  return {
    action: textOf(entry.get("action")),
    moment: textOf(entry.get("moment")),
    price: {},
    outcome: mark ? { marks: markOf(mark) } : {},
    sealed: entry.get("sealed") === true,
    revises: textOf(entry.get("revises")),
    undoes: listOf(entry.get("undoes")).map(textOf),
    closes: entry.get("closes") === true,
  };
}

function totalsOf(totals: Fields): Totals {
  const marks = recordOf(fieldsOf(totals.get("states")).get("marks"), markOf);
  return { moment: textOf(totals.get("moment")), states: { marks } };
}

function marksIn(system: Fields, name: string): Entry[] {
  const book = fieldsOf(fieldsOf(system.get("ledger")).get(name));
  const entries = recordOf(book.get("entries"), (entry) => stepOf(fieldsOf(entry)));
  const totals = recordOf(book.get("totals"), (each) => totalsOf(fieldsOf(each)));
  const { marks = MARKS.opening } = replay({ entries, totals }, { marks: MARKS }).states;
  return Object.values(marks as typeof MARKS.opening).flatMap((mark) => {
    const line = { ...mark, ...fumbleLine(mark) };
    return entryOf(line.key, fieldsOf(line));
  });
}

/** By a standard skill's key or an Item's id. An Item also brings what it gained on other sheets. */
export function gainsIn(system: Fields, book: string): (id: string, item: Fields) => number {
  const written = entriesOf(system.get("log")).flatMap(([key, line]) => entryOf(key, fieldsOf(line)));
  const lines = admitted([...marksIn(system, book), ...written]);
  const { gains } = growthOf(lines);
  const keys = new Set(lines.map(({ key }) => key));
  return (id, item) => {
    const brought = entriesOf(item.get("gains")).filter(([key]) => !keys.has(key));
    return (gains.get(id) ?? 0) + sum(brought.map(([, gain]) => Number(gain)));
  };
}
