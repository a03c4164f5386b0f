/** Foundry's own lists and journals show what we ship in the reader's language. */

import { translated } from "../text.ts";
import { isOurs, isShipped, shownName } from "./shipped.ts";

export class KnackJournal extends JournalEntry {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (isShipped(this)) this.name = translated("JournalEntry", this._source.name);
  }
}

export class KnackJournalPage extends JournalEntryPage {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (!isShipped(this.parent)) return;
    const { name, text } = this._source;
    this.name = translated("page", name);
    this.text.content = text.content && translated("text", text.content);
  }
}

function listedName(collection: unknown, id: string): string | undefined {
  const pack = game.packs.find((listed) => listed === collection);
  if (pack) {
    // A compendium lists its index, and has not loaded its documents.
    const entry = pack.index.get(id);
    if (!entry?.name || !isOurs(entry.uuid)) return undefined;
    const isItem = pack.documentName === "Item" && "type" in entry;
    return translated(isItem ? String(entry.type) : pack.documentName, entry.name);
  }
  const documents = [game.actors, game.items, game.journal].find((listed) => listed === collection);
  const document = documents?.get(id);
  return document && isShipped(document) ? shownName(document) : undefined;
}

/** Rewords an element's own text, and leaves whatever a module has put beside that. */
export function reword(element: Element | null, name: string | undefined): void {
  const text = [...(element?.childNodes ?? [])].find(
    (node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim(),
  );
  if (text && name) text.textContent = name;
}

export function registerListings(): void {
  if (game.i18n.lang === "en") return;
  for (const { metadata } of game.packs)
    if (metadata.packageName === "knack") metadata.label = translated("pack", metadata.label);
  Hooks.on("renderDocumentDirectory", (directory, element) => {
    const collection: unknown = Reflect.get(directory, "collection");
    for (const row of element.querySelectorAll<HTMLElement>("[data-entry-id]"))
      reword(row.querySelector(".entry-name"), listedName(collection, row.dataset.entryId ?? ""));
  });
}
