/** Foundry's own lists and journals show what we ship in the reader's language. */

import { translated } from "../text.ts";
import { isOurs, isShipped, shownName } from "./shipped.ts";

export class KnackJournalPage extends JournalEntryPage {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (!isShipped(this.parent)) return;
    const { name, text } = this._source;
    this.name = translated("page", name);
    this.text.content = text.content && translated("text", text.content);
  }
}

interface Listing {
  collection: { get(id: string): unknown } | CompendiumCollection.Any;
}

/** A compendium lists its index, and has not loaded its documents. */
function listedName({ collection }: Listing, id: string): string | undefined {
  if ("index" in collection) {
    const { uuid = "", name = "", type = "" } = { ...collection.index.get(id) };
    const kind = collection.documentName === "Item" ? type : collection.documentName;
    return isOurs(uuid) ? translated(kind, name) : undefined;
  }
  const document = collection.get(id);
  const isNamed = document instanceof Actor || document instanceof Item || document instanceof JournalEntry;
  return isNamed && isShipped(document) ? shownName(document) : undefined;
}

/** Rewords an element's own text, and leaves whatever a module has put beside that. */
export function reword(element: Element | null, name: string | undefined): void {
  const text = [...(element?.childNodes ?? [])].find((node) => node instanceof Text && node.data.trim());
  if (text && name) text.textContent = name;
}

export function registerListings(): void {
  if (game.i18n.lang === "en") return;
  Hooks.on("renderDocumentDirectory", (directory, element) => {
    for (const row of element.querySelectorAll<HTMLElement>("[data-entry-id]"))
      reword(row.querySelector(".entry-name"), listedName(directory, row.dataset.entryId ?? ""));
  });
}
