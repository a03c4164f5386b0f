import { phrase } from "../../core/text.ts";
import { D20, locationAt } from "../../rules/combat/body.ts";
import type { Deal, Fighter, Landing, Table } from "../../rules/combat/landing/deal.ts";
import { harmIn, NOTHING } from "../../rules/combat/landing/dealing.ts";
import { land } from "../../rules/combat/landing/land.ts";
import { LIMITS } from "../../rules/limits.ts";

/** A module may call the harm off, or change its damage or its location. */
export async function workOut(
  deal: Deal,
  fighter: Fighter,
  table: Table,
  actor: Actor,
  message: ChatMessage,
): Promise<Landing> {
  if (!D20.some((die) => locationAt(fighter.body, die))) return { ...NOTHING, lines: [{ text: phrase("Body.empty") }] };
  const landing = await land(deal, fighter, table);
  const harm = harmIn(landing);
  if (!harm) return landing;
  const offered = { ...harm };
  if (!Hooks.call("knack.preHarm", actor, offered, message))
    return { ...NOTHING, lines: [{ text: phrase("Fight.prevented") }] };
  if (offered.damage === harm.damage && offered.location === harm.location) return landing;
  const damage = Math.clamp(Math.ceil(offered.damage) || 0, 0, LIMITS.damage);
  return land({ ...deal, ruled: { damage, location: offered.location } }, fighter, table);
}
