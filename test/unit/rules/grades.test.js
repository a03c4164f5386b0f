import fc from "fast-check";
import { expect, test } from "vitest";
import { GRADES, gradeSkill, isGrade } from "../../../module/rules/percentile/grades.ts";
import { LADDER, range, roundUp, valueAt } from "./oracle.js";

test.each([
  ["automatic", null, null],
  ["veryEasy", 100, 90],
  ["easy", 75, 70],
  ["standard", 50, 50],
  ["hard", 34, 30],
  ["formidable", 25, 10],
  ["herculean", 10, 0],
  ["hopeless", null, null],
])("50 at %s is %s by scaling, which is the default, and %s simplified", (grade, scaled, flat) => {
  expect(gradeSkill({ rating: 50, grades: [grade] })).toMatchObject({ grade, value: scaled });
  expect(gradeSkill({ rating: 50, grades: [grade], method: "simplified" })).toMatchObject({ grade, value: flat });
});

test("30 at Hard is 20, not the 21 of floating point", () => {
  expect(gradeSkill({ rating: 30, grades: ["hard"] }).value).toBe(20);
});

test.each(["scaling", "simplified"])("every rating from 0 to 300 at every grade, by %s", (method) => {
  const table = (value) => LADDER.map((grade) => range(0, 300).map((rating) => value(rating, grade, method)));
  expect(table((rating, grade) => gradeSkill({ rating, grades: [grade], method }).value)).toEqual(table(valueAt));
});

test.each([
  [[], 0, "standard"],
  [["easy"], 0, "easy"],
  [["easy", "standard"], 0, "standard"],
  [["hard", "veryEasy", "formidable", "hard"], 0, "formidable"],
  [["automatic", "hopeless"], 0, "hopeless"],
  [[], 1, "hard"],
  [["hard", "easy"], -2, "easy"],
  [["herculean"], 5, "hopeless"],
  [["easy"], -5, "automatic"],
])("the worst of %j, %i harder, is %s", (grades, harder, grade) => {
  expect(gradeSkill({ rating: 50, grades, harder }).grade).toBe(grade);
});

test("the cap comes first, then the passion, then the grade, and each is a step", () => {
  expect(gradeSkill({ rating: 72, cap: 55, passion: 61, harder: 1 })).toEqual({
    grade: "hard",
    value: 46,
    steps: [
      { rule: "rating", value: 72 },
      { rule: "cap", from: 72, value: 55 },
      { rule: "augment", amount: 13, value: 68 },
      { rule: "harder", from: 1 },
      { rule: "grade", grade: "hard", value: 46 },
    ],
  });
});

test.each([
  [{ rating: 50 }, []],
  [{ rating: 50, cap: 50 }, []],
  [{ rating: 50, cap: null, passion: null }, []],
  [{ rating: 50, cap: 0 }, [{ rule: "cap", from: 50, value: 0 }]],
  [{ rating: 50, passion: -20 }, [{ rule: "augment", amount: 0, value: 50 }]],
  [{ rating: 50, grades: ["formidable"], harder: -2 }, [{ rule: "easier", from: 2 }]],
  [{ rating: 1, grades: ["hard"] }, [{ rule: "grade", grade: "hard", value: 1 }]],
  [{ rating: -4 }, [{ rule: "grade", grade: "standard", value: 0 }]],
])("the working of %j", (grading, steps) => {
  expect(gradeSkill(grading).steps).toEqual([{ rule: "rating", value: grading.rating }, ...steps]);
});

test("any mixture of cap, passion, grades and stacking gives the oracle's value", () => {
  const optional = fc.option(fc.nat(200), { nil: undefined });
  const gradings = fc.record({
    rating: fc.nat(300),
    cap: optional,
    passion: optional,
    grades: fc.array(fc.constantFrom(...LADDER), { maxLength: 3 }),
    harder: fc.integer({ min: -3, max: 3 }),
    method: fc.constantFrom("scaling", "simplified"),
  });
  fc.assert(
    fc.property(gradings, (grading) => {
      const { rating, cap = rating, passion = 0, grades, harder, method } = grading;
      const worst = LADDER.findLast((grade) => grades.includes(grade)) ?? "standard";
      const grade = LADDER[Math.min(7, Math.max(0, LADDER.indexOf(worst) + harder))];
      const value = valueAt(Math.min(rating, cap) + roundUp(passion, 5), grade, method);
      expect(gradeSkill(grading)).toMatchObject({ grade, value });
    }),
  );
});

test("there are eight grades", () => {
  expect(GRADES).toEqual(LADDER);
  expect([...LADDER, "Hard", "", null].filter(isGrade)).toEqual(LADDER);
});
