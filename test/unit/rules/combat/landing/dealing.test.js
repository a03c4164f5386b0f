import { describe, expect, test } from "vitest";
import { afterWound, hangsOnWound, harmIn, NOTHING } from "../../../../../module/rules/combat/landing/dealing.ts";
import { land } from "../../../../../module/rules/combat/landing/land.ts";
import { part } from "../../../../../module/rules/combat/parts.ts";
import { CRITICAL, dealsIn, FAILURE, fighterWith, FUMBLE, SUCCESS, weapon } from "../fight.js";
import { bodyWith, NOW } from "../fighters.js";
import { dealOf, impose, struck } from "./table.js";

describe("what is dealt to whom", () => {
  test("only the effect that was picked twice counts twice", () => {
    const [, { parts }] = dealsIn([part("maximise"), part("bypassArmour"), part("maximise")]);
    expect(parts.map(({ source, times }) => `${source} ${times}`)).toEqual(["maximise 2", "bypassArmour 1"]);
  });

  test.each([
    ["hit", 0],
    ["wound", 0],
    ["always", 1],
  ])("after a miss, an attacker's part for %j is dealt %i times", (when, count) => {
    const [, { parts }] = dealsIn([impose("shaken", { when })], { rolls: [FAILURE, FAILURE] });
    expect(parts).toHaveLength(count);
  });

  test("Damage Weapon falls on the loser's weapon alone", () => {
    const aimedAt = (rolls) => {
      const [toAttacker, toDefender] = dealsIn([part("damageWeapon")], { rolls });
      return [toAttacker.counter?.breaks, toDefender.strike.breaks];
    };
    expect(aimedAt([CRITICAL, SUCCESS])).toEqual([undefined, "axe"]);
    expect(aimedAt([SUCCESS, CRITICAL])).toEqual(["sword", undefined]);
  });

  test("with no weapon to damage, the blow falls on the body", () => {
    const [, { strike }] = dealsIn([part("damageWeapon")], { foe: { weapon: undefined } });
    expect(strike).toMatchObject({ weapon: { item: "sword" }, breaks: undefined });
  });

  test("a bystander takes one round of the attacker's, and has no roll to meet", () => {
    const [, , deal] = dealsIn([part("divertBlow")], { rolls: [FUMBLE, SUCCESS], strike: { rounds: 3 } });
    expect(deal).toMatchObject({ foe: { actor: "attacker", roll: null }, strike: { rounds: 1 } });
  });
});

describe("what waits for the wound that a fighter deals", () => {
  const feed = part("heal", { on: "self", when: "wound" });
  const rise = part("lift", { on: "self" });
  const bleed = impose("bleeding", { when: "wound" });
  const [spear, bow] = [weapon("spear"), weapon("bow", { kinds: ["ranged"] })];
  const own = (parts, held) => dealOf(parts, { deal: { weapon: held } });

  test.each([
    ["a gain for wounding does", [rise, feed], spear, [], true],
    ["a gain for hitting does not", [rise], spear, [], false],
    ["what the foe's wound brings does not", [bleed], spear, [], false],
    ["a spear that may stick does", [], spear, [part("impale")], true],
    ["a bow whose arrow may stick does not", [], bow, [part("impale")], false],
    ["an empty hand does not", [], undefined, [part("impale")], false],
  ])("%s", (_, parts, held, dealt, waits) => expect(hangsOnWound(own(parts, held), dealOf(dealt))).toBe(waits));

  test.each([
    ["is kept after a wound", { wound: "minor" }, [rise, feed]],
    ["is lost where the blow did no harm", { wound: "none" }, [rise]],
    ["is lost where no blow landed", undefined, [rise]],
  ])("a gain for wounding %s", (_, blow, kept) => {
    expect(afterWound(own([rise, feed], spear), blow, "orc").deal).toEqual(own(kept, spear));
  });

  test.each([
    ["a spear that impales is stuck", spear, true, [{ item: "spear", set: { hold: "stuck", stuckIn: "orc" } }]],
    ["one that only wounds is not", spear, false, undefined],
    ["nor is a bow", bow, true, undefined],
    ["nor an empty hand", undefined, true, undefined],
  ])("%s", (_, held, isImpaled, gear) => {
    expect(afterWound(own([], held), { wound: "minor", isImpaled }, "orc").gear).toEqual(gear);
  });
});

describe("what is reported of a landing", () => {
  test("an empty deal comes to nothing", async () => {
    expect(await land(dealOf([]), fighterWith(), { now: NOW })).toEqual(NOTHING);
    expect(harmIn(NOTHING)).toBeUndefined();
  });

  test("the harm is the first wound, whatever came before it", async () => {
    const options = { victim: { body: bodyWith({ chest: { natural: 1 } }) }, dice: { damage: 5 } };
    expect(harmIn(await struck(options, [part("sunder")]))).toEqual({ damage: 3, location: "chest", wound: "minor" });
  });
});
