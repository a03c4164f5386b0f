import type { Migrations } from "../../core/documents/migrating.ts";
import { phrase } from "../../core/text.ts";
import { CHARACTERISTICS } from "../../rules/percentile/characteristics.ts";

export const MIGRATIONS: Migrations = {
  1: {
    /** Format 1 stored a report in English. */
    ChatMessage(system) {
      if (system.title !== "Characteristics") return;
      system.title = phrase("Build.characteristics");
      for (const row of system.rows) {
        const key = CHARACTERISTICS.find((known) => known.toUpperCase() === row.label);
        if (key) row.label = phrase(`Characteristic.${key}`);
      }
    },
  },
};
