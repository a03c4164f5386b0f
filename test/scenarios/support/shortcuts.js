/** Cheap ways to the state that a scenario is about, past flows that another scenario takes by hand. */

import { rig } from "./page.js";

/**
 * Works the one button whose name holds `text`, folded away or not, with the dice rigged. It skips the pointer, and so
 * does not show that anyone could reach the button.
 */
export async function shortcut(table, within, text, ...dice) {
  if (dice.length) await rig(within.page(), ...dice);
  await within.getByRole("button", { name: text, includeHidden: true }).dispatchEvent("click");
  await table.settle();
}

/** Opens an actor's sheet straight at one of its pages. The actor is given by name in the world, or by UUID. */
export async function openSheetAt(page, who, pageId) {
  const id = await page.evaluate(
    async ([key, pages]) => {
      const { sheet } = game.actors.getName(key) ?? (await fromUuid(key));
      sheet.tabGroups.pages = pages;
      return (await sheet.render({ force: true })).id;
    },
    [who, pageId],
  );
  return page.locator(`[id="${id}"]`);
}
