import { describe, expect, test } from "vitest";
import { resolveExchange } from "../../../module/rules/combat/exchange.ts";
import { part } from "../../../module/rules/combat/parts.ts";
import { Ailment } from "../../../module/rules/forecast/ailment.ts";
import { Dossier } from "../../../module/rules/forecast/dossier.ts";
import { Memo } from "../../../module/rules/forecast/memo.ts";
import { LEVELS } from "../../../module/rules/levels.ts";
import { lineUpOf, profileWith } from "./fighters.js";
import { at, duel, PRONE, SHIELD, SWORD, until, WARD } from "./stage.js";

const dossierWith = (changes, lineUp) => new Dossier(profileWith(changes), lineUpOf([], [], lineUp));

test("a memo keeps one value for each path of keys", () => {
  const memo = new Memo();
  const paths = () => [memo.at("a"), memo.at("b"), memo.at(undefined), memo.at("a").at("b"), memo.at(0), memo.nth(0)];
  paths().forEach((path, index) => (path.value = index));
  expect(paths().map(({ value }) => value)).toEqual([0, 1, 2, 3, 4, 5]);
});

describe("a set of conditions", () => {
  const stepsIn =
    (dossier) =>
    (...conditions) =>
      conditions.reduce((step, one) => dossier.stepAfter(step, one), dossier.hale);
  const [BLIND, BLEEDING] = [{ id: "blind" }, { id: "bleeding" }];

  test("is the same in any order, however often each comes and however long it lasts", () => {
    const stepOf = stepsIn(dossierWith());
    expect(stepOf(PRONE, BLIND, until("blind", { pass: 3 }))).toBe(stepOf(BLIND, PRONE));
  });

  test.each([
    [PRONE, BLIND],
    [at("stun", "head"), at("stun", "chest")],
    [at("stun", "head"), { id: "stun" }],
    [
      { id: "impaled", item: SWORD, grade: "hard" },
      { id: "impaled", item: SWORD, grade: "formidable" },
    ],
    [WARD, { ...WARD, item: SWORD }],
  ])("tells %j from %j", (one, other) => {
    const stepOf = stepsIn(dossierWith());
    expect([stepOf(one).conditions, stepOf(other).conditions]).toEqual([[one], [other]]);
  });

  test("leaves bleeding out, unless a Special Effect can stop it", () => {
    const effects = [{ parts: [part("lift", { what: ["bleeding"] })] }];
    expect(stepsIn(dossierWith())(BLEEDING).conditions).toEqual([]);
    expect(stepsIn(dossierWith({}, { effects }))(BLEEDING).conditions).toEqual([BLEEDING]);
  });

  test.each([
    ["isOffGuard", ["surprised", "befuddled"]],
    ["isSheltered", ["warding", "covered"]],
    ["isProne", ["prone"]],
  ])("%s with one of %j", (flag, ids) => {
    const dossier = dossierWith();
    const all = ["surprised", "befuddled", "warding", "covered", "prone", "blind"];
    expect(all.filter((id) => new Ailment(dossier, [{ id }])[flag])).toEqual(ids);
  });
});

describe("a fighter's", () => {
  test("conditions are not gone through again for a scratch, or while none has run out", () => {
    const { fighter } = duel({ conditions: [until("dazzled", { pass: 3 })] });
    const { conditions } = fighter;
    const scratch = { source: "Thorn", location: "chest", part: part("damage", { amount: "2" }) };
    fighter.suffer({ foe: { roll: null }, parts: [scratch] });
    fighter.changeBody([]);
    fighter.passTurn();
    expect(fighter.wound).toBe("minor");
    expect(fighter.conditions).toBe(conditions);
  });

  test("skill is rated once for each grade", () => {
    const { fighter } = duel();
    expect(fighter.skill(["brawn"])).toBe(fighter.skill(["brawn"]));
    expect([0, 1, -1].map((harder) => fighter.skill(["brawn"], harder).value)).toEqual([50, 34, 75]);
  });
});

describe("a kit", () => {
  const JAM = { item: SWORD, set: { isJammed: true } };
  const DENT = { item: SWORD, damage: 2 };

  test("follows each different change to a weapon", () => {
    const kit = dossierWith().kitWith({});
    const sets = [{ hold: "dropped" }, { hold: "stuck" }, { isJammed: true }];
    const changes = [...sets.map((set) => ({ item: SWORD, set })), DENT, { ...DENT, damage: 3 }];
    expect(changes.map((change) => kit.after(change).gear[SWORD])).toEqual([...sets, { damage: 2 }, { damage: 3 }]);
  });

  test("is the same whichever change came first", () => {
    const kit = dossierWith().kitWith({});
    expect(kit.after(JAM).after(DENT)).toBe(kit.after(DENT).after(JAM));
  });

  test("has no bite while the head that bites is snared", () => {
    const dossier = dossierWith({ held: ["Bite"] });
    const coursesWith = (...conditions) => dossier.kitWith({}).options(new Ailment(dossier, conditions)).courses;
    expect([coursesWith().length, coursesWith(at("entangled", "head")).length]).toEqual([1, 0]);
  });

  describe("parries", () => {
    const [blow, shot] = profileWith({ held: ["Mace", "Bow"] }).swings;

    function waysOf(changes) {
      const { kit, ailment, strain } = duel(changes).fighter;
      return (swing, hasAttacked) => kit.ways(ailment, strain, swing, [blow, shot].indexOf(swing), hasAttacked);
    }

    test("a size larger in a defensive-minded style, until its wielder attacks", () => {
      const { guards } = profileWith();
      guards[0].ways.find(({ id }) => id === SHIELD).traits = ["defensive-minded"];
      const ways = waysOf({ guards });
      const sizeOf = (...threat) => ways(...threat).find(({ id }) => id === SHIELD).weapon.size;
      expect([sizeOf(blow, false), sizeOf(blow, true), sizeOf(shot, false)]).toEqual(["huge", "large", "large"]);
      expect([ways(blow, true).length, ways(shot, true).length]).toEqual([3, 2]);
    });

    test("alike in any other style, before and after", () => {
      const ways = waysOf();
      expect(ways(blow, true)).toBe(ways(blow, false));
    });
  });
});

test("only a creature with heads or arms to spare has its wounds counted against its Action Points", () => {
  const { body } = profileWith();
  const hasSpareParts = (body) => dossierWith({ body, traits: { "multi-headed": "" } }).hasSpareParts;
  expect([hasSpareParts(body), hasSpareParts([...body, body.at(-1)])]).toEqual([false, true]);
});

describe("a matchup", () => {
  function staged(changes) {
    const { fight, fighter, foe } = duel(changes, changes);
    return { foe, matchup: () => fight.matchups.of(fighter.profile.swings[0], foe) };
  }

  test("lasts until its target takes shelter", () => {
    const { foe, matchup } = staged();
    const open = matchup();
    foe.impose(PRONE);
    expect(matchup()).toBe(open);
    foe.impose(WARD);
    expect(matchup()).not.toBe(open);
  });

  test("keeps the outcomes of each kind of exchange apart", () => {
    const matchup = staged().matchup();
    const pairs = (firsts, seconds) => firsts.flatMap((first) => seconds.map((second) => [first, second]));
    const results = pairs([false, true], [false, true]);
    const kinds = pairs(pairs(LEVELS, LEVELS), pairs([0, 1, 2, 3, 4], results));
    const memos = kinds.map(([levels, [effects, [isHit, isParried]]]) =>
      matchup.outcomes({ levels, effects, isHit, isParried }),
    );
    expect(new Set(memos).size).toBe(kinds.length);
  });

  test("shares them between exchanges that differ only in their dice", () => {
    const matchup = staged().matchup();
    const outcomesAt = (die) => matchup.outcomes(resolveExchange({ value: 60, die }, "none"));
    expect(outcomesAt(20)).toBe(outcomesAt(50));
  });

  test("of proficiencies keeps them apart by margin, and by whether the hit is critical", () => {
    const matchup = staged({ rules: "proficiency" }).matchup();
    const hit = (margin, isMaximised) => matchup.outcomes({ force: { margin, isMaximised } });
    expect(new Set([matchup.outcomes({}), hit(0, false), hit(1, false), hit(1, true)]).size).toBe(4);
  });
});
