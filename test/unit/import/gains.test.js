import { expect, test } from "vitest";
import { gainsIn } from "../../../module/import/json/gains.ts";
import { fieldsOf } from "../../../module/import/json/values.ts";

const mark = { ability: "athletics", award: 0, time: 5 };
const fumble = { action: "climb", moment: "start", outcome: { marks: mark } };
const award = { closes: true };

test.each([
  ["stands", { entries: { fumble, award } }, 1],
  ["is in the totals", { totals: { n000000002: { moment: "award", states: { marks: { "athletics-0": mark } } } } }, 1],
  ["was hidden until the award", { entries: { fumble: { ...fumble, sealed: true }, award } }, 1],
  ["luck rolled again", { entries: { fumble, luck: { ...fumble, outcome: {} }, award } }, 0],
  ["the GM undid", { entries: { fumble, undo: { undoes: ["fumble"] }, award } }, 0],
  ["came after its moment", { entries: { award, fumble } }, 0],
])("in an exported actor, a Fumble that %s gains as it does on the sheet", (_, actor, gain) => {
  const system = { ledger: { actor }, log: { first: { kind: "award", award: 1, rolls: 3 } } };
  expect(gainsIn(fieldsOf(system), "actor")("athletics", new Map())).toBe(gain);
});
