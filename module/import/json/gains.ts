/** What the abilities of an exported actor have gained, from its log and the Fumble marks in its ledger. */

import { admitted, ENTRY_KINDS, type Entry } from "../../rules/log.ts";
import { growthOf } from "../../rules/percentile/experience.ts";
import { sum } from "../../rules/steps.ts";
import { entriesOf, fieldsOf, listOf, textOf } from "./values.ts";

type Fields = ReadonlyMap<string, unknown>;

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

/** Those in its totals, and in the entries that no other has taken back. */
function marksIn(system: Fields, name: string): Entry[] {
  const book = fieldsOf(fieldsOf(system.get("ledger")).get(name));
  const entries = entriesOf(book.get("entries")).map(([key, entry]) => ({ key, entry: fieldsOf(entry) }));
  const withdrawn = new Set(entries.flatMap(({ entry }) => [entry.get("revises"), ...listOf(entry.get("undoes"))]));
  const standing = entries.filter(
    ({ key, entry }) => !withdrawn.has(key) && !withdrawn.has(entry.get("action") || key),
  );
  const marks = [
    ...entriesOf(book.get("totals")).flatMap(([, totals]) =>
      entriesOf(fieldsOf(fieldsOf(totals).get("states")).get("marks")).map(([, mark]) => mark),
    ),
    ...standing.flatMap(({ entry }) => fieldsOf(entry.get("outcome")).get("marks") ?? []),
  ].map(fieldsOf);
  const keyFor = (mark: Fields) => `fumble-${textOf(mark.get("ability"))}-${textOf(mark.get("time"))}`;
  return marks.flatMap((mark) => entryOf(keyFor(mark), new Map([...mark, ["kind", "fumble"], ["gain", 1]])));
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
