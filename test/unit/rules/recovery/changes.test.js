import { describe, expect, test } from "vitest";
import { changesBetween } from "../../../../module/rules/recovery/changes.ts";
import { FRESH } from "../../../../module/rules/recovery/tiredness.ts";

const UNTENDED = { spare: 0, isAided: false, isTreated: false };

const patient = (more) => ({ wounds: [], tiredness: FRESH, afflictions: [], ...more });
const withArm = (arm) => patient({ wounds: [{ key: "arm", max: 6, value: 3, ...arm }] });
const tired = (levels, rested = 0) => patient({ tiredness: { levels, rested } });

test("nothing is entered for what has not changed", () => {
  const ailing = { ...withArm(), tiredness: { levels: ["effort"], rested: 0 }, afflictions: [{ id: "pox" }] };
  expect(changesBetween(ailing, structuredClone(ailing))).toEqual([]);
});

describe("a location", () => {
  test.each([
    ["is healed by what it has gained", { value: 5 }, [{ heal: "arm", amount: 2, max: 6 }]],
    ["keeps its spare rest", { spare: 60 }, [{ care: "arm", set: { ...UNTENDED, spare: 60 } }]],
    [
      "is hurt by what it has lost, and has its care set anew",
      { value: 1 },
      [
        { hurt: "arm", amount: 2, max: 6 },
        { care: "arm", set: UNTENDED },
      ],
    ],
  ])("%s", (_, arm, changes) => expect(changesBetween(withArm(), withArm(arm))).toEqual(changes));
});

describe("fatigue", () => {
  const before = tired(["effort"]);

  test("that was only added is entered as the new levels", () => {
    expect(changesBetween(before, tired(["effort", "illness"]))).toEqual([{ tire: ["illness"] }]);
  });

  test.each([
    ["a level has lifted", tired([])],
    ["a level has lifted and others have come", tired(["illness", "illness"])],
    ["there has been rest since a level came", tired(["effort", "illness"], 60)],
  ])("is entered whole where %s", (_, after) => {
    expect(changesBetween(before, after)).toEqual([{ tiredness: after.tiredness }]);
  });
});
