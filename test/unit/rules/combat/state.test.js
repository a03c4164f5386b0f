import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SIZES } from "../../../../module/rules/combat/blow.ts";
import { flawsIn, HUMANOID } from "../../../../module/rules/combat/body.ts";
import { gradeIn, rangeAt } from "../../../../module/rules/combat/circumstances.ts";
import { barTo, conditionsNow, impaleGrade, isEnmeshed } from "../../../../module/rules/combat/conditions.ts";
import { affordsGear, changedGear } from "../../../../module/rules/combat/gear.ts";
import { changedBody, outgrown, UNHURT } from "../../../../module/rules/combat/injuries.ts";
import { endOf, hasEnded } from "../../../../module/rules/combat/time.ts";
import { affordsPoints, changedSpending, nextTurnAfter, spendingIn } from "../../../../module/rules/combat/turns.ts";
import { bodyWith, NOW, PLACE } from "./fighters.js";

const idsOf = (conditions) => conditions.map(({ id }) => id).join(" ");
const at = (place) => ({ ...NOW, place: { ...PLACE, ...place } });

describe("conditions", () => {
  test.each([
    [{ id: "dead" }, "attack shoot defend cast move"],
    [{ id: "reeling" }, "attack shoot cast"],
    [{ id: "pinned" }, "shoot"],
    [{ id: "stun", at: ["head"] }, "attack shoot defend cast move"],
    [{ id: "stun", at: ["chest"] }, "attack shoot cast move"],
    [{ id: "stun", at: ["left-arm"] }, ""],
    [{ id: "entangled", at: ["left-leg"] }, "move"],
    [{ id: "prone" }, ""],
  ])("%j bars: %s", (condition, barred) => {
    const fighter = { body: bodyWith(), conditions: [condition] };
    expect(["attack", "shoot", "defend", "cast", "move"].filter((one) => barTo(fighter, one)).join(" ")).toBe(barred);
  });

  test("follow the wound, each once", () => {
    const conditions = [{ id: "useless", at: ["left-arm"], wound: "serious" }];
    const now = (value, isUndead) =>
      idsOf(conditionsNow({ body: bodyWith({ "left-arm": { value } }), conditions }, NOW, isUndead));
    expect([now(1), now(0), now(-4), now(-4, true)]).toEqual(["", "useless", "out-of-action useless", "useless"]);
  });

  test("a snare or a weapon in the wound hinders", () => {
    const snared = (key) => isEnmeshed({ body: bodyWith(), conditions: [{ id: "entangled", at: [key] }] });
    expect(["chest", "left-arm"].map(snared)).toEqual([true, false]);
    expect([10, 11, 50].map((siz) => SIZES.map((size) => impaleGrade(size, siz)).join(" "))).toEqual([
      "formidable herculean hopeless hopeless hopeless",
      "hard formidable herculean hopeless hopeless",
      "standard standard standard hard formidable",
    ]);
  });
});

describe("time", () => {
  test.each([
    ["coming", 2],
    ["now", 3],
    ["over", 3],
  ])("two turns, from a turn that is %s, end with the turn of pass %i", (turn, pass) => {
    const until = endOf("turns", 2, at({ turn }));
    expect(["now", "over"].map((later) => hasEnded(until, at({ pass, turn: later })))).toEqual([false, true]);
  });

  test("rounds end with their combat, and minutes by the clock", () => {
    const later = [at({ round: 2 }), at({ round: 3 }), at({ combat: "other" }), { time: 1000 }];
    expect(later.map((now) => hasEnded(endOf("rounds", 2, NOW), now))).toEqual([false, true, true, true]);
    expect([1119, 1120].map((time) => hasEnded(endOf("minutes", 2, NOW), { time }))).toEqual([false, true]);
    const outside = ["", "turns", "hours", "scene"].map((span) => endOf(span, 1, { time: 0 }));
    expect(outside).toEqual([undefined, null, { time: 3600 }, { fight: true, time: 900 }]);
  });
});

describe("injuries", () => {
  const after = (...changes) => changes.reduce(changedBody, UNHURT);
  const hurt = (amount) => ({ hurt: "head", amount, max: 5 });
  const imposing = (...conditions) => conditions.map((impose) => ({ impose }));

  test("blows add up", () => {
    const blows = fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 1 });
    fc.assert(fc.property(blows, (all) => after(...all.map(hurt)).damage.head === all.reduce((a, b) => a + b)));
  });

  test("healing by an amount keeps other blows, and leaves nothing once the blow is undone", () => {
    const heal = { heal: "head", amount: 2, max: 5 };
    expect([after(hurt(4), hurt(3), heal), after(heal)].map(({ damage }) => damage.head)).toEqual([5, 0]);
  });

  test("what a wound brought does not come back with the next", () => {
    const wounded = [hurt(5), { impose: { id: "unconscious", at: ["head"], wound: "serious" } }];
    expect(idsOf(after(...wounded, hurt(1)).conditions)).toBe("unconscious");
    expect(after(...wounded, { heal: "head", leaving: 4, max: 5 }, hurt(1)).conditions).toEqual([]);
  });

  test("a condition is not doubled, a death not put off, and a spell keeps each boon", () => {
    const boon = (does) => ({ id: "enchanted", source: "Spell", item: does, boon: { does } });
    const dying = (deadline) => ({ id: "dying", deadline });
    const all = [
      { id: "prone" },
      { id: "prone" },
      dying(5),
      dying(9),
      ...["sharpen", "addArmour", "addArmour"].map(boon),
    ];
    expect(after(...imposing(...all)).conditions).toEqual([all[0], dying(5), boon("sharpen"), boon("addArmour")]);
  });

  test("a lift takes only what it names, and a fight's end what lasts for one", () => {
    const grips = imposing({ id: "gripped", by: "a" }, { id: "gripped", by: "b" });
    expect(after(...grips, { lift: ["gripped"], by: "a" }).conditions).toEqual([{ id: "gripped", by: "b" }]);
    const timed = [
      { id: "stun", until: { time: 2000 } },
      { id: "sleep", until: { time: 900 } },
    ];
    const all = imposing({ id: "prone" }, { id: "bleeding" }, { id: "enchanted", until: { fight: true } }, ...timed);
    expect(idsOf(after(...all, { lapse: NOW }).conditions)).toBe("prone bleeding enchanted stun");
    expect(idsOf(after(...all, { lapse: NOW, isFightOver: true }).conditions)).toBe("bleeding stun");
  });
});

describe("gear", () => {
  const after = (...changes) => changes.reduce((gear, change) => changedGear(gear, { item: "bow", ...change }), {});
  const shot = { shoot: 1, ammunition: 2 };

  test("shoots what it has, and loads over several turns", () => {
    expect([after(shot), after(shot, shot)].map((gear) => affordsGear(gear, { item: "bow", ...shot }))).toEqual([
      true,
      false,
    ]);
    expect(after({ shoot: 1, ammunition: 0 }).bow.spent).toBe(0);
    expect(after(shot, { load: 2 }).bow).toEqual({ spent: 1, fired: 1, loading: 1 });
    expect(after(shot, { load: 2 }, { load: 2 }).bow).toEqual({ spent: 1, fired: 0, loading: 0 });
  });

  test("keeps its wear, and is never mended past whole", () => {
    const worn = after({ damage: 2 }, { damage: -5 }, { sunder: "head", amount: 2 }, { set: { hold: "dropped" } });
    expect(worn.bow).toEqual({ damage: 0, sundered: { head: 2 }, hold: "dropped" });
  });
});

describe("turns", () => {
  const take = (round, points = 1) => ({ combat: "fight", round, take: points, max: 2 });

  test("points run out, refill with the round, and are remembered a round back", () => {
    const spent = [take(1), take(1)].reduce(changedSpending, []);
    expect([take(1), take(1, -1), take(2)].map((change) => affordsPoints(spent, change))).toEqual([false, true, true]);
    expect(spendingIn(changedSpending(spent, take(2)), take(1)).spent).toBe(2);
    expect([take(2), take(3)].reduce(changedSpending, spent)).toHaveLength(2);
  });

  test.each([
    [0, [true, false, true], true, { turn: 2, isNewPass: false }],
    [2, [false, true, true], true, { turn: 1, isNewPass: true }],
    [2, [true, true, true], false, undefined],
    [0, [false, false], true, undefined],
  ])("after turn %i of %j", (turn, ready, hasActed, next) => {
    expect(
      nextTurnAfter(
        turn,
        ready.map((isReady) => ({ isReady, hasActed })),
      ),
    ).toEqual(next);
  });
});

test("circumstances, ranges and a body's flaws", () => {
  const inDark = [[], ["night-sight"], ["dark-sight"]].map((traits) => gradeIn("dark", "melee", traits));
  expect(inDark).toEqual(["herculean", "formidable", undefined]);
  expect([[], ["skirmishing"]].map((traits) => gradeIn("moving", "ranged", traits))).toEqual(["hopeless", undefined]);
  const reached = [5, 6, 100, 101].map((metres) => rangeAt(metres, { close: 5, effective: 50, long: 100 }));
  expect(reached).toEqual(["close", "effective", "long", undefined]);
  expect(flawsIn([...HUMANOID.slice(0, -1), { from: 18, to: 19 }])).toEqual({ gaps: [20], overlaps: [18] });
});

describe("what follows from a wound", () => {
  const useless = { id: "useless", at: ["arm"], wound: "serious" };
  const hurt = (amount) => ({ hurt: "arm", amount, max: 5 });

  test("outlives a later blow that was entered before the earlier one was made worse", () => {
    const state = [hurt(4), { impose: useless }, hurt(2)].reduce(changedBody, UNHURT);
    expect(state.conditions).toEqual([useless]);
  });

  test("is lifted once an Undo has left the wound too slight for it, and only then", () => {
    const state = [hurt(2), { impose: useless }].reduce(changedBody, UNHURT);
    expect(outgrown(state, [{ key: "arm", wound: "serious" }])).toEqual([]);
    expect(outgrown(state, [{ key: "arm", wound: "minor" }]).reduce(changedBody, state).conditions).toEqual([]);
  });
});
