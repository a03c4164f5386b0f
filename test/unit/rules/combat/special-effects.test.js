import { describe, expect, test } from "vitest";
import { resolveExchange } from "../../../../module/rules/combat/exchange.ts";
import { part } from "../../../../module/rules/combat/parts.ts";
import {
  choiceFor,
  conditionsLiftedBy,
  isArmed,
  isLegal,
  seenAs,
  usualOrder,
} from "../../../../module/rules/combat/special-effects.ts";
import { CRITICAL, FAILURE, fight, SUCCESS, weapon } from "./fight.js";

/** An effect that either side may pick with any weapon. Each part is given whole, or by what it does. */
function effect(...given) {
  const parts = given.map((one) => (one.does ? one : part(one)));
  const key = parts.map(({ does }) => does).join(" ");
  return { key, offensive: true, defensive: true, requires: "", stackable: false, kinds: [], criticalKinds: [], parts };
}

const lift = (id, on = "self") => part("lift", { what: [id], on });

describe("how a side is seen", () => {
  const arm = (kind, hold, arms = ["right-arm"]) => ({ stats: { kind }, hold, arms });
  const [sword, claw] = [arm("melee", "wielded"), arm("natural", "wielded")];

  test.each([
    ["a sword beside a claw", [claw, sword], true],
    ["a claw", [claw], false],
    ["a sword stuck in a wound", [arm("melee", "stuck")], false],
    ["a weapon that takes no hand", [arm("melee", "wielded", [])], false],
  ])("with %s, whether it has something to drop", (_, arms, expected) => {
    expect(isArmed(arms)).toBe(expected);
  });

  test("by the weapon that it used, and its conditions", () => {
    const side = seenAs({ conditions: [{ id: "prone" }] }, [sword], weapon("sword"));
    expect(side).toEqual({ kinds: ["melee"], isBreakable: true, isArmed: true, conditions: ["prone"] });
  });

  test("with no kinds and nothing to break, if it used no weapon", () => {
    expect(seenAs({ conditions: [] }, [sword])).toMatchObject({ kinds: [], isBreakable: false, isArmed: true });
  });
});

describe("what may be picked", () => {
  const PARRY = { rolls: [FAILURE, SUCCESS] };
  const GUN = { kinds: ["ranged", "firearm"] };

  /** Unless told otherwise, a sword has hit past a sword that failed to parry, and has two picks. */
  function mayPick(wanted, { rolls = [SUCCESS, FAILURE], attacker, defender, picked = [] } = {}) {
    const [attack, parry] = rolls.map((die) => ({ value: 60, die }));
    const plain = { kinds: ["melee"], isBreakable: true, isArmed: true, conditions: [] };
    const sides = [attacker, defender].map((side) => ({ ...plain, ...side }));
    return isLegal(wanted, { exchange: resolveExchange(attack, "parry", parry), sides, picked, count: 2 });
  }

  test("nothing, where neither side won", () => {
    expect(mayPick(effect(), { rolls: [SUCCESS, SUCCESS] })).toBe(false);
  });

  test("a defender picks by the weapon that parried", () => {
    const entangle = { ...effect(), kinds: ["entangling"] };
    expect(mayPick(entangle, { ...PARRY, defender: { kinds: ["entangling"] } })).toBe(true);
    expect(mayPick(entangle, { ...PARRY, attacker: { kinds: ["entangling"] } })).toBe(false);
  });

  test.each([
    ["turnBlow", ["divertBlow"], false],
    ["divertBlow", ["turnBlow", "jam"], false],
    ["turnBlow", ["jam"], true],
  ])("a blow goes astray only once: %s after %j", (does, before, expected) => {
    expect(mayPick(effect(does), { ...PARRY, picked: [effect(...before)] })).toBe(expected);
  });

  test("a parry can be circumvented only if it succeeded", () => {
    expect(mayPick(effect("ignoreParry"), { rolls: [CRITICAL, FAILURE] })).toBe(false);
    expect(mayPick(effect("ignoreParry"), { rolls: [CRITICAL, SUCCESS] })).toBe(true);
  });

  test("short of a Critical, a gun can damage a shield but no other weapon", () => {
    expect(mayPick(effect("damageWeapon"), { attacker: GUN })).toBe(false);
    expect(mayPick(effect("damageWeapon"), { attacker: GUN, defender: { kinds: ["shield"] } })).toBe(true);
  });

  test.each([
    ["self", true],
    ["target", false],
  ])("loading and ending a condition look to whom they befall: %s", (on, expected) => {
    const attacker = { ...GUN, conditions: ["prone"] };
    expect(mayPick(effect(part("reload", { on })), { attacker })).toBe(expected);
    expect(mayPick(effect(lift("prone", on)), { attacker })).toBe(expected);
  });

  test("a failure is forced only while there is a roll to fail, or a pick left to call for one", () => {
    const trip = effect(part("condition", { resist: ["brawn"] }));
    expect(mayPick(effect("forceFailure"))).toBe(true);
    expect(mayPick(effect("forceFailure"), { picked: [trip] })).toBe(true);
    expect(mayPick(effect("forceFailure"), { picked: [effect("maximise")] })).toBe(false);
  });

  test.each([
    ["on a swordsman", {}, {}, true],
    ["that needs a wound", { when: "wound" }, {}, false],
    ["on an archer", {}, { kinds: ["ranged"] }, false],
    ["on themselves, against an archer", { on: "self" }, { kinds: ["ranged"] }, true],
  ])("a defender's condition %s", (_, more, attacker, expected) => {
    expect(mayPick(effect(part("condition", more)), { ...PARRY, attacker })).toBe(expected);
  });

  test("turns on only those conditions that some effect ends", () => {
    const trip = effect(part("condition", { what: ["prone"] }));
    const effects = [trip, effect("disarm", lift("entangled")), effect(lift("entangled"), lift("gripped"))];
    expect(conditionsLiftedBy(effects)).toEqual(["entangled", "gripped"]);
  });
});

describe("picking", () => {
  test.each([
    ["chooseLocation", "location"],
    ["shiftLocation", "location"],
    ["divertBlow", "bystander"],
    ["turnBlow", undefined],
  ])("an effect with %s among its parts asks for: %s", (does, choice) => {
    expect(choiceFor(effect("maximise", does))).toBe(choice);
  });

  test.each([
    ["more damage to passing armour", effect("maximise"), effect("bypassArmour")],
    ["passing a parry to impaling", effect("ignoreParry"), effect("rollTwice", "impale")],
    ["stopping a blow to turning it", effect("fullParry"), effect("turnBlow")],
    ["getting up to tripping the foe", effect(lift("prone")), effect("condition")],
    ["tripping to disarming, though that would free it too", effect("condition"), effect("disarm", lift("entangled"))],
  ])("an NPC prefers %s", (_, better, worse) => {
    expect(usualOrder([worse, better])).toEqual([better, worse]);
  });

  test("an NPC passes over what needs a choice or the table's judgement", () => {
    expect(usualOrder([effect("maximise", "chooseLocation"), effect()])).toEqual([]);
  });
});

test("damage of the amount `recovery` is the minutes in an hour ÷ Healing Rate", async () => {
  const [, defender] = await fight([part("damage", { amount: "recovery" })], { victim: { healingRate: 4 } });
  expect(defender.hurts).toBe("chest 3, chest 15");
});
