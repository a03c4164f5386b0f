import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { woundOf } from "../../../../module/rules/combat/body.ts";
import { barTo, conditionsNow } from "../../../../module/rules/combat/conditions.ts";
import { outgrown, UNHURT } from "../../../../module/rules/combat/injuries.ts";
import { dealsOf } from "../../../../module/rules/combat/landing/dealing.ts";
import { land } from "../../../../module/rules/combat/landing/land.ts";
import { part } from "../../../../module/rules/combat/parts.ts";
import { attackOdds, oddsOfCheck, wisestGuard } from "../../../../module/rules/proficiencies/blow-odds.ts";
import { exchangeOf, resolveAttack } from "../../../../module/rules/proficiencies/blow.ts";
import { healthFor } from "../../../../module/rules/proficiencies/health.ts";
import { DAY } from "../../../../module/rules/recovery/durations.ts";
import { mended } from "../../../../module/rules/recovery/healing.ts";
import { attack } from "../checks.js";
import { CRITICAL, FAILURE, fight, weapon } from "./fight.js";
import { bodyWith, NOW } from "./fighters.js";

const SWORDPLAY = { modifier: 5, target: 10, dice: "1d20", extraAt: (margin) => Math.floor(margin / 2) };

function health(value, more) {
  const location = { key: "health", kind: "health", name: "Health", from: 1, to: 20, value, max: 20, ...more };
  return [{ natural: 0, magic: [], ...location, wound: woundOf(location) }];
}

test.each([
  ["an equal total hits", {}, 7, 12, { margin: 0, extra: 0, isMaximised: false }],
  ["one less misses", {}, 6, 12, undefined],
  ["no defence is 10", {}, 10, undefined, { margin: 5, extra: 2, isMaximised: false }],
  ["a defence under 10 counts as it is", {}, 2, 3, { margin: 4, extra: 2, isMaximised: false }],
  ["a 20 hits any defence, by no less than 0", {}, 20, 30, { margin: 0, extra: 0, isMaximised: true }],
  ["a 1 misses any", {}, 1, 2, undefined],
  ["on 2d10 a 2 misses any", { dice: "2d10" }, 2, 2, undefined],
])("%s", (_, more, die, defence, force) => {
  expect(resolveAttack({ ...SWORDPLAY, ...more }, die, defence)).toMatchObject({ isHit: !!force, force, effects: 0 });
});

test.each([
  ["fails when the attack hits", 7, 12, ["success", "failure"]],
  ["succeeds when the attack misses", 6, 12, ["failure", "success"]],
  ["that was not made does not succeed", 4, undefined, ["failure", "failure"]],
])("a defence %s, and never parries part of a blow", (_, die, defence, levels) => {
  expect(resolveAttack(SWORDPLAY, die, defence)).toMatchObject({ levels, values: [], isParried: false });
});

describe("an attack at level V with a sword", () => {
  const strike = { weapon: weapon("sword") };
  const check = attack(5, {
    marginEffects: [{ does: "damage", amount: 1, over: 2, every: true }],
    results: [{ ...part("damage", { amount: "1d4" }), level: 0, over: 0 }],
  });

  test("adds its margin's damage to the blow, and lands its results in the weapon's name", () => {
    expect(exchangeOf(check, 11, 12, strike)).toMatchObject({
      force: { margin: 4, extra: 2 },
      earned: [{ part: { does: "damage", amount: "1d4" }, source: "sword" }],
    });
  });

  test("earns nothing by a miss", () => {
    expect(exchangeOf(check, 6, 12, strike)).toMatchObject({ isHit: false, earned: [] });
  });

  test.each([
    ["before the roll, against no defence", null, undefined, 16 / 20],
    ["on a 7, against no defence", 7, undefined, 1],
    ["on a 7, against a defence at +0", 7, 0, 12 / 20],
    ["on a 7, against a defence at +4", 7, 4, 8 / 20],
  ])("has its chance to hit %s", (_, die, modifier, chance) => {
    expect(oddsOfCheck(check, die, strike, modifier, health(20, { armour: 0 })).hit).toBeCloseTo(chance, 12);
  });
});

describe("an NPC", () => {
  const [dodge, parry] = [
    { way: "evade", value: 3 },
    { way: "parry", value: 5 },
  ];
  const oddsAre = (defended, open) => (way) => (way ? defended : open);
  const helps = oddsAre({ meanDamage: 2 }, { meanDamage: 4 });

  test.each([
    ["its best defence", [dodge, parry], parry],
    ["its best defence, wherever that is listed", [parry, dodge], parry],
    ["the first of two that are as good", [dodge, { ...parry, value: 3 }], dodge],
    ["no defence if it has none", [], undefined],
  ])("takes %s", (_, ways, taken) => expect(wisestGuard(ways, helps)).toBe(taken));

  test.each([
    ["defends if that lessens the harm", { meanDamage: 3, hit: 0.9 }, { meanDamage: 4, hit: 0.5 }, parry],
    [
      "stands still if a defence would add to the harm",
      { meanDamage: 5, hit: 0.5 },
      { meanDamage: 4, hit: 1 },
      undefined,
    ],
    ["defends against a harmless hit", { meanDamage: 0, hit: 0.5 }, { meanDamage: 0, hit: 1 }, parry],
    ["stands still if it would only be hit more", { meanDamage: 0, hit: 0.5 }, { meanDamage: 0, hit: 0.25 }, undefined],
    ["stands still if nothing is gained", { meanDamage: 4 }, { meanDamage: 4 }, undefined],
    ["takes no rounding error for a gain", { meanDamage: 0.3 }, { meanDamage: 0.1 + 0.2 }, undefined],
    ["defends if it cannot tell what that would do", undefined, { meanDamage: 4 }, parry],
    ["defends if it cannot tell what the blow would do", { meanDamage: 4 }, undefined, parry],
  ])("%s", (_, defended, open, taken) => expect(wisestGuard([parry], oddsAre(defended, open))).toBe(taken));
});

/** Goes through every roll, from the rules alone. */
function counted({ dice, level, guard, every, faces, bonus, armour, value, die }) {
  const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
  const rolls = dice === "1d20" ? upTo(20) : upTo(10).flatMap((one) => upTo(10).map((other) => one + other));
  const counts = { hit: 0, unhurt: 0, hurt: 0, down: 0, meanDamage: 0 };
  let all = 0;
  for (const mine of die ? [die] : rolls) {
    for (const theirs of guard === null ? [10] : rolls.map((roll) => roll + guard)) {
      const isHit = mine === 20 || (mine !== rolls[0] && mine + level >= theirs);
      const extra = Math.floor(Math.max(0, mine + level - theirs) / every);
      for (const face of upTo(faces)) {
        const rolled = Math.max(0, (mine === 20 ? faces : face) + bonus);
        const damage = isHit ? Math.max(0, rolled + extra - armour) : 0;
        counts.hit += Number(isHit);
        counts[!damage ? "unhurt" : damage < value ? "hurt" : "down"]++;
        counts.meanDamage += damage;
        all++;
      }
    }
  }
  return Object.entries(counts).map(([name, count]) => [name, count / all]);
}

test("the odds equal plain counting", () => {
  const between = (min, max) => fc.integer({ min, max });
  const cases = fc.record({
    dice: fc.constantFrom("1d20", "2d10"),
    level: between(-4, 14),
    guard: fc.option(between(-4, 14), { freq: 3 }),
    every: between(1, 4),
    faces: between(2, 8),
    bonus: between(-2, 2),
    armour: between(0, 8),
    value: between(-3, 20),
    die: fc.option(between(2, 20), { freq: 2 }),
  });
  const property = fc.property(cases, (given) => {
    const { dice, level, guard, every, faces, bonus, armour, value, die } = given;
    const { minor, serious, major, ...odds } = attackOdds({
      attack: { dice, modifier: level, target: 10, die, extraAt: (margin) => Math.floor(margin / every) },
      defence: guard === null ? undefined : { dice, modifier: guard },
      damage: `1d${faces}${bonus < 0 ? "" : "+"}${bonus}`,
      locations: health(value, { armour, ward: "large" }),
    });
    const found = { ...odds, hurt: minor, down: serious + major };
    for (const [name, chance] of counted(given)) expect(found[name], name).toBeCloseTo(chance, 10);
  });
  fc.assert(property, { numRuns: 60 });
});

/** Every throw shows 3. */
async function landed(die, victim, earned) {
  const foes = ["attacker", "defender"].map((actor) => ({ actor, siz: 13, str: 13, roll: null }));
  const exchange = { ...resolveAttack(SWORDPLAY, die, 11), earned };
  const [, deal] = dealsOf({ exchange, foes, strike: { weapon: weapon("sword") }, picks: [], extras: [] });
  const thrown = [];
  const fighter = { actor: "defender", siz: 5, traits: {}, conditions: [], held: [], skill() {}, ...victim };
  const dice = (name, formula) => thrown.push(formula) && 3;
  const { body, lines, working } = await land(deal, fighter, { now: NOW, dice });
  return { body, thrown, working, said: lines.map(({ text }) => text.key.replace("Landing.", "")) };
}

test("damage is the dice and the margin's, less armour, and Health needs no other die", async () => {
  const { working, ...rest } = await landed(12, { body: health(20, { worn: { source: "Mail", value: 2 } }) });
  expect(rest).toEqual({ body: [{ hurt: "health", amount: 4, max: 20 }], thrown: ["1d8"], said: ["health"] });
  expect(working.map(({ text, needs }) => [text.values.value, ...needs])).toEqual([
    [3, "attacker"],
    [6, "attacker", "defender"],
    [4, "defender"],
  ]);
});

test("what a margin earns lands with the blow, and no characteristic stands in its way", async () => {
  const earned = [part("disarm"), part("condition", { what: ["prone"] })].map((one) => ({ part: one, source: "" }));
  const { body, said } = await landed(12, { body: health(20), str: 99, held: [weapon("axe")] }, earned);
  expect(body).toContainEqual({ impose: expect.objectContaining({ id: "prone" }) });
  expect(said).toContain("drops");
});

test("a critical success throws no dice, and at 0 Health its victim is down", async () => {
  expect(await landed(20, { body: health(15) })).toMatchObject({
    body: [{ amount: 15 }],
    thrown: [],
    said: ["health", "down"],
  });
  const barAt = (value) => {
    const body = health(value);
    return barTo({ body, conditions: conditionsNow({ body, conditions: [] }, NOW) }, "defend")?.id;
  };
  expect([1, 0, -40].map(barAt)).toEqual([undefined, "down", "down"]);
});

test("on hit locations it wounds as any blow does, past a ward, and drives nobody back", async () => {
  const conditions = [{ id: "warding", item: "shield", at: ["right-leg"] }];
  const { body, said } = await landed(12, { body: bodyWith(), conditions, held: [weapon("shield")] });
  expect(body[0]).toEqual({ hurt: "right-leg", amount: 6, max: 5 });
  expect(said).not.toContain("knockedBack");
  expect(body.flatMap(({ impose }) => impose?.id ?? [])).toEqual(["reeling", "useless", "prone"]);
});

test("a percentile blow on Health has no location, no level of wound and no roll to endure", async () => {
  const [, struck] = await fight([], {
    rolls: [CRITICAL, FAILURE],
    dice: { damage: 45 },
    victim: { body: health(20) },
  });
  expect(struck).toMatchObject({ hurts: "health 45", ids: "", skills: [] });
  expect(Object.keys(struck.thrown)).toEqual(["blow 0 damage"]);
});

test.each([
  [10, 2, 20, 1],
  [16, 2, 32, 4],
  [13, 3, 39, 2],
  [6, 2, 12, 1],
  [0, 2, 1, 1],
])("Stamina %i at a multiple of %i is %i Health, of which a day restores %i", (stamina, multiple, max, daily) => {
  expect(healthFor(stamina, multiple)).toEqual({ max, daily });
});

test("Health comes back day by day, however low it is", () => {
  const after = (days) => mended({ value: -25, max: 20, daily: 3 }, { rate: 1 }, days * DAY).wound.value;
  expect([0.9, 1, 10, 16].map(after)).toEqual([-25, -22, 5, 20]);
});

test("what follows from the wounds of another body is kept for its return", () => {
  const conditions = [{ id: "useless", at: ["left-arm"], wound: "serious" }];
  expect(outgrown({ ...UNHURT, conditions }, health(20))).toEqual([]);
});
