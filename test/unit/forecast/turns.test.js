import { describe, expect, test } from "vitest";
import { needDamage } from "../../../module/rules/combat/damage.ts";
import { Clock } from "../../../module/rules/forecast/clock.ts";
import { Fight } from "../../../module/rules/forecast/fight.ts";
import { COMBAT } from "../../../module/rules/forecast/line-up.ts";
import { lineUpOf, profileWith } from "./fighters.js";
import { at, SHIELD, SWORD, tiredness, until } from "./stage.js";

/** Every attack misses, and a tie leaves the order as it is. */
const MISSING = { face: (faces) => (faces === 100 ? 90 : 1), lot: (count) => count - 1 };

/** The turns of one round. Whoever has the first after it drops dead, and so on until the fight is over. */
function turnsOf(party, foes, round = 1) {
  const turns = [];
  const fight = new Fight(lineUpOf(party.map(profileWith), foes.map(profileWith)), MISSING);
  fight.play((turn) => {
    if (turn.round === round) turns.push(turn);
    else if (turn.round > round) turn.fighter.impose({ id: "dead" });
  });
  return turns;
}

/** Who takes each of them: A is the first entrant, B the second, and so on. */
const orderOf = (...sides) =>
  turnsOf(...sides)
    .map(({ fighter }) => "ABC"[fighter.troop])
    .join("");

describe("turns", () => {
  const initiative = (total, tiebreak) => ({ initiative: needDamage(String(total)), tiebreak });

  test.each([
    ["go by initiative", [initiative(3, 18)], [initiative(4, 8)], "BABA"],
    ["go to the first's tiebreak on equal initiative", [initiative(3, 12)], [initiative(3, 11)], "ABAB"],
    ["go to the second's tiebreak on equal initiative", [initiative(3, 11)], [initiative(3, 12)], "BABA"],
    ["cycle until all points are spent", [{ actionPoints: 1 }], [{ actionPoints: 3 }], "ABBB"],
    ["pass over whoever is down", [{ conditions: [{ id: "dead" }] }, {}], [{}], "BCBC"],
    ["come once each with proficiencies", [{ rules: "proficiency" }], [{ rules: "proficiency" }], "AB"],
    ["come once to a proficiency among those who count points", [{ rules: "proficiency" }], [{}], "ABB"],
    ["are lost to reeling for as many as it lasts", [{ conditions: [until("reeling", { pass: 1 })] }], [{}], "BABA"],
    [
      "go by for the stunned, who have no points to spend",
      [{ conditions: [at("stun", "head", until("stun", { pass: 2 }))] }],
      [{ actionPoints: 3 }],
      "BBABA",
    ],
    [
      "do not come to whoever has just bled away their last point",
      [{ rules: "proficiency", tiredness: tiredness(4), conditions: [{ id: "bleeding" }] }, {}],
      [{}],
      "BCBC",
    ],
  ])("%s", (_, party, foes, order) => {
    expect(orderOf(party, foes)).toBe(order);
  });

  test.each([
    [2, "ready", SWORD],
    [1, "attack", SHIELD],
  ])("go to the first plan that %i points pay for: %s the %s", (actionPoints, does, item) => {
    const [{ plan }] = turnsOf([{ actionPoints, gear: { [SWORD]: { hold: "dropped" } } }], [{}]);
    expect([plan.does, plan.swing.strike.weapon.item]).toEqual([does, item]);
  });
});

test("what ends with a round costs no turn in the next", () => {
  const stunned = { conditions: [at("stun", "head", until("stun", { round: 1 }))] };
  expect(orderOf([stunned], [{}], 2)).toBe("ABAB");
});

test("a side with nobody against it wins in the first round", () => {
  expect(new Fight(lineUpOf([], [profileWith()]), MISSING).play()).toMatchObject({ winner: 1, rounds: 1 });
});

test("the clock counts passes from the start of the fight, and five seconds for each round that is over", () => {
  const clock = new Clock(1000);
  const place = (round, pass, isFirstPass, turn) => ({ combat: COMBAT, round, pass, isFirstPass, turn });
  clock.startPass(0, { isNewRound: true });
  expect(clock.nowAt(1)).toEqual({ time: 1000, place: place(1, 1, true, "coming") });
  clock.startPass(1, { isNewRound: false });
  expect(clock.nowAt(1)).toEqual({ time: 1000, place: place(1, 2, false, "now") });
  clock.startPass(2, { isNewRound: true });
  expect(clock.nowAt(1)).toEqual({ time: 1005, place: place(2, 3, true, "over") });
});
