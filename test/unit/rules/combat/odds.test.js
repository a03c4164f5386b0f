import { describe, expect, test } from "vitest";
import { exchangeOdds, hitChances } from "../../../../module/rules/combat/odds.ts";

const CHEST = { from: 1, to: 20, value: 10, max: 10 };

/** Unless told otherwise, a large weapon does 8 to an unarmoured body at 60%, against no defence. */
const oddsOf = ({ attack, defence = { kind: "none" }, location, locations = [{ ...CHEST, ...location }] }) =>
  exchangeOdds({ attack: { value: 60, damage: 8, size: "large", ...attack }, defence, locations });

describe("the chance to hit", () => {
  test.each([
    ["with no defence is the skill, however good the foe's", { value: 60 }, "none", 150, 0.6, 0],
    ["is shared out by the chance of the parry", { value: 60 }, "parry", 25, 0.45, 0.15],
    ["falls by what a parry has over 100%", { value: 60 }, "parry", 120, 0.4 * 0.05, 0.4 * 0.95],
    ["over 100% lowers the parry", { value: 120 }, "parry", 70, 0.95 * 0.5, 0.95 * 0.5],
    ["of a Success is lost to a Critical Evade or a higher Success", { value: 60, die: 40 }, "evade", 50, 0.85, 0],
    ["of a Critical is lost only to a higher Critical", { value: 60, die: 6 }, "evade", 90, 0.97, 0],
    ["of a Critical above the foe's range is certain", { value: 60, die: 6 }, "evade", 30, 1, 0],
  ])("%s", (_, attack, way, guard, clean, parried) => {
    const chances = hitChances(attack, way, guard);
    expect(chances.clean).toBeCloseTo(clean, 10);
    expect(chances.parried).toBeCloseTo(parried, 10);
  });
});

describe("the harm of a hit", () => {
  test.each([
    ["small", undefined, 8, 8],
    ["medium", undefined, 4, 8],
    ["large", undefined, 0, 8],
    ["small", "medium", 4, 4],
    ["large", "medium", 0, 4],
  ])("past a %s parry and a %s ward is %i, or %i if the parry fails", (size, ward, parried, clean) => {
    const odds = oddsOf({ attack: { die: 40 }, defence: { kind: "parry", value: 25, size }, location: { ward } });
    expect(odds.meanDamage).toBeCloseTo(0.25 * parried + 0.75 * clean, 10);
    expect(odds.unhurt).toBeCloseTo(parried ? 0 : 0.25, 10);
  });

  test.each([
    ["is halved for a weapon not made for throwing, rounding up", { damage: 7, isHalved: true }, 4],
    ["gains its magic after that halving", { isHalved: true, magic: "2" }, 6],
    ["is halved with its magic at long range", { isLong: true, magic: "2" }, 5],
  ])("%s", (_, attack, damage) => {
    expect(oddsOf({ attack: { value: null, ...attack } }).meanDamage).toBeCloseTo(damage, 10);
  });

  test("falls on the later row of an overlap, and never in a gap", () => {
    const locations = [
      { from: 3, to: 10, value: 10, max: 10 },
      { from: 9, to: 12, value: 5, max: 5 },
    ];
    const { minor, serious } = oddsOf({ attack: { value: null }, locations });
    expect(minor).toBeCloseTo(6 / 10, 10);
    expect(serious).toBeCloseTo(4 / 10, 10);
  });
});

describe("a question that makes no sense", () => {
  test("is refused if it is no object", () => {
    expect(() => exchangeOdds("sword")).toThrow("The argument must be an object");
  });

  test.each([
    [{ defence: "parry" }, "The defence must be an object"],
    [{ attack: { isLong: "yes" } }, "isLong must be"],
    [{ attack: { isHalved: 1 } }, "isHalved must be"],
    [{ attack: { size: "big" } }, "A weapon's size must be one of"],
    [{ defence: { kind: "parry", value: 50, size: "big" } }, "A parry's size must be one of"],
    [{ defence: { kind: "parry", value: 50 } }, "A parry's size must be given"],
    [{ locations: CHEST }, "The locations must be a list,"],
    [{ locations: [] }, "The locations must be a list of 1 to"],
    [{ locations: ["chest"] }, "A location must be an object"],
    [{ location: { from: 0 } }, '"from" must be a whole number from 1 to 20'],
    [{ location: { value: 1.5 } }, "Hit Points must be a whole number"],
    [{ location: { max: 0 } }, "maximum must be a whole number from 1"],
    [{ location: { armour: "2" } }, "armour must be a whole number"],
  ])("is refused with its cause: %j", (question, cause) => {
    expect(() => oddsOf(question)).toThrow(cause);
  });
});
