import { expect, test } from "vitest";
import { affordsGear, changedGear } from "../../../../module/rules/combat/gear.ts";

const after = (...changes) => changes.reduce((gear, change) => changedGear(gear, { item: "bow", ...change }), {});
const affords = (gear, change) => affordsGear(gear, { item: "bow", ...change });
const shot = { shoot: 1, ammunition: 2 };

test("a bow with two arrows shoots twice", () => {
  expect([after(), after(shot), after(shot, shot)].map((gear) => affords(gear, shot))).toEqual([true, true, false]);
});

test("only a shot needs ammunition", () => {
  expect(affords(after(shot, shot), { damage: 1 })).toBe(true);
});

test("ammunition that is not counted never runs out", () => {
  const free = { shoot: 1, ammunition: 0 };
  expect(after(free).bow.spent).toBe(0);
  expect(affords(after(free), free)).toBe(true);
});

test("loading takes several turns", () => {
  expect(after(shot, { load: 2 }).bow).toEqual({ spent: 1, fired: 1, loading: 1 });
  expect(after(shot, { load: 2 }, { load: 2 }).bow).toEqual({ spent: 1, fired: 0, loading: 0 });
});

test("gear keeps its wear, and is never mended past whole", () => {
  const worn = after({ damage: 2 }, { damage: -5 }, { sunder: "head", amount: 2 }, { set: { hold: "dropped" } });
  expect(worn.bow).toEqual({ damage: 0, sundered: { head: 2 }, hold: "dropped" });
});
