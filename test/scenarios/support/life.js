/** Steps that the scenarios of building, growth and the GM's tools share. */

import { expect } from "@playwright/test";
import { notices, openSheet, windowTitled } from "./page.js";

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const press = (within, name, options) => button(within, name).click(options);
export const choose = (within, name, option) =>
  within.getByRole("combobox", { name, exact: true }).selectOption(option);
export const field = (within, name) => within.getByLabel(name, { exact: true }).and(within.locator("input"));

/** Types into a field, and leaves it. */
export async function enter(within, name, text) {
  await field(within, name).fill(String(text));
  await field(within, name).blur();
}

/** The row of a sheet that rolls this ability. */
export const row = (sheet, name) => sheet.getByRole("listitem").filter({ has: button(sheet.page(), name) });

/** Expects a notification, and dismisses them all so that none can pass for the next. */
export async function told(page, text) {
  await expect(notices(page).filter({ hasText: text }).first()).toBeAttached();
  await notices(page).evaluateAll((shown) => shown.forEach((notice) => notice.click()));
}

export const closeWindows = (page) =>
  page.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
  });

/** An actor's roll data: its scores, pools, ratings and effective levels. */
export const numbersOf = (page, name) =>
  page.evaluate((key) => JSON.parse(JSON.stringify(game.actors.getName(key).getRollData())), name);

/** The `system` of each of an actor's items, by label. */
export const itemsOf = (page, name) =>
  page.evaluate(
    (key) =>
      Object.fromEntries(game.actors.getName(key).items.map((item) => [item.system.label, item.toObject().system])),
    name,
  );

/** The drag data of an Item in any compendium. */
export const packed = (page, type, name) =>
  page.evaluate(
    (wanted) => {
      const entries = game.packs.contents.flatMap((pack) => pack.index.contents);
      return { type: "Item", uuid: entries.find((one) => one.type === wanted.type && one.name === wanted.name).uuid };
    },
    { type, name },
  );

/** Has the GM make a blank character that every player owns. */
export const newCharacter = (gm, name) =>
  gm.evaluate(async (data) => void (await Actor.create(data)), { name, type: "character", ownership: { default: 3 } });

export async function openBuilder(page, name, label = "Build character") {
  await press(await openSheet(page, name), label);
  return windowTitled(page, `Build ${name}`);
}
