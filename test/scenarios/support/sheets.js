/** Things to do on a sheet, a dialog or a card. */
import { expect } from "@playwright/test";
import { field, press } from "./controls.js";
import { cards, notices, rig, windowTitled } from "./page.js";
import { showTab } from "./shortcuts.js";

export * from "./controls.js";

/** The lines of a card's or a dialog's working. */
export const working = (within) => within.locator(".kn-steps li");

/** Does something that posts one card, with the dice showing `faces`, and returns the card. */
export async function posted(page, faces, action) {
  const count = await cards(page).count();
  await rig(page, ...faces);
  await action();
  await expect(cards(page)).toHaveCount(count + 1);
  return cards(page).nth(count);
}

export const rollFrom = (sheet, name, ...faces) => posted(sheet.page(), faces, () => press(sheet, name));

/** Rolls a world actor's ability as a macro would. */
export const rollAs = (page, actor, ability, options, ...faces) =>
  posted(page, faces, () =>
    page.evaluate(
      async ([name, ...rest]) => void (await game.knack.roll(game.actors.getName(name), ...rest)),
      [actor, ability, options],
    ),
  );

export async function openDialog(sheet, name) {
  await press(sheet, `Options for ${name}`);
  const dialog = windowTitled(sheet.page(), `: ${name}`);
  await dialog.waitFor();
  return dialog;
}

/** Expects a notification, and clears it away. */
export async function expectNotice(page, text) {
  await expect(notices(page).last()).toContainText(text);
  await notices(page).evaluateAll((all) => all.forEach((notice) => notice.remove()));
}

/** Chooses settings in the sidebar, by their names and the labels of their choices. */
export async function configure(page, choices) {
  await showTab(page, "Settings");
  for (const [name, label] of Object.entries(choices)) {
    const control = field(page.locator("#sidebar"), name);
    await (typeof label === "boolean" ? control.setChecked(label) : control.selectOption({ label }));
  }
  await showTab(page, "Chat");
}

/** Changes a world actor, or with `item` one of its items. */
export function change(page, actor, changes, item) {
  return page.evaluate(
    async ([name, data, itemName]) => {
      const found = game.actors.getName(name);
      await (itemName ? found.items.getName(itemName) : found).update(data);
    },
    [actor, changes, item],
  );
}

/** Fills in the effect maker, from a sheet that shows its effects. */
export async function makeEffect(sheet, name, does, target, size) {
  await press(sheet, "Add an effect");
  const maker = windowTitled(sheet.page(), "Add an effect");
  await field(maker, "Name").fill(name);
  await field(maker, "What it does").selectOption({ label: does });
  const sizeField = { "Imposes a grade": "Grade", "Sets a cap": "Capped by" }[does];
  await field(maker, sizeField ?? "Amount").waitFor();
  await field(maker, "Applies to").selectOption({ label: target });
  if (!sizeField) await field(maker, "Amount").fill(String(size));
  else if (typeof size === "string") await field(maker, sizeField).selectOption({ label: size });
  else {
    await field(maker, sizeField).selectOption({ label: "A number" });
    await field(maker, "A number").fill(String(size));
  }
  await press(maker, "Create");
  await expect(maker).toHaveCount(0);
}

/** The stored data of a world actor. */
export const stored = (table, name) => table.dump().actors.find((actor) => actor.name === name);
