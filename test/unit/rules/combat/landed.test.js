import { expect, test } from "vitest";
import {
  affordsLanding,
  hasLanded,
  landedAfterBackup,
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

test.each([
  ["older", 2, 100],
  ["newer", 100, 2],
])("once a backup that is %s is restored, only the cards that are posted afterwards are owed", (_, then, now) => {
  const restored = landedAfterBackup({ count: then, recent: ["old"] }, { count: now, recent: ["new"] });
  const postedAt = [then, now, restored.count];
  expect(postedAt.map((since) => hasLanded(restored, "card", since))).toEqual([true, true, false]);
  expect(restored.recent).toEqual([]);
});

test("a card is counted and remembered once", () => {
  expect(["card", "card"].reduce(withLanded, NONE_LANDED)).toEqual({ count: 1, recent: ["card"] });
});
