import { describe, expect, test } from "vitest";
import { halved } from "../../../../module/rules/combat/blow.ts";
import {
  magicOf,
  mapped,
  needDamage,
  readDamage,
  totalsOf,
  writeDamage,
} from "../../../../module/rules/combat/damage.ts";
import { LIMITS } from "../../../../module/rules/limits.ts";

describe("a formula", () => {
  test.each([
    ["the most dice", `${LIMITS.dice}d6`, `${LIMITS.dice + 1}d6`],
    ["the most faces", `1d${LIMITS.faces}`, `1d${LIMITS.faces + 1}`],
    ["the fewest faces", "1d1", "1d0"],
    ["the largest number", LIMITS.damage, LIMITS.damage + 1],
    ["the most characters", "1d6".padEnd(LIMITS.formula), "1d6".padEnd(LIMITS.formula + 1)],
  ])("may have %s, and no further", (_, within, past) => {
    expect(readDamage(within)).toBeDefined();
    expect(readDamage(past)).toBeUndefined();
  });

  test.each(["1d8 +1", "1d8+ 1", "1d8   +   1"])("may be spaced as %j", (typed) => {
    expect(writeDamage(needDamage(typed))).toBe("1d8+1");
  });
});

test("what spells add to a weapon is summed, and is nothing without any", () => {
  expect(writeDamage(magicOf({ magic: [{ formula: "1d3+1" }, { formula: "2" }] }))).toBe("1d3+3");
  expect(magicOf({ magic: [] })).toBeUndefined();
});

describe("the chance of each total", () => {
  const totals = (formula, before) => totalsOf(needDamage(formula), before);

  test("covers just what the dice can show", () => {
    expect(totals("2d2+1")).toEqual({ lowest: 3, chances: [1 / 4, 2 / 4, 1 / 4] });
    expect(totals("5-1d2")).toEqual({ lowest: 3, chances: [1 / 2, 1 / 2] });
  });

  test("counts what is below 0 as 0, before anything more is added", () => {
    expect(totals("1d4-3")).toEqual({ lowest: 0, chances: [3 / 4, 1 / 4] });
    expect(totals("2", totals("1d4-3"))).toEqual({ lowest: 2, chances: [3 / 4, 1 / 4] });
  });

  test("is pooled where halving brings totals together", () => {
    expect(mapped(totals("1d4+1"), halved)).toEqual({ lowest: 1, chances: [1 / 4, 2 / 4, 1 / 4] });
  });
});
