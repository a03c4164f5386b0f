import { describe, expect, test } from "vitest";
import { handle, rise } from "../../../module/rules/forecast/deeds.ts";
import { at, courseOf, damageTo, duel, holdOf, idsOf, PRONE, SHIELD, SWORD, WARD } from "./stage.js";

/** On a d100 against 50. */
const [SUCCESS, BETTER, FAILURE] = [30, 40, 90];
const HOPELESS = { id: "impaled", grade: "hopeless" };

describe("getting up", () => {
  test.each([
    ["succeeds on a draw with the foe", {}, {}, [SUCCESS, SUCCESS], false, 1],
    ["fails when the foe rolls better", {}, {}, [SUCCESS, BETTER], true, 1],
    ["fails on a failed roll, whatever the foe's", {}, {}, [FAILURE, FAILURE], true, 1],
    ["is not opposed by a helpless foe", {}, { conditions: [{ id: "sleep" }] }, [SUCCESS], false, 1],
    ["is not tried without Brawn or Athletics", { skills: [] }, {}, [], true, 2],
    ["is not tried where it is Hopeless", { conditions: [PRONE, HOPELESS] }, {}, [], true, 2],
  ])("%s", (_, own, other, faces, isProne, points) => {
    const { fight, fighter, foe } = duel({ conditions: [PRONE], ...own }, other);
    fight.dice.showing(faces, () => rise(fighter, foe, fight.dice));
    expect([fighter.ailment.isProne, fighter.points]).toEqual([isProne, points]);
  });
});

function handled({ fight, fighter, foe }, faces = []) {
  const { plan, kit } = courseOf(fighter);
  fight.dice.showing(faces, () => handle(fight, fighter, plan, kit));
  return { fighter, foe };
}

describe("a weapon", () => {
  const wound = (item) => at("impaled", "chest", { item, by: "fighter 0", grade: "hard" });
  const stuck = { gear: { [SWORD]: { hold: "stuck", stuckIn: "fighter 1" } } };
  const impaled = { conditions: [wound(SWORD)] };

  test("is picked up for two points", () => {
    const { fighter } = handled(duel({ gear: { [SWORD]: { hold: "dropped" } } }));
    expect([holdOf(fighter, SWORD), fighter.points]).toEqual(["wielded", 0]);
  });

  test("that needs both hands puts the shield away, and ends its ward", () => {
    const { fighter } = handled(duel({ held: [SHIELD], stowed: ["2H Spear"], conditions: [WARD] }));
    expect([holdOf(fighter, SHIELD), idsOf(fighter), fighter.points]).toEqual(["stowed", [], 1]);
  });

  test("is pulled from a wound with Brawn, for half its damage again, which armour does not stop", () => {
    const { fighter, foe } = handled(duel(stuck, impaled), [SUCCESS, 5]);
    expect([holdOf(fighter, SWORD), fighter.points]).toEqual(["wielded", 1]);
    expect([damageTo(foe), idsOf(foe)]).toEqual([{ chest: 3 }, []]);
  });

  test("is pulled from whoever it was last left in", () => {
    const staged = duel({ gear: { [SWORD]: { hold: "stuck", stuckIn: "an earlier foe" } } }, impaled);
    staged.fighter.impaled.set(SWORD, staged.foe);
    expect(idsOf(handled(staged, [SUCCESS, 1]).foe)).toEqual([]);
  });

  test("that comes out of a Serious Wound calls for Endurance against the roll of Brawn", () => {
    const isFelled = (brawn, endurance) => {
      const staged = duel(stuck, impaled);
      staged.foe.body.find(({ key }) => key === "chest").value = 1;
      return idsOf(handled(staged, [brawn, 2, 1, endurance]).foe).includes("unconscious");
    };
    expect([isFelled(20, 30), isFelled(30, 20)]).toEqual([false, true]);
  });

  test.each([
    ["when Brawn fails", {}, [FAILURE], 1],
    ["where Brawn is Hopeless, at no cost", { conditions: [HOPELESS] }, [], 2],
  ])("stays in the wound %s", (_, changes, faces, points) => {
    const { fighter, foe } = handled(duel({ ...stuck, ...changes }, impaled), faces);
    expect([holdOf(fighter, SWORD), fighter.points, idsOf(foe)]).toEqual(["stuck", points, ["impaled"]]);
  });

  test("that is no longer in its victim is taken up with no roll", () => {
    expect(holdOf(handled(duel(stuck)).fighter, SWORD)).toBe("wielded");
  });

  test("is loaded with no thought for the arrow that it left in a wound", () => {
    const staged = duel({ held: ["Bow"], gear: { Bow: { fired: 1 } } }, { conditions: [wound("Bow")] });
    staged.fighter.impaled.set("Bow", staged.foe);
    const { fighter, foe } = handled(staged);
    expect([courseOf(fighter).plan.does, fighter.points, idsOf(foe)]).toEqual(["attack", 1, ["impaled"]]);
  });
});
