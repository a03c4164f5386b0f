/** Things to do on one user's page. */

/**
 * Makes the next dice on this page show these faces, in order; after them, dice fall by the seed again.
 * A real server's dice cannot say how many sides they have, so there each face is given as `[face, sides]`.
 */
export function rig(page, ...faces) {
  return page.evaluate((queue) => {
    CONFIG.Dice.randomUniform = () => {
      if (!queue.length) return globalThis.seededDice();
      const [face, sides = globalThis.standIn.Die.rolling.faces] = [queue.shift()].flat();
      if (face < 1 || face > sides) throw new Error(`A d${sides} cannot be rigged to show ${face}.`);
      return 1 - (face - 0.5) / sides;
    };
  }, faces);
}

/** Sets the user's own visibility mode: `public`, `gm`, `blind` or `self`. */
export function setMode(page, mode) {
  return page.evaluate(async (chosen) => {
    if (game.release.generation >= 14) await game.settings.set("core", "messageMode", chosen);
    else await game.settings.set("core", "rollMode", `${chosen}roll`);
  }, mode);
}

/** The window whose title holds this text or matches this pattern. */
export const windowTitled = (page, title) =>
  page.locator(".application").filter({ has: page.locator(".window-title", { hasText: title }) });

/** Opens the sheet of a world actor by name, or of any document by UUID, and returns its window. */
export async function openSheet(page, nameOrUuid, tabs) {
  const id = await page.evaluate(
    async ([key, chosen]) => {
      const { sheet } = game.actors.getName(key) ?? (await fromUuid(key));
      if (chosen) Object.assign(sheet.tabGroups, chosen);
      return (await sheet.render({ force: true })).id;
    },
    [nameOrUuid, tabs],
  );
  return page.locator(`[id="${id}"]`);
}

/** The UUID of the actor of the token of this name on the active scene. */
export const tokenActor = (page, name) =>
  page.evaluate((key) => game.scenes.active.tokens.getName(key).actor.uuid, name);

/** The cards in the sidebar's chat log, oldest first. */
export const cards = (page) => page.locator("#sidebar .chat-log > .chat-message");

/** The notifications on show. */
export const notices = (page) => page.locator("#notifications .notification");

export async function say(page, text) {
  const input = page.getByRole("textbox", { name: "Chat message" });
  await input.fill(text);
  await input.press("Enter");
}

export const openTab = (page, name) => page.locator("#sidebar").getByRole("tab", { name, exact: true }).click();

/** Drops drag data, such as `{ type: "Item", uuid }`, on an element. */
export async function drop(target, data) {
  const dataTransfer = await target.page().evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", text);
    return transfer;
  }, JSON.stringify(data));
  await target.dispatchEvent("drop", { dataTransfer });
}

/** The sounds that this page has played since it loaded. */
export const soundsPlayed = (page) => page.evaluate(() => globalThis.standIn.sounds);

/** The text that this page last put on the clipboard. */
export const copiedText = (page) => page.evaluate(() => globalThis.standIn.clipboard.at(-1));

/** Switches on Dice So Nice for this page, until it reloads. Dice then roll until `landDice`. */
export const enableDice3d = (page) => page.evaluate(() => globalThis.standIn.diceSoNice.enable());

/** Lets the 3D dice of one message land, or else all. */
export const landDice = (page, messageId) => page.evaluate((id) => globalThis.standIn.diceSoNice.land(id), messageId);

/** The 3D dice that this page has thrown, as `{ messageId, faces }`. A face is `[face, sides]`. */
export const diceShown = (page) => page.evaluate(() => globalThis.standIn.diceSoNice.shown);

/** Detaches a window, given as a locator, and returns the page of its pop-up. Only v14 can. */
export async function detach(window) {
  const [popup] = await Promise.all([
    window.page().waitForEvent("popup"),
    window.evaluate(async (element) => {
      await foundry.applications.instances.get(element.getAttribute("id")).detachWindow();
    }),
  ]);
  return popup;
}
