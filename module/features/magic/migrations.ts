import { choicesOf, type Migrations } from "../../core/documents/migrating.ts";

export const MIGRATIONS: Migrations = {
  1: {
    ChatMessage(system) {
      for (const choices of choicesOf(system)) {
        choices.carried = choices.spell ? { kind: "spell", ...choices.spell } : null;
        delete choices.spell;
      }
    },
  },
};
