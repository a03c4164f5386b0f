/** The dice of a landing. Working a blow out again keeps every throw that nobody has changed. */

import { rollDice } from "../../core/rolls/check-roll.ts";
import type { Table } from "../../rules/combat/landing/deal.ts";
import { swapDigits } from "../../rules/levels.ts";
import { nowFor } from "../body/index.ts";
import { amendmentsTo, landingOn, type Affair } from "./affair.ts";
import { isDamageThrow, type Side, type Throw } from "./models.ts";

/** The throws of a side's last landing, less those that luck has changed since. */
function throwsOn({ card, sides }: Affair, side: Side): Throw[] {
  const last = landingOn(card, side);
  if (!last) return [];
  const fresh = amendmentsTo(card, sides).filter(
    ({ id, on }) => on === side.subject.actor && !last.decisions.includes(id),
  );
  return last.dice.flatMap((thrown) => {
    const luck = fresh.find(({ dice }) => dice === thrown.name || (dice === "damage" && isDamageThrow(thrown)));
    if (!luck) return thrown;
    return luck.kind === "swap" ? { ...thrown, total: swapDigits(thrown.total) } : [];
  });
}

function isOfTheBlow(thrown: Throw): boolean {
  return isDamageThrow(thrown) || /^rounds$| location$/.test(thrown.name);
}

/** A blow that the GM has moved brings its damage and location with it. Its new victim resists for themselves. */
function keptThrows(affair: Affair, side: Side): Throw[] {
  const { card, victim, move } = affair;
  const own = throwsOn(affair, side);
  if (!move || side !== victim || landingOn(card, side)?.decisions.includes(move.id)) return own;
  return [...throwsOn(affair, move.from).filter(isOfTheBlow), ...own.filter((thrown) => !isOfTheBlow(thrown))];
}

export interface Throws extends Table {
  /** All that have been made for the side, and the rolls of those that are new. */
  all: Throw[];
  rolls: Roll[];
}

export function throwsFor(affair: Affair, side: Side, actor: Actor): Throws {
  const all = keptThrows(affair, side);
  const rolls: Roll[] = [];
  async function dice(name: string, formula: string): Promise<number> {
    const kept = all.find((thrown) => thrown.name === name && thrown.formula === formula);
    if (kept) return kept.total;
    const roll = await rollDice(formula);
    rolls.push(roll);
    all.push({ name, formula, total: roll.total });
    return roll.total;
  }
  return { now: landingOn(affair.card, side)?.now ?? nowFor(actor), dice, all, rolls };
}
