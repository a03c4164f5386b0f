/** The combat tracker and the tokens, on one user's page. */

import { openTab } from "./page.js";

/** Opens the Combat tab, and returns the tracker. */
export async function openTracker(page) {
  await openTab(page, "Combat");
  return page.locator("#combat");
}

/** The tracker's rows, in turn order. */
export const combatants = (page) => page.locator("#combat .combatant");

export const combatantRow = (page, name) =>
  combatants(page).filter({ has: page.locator(".name").getByText(name, { exact: true }) });

/**
 * On a GM's page, makes an active combat of tokens on the active scene, given as `{ name: initiative }`, and returns
 * its id. An initiative may be null.
 */
export function makeCombat(page, initiatives, { start = true } = {}) {
  return page.evaluate(
    async ([entries, isStarted]) => {
      const scene = game.scenes.active;
      const combat = await Combat.implementation.create({ scene: scene.id, active: true });
      const data = entries.map(([name, initiative]) => {
        const { id: tokenId, actorId, hidden } = scene.tokens.getName(name);
        return { tokenId, sceneId: scene.id, actorId, hidden, initiative };
      });
      await combat.createEmbeddedDocuments("Combatant", data);
      if (isStarted) await combat.startCombat();
      return combat.id;
    },
    [Object.entries(initiatives), start],
  );
}

/** The viewed combat's `{ round, name }`, where `name` is of whoever has the turn. */
export const turnNow = (page) =>
  page.evaluate(() => ({ round: game.combat.round, name: game.combat.combatant?.name ?? null }));

export const token = (page, name) => page.locator("#board").getByRole("group", { name: `${name} token`, exact: true });

/** The names of the status icons on a token. */
export const tokenIcons = (page, name) =>
  token(page, name)
    .locator(".statuses img")
    .evaluateAll((icons) => icons.map(({ alt }) => alt));

/** Makes the tokens of these names the user's only targets. */
export function target(page, ...names) {
  return page.evaluate((chosen) => {
    for (const one of canvas.tokens.placeables) one.setTarget(chosen.includes(one.name), { releaseOthers: false });
  }, names);
}

/** Opens the HUD of a token that the user owns, and returns it. */
export async function openHud(page, name) {
  await token(page, name).getByRole("button", { name: "Open HUD" }).dispatchEvent("click");
  return page.getByRole("group", { name: "Token HUD" });
}
