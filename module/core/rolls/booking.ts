/** What a roll does to its actor, as an entry of the ledger. */

import type { Audience } from "../../foundry/versions.ts";
import type { Changes } from "../../rules/ledger.ts";
import type { Level } from "../../rules/levels.ts";
import { featuresFor, rulesOf } from "../features.ts";
import { wholeEntry, type LedgerEntry, type Turn } from "../ledger/fields.ts";
import type { Result, RuleSet } from "../rule-set.ts";
import { wouldLeaveTrace } from "../secrecy.ts";
import { asPhrase } from "../text.ts";
import { venueAt } from "./chat.ts";
import type { Use } from "./seams.ts";

export interface Booking {
  actor: Actor;
  entry: LedgerEntry;
  /** For an entry that counts whenever it arrives: the moment that it starts, if the present one has grown long. */
  within?: string;
}

export function outcomeOf(rules: RuleSet, use: Use, level: Level): Changes {
  return Object.assign({}, ...featuresFor(rules).map((feature) => feature.outcomeOf?.(use, level)));
}

interface Step {
  /** The message that will record it. */
  id: string;
  action: string;
  moment: string;
  price?: Changes;
  turn: Turn | null;
  audience: Audience;
  isOpposed: boolean;
  /** What it answers, and why it follows another roll. */
  card?: string;
  because?: string;
}

/**
 * Nothing for a roll that costs nothing and leaves nothing, as most do. In a contest the outcome is at first that of
 * the roll alone, so that it holds even if nobody ever answers.
 */
export function bookingOf(use: Use, result: Result, step: Step): Booking | undefined {
  const { actor, subject, carried } = use;
  const { id: roll, action, moment, turn, audience, isOpposed, card = "", because = "" } = step;
  const rules = rulesOf(result.check);
  const level = rules.checks.level(result, isOpposed ? rules.contests.values([result.check])[0] : undefined);
  const kept = venueAt(card)?.entryFor(use, result, { id: roll, because });
  const price = { ...step.price, ...kept?.price };
  const outcome = { ...outcomeOf(rules, use, level), ...kept?.outcome };
  if ([price, outcome].every(foundry.utils.isEmpty)) return undefined;

  const sealed = wouldLeaveTrace(new ChatMessage.implementation({ author: game.userId, ...audience }), actor);
  const label = carried ? asPhrase(carried.name) : subject.label;
  return { actor, entry: wholeEntry({ action, moment, price, outcome, sealed, label, roll, level, turn }) };
}
