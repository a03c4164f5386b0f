import { expect, test } from "vitest";
import { conditionsNow, isCondition } from "../../../../module/rules/combat/conditions.ts";
import { changedBody, UNHURT } from "../../../../module/rules/combat/injuries.ts";
import { land } from "../../../../module/rules/combat/landing/land.ts";
import { DAY, HOUR, inUnits, MINUTE, readDuration } from "../../../../module/rules/recovery/durations.ts";
import {
  bareSave,
  fallOf,
  HAZARD_KINDS,
  isResisted,
  needsResisting,
  partsOf,
  resistedBy,
  stagesOnHealth,
} from "../../../../module/rules/recovery/hazard.ts";
import { documentsOf } from "../../../../tools/documents.js";
import { bodyWith } from "../combat/fighters.js";

const HAZARDS = Object.fromEntries(documentsOf("hazards").map(({ name, system }) => [name, system]));

/** Lands a shipped hazard at time 0 on someone in mail. Every d100 is 1, a location is the first left, and any other throw is 2. */
async function suffer(name, { metres, ...exposure } = {}) {
  const hazard = { ...HAZARDS[name], metres };
  const thrown = [];
  const dice = async (purpose, formula) => {
    thrown.push(formula);
    return formula === "1d100" || purpose.endsWith("location") ? 1 : 2;
  };
  const body = bodyWith().map((location) => ({ ...location, armour: 1, worn: { source: "Mail", value: 1 } }));
  const fighter = { siz: 13, con: 12, traits: {}, body, conditions: [], held: [], skill: () => undefined };
  const parts = partsOf(hazard, { holds: true, level: "failure", locations: 3, modifier: "-1d2", ...exposure });
  const deal = {
    foe: { actor: "", roll: null },
    parts: parts.map((part) => ({ part, source: name })),
    affliction: hazard.stages.length ? { id: "it", name, hazard } : undefined,
  };
  const landing = await land(deal, fighter, { now: { time: 0 }, dice });
  const state = landing.body.reduce(changedBody, UNHURT);
  const at = (time, { conditions } = state) => conditionsNow({ body, conditions }, { time }).map(({ id }) => id);
  return { state, thrown, at };
}

test.each([
  [1, 0, 0],
  [2, 1, 1],
  [5, 1, 1],
  [6, 2, 2],
  [11, 3, 3],
  [20, 4, 4],
  [21, 5, 4],
])("a fall of %i m is %id6 to %i locations", (metres, dice, locations) =>
  expect(fallOf(metres)).toEqual({ dice, locations }),
);

test("a fall strikes different locations, each with its own dice and the Damage Modifier, through armour", async () => {
  const { state, thrown } = await suffer("Fall", { metres: 6 });
  expect(state.damage).toEqual({ "right-leg": 2, "left-leg": 2 });
  expect(thrown.filter((formula) => formula === "2d6-1d2")).toHaveLength(2);
});

test("a fall of under 2 m does nothing, to locations or to Health", () => {
  for (const onHealth of [false, true]) {
    expect(partsOf({ ...HAZARDS.Fall, metres: 1 }, { holds: true, modifier: "+1d4", onHealth })).toEqual([]);
  }
});

test("only its height says how many locations a fall strikes", () => {
  expect(partsOf({ ...HAZARDS.Fall, metres: 11, locations: "all" }, { holds: true, modifier: "+1d4" })).toHaveLength(3);
});

test("fire reaches several locations or all, and armour counts", async () => {
  expect(Object.values((await suffer("Campfire")).state.damage)).toEqual([1, 1, 1]);
  expect(Object.values((await suffer("Lava")).state.damage)).toHaveLength(7);
});

test("a round without air takes fatigue by the level of the roll", async () => {
  const amounts = ["critical", "success", "failure", "fumble"].map(
    (level) => partsOf(HAZARDS.Drowning, { holds: false, level })[0]?.amount,
  );
  expect(amounts).toEqual([undefined, "1", "1d2", "1d3"]);
  expect((await suffer("Drowning")).state.tiredness.levels).toEqual(["breath", "breath"]);
});

test("an effort that takes hold brings fatigue that lifts as effort does", () => {
  expect(partsOf(HAZARDS.Effort, { holds: true })).toMatchObject([{ does: "tire", amount: "1", what: ["effort"] }]);
});

test("what is resisted does nothing", () => {
  for (const name of ["Effort", "Spiked Pit"]) expect(partsOf(HAZARDS[name], { holds: false })).toEqual([]);
});

test("on Health a hazard is one blow, a save may halve it, and fatigue is 2 Health a level", () => {
  const harm = (name, level, metres = 6) => {
    const exposure = { holds: level === "failure", level, locations: 3, modifier: "+1d4", onHealth: true };
    return partsOf({ ...HAZARDS[name], metres }, exposure).map(({ does, amount, what }) =>
      [does, amount, ...what].join(" "),
    );
  };
  expect(harm("Fall", "failure")).toEqual(["damage 2d6 fall ignore-armour"]);
  expect(harm("Fall", "success")).toEqual(["damage 2d6 fall ignore-armour halved"]);
  expect(harm("Fall", "critical")).toEqual([]);
  expect(harm("Lava", "failure")).toEqual(["damage 3d6 fire"]);
  expect(harm("Spiked Pit", "success")).toEqual([]);
  expect(harm("Effort", "failure")).toEqual(["damage 2 effort ignore-armour"]);
  expect(harm("Drowning", "failure")).toEqual(["damage 1d2+1d2 suffocation ignore-armour"]);
  expect(stagesOnHealth(HAZARDS["Red Pox"])).toMatchObject([{ damage: "" }, { fatigue: 0, damage: "2" }]);
});

test("what a save would halve is not halved by a skill", () => {
  expect(partsOf(resistedBy(HAZARDS.Lava, "skill"), { holds: false, level: "success" })).toEqual([]);
});

test("a hazard is resisted by a save or by a skill, and never by both", () => {
  const pit = HAZARDS["Spiked Pit"];
  expect(resistedBy(pit, "save")).toEqual({ ...pit, resist: [], potency: 0 });
  expect(resistedBy(pit, "skill")).toEqual({ ...pit, save: { attribute: "", target: 10, halves: false } });
});

test.each([
  ["Spiked Pit", "skill", true],
  ["Spiked Pit", "save", true],
  ["Lava", "skill", false],
  ["Lava", "save", true],
])("%s allows a roll to resist by %s: %s", (name, way, isAllowed) => {
  expect(isResisted(resistedBy(HAZARDS[name], way))).toBe(isAllowed);
});

test("only a trap, a fall or a fire can do without a roll to resist, and then only with no Potency", () => {
  const unresisted = (potency) => HAZARD_KINDS.filter((kind) => !needsResisting({ kind, potency }));
  expect([0, 1].map(unresisted)).toEqual([["trap", "fall", "fire"], []]);
});

test("a proficiency's saving throw is a hazard that does no harm of its own, and that no skill resists", () => {
  const save = { attribute: "spirit", target: 15 };
  const hazard = bareSave(save);
  expect(hazard).toMatchObject({ save: { ...save, halves: false }, resist: [], potency: 0, stages: [] });
  expect(partsOf(hazard, { holds: true, level: "fumble", locations: 1 })).toEqual([]);
  expect([isResisted(bareSave()), needsResisting(hazard)]).toEqual([false, false]);
});

test("every shipped hazard has a saving throw, and a description that suits either rule set", () => {
  for (const [name, { save, description }] of Object.entries(HAZARDS)) {
    expect(["strength", "agility", "stamina", "intellect", "awareness", "presence", "spirit"], name).toContain(
      save.attribute,
    );
    expect(description).not.toMatch(/location|fatigue|Endurance|Willpower|Evade|Damage Modifier|%/);
  }
});

test("Red Pox shows at its onset, brings fever a day later, and ends", async () => {
  const { at, state } = await suffer("Red Pox");
  expect([2 * HOUR - 1, 2 * HOUR, DAY + 2 * HOUR, 2 * DAY + 2 * HOUR].map((time) => at(time))).toEqual([
    [],
    ["disease", "contagious"],
    ["disease", "contagious", "fever"],
    [],
  ]);
  expect(state.afflictions[0].tolls).toMatchObject([{ at: DAY + 2 * HOUR, every: DAY, fatigue: 1 }]);
});

test("a deadly poison kills CON rounds after the collapse, unless it is cured by then", async () => {
  const { at, state } = await suffer("Widowroot");
  const death = 62 * MINUTE + 12 * 5;
  expect(at(death - 1)).toContain("dying");
  expect(at(death - 1)).not.toContain("dead");
  const curedAt = (time) => at(death, changedBody(state, { cure: "it", time }));
  expect([curedAt(death - 1), curedAt(death)]).toEqual([[], ["dead"]]);
});

test("every shipped hazard has sound times and conditions, and every venom is one", () => {
  for (const { onset, duration, stages } of Object.values(HAZARDS)) {
    const times = [onset, duration, ...stages.flatMap(({ after, every }) => [after, every])];
    expect(times.filter((time) => !readDuration(time))).toEqual([]);
    expect(stages.flatMap(({ conditions }) => conditions).filter((id) => !isCondition(id))).toEqual([]);
  }
  const venoms = documentsOf("weapons").flatMap(({ system }) => system.venom || []);
  expect(venoms).toEqual([HAZARDS["Viper Venom"].key]);
});

test("times are read as they are typed, and told in their two largest units", () => {
  expect(["1d6+6 hours", "2 Hrs.", "3d", "10 min"].map((typed) => readDuration(typed)?.unit)).toEqual([
    HOUR,
    HOUR,
    DAY,
    MINUTE,
  ]);
  expect(["soon", "3", "3 m", "1d days", "-2 days", "1 day\n2 hours"].filter((typed) => readDuration(typed))).toEqual(
    [],
  );
  const told = (seconds) => inUnits(seconds).map(({ count, unit }) => `${count} ${unit}`);
  expect([0, 90, DAY + 1, 2 * DAY - 1].map(told)).toEqual([
    ["0 second"],
    ["1 minute", "30 second"],
    ["1 day", "1 hour"],
    ["2 day"],
  ]);
});

test.each([
  ["30 seconds", 30],
  ["2 weeks", 14 * DAY],
  [" 1 month ", 30 * DAY],
  ["0 days", 0],
  ["  ", 0],
])("%j is %i seconds", (typed, seconds) => {
  const { count, unit } = readDuration(typed);
  expect(count.bonus * unit).toBe(seconds);
});

test.each([
  [59, { second: 59 }],
  [MINUTE, { minute: 1 }],
  [HOUR, { hour: 1 }],
  [400 * DAY, { year: 1, day: 35 }],
])("%i seconds are told as %j", (seconds, told) => {
  expect(inUnits(seconds)).toEqual(Object.entries(told).map(([unit, count]) => ({ unit, count })));
});
