import type { Migrations } from "../../core/documents/migrating.ts";
import { asPhrase } from "../../core/text.ts";

export const MIGRATIONS: Migrations = {
  1: {
    ChatMessage(system) {
      if ("label" in system) system.label = asPhrase(system.label);
    },
  },
};
