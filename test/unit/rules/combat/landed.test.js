import { expect, test } from "vitest";
import {
  affordsLanding,
  hasLanded,
  NONE_LANDED,
  undoneMark,
  withLanded,
} from "../../../../module/rules/combat/landed.ts";

test("a card lands once and not after its Undo, which may be made again", () => {
  for (const remembered of ["card", undoneMark("card")]) {
    const landed = withLanded(NONE_LANDED, remembered);
    expect(["card", "other", undoneMark("card")].map((id) => affordsLanding(landed, id))).toEqual([false, true, true]);
    expect(["card", "other"].map((id) => hasLanded(landed, id, 0))).toEqual([true, false]);
  }
});

test("a card that is older than all that is remembered counts as landed", () => {
  const landed = Array.from({ length: 61 }, (_, index) => `card${index}`).reduce(withLanded, NONE_LANDED);
  expect(landed.recent).not.toContain("card0");
  expect([hasLanded(landed, "card0", 0), hasLanded(landed, "waiting", 1)]).toEqual([true, false]);
});
