import { describe, expect, test } from "vitest";
import { writeDamage } from "../../../../../module/rules/combat/damage.ts";
import { landAtOnce, suffer } from "../../../../../module/rules/combat/landing/land.ts";
import { Sufferer, throwName } from "../../../../../module/rules/combat/landing/sufferer.ts";
import { DOINGS, part } from "../../../../../module/rules/combat/parts.ts";
import { bareSave } from "../../../../../module/rules/recovery/hazard.ts";
import { fighterWith, totalOf, weapon } from "../fight.js";
import { bodyWith, NOW } from "../fighters.js";
import { blow, dealOf, health } from "./table.js";

const axe = weapon("axe");

/** Lands a deal with its words, as the table does, and then without, as a forecast does. */
function expectSameUnread(parts, options) {
  const roll = (formula, ...name) => totalOf(throwName(...name), writeDamage(formula), options.dice);
  const [deal, fighter, thrower] = [dealOf(parts, options), fighterWith(options.victim), { now: NOW, roll }];
  const { body, gear, points, wound, isImpaled } = landAtOnce(deal, fighter, thrower);
  const victim = new Sufferer({ ...fighter, body: fighter.body.map((location) => ({ ...location })) }, thrower);
  suffer(victim, deal);
  expect(victim.aftermath).toEqual({ body, gear, points, wound, isImpaled });
}

describe("a landing that nobody reads does the same", () => {
  const wounded = bodyWith({ head: { value: -5 }, chest: { natural: 1, value: 5 } });
  const affliction = (onset) => ({ affliction: { id: "venom", hazard: { ...bareSave(), kind: "poison", onset } } });

  test.each([
    ["the unhurt", {}, { at: undefined }],
    ["the wounded", { strike: blow(), victim: { body: wounded, conditions: [{ id: "prone" }] } }],
    ["Health", { victim: { body: health(10) } }, { at: "health" }],
    ["a giant who resists", { victim: { siz: 40, str: 40 } }, { resist: ["brawn"] }],
    ["one who shrugs it off", { dice: { "part 0 resist": 50 } }, { resist: ["brawn"] }],
  ])("with every kind of part, on %s", (_, options, ...[more]) => {
    for (const does of DOINGS) {
      const one = part(does, { what: ["prone"], amount: "1d3", at: "chest", ...more });
      expectSameUnread([one], { deal: { weapon: axe }, ...options });
    }
  });

  test.each([
    ["a burst, halved, with a modifier", { strike: blow({ rounds: 3, isHalved: true, sword: { modifier: "+1d2" } }) }],
    ["a margin on Health", { strike: blow({ force: { margin: 4, extra: 2 } }), victim: { body: health(1) } }],
    ["a blow at a weapon", { strike: blow({ breaks: "axe" }), victim: { held: [axe] } }],
    ["a cut at a skeleton", { strike: blow({ sword: { kinds: ["cutting"] } }), victim: { traits: { skeletal: "" } } }],
    ["an immunity", { strike: blow(), victim: { traits: { immunity: "Melee" } } }],
    ["the GM's word, and luck", { strike: blow(), deal: { ruled: { damage: 20 }, isSpared: true } }],
    ["a poison that shows", { deal: affliction("") }],
    ["one that has yet to", { deal: affliction("1 hour") }],
  ])("with %s", (_, options) => expectSameUnread([], options));
});
