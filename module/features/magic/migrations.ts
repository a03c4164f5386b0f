import { SPELLS } from "knack:shipped";
import { choicesOf, type Migrations } from "../../core/documents/migrating.ts";
import { addShippedParts } from "../combat/index.ts";

export const MIGRATIONS: Migrations = {
  1: {
    Item(system) {
      if ("resist" in system) addShippedParts(system, SPELLS);
    },
    ChatMessage(system) {
      for (const choices of choicesOf(system)) {
        choices.carried = choices.spell ? { kind: "spell", ...choices.spell } : null;
        delete choices.spell;
      }
    },
  },
};
