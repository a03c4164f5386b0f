import { describe, expect, test } from "vitest";
import { having } from "../../../module/rules/combat/conditions.ts";
import { part } from "../../../module/rules/combat/parts.ts";
import { attack } from "../../../module/rules/forecast/attack.ts";
import { profileWith } from "./fighters.js";
import { courseOf, damageTo, duel, effects, holdOf, idsOf, PRONE, SHIELD, SWORD, until, WARD } from "./stage.js";

/** On a d100 against 60, and on the d20 of locations. */
const [CRITICAL, SUCCESS, FAILURE, CHEST] = [1, 40, 90, 10];
const DEFENCELESS = { ways: [] };

/** The dice show the attack, any defence, and then the location, the damage and the rolls to resist. */
function strike({ fight, fighter, foe }, faces) {
  const { plan, kit } = fighter.kit.options(fighter.ailment).courses.find((course) => course.plan.does === "attack");
  fight.dice.showing(faces, () => attack(fight, fighter, foe, plan.swing, kit));
  return { fight, fighter, foe };
}

describe("an exchange", () => {
  test("costs each side a point, and a parry that succeeds stops the blow", () => {
    const { fighter, foe } = strike(duel(), [SUCCESS, SUCCESS, CHEST, 6]);
    expect([fighter.points, foe.points, damageTo(foe)]).toEqual([1, 1, {}]);
    expect([fighter.hasAttacked, foe.hasAttacked]).toEqual([true, false]);
  });

  test("wounds past a parry that fails, less armour", () => {
    expect(damageTo(strike(duel(), [SUCCESS, FAILURE, CHEST, 6]).foe)).toEqual({ chest: 5 });
  });

  test("costs the defender nothing when the attack misses", () => {
    expect(strike(duel(), [FAILURE]).foe.points).toBe(2);
  });

  test("leaves whoever evades prone", () => {
    const { foe } = strike(duel({}, { ways: ["evade"] }), [SUCCESS, SUCCESS + 1]);
    expect([idsOf(foe), damageTo(foe)]).toEqual([["prone"], {}]);
  });

  test("with proficiencies costs no points, and ends the attacker's round", () => {
    const martial = { rules: "proficiency" };
    const { fighter, foe } = strike(duel(martial, martial), [10, 19]);
    expect([fighter.points, foe.points, fighter.isReady, damageTo(foe)]).toEqual([2, 2, false, {}]);
  });

  test("does not begin where the attack is Hopeless", () => {
    const { fighter } = strike(duel({ conditions: [{ id: "impaled", grade: "hopeless" }] }), []);
    expect([fighter.points, fighter.hasAttacked]).toEqual([2, false]);
  });

  test("ends the ward of a weapon that attacks or parries", () => {
    const warding = { held: [SHIELD], conditions: [WARD] };
    const { fighter, foe } = strike(duel(warding, warding), [SUCCESS, SUCCESS, CHEST, 1]);
    expect([idsOf(fighter), idsOf(foe)]).toEqual([[], []]);
  });
});

describe("a shot with a skill of 60", () => {
  test.each([
    ["at someone standing", [], [], 60],
    ["at someone prone", [], [PRONE], 30],
    ["from the ground", [PRONE], [], 12],
  ])("%s", (_, own, other, value) => {
    const shoot = (faces) =>
      strike(duel({ held: ["Bow"], conditions: own }, { ...DEFENCELESS, conditions: other }), faces);
    expect(damageTo(shoot([value, CHEST, 3]).foe)).toEqual({ chest: 2 });
    expect(damageTo(shoot([value + 1]).foe)).toEqual({});
  });

  test("has to be followed by loading", () => {
    expect(courseOf(strike(duel({ held: ["Bow"] }), [FAILURE]).fighter).plan.does).toBe("reload");
  });
});

describe("someone off their guard", () => {
  test("is roused from befuddlement by any attack", () => {
    expect(idsOf(strike(duel({}, { conditions: [{ id: "befuddled" }] }), [FAILURE]).foe)).toEqual([]);
  });

  test("has no defence while surprised, and gives away one more Special Effect to the first attack only", () => {
    const surprised = { conditions: [until("surprised", { round: 1 })] };
    const staged = duel({}, surprised, { effects: effects("bleed", "trip-opponent") });
    const { foe } = strike(staged, [SUCCESS, CHEST, 2, FAILURE, FAILURE]);
    expect(idsOf(foe)).toEqual(expect.arrayContaining(["bleeding", "prone"]));
    strike(staged, [SUCCESS, CHEST, 2, FAILURE]);
    expect(foe.points).toBe(2);
  });
});

describe("Special Effects", () => {
  test("are picked for each level of the lead, the most telling first", () => {
    const staged = duel({}, DEFENCELESS, { effects: effects("trip-opponent", "bypass-armor") });
    const { foe } = strike(staged, [CRITICAL, CHEST, 3]);
    expect([damageTo(foe), idsOf(foe)]).toEqual([{ chest: 3 }, []]);
  });

  test("let a defender arise only once they are prone", () => {
    const staged = duel({}, { actionPoints: 3 }, { effects: effects("arise", "trip-opponent") });
    const { fighter, foe } = strike(staged, [SUCCESS, CRITICAL, CHEST, 1, SUCCESS]);
    expect(idsOf(fighter)).toEqual(["prone"]);
    fighter.lift({ lift: ["prone"] });
    foe.impose(PRONE);
    strike(staged, [SUCCESS, CRITICAL, CHEST, 1]);
    expect([idsOf(fighter), idsOf(foe)]).toEqual([[], []]);
  });

  test("stun for minutes with a Knockout Blow on the surprised, and otherwise for turns", () => {
    const [swing] = profileWith({ held: ["Club"] }).swings;
    const knocker = { held: ["Club"], swings: [{ ...swing, traits: ["knockout-blow"] }] };
    const endOfStun = (conditions) => {
      const staged = duel(knocker, { ...DEFENCELESS, conditions }, { effects: effects("stun-location") });
      return having(strike(staged, [SUCCESS, CHEST, 3, FAILURE]).foe, "stun").until;
    };
    expect(endOfStun([until("surprised", { round: 1 })])).toEqual({ time: 120 });
    expect(endOfStun([])).toMatchObject({ pass: 2 });
  });

  test("that a defender picks are never a Knockout Blow", () => {
    const parts = [part("condition", { what: ["stun"], amount: "1", lasts: "turns" })];
    const [trip] = effects("trip-opponent");
    const { fighter } = strike(duel({}, {}, { effects: [{ ...trip, parts }] }), [SUCCESS, CRITICAL, CHEST, 1, CHEST]);
    expect(having(fighter, "stun").until).toMatchObject({ pass: 2 });
  });

  test("leave a weapon that impales in the wound", () => {
    const { fighter, foe } = strike(duel({}, DEFENCELESS, { effects: effects("impale") }), [SUCCESS, CHEST, 2, 4]);
    expect([damageTo(foe), idsOf(foe), holdOf(fighter, SWORD)]).toEqual([{ chest: 3 }, ["impaled"], "stuck"]);
    expect(fighter.impaled.get(SWORD)).toBe(foe);
  });
});

test("what a proficiency's blow brings is resisted unopposed", () => {
  const [swing] = profileWith({ rules: "proficiency" }).swings;
  const trips = { source: "Tail", part: part("condition", { what: ["prone"], resist: ["brawn"] }) };
  const after = (brawn) =>
    strike(duel({ swings: [{ ...swing, extras: [trips] }] }, { rules: "proficiency", ways: [] }), [10, 1, brawn]).foe;
  expect([idsOf(after(50)), idsOf(after(51))]).toEqual([[], ["prone"]]);
});
