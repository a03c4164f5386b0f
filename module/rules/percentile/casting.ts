import { succeeds, type Level } from "../levels.ts";

export const RESISTANCES = ["endurance", "evade", "willpower"] as const;

/** A Critical costs no Magic Points, a Fumble 1d3, and anything else one, as does a cast whose level is not yet known. */
export function castingCost(level: Level | undefined, d3: number): number {
  if (level === "critical") return 0;
  return level === "fumble" ? d3 : 1;
}

/** A failed cast does nothing, whatever the target rolls. Otherwise the target must win outright to resist it. */
export function spellOutcome(cast: Level, targetWins = false): "failed" | "resisted" | "works" {
  if (!succeeds(cast)) return "failed";
  return targetWins ? "resisted" : "works";
}
