/** Bodies, gear and the combat page, on one user's page. An actor goes by the name of its token. */

import { withFighter } from "./fights.js";
import { tokenActor } from "./page.js";
import { openSheetAt } from "./shortcuts.js";

/** On a GM's page, puts one of the ready characters on the active scene. */
export const addToken = (page, name) =>
  page.evaluate(async (key) => {
    const ready = await fromUuid(game.packs.get("knack.characters").index.getName(key).uuid);
    const actor = await Actor.implementation.create(game.actors.fromCompendium(ready));
    const token = await actor.getTokenDocument({ x: 600, y: 600 });
    await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
  }, name);

export async function openCombatPage(page, name) {
  const sheet = await openSheetAt(page, await tokenActor(page, name), "combat");
  await sheet.locator(".kn-figure").waitFor();
  return sheet;
}

/** The drag data of a compendium's Item. */
export const packed = (page, pack, name) =>
  page.evaluate(
    ([id, key]) => ({ type: "Item", uuid: game.packs.get(`knack.${id}`).index.getName(key).uuid }),
    [pack, name],
  );

/** Gives an actor copies of some of a compendium's Items. */
export const give = (page, name, pack, ...names) =>
  withFighter(
    page,
    name,
    async (actor, [id, wanted]) => {
      const entries = game.packs.get(`knack.${id}`).index.filter((entry) => wanted.includes(entry.name));
      const items = await Promise.all(entries.map(({ uuid }) => fromUuid(uuid)));
      const copies = items.map((item) => game.items.fromCompendium(item));
      await actor.createEmbeddedDocuments("Item", copies);
    },
    [pack, names],
  );

export const statuses = (page, name) => withFighter(page, name, (actor) => [...actor.statuses].sort());

export const setStatus = (page, name, id, active = true) =>
  withFighter(page, name, (actor, [key, on]) => actor.toggleStatusEffect(key, { active: on }).then(Boolean), [
    id,
    active,
  ]);

export const rollData = (page, name, path) =>
  withFighter(page, name, (actor, key) => foundry.utils.getProperty(actor.getRollData(), key), path);

export const pointsOf = (page, name) => rollData(page, name, "actionPoints.value");

/** Damage that no armour stops. */
export const hurt = (page, name, location, damage) =>
  withFighter(page, name, async (actor, harm) => void (await game.knack.harm(actor, harm)), {
    location,
    damage,
    ignoreArmour: true,
  });

/** A location in the figure, a weapon's row and the rows of conditions, on a combat page. */
export const location = (sheet, key) => sheet.locator(`.kn-location[data-key="${key}"]`);
export const weaponRow = (sheet, name) => sheet.locator(`.kn-weapon[data-label="${name}"]`);
export const conditionRows = (sheet) => sheet.locator(".kn-condition > .kn-grow");
