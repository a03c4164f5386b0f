import { SPECIAL_EFFECTS } from "knack:shipped";
import type { Migrations, Old } from "../../core/documents/migrating.ts";

/** Format 1 had only the words of a spell or a Special Effect. A copy of one of ours gains what those now do. */
export function addShippedParts(system: Old, shipped: Record<string, object>): void {
  if (!system.parts && Object.hasOwn(shipped, system.key)) Object.assign(system, structuredClone(shipped[system.key]));
}

export const MIGRATIONS: Migrations = {
  1: {
    Item(system) {
      if ("offensive" in system) addShippedParts(system, SPECIAL_EFFECTS);
    },
  },
};
