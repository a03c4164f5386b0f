import { expect, test } from "vitest";
import { memoised } from "../../../module/rules/memo.ts";

test.each([
  ["an answer is worked out once", [1, 1, 1], [1]],
  ["so is an answer of 0", [0, 0], [0]],
  ["as many answers are kept as the limit allows", [1, 2, 1, 2], [1, 2]],
  ["one more than the limit starts the memory again", [1, 2, 3, 3, 2], [1, 2, 3, 2]],
])("%s", (_, asked, workedOut) => {
  const calls = [];
  const doubled = memoised((number) => {
    calls.push(number);
    return 2 * number;
  }, 2);
  expect(asked.map(doubled)).toEqual(asked.map((number) => 2 * number));
  expect(calls).toEqual(workedOut);
});
