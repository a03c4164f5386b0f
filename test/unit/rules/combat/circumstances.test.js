import { describe, expect, test } from "vitest";
import { gradeIn, rangeAt } from "../../../../module/rules/combat/circumstances.ts";

const ROLES = ["melee", "defence", "ranged"];

/** The grade of each roll that a circumstance makes harder. */
const gradesIn = (id, ...traits) => Object.fromEntries(ROLES.map((role) => [role, gradeIn(id, role, traits)]));

describe("footing and position", () => {
  test.each(["confined", "crouching"])("an attacker who is %s strikes at Hard", (id) => {
    expect(gradesIn(id)).toEqual({ melee: "hard" });
  });

  test("a blow from above is Hard to meet, and one from behind Formidable", () => {
    expect(gradesIn("above")).toEqual({ defence: "hard" });
    expect(gradesIn("behind")).toEqual({ defence: "formidable" });
  });

  test("unstable ground makes everything Hard", () => {
    expect(gradesIn("unstable")).toEqual({ melee: "hard", defence: "hard", ranged: "hard" });
  });
});

describe("sight", () => {
  test.each([
    ["fog", "hard", "hard"],
    ["smoke", "hard", "formidable"],
    ["dim", "formidable", "hard"],
    ["dark", "herculean", "formidable"],
  ])("%s makes close combat %s for both sides, and a shot %s", (id, close, ranged) => {
    expect(gradesIn(id)).toEqual({ melee: close, defence: close, ranged });
  });

  test("any attack on an unseen target is Herculean", () => {
    expect(gradesIn("unseen")).toEqual({ melee: "herculean", ranged: "herculean" });
  });

  test("Night Sight counts darkness as one step lighter", () => {
    expect(gradesIn("dark", "night-sight")).toEqual(gradesIn("dim"));
    expect(gradesIn("dim", "night-sight")).toEqual({});
  });

  test.each(["blind-fighting", "dark-sight", "earth-sense", "echolocation"])("%s needs no light", (trait) => {
    expect(gradesIn("dim", trait)).toEqual({});
    expect(gradesIn("dark", trait)).toEqual({});
  });

  test.each(["dark-sight", "night-sight"])("%s is no help in smoke", (trait) => {
    expect(gradesIn("smoke", trait)).toEqual(gradesIn("smoke"));
  });
});

describe("shooting", () => {
  const LADDER = ["hard", "formidable", "herculean", "hopeless"];

  test.each([
    ["the wind rises", ["breeze", "wind", "strongWind", "gale"]],
    ["the target speeds up", ["running", "sprinting"]],
    ["the target goes deeper into a crowd", ["crowdEdge", "crowd"]],
    ["a pair of guns gets heavier", ["twoPistols", "twoCarbines"]],
  ])("is Hard, and then a grade worse each time that %s", (_, ids) => {
    ids.forEach((id, step) => expect(gradesIn(id), id).toEqual({ ranged: LADDER[step] }));
  });

  test("on the move takes Skirmishing, which helps with nothing else", () => {
    expect(gradesIn("moving")).toEqual({ ranged: "hopeless" });
    expect(gradesIn("moving", "skirmishing")).toEqual({});
    expect(gradesIn("running", "skirmishing")).toEqual(gradesIn("running"));
  });
});

describe("range", () => {
  test.each([
    [5, "close"],
    [6, "effective"],
    [100, "long"],
    [101, undefined],
  ])("at %i metres, for a weapon of 5/50/100, is %s", (metres, range) => {
    expect(rangeAt(metres, { close: 5, effective: 50, long: 100 })).toBe(range);
  });

  test("still has a limit where the weapon has no close range", () => {
    expect(rangeAt(101, { close: 0, effective: 50, long: 100 })).toBeUndefined();
  });

  test("is always effective for a weapon that states none", () => {
    expect(rangeAt(1000, { close: 0, effective: 0, long: 0 })).toBe("effective");
  });
});
