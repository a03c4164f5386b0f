/** What came from our compendia is stored in English, and read in each user's language until someone rewords it. */

import { keyOf, labelOf } from "../../rules/names.ts";
import type { Phrase } from "../../rules/steps.ts";
import { say, translated } from "../text.ts";

const { getProperty } = foundry.utils;

type Shippable = Actor | Item | JournalEntry;

export function isOurs(uuid: string): boolean {
  return uuid.startsWith("Compendium.knack.");
}

export function isShipped(document: Shippable | null | undefined): boolean {
  return !!document && isOurs(document._stats.compendiumSource ?? (document.pack ? document.uuid : ""));
}

/** An Item's name as a card stores it. Its first name fixed its key, so one that differs from that has been typed. */
export function itemName(item: Item, speciality = ""): Phrase {
  const text = labelOf(item.name, speciality);
  const isAsShipped = isShipped(item) && keyOf(item.name) === getProperty(item._source, "system.key");
  return isAsShipped ? { text, shipped: item.type } : { text };
}

/** An effect's name as a card stores it. */
export function effectName({ name, parent }: ActiveEffect): string | Phrase {
  return isShipped(parent) ? { text: name, shipped: "effect" } : name;
}

/** A document's own name, in the reader's language. The table knows an actor by `nameOf`. */
export function shownName(document: Shippable | ActiveEffect): string {
  if (document instanceof Item) return say(itemName(document));
  if (document instanceof ActiveEffect) return say(effectName(document));
  return isShipped(document) ? translated(document.documentName, document.name) : document.name;
}
