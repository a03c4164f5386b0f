import { expect, test } from "vitest";
import { resolveExchange, takesHold, UNMISSABLE } from "../../../../module/rules/combat/exchange.ts";

test("a helpless target is hit without a roll, as by a Success against no defence", () => {
  const undefended = resolveExchange({ value: 60, die: 40 }, "none");
  expect(UNMISSABLE).toEqual({ ...undefended, values: [null, null] });
});

test("what a skill has over 100% comes off both sides", () => {
  const exchange = resolveExchange({ value: 120, die: 40 }, "parry", { value: 60, die: 50 });
  expect(exchange).toMatchObject({ values: [100, 40], levels: ["success", "failure"] });
});

test.each([
  ["a Success takes hold against a lower one", 40, 39, true],
  ["a draw goes to the roll that is resisted", 40, 40, true],
  ["a higher Success resists", 40, 41, false],
  ["a Failure does not take hold, even against a Fumble", 80, 100, false],
])("resisting at 60%% a side: %s", (_, die, resisting, expected) => {
  expect(takesHold({ value: 60, die }, { value: 60, die: resisting })).toBe(expected);
});
