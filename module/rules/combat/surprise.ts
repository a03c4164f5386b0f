/** What it means to be attacked while off one's guard. */

import type { Ailing } from "./conditions.ts";
import { ATTACKER, DEFENDER, type Exchange } from "./exchange.ts";
import type { BodyChange } from "./injuries.ts";
import type { Until } from "./time.ts";

/** The first attack on someone surprised is an ambush. `traits` are the attacker's. */
export function surpriseOf({ conditions }: Pick<Ailing, "conditions">, traits: readonly string[]) {
  const isSurprised = conditions.some(({ id }) => id === "surprised");
  return {
    isAmbush: isSurprised && !conditions.some(({ id, amount }) => id === "surprised" && amount),
    isKnockout: isSurprised && traits.includes("knockout-blow"),
  };
}

/** An ambush that hits earns one more Special Effect. */
export function ambushed(exchange: Exchange): Exchange {
  const isEarned = exchange.isHit && exchange.winner !== DEFENDER;
  return isEarned ? { ...exchange, winner: ATTACKER, effects: exchange.effects + 1 } : exchange;
}

/** Any attack rouses the befuddled, and marks the ambushed as attacked once, `until` their surprise is over. */
export function stirring({ rouses, isAmbush }: { rouses: boolean; isAmbush: boolean }, until: Until): BodyChange[] {
  const marked: BodyChange = { impose: { id: "surprised", amount: 1, until } };
  return [...(rouses ? [{ lift: ["befuddled"] }] : []), ...(isAmbush ? [marked] : [])];
}
