/** Controls, found by role and label. */

import { expect } from "@playwright/test";
import { notices } from "./page.js";

export const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });
export const press = (within, name, options) => button(within, name).click(options);
export const choose = (within, name, option) =>
  within.getByRole("combobox", { name, exact: true }).selectOption(option);
export const field = (within, name) => within.getByLabel(name, { exact: true });

/** Types into a field and leaves it, which saves it. */
export async function enter(within, name, text) {
  const input = field(within, name).and(within.locator("input"));
  await input.fill(String(text));
  await input.blur();
}

/** An ability's row on a sheet. */
export const row = (sheet, name) => sheet.getByRole("listitem").filter({ has: button(sheet.page(), name) });

/** Expects a notification, and clears them all away so that none can pass for the next. */
export async function told(page, text) {
  await expect(notices(page).filter({ hasText: text }).first()).toBeAttached();
  await notices(page).evaluateAll((shown) => shown.forEach((notice) => notice.remove()));
}

export const closeWindows = (page) =>
  page.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
  });
