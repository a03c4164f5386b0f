/** How far a shot has to carry. */

import { tokenOf } from "../../core/documents/tokens.ts";
import { Refusal, requireOneOf } from "../../core/refusal.ts";
import { say } from "../../core/text.ts";
import type { Arm } from "../../rules/combat/arms.ts";
import { rangeAt, RANGES, type Range } from "../../rules/combat/circumstances.ts";

/** For a weapon that was not made to be thrown. */
const THROWN = { close: 5, effective: 10, long: 20 };
const METRES_IN: Record<string, number> = { ft: 0.3048, feet: 0.3048, yd: 0.9144, km: 1000, mi: 1609.344 };

/** Nothing unless both have tokens on one scene. */
function metresBetween(actor: Actor, target: Actor | undefined): number | undefined {
  const [from, to] = [tokenOf(actor), target && tokenOf(target)];
  if (!from?.parent || from.parent !== to?.parent) return undefined;
  const { grid } = from.parent;
  const { distance } = grid.measurePath([from.getCenterPoint(), to.getCenterPoint()], {});
  return distance * (METRES_IN[grid.units.toLowerCase().replace(".", "")] ?? 1);
}

/** A range that is `named` counts, unless the tokens are further apart and it is not the GM who names it. */
export function rangeOf(actor: Actor, { stats, name }: Arm, target: Actor | undefined, named?: string): Range {
  const given = named ? requireOneOf(named, RANGES) : undefined;
  const metres = given && game.user.isGM ? undefined : metresBetween(actor, target);
  if (metres === undefined) return given ?? "effective";
  const reach = (ranges: Record<Range, number>) => Math.max(...Object.values(ranges));
  const ranges = stats.kind === "ranged" || reach(stats.range) ? stats.range : THROWN;
  const measured = rangeAt(metres, ranges);
  if (!measured) throw new Refusal("OutOfRange", { weapon: say(name), metres: Math.ceil(metres), max: reach(ranges) });
  return RANGES.findLast((range) => range === measured || range === given) ?? measured;
}
