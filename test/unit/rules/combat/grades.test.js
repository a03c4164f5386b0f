import { describe, expect, test } from "vitest";
import { fightingGrades, gradeAgainstRider, gradeOfShotAt } from "../../../../module/rules/combat/grades.ts";
import { bodyWith } from "./fighters.js";

const fighterWho = (...ids) => ({ body: bodyWith(), conditions: ids.map((id) => ({ id })) });

/** A grade with its cause, which the working names. */
const forCondition = (id, grade) => ({ id, grade, source: { key: `Condition.${id}.name` } });
const forReason = (id, grade) => ({ id, grade, source: { key: `Fight.because.${id}` } });

describe("a fighter's own state", () => {
  test.each([
    ["prone", "melee", "formidable"],
    ["prone", "defence", "formidable"],
    ["prone", "ranged", "herculean"],
    ["blind", "melee", "herculean"],
    ["dazzled", "ranged", "hard"],
  ])("%s makes a %s roll %s", (id, role, grade) => {
    expect(fightingGrades(fighterWho(id), [], role)).toEqual([forCondition(id, grade)]);
  });

  test.each(["blind-fighting", "echolocation", "earth-sense"])("%s does without sight, but not footing", (trait) => {
    const grades = fightingGrades(fighterWho("blind", "dazzled", "prone"), [trait], "melee");
    expect(grades).toEqual([forCondition("prone", "formidable")]);
  });
});

test("a shot at someone on the ground is Formidable", () => {
  expect(gradeOfShotAt(fighterWho("prone"))).toEqual(forReason("targetProne", "formidable"));
  expect(gradeOfShotAt(fighterWho())).toBeUndefined();
});

describe("a rider's attack", () => {
  const lance = { kinds: ["melee"] };

  test("is Hard to meet on foot", () => {
    expect(gradeAgainstRider(fighterWho(), lance)).toEqual(forReason("rider", "hard"));
  });

  test("is no harder for another rider, or when it is a shot", () => {
    expect(gradeAgainstRider(fighterWho("mounted"), lance)).toBeUndefined();
    expect(gradeAgainstRider(fighterWho(), { kinds: ["ranged"] })).toBeUndefined();
  });
});
