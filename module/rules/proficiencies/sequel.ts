/** What a proficiency's roll leads to. */

import type { Part } from "../combat/parts.ts";
import { levelOf, marginOf } from "../check.ts";
import { succeeds } from "../levels.ts";
import { partsEarned, savePenalty } from "./benefits.ts";
import { callsForSave, type ProficiencyCheck } from "./check.ts";
import type { Save } from "./proficiencies.ts";

interface Rolled {
  check: ProficiencyCheck;
  die: number | null;
}

/** What a success does, to whoever fails its saving throw if it has one. */
export interface Effect {
  save?: Save;
  penalty: number;
  parts: Part[];
}

/** The name of the hazard that a failure brings. */
export function hazardAfter(result: Rolled): string | undefined {
  return succeeds(levelOf(result)) ? undefined : result.check.hazard || undefined;
}

/** Nothing for a martial success, which acts through its attack. First aid is given as care, and not here. */
export function effectOf(result: Rolled): Effect | undefined {
  const { check } = result;
  if (check.category === "martial" || !succeeds(levelOf(result))) return undefined;
  const margin = marginOf(result) ?? 0;
  const parts = partsEarned(check, margin).filter(({ does }) => does !== "aid");
  const save = callsForSave(check) ? check.save : undefined;
  return save || parts.length ? { save, penalty: savePenalty(check, margin), parts } : undefined;
}

export function needsTarget({ save, parts }: Effect): boolean {
  return !!save || parts.some(({ on }) => on === "target");
}
