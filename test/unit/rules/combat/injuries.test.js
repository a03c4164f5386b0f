import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { changedBody, isLiftedBy, outgrown, UNHURT } from "../../../../module/rules/combat/injuries.ts";
import { FATIGUE } from "../../../../module/rules/percentile/fatigue.ts";
import { NOW } from "./fighters.js";

const after = (...changes) => changes.flat().reduce(changedBody, UNHURT);
const idsAfter = (...changes) => after(...changes).conditions.map(({ id }) => id);
const imposing = (...conditions) => conditions.map((impose) => ({ impose }));
const hurt = (amount, key = "arm") => ({ hurt: key, amount, max: 5 });
const heal = (amount, key = "arm") => ({ heal: key, amount, max: 5 });

describe("damage", () => {
  test("adds up", () => {
    const blows = fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 1 });
    const addsUp = (all) => after(all.map((amount) => hurt(amount))).damage.arm === all.reduce((a, b) => a + b);
    fc.assert(fc.property(blows, addsUp));
  });

  test("that is healed by an amount keeps other blows, and leaves nothing once the blow is undone", () => {
    expect(after(hurt(4), hurt(3), heal(2)).damage.arm).toBe(5);
    expect(after(heal(2)).damage.arm).toBe(0);
  });

  test("to natural armour adds up by location, and is never mended past whole", () => {
    const sunder = (key, amount) => ({ sunder: key, amount });
    const torn = after(sunder("chest", 2), sunder("head", 1), sunder("chest", 1), sunder("head", -4));
    expect(torn).toEqual({ ...UNHURT, sundered: { chest: 3, head: 0 } });
  });
});

describe("First Aid on a location", () => {
  const aided = { isAided: true };
  const tended = ["arm", "leg"].flatMap((key) => [hurt(3, key), { care: key, set: aided }]);

  test.each([
    ["is forgotten when it is hurt again", hurt(1), {}],
    ["is forgotten when it is whole", heal(3), {}],
    ["is remembered while it heals", heal(1), aided],
    ["is remembered when nothing gets through", hurt(0), aided],
  ])("%s", (_, change, care) => expect(after(tended, change).care).toEqual({ arm: care, leg: aided }));
});

describe("what follows from a wound", () => {
  const useless = { id: "useless", at: ["arm"], wound: "serious" };
  const wounded = [hurt(6), { impose: useless }];

  test("lasts until the location heals out of it", () => {
    expect(idsAfter(wounded, heal(1))).toEqual(["useless"]);
    expect(idsAfter(wounded, heal(2))).toEqual([]);
  });

  test("does not come back with the next blow", () => {
    expect(idsAfter(wounded, { heal: "arm", leaving: 4, max: 5 }, hurt(1))).toEqual([]);
  });

  test("is all that healing ends, and only in that location", () => {
    const others = [
      { id: "entangled", at: ["arm"] },
      { ...useless, at: ["leg"] },
      { id: "reeling", wound: "serious" },
    ];
    expect(after(wounded, imposing(...others), heal(6)).conditions).toEqual(others);
  });

  test("outlives a later blow that was entered before the earlier one was made worse", () => {
    expect(idsAfter(hurt(2), imposing(useless), hurt(2))).toEqual(["useless"]);
  });

  test("is lifted once an Undo has left the wound too slight for it, and only then", () => {
    const state = after(hurt(2), imposing(useless, { id: "prone" }));
    expect(outgrown(state, [{ key: "arm", wound: "serious" }])).toEqual([]);
    const lifts = outgrown(state, [{ key: "arm", wound: "minor" }]);
    expect(lifts.reduce(changedBody, state).conditions).toEqual([{ id: "prone" }]);
  });
});

describe("a second condition of a kind", () => {
  const useless = { id: "useless", at: ["arm"], wound: "serious" };
  const spell = (key, item, time) => ({ id: "enchanted", source: { key }, item, until: { time } });

  test.each([
    ["it is the same", { id: "prone" }, { id: "prone" }],
    ["it is in the same place", useless, { ...useless }],
    ["it is a stance taken elsewhere", { id: "covered", at: ["leg"] }, { id: "covered", at: ["head"] }],
    ["it is a spell cast again", spell("Protection", "addArmour", 9), spell("Protection", "addArmour", 5)],
  ])("replaces the first where %s", (_, first, second) => {
    expect(after(imposing(first, second)).conditions).toEqual([second]);
  });

  test.each([
    ["it is in another place", useless, { ...useless, at: ["leg"] }],
    ["it is in more places", useless, { ...useless, at: ["arm", "leg"] }],
    ["it comes of a worse wound", useless, { ...useless, wound: "major" }],
    ["it is another foe's doing", { id: "gripped", by: "a" }, { id: "gripped", by: "b" }],
    ["it lasts only a time", { id: "blind" }, { id: "blind", until: { time: 5 } }],
    ["it is another spell", spell("Protection", "addArmour", 9), spell("Ironhide", "addArmour", 9)],
    ["it is another boon of the same spell", spell("Might", "addArmour", 9), spell("Might", "sharpen", 9)],
  ])("joins the first where %s", (_, first, second) => {
    expect(after(imposing(first, second)).conditions).toEqual([first, second]);
  });

  test("does not put off a death", () => {
    const dying = (deadline) => ({ id: "dying", deadline });
    expect(after(imposing(dying(5), dying(9))).conditions).toEqual([dying(5)]);
  });
});

describe("a lift", () => {
  const where = { at: "arm", by: "foe", item: "spear", wound: "serious" };
  const impaled = { id: "impaled", ...where, at: ["arm"] };

  test("takes the conditions that it names, and no others", () => {
    expect(idsAfter(imposing(impaled, { id: "prone" }), { lift: ["impaled", "blind"] })).toEqual(["prone"]);
  });

  test.each([
    ["at", "leg"],
    ["by", "friend"],
    ["item", "arrow"],
    ["wound", "major"],
  ])("that gives `%s` takes only what matches it", (field, other) => {
    const lift = { lift: ["impaled"], [field]: where[field] };
    expect(isLiftedBy(lift, impaled)).toBe(true);
    expect(isLiftedBy(lift, { id: "impaled" })).toBe(false);
    expect(isLiftedBy({ ...lift, [field]: other }, impaled)).toBe(false);
  });
});

describe("the end of a fight", () => {
  const END = { lapse: NOW, isFightOver: true };

  test.each([
    ["a blow's passing effects", ["reeling", "stun", "dazzled", "prone"]],
    ["holds", ["gripped", "entangled"]],
    ["the foe's advantages", ["surprised", "pinned", "outmanoeuvred", "crowded"]],
    ["fear and rage", ["shaken", "frenzied"]],
    ["fighting stances", ["braced", "aiming", "steadied", "covered", "warding"]],
  ])("clears %s, as time alone does not", (_, ids) => {
    const ailing = imposing(...ids.map((id) => ({ id })));
    expect(idsAfter(ailing, { lapse: NOW })).toEqual(ids);
    expect(idsAfter(ailing, END)).toEqual([]);
  });

  test("leaves wounds, sickness and mounts", () => {
    const ids = ["bleeding", "impaled", "blind", "poison", "mounted"];
    expect(idsAfter(imposing(...ids.map((id) => ({ id }))), END)).toEqual(ids);
  });

  test("ends a spell that was cast for it, and leaves what is timed to the clock", () => {
    const timed = imposing(
      { id: "enchanted", until: { fight: true } },
      { id: "stun", until: { time: NOW.time + 1 } },
      { id: "sleep", until: { time: NOW.time } },
    );
    expect(idsAfter(timed, { lapse: NOW })).toEqual(["enchanted", "stun"]);
    expect(idsAfter(timed, END)).toEqual(["stun"]);
  });
});

describe("a frenzy", () => {
  const raging = imposing({ id: "frenzied" }, { id: "prone" });
  const calm = { lift: ["frenzied"] };

  test("wears its fighter out when it ends, until that has been entered", () => {
    const left = { ...UNHURT, conditions: [{ id: "prone" }] };
    expect(after(raging, calm)).toEqual({ ...left, isWornOut: true });
    expect(after(raging, calm, { isWornOut: false })).toEqual({ ...left, isWornOut: false });
  });

  test("wears out nobody who is still in it, or never was", () => {
    expect(after(raging, { lift: ["prone"] }).isWornOut).toBeUndefined();
    expect(after(calm).isWornOut).toBeUndefined();
  });
});

test("fatigue past the last level kills", () => {
  const comatose = { tire: FATIGUE.map(() => "blood") };
  expect(idsAfter(comatose)).toEqual([]);
  expect(idsAfter(comatose, { tire: ["blood"] })).toEqual(["dead"]);
});

test("the last round that was counted is remembered", () => {
  const round = (number) => ({ combat: "fight", round: number });
  expect(after({ count: round(1) }, { count: round(2) })).toEqual({ ...UNHURT, counted: round(2) });
});

describe("afflictions", () => {
  const venom = { id: "venom", counted: 10 };
  const plague = { id: "plague", counted: 20 };
  const sick = [{ afflict: venom }, { afflict: plague }];
  const cure = { cure: "venom", time: 100 };

  test("a cure ends one, with all that it brought", () => {
    const fever = { id: "fever", item: "plague" };
    const state = after(sick, imposing({ id: "agony", item: "venom" }, fever), cure);
    expect(state).toMatchObject({ afflictions: [plague], conditions: [fever] });
  });

  test.each([
    [101, []],
    [100, ["dead"]],
  ])("a cure at 100 undoes only a death still to come: one at %i leaves %j", (from, ids) => {
    expect(idsAfter(sick, imposing({ id: "dead", item: "venom", from }), cure)).toEqual(ids);
  });

  test.each([cure, { course: "venom", is: venom }])("one that was undone is not brought back by %j", (change) => {
    expect(after(change).afflictions).toEqual([]);
  });

  test.each([
    ["is taken while they stand as they did", [venom], 2],
    ["is not taken twice", [plague, { ...venom, counted: 5 }], undefined],
    ["is not taken for one that is gone", [{ ...venom, id: "pox" }], undefined],
  ])("their toll %s", (_, given, damage) => {
    expect(after(sick, { given, changes: [hurt(2)] }).damage.arm).toBe(damage);
  });
});
