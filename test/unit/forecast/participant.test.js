import { describe, expect, test } from "vitest";
import { HUMANOID } from "../../../module/rules/combat/body.ts";
import { part } from "../../../module/rules/combat/parts.ts";
import { Dossier } from "../../../module/rules/forecast/dossier.ts";
import { Participant } from "../../../module/rules/forecast/participant.ts";
import { bodyWith } from "../rules/combat/fighters.js";
import { bodyIn, healthOf, lineUpOf, profileWith } from "./fighters.js";
import { at, damageTo, duel, effects, idsOf, PRONE, startRound, SWORD, tiredness, until } from "./stage.js";

const EXHAUSTED = 4;
const BLEEDING = { id: "bleeding" };

/** Some parts befall a fighter at one location, and the dice show `faces`. */
function befall({ fight, fighter }, location, parts, faces = []) {
  const deal = {
    foe: { actor: "", roll: null },
    parts: parts.map((one) => ({ part: one, source: "Spell", location })),
  };
  fight.dice.showing(faces, () => fighter.suffer(deal));
}

const damage = (amount) => part("damage", { amount: String(amount), what: ["ignore-armour"] });

describe("what befalls a fighter", () => {
  const maimed = {
    body: bodyIn(0, { "left-arm": { value: 0 } }),
    conditions: [at("useless", "left-arm", { wound: "serious" })],
  };

  test.each(["heal", "aid"])("may %s a limb out of its wound, which gives back its use", (does) => {
    const staged = duel(maimed);
    befall(staged, "left-arm", [part(does, { amount: "1" })]);
    expect([damageTo(staged.fighter), idsOf(staged.fighter)]).toEqual([{ "left-arm": 3 }, []]);
  });

  test("may heal them among other changes", () => {
    const { fighter } = duel({ ...maimed, conditions: [...maimed.conditions, PRONE] });
    fighter.changeBody([{ heal: "left-arm", amount: 1, max: 4 }, { lift: ["prone"] }]);
    expect([damageTo(fighter), idsOf(fighter)]).toEqual([{ "left-arm": 3 }, []]);
  });

  test("may tire them as well as hurt them", () => {
    const staged = duel();
    befall(staged, "chest", [damage(1), part("tire", { amount: String(EXHAUSTED) })]);
    expect(staged.fighter).toMatchObject({ wound: "minor", fatigue: EXHAUSTED, points: 1 });
  });

  test("may take an Action Point, for this round only", () => {
    const staged = duel();
    befall(staged, undefined, [part("actionPoint")]);
    expect(staged.fighter.points).toBe(1);
    startRound(staged.fight);
    expect(staged.fighter.points).toBe(2);
  });

  test("counts by the worst wound that it has left", () => {
    const staged = duel({ traits: { undead: "" } });
    const wounds = [
      ["chest", 1],
      ["left-arm", 4],
      ["head", 1],
    ].map(([location, amount]) => {
      befall(staged, location, [damage(amount)]);
      return staged.fighter.wound;
    });
    expect(wounds).toEqual(["minor", "serious", "serious"]);
  });

  test("puts them down at 0 Health, and up again when they are healed", () => {
    const staged = duel({ body: healthOf(5) });
    const areDown = [damage(4), damage(1), part("heal", { amount: "1" })].map((one) => {
      befall(staged, "health", [one]);
      return staged.fighter.isDown;
    });
    expect(areDown).toEqual([false, true, false]);
  });
});

describe("a Serious Wound to a second head takes its Action Point", () => {
  const body = bodyWith({}, [...HUMANOID, { ...HUMANOID.at(-1), key: "second-head", from: 20 }]);
  const twoHeaded = (traits) => ({ body, actionPoints: 3, traits: { "multi-headed": "", ...traits } });
  const [REELING_TURNS, ENDURED] = [1, 10];

  test.each([
    ["from the living", twoHeaded(), [REELING_TURNS, ENDURED]],
    ["from the undead, who feel nothing else of it", twoHeaded({ undead: "" }), []],
    ["from the frenzied, who feel nothing else of it", { ...twoHeaded(), conditions: [{ id: "frenzied" }] }, []],
  ])("%s", (_, changes, faces) => {
    const staged = duel(changes);
    expect(staged.fighter.points).toBe(3);
    befall(staged, "second-head", [damage(5)], faces);
    expect(staged.fighter.points).toBe(2);
  });
});

describe("at the start of a round", () => {
  const hurt = bodyIn(0, { chest: { value: 2 } });

  test.each([
    ["bleeding tires", { conditions: [BLEEDING] }, 1, 5],
    ["regeneration heals", { traits: { regeneration: "2" } }, 0, 3],
    ["the dead do neither", { conditions: [BLEEDING, { id: "dead" }], traits: { regeneration: "2" } }, 0, 5],
  ])("%s", (_, changes, fatigue, chest) => {
    const { fighter } = duel({ body: hurt, ...changes });
    expect([fighter.fatigue, damageTo(fighter)]).toEqual([fatigue, { chest }]);
  });

  test("a frenzy that has run out leaves them Exhausted, and nothing else that runs out does", () => {
    const { fight, fighter } = duel({ conditions: [until("dazzled", { round: 1 }), until("frenzied", { round: 2 })] });
    startRound(fight);
    expect([idsOf(fighter), fighter.fatigue]).toEqual([["frenzied"], 0]);
    startRound(fight);
    expect([idsOf(fighter), fighter.fatigue]).toEqual([[], EXHAUSTED]);
  });

  test("bleeding kills whoever is past the last level of fatigue", () => {
    const bled = (levels) => duel({ conditions: [BLEEDING], tiredness: tiredness(levels) }).fighter.isDead;
    expect([bled(7), bled(8)]).toEqual([false, true]);
  });
});

test("a fighter has acted in a pass only by spending a point", () => {
  const { fighter } = duel();
  fighter.spend(0);
  expect(fighter.hasActed).toBe(false);
  fighter.spend(1);
  expect(fighter.hasActed).toBe(true);
});

test.each([
  ["is unconscious", { conditions: [{ id: "unconscious" }] }, true],
  ["is too tired for any Action Point", { tiredness: tiredness(5) }, true],
  ["is only stunned senseless", { conditions: [at("stun", "head")] }, false],
])("whether someone who %s is out of the fight", (_, changes, isDown) => {
  expect(duel(changes).fighter).toMatchObject({ points: 0, isDown });
});

test("a side is counted again only when someone falls or is up again", () => {
  const lineUp = lineUpOf([], [profileWith()]);
  const [entrant] = lineUp.entrants;
  const counted = [];
  const fighter = new Participant(entrant, new Dossier(entrant.profile, lineUp), {
    recount: (side) => counted.push(side),
  });
  fighter.reset();
  fighter.impose(PRONE);
  expect(counted).toEqual([]);
  fighter.impose({ id: "sleep" });
  fighter.lift({ lift: ["sleep"] });
  expect(counted).toEqual([1, 1]);
});

test("a fighter's look changes with being armed, and with a condition that a Special Effect can lift", () => {
  const { fighter } = duel({ held: [SWORD] }, {}, { effects: effects("arise") });
  const changes = [
    () => fighter.impose({ id: "blind" }),
    () => fighter.impose(PRONE),
    () => fighter.changeGear([{ item: SWORD, set: { hold: "dropped" } }]),
    () => fighter.lift({ lift: ["prone"] }),
  ];
  const first = fighter.look;
  const looks = changes.map((change) => {
    change();
    return fighter.look;
  });
  expect(looks[0]).toBe(first);
  expect(looks.toSorted()).toEqual([0, 1, 2, 3]);
});

test("nothing of one fight is left for the next", () => {
  const staged = duel();
  const { fighter, foe } = staged;
  const { kit } = fighter;
  befall(staged, "chest", [damage(1), part("tire"), part("disarm"), part("condition", { what: ["prone"] })]);
  fighter.foe = foe;
  fighter.impaled.set(SWORD, foe);
  fighter.reset();
  expect([damageTo(fighter), fighter.wound, idsOf(fighter), fighter.fatigue]).toEqual([{}, "none", [], 0]);
  expect([fighter.foe, fighter.impaled.size]).toEqual([undefined, 0]);
  expect(fighter.kit).toBe(kit);
});
