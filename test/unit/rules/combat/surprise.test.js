import { expect, test } from "vitest";
import { ATTACKER, DEFENDER, resolveExchange } from "../../../../module/rules/combat/exchange.ts";
import { ambushed, stirring, surpriseOf } from "../../../../module/rules/combat/surprise.ts";
import { CRITICAL, FAILURE, SUCCESS } from "./fight.js";

const SURPRISED = { id: "surprised" };
const IN_COVER = { id: "covered", amount: 4 };
const UNTIL = { combat: "fight", round: 1 };

test("only an attack on someone surprised is an ambush", () => {
  expect(surpriseOf({ conditions: [IN_COVER, SURPRISED] }, []).isAmbush).toBe(true);
  expect(surpriseOf({ conditions: [IN_COVER] }, []).isAmbush).toBe(false);
});

test("the first attack marks its victim, so that a second is no ambush", () => {
  const [{ impose: mark }] = stirring({ rouses: false, isAmbush: true }, UNTIL);
  expect(mark).toMatchObject({ id: "surprised", until: UNTIL });
  expect(surpriseOf({ conditions: [SURPRISED, mark] }, []).isAmbush).toBe(false);
});

test("a knockout takes both surprise and the trait, though not the first attack", () => {
  const isKnockout = (conditions, traits) => surpriseOf({ conditions }, traits).isKnockout;
  expect(isKnockout([{ ...SURPRISED, amount: 1 }], ["knockout-blow"])).toBe(true);
  expect(isKnockout([SURPRISED], [])).toBe(false);
  expect(isKnockout([], ["knockout-blow"])).toBe(false);
});

test.each([
  ["a hit gains one more Special Effect", SUCCESS, FAILURE, ATTACKER, 2],
  ["a hit that is parried gains one", SUCCESS, SUCCESS, ATTACKER, 1],
  ["a miss gains none", FAILURE, FAILURE, undefined, 0],
  ["a better parry keeps what it won", SUCCESS, CRITICAL, DEFENDER, 1],
])("in an ambush, %s", (_, attack, parry, winner, effects) => {
  const exchange = resolveExchange({ value: 60, die: attack }, "parry", { value: 60, die: parry });
  expect(ambushed(exchange)).toEqual({ ...exchange, winner, effects });
});

test("an attack rouses the befuddled, and changes nothing for the wary", () => {
  expect(stirring({ rouses: true, isAmbush: false }, UNTIL)).toEqual([{ lift: ["befuddled"] }]);
  expect(stirring({ rouses: false, isAmbush: false }, UNTIL)).toEqual([]);
});
