// @ts-check
import { header, idOf, linked } from "./entries.js";

/** @import { Entry, Shelf } from "./entries.js" */

/**
 * A journal that is written once for several `editions`, with `{{ this || that }}` wherever they differ.
 * @param {Entry} entry
 * @returns {Entry[]}
 */
export function editionsOf({ name, editions, pages }) {
  return editions.map((/** @type {string} */ edition, /** @type {number} */ index) => {
    const chosen = Object.entries(pages).map(([title, html]) => [
      title,
      html.replace(/\{\{\s(.*?)\s}}/gs, (/** @type {string} */ _, /** @type {string} */ choices) => {
        const texts = choices.split("||");
        if (texts.length !== editions.length) throw new Error(`"${choices}" needs a text for each edition of ${name}.`);
        return texts[index].trim().replaceAll("\n", " ");
      }),
    ]);
    return { name: `${name} (${edition})`, pages: Object.fromEntries(chosen) };
  });
}

/**
 * @param {string} pack
 * @param {Entry} entry
 * @param {Shelf} shelf
 */
export function journal(pack, { name, pages }, shelf) {
  const id = idOf(pack, name);
  return {
    ...header("journal", id),
    name,
    pages: Object.entries(pages).map(([title, html], index) => ({
      ...header("journal.pages", id, idOf(id, title)),
      name: title,
      type: "text",
      text: { content: linked(html, shelf), format: 1 },
      sort: (index + 1) * 100_000,
    })),
  };
}
