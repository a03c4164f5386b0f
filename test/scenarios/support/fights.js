/** Attacks, harm and their cards. A fighter is given by the name of their token, or else of their actor. */

import { button } from "./controls.js";
import { rig } from "./page.js";
import { cardOf, press } from "./seats.js";
import { shortcut } from "./shortcuts.js";

/** Runs `action(actor, argument, find)` on a page, where `find` gives any other fighter. */
export function withFighter(page, name, action, argument) {
  const find = (key) => game.scenes.active?.tokens.getName(key)?.actor ?? game.actors.getName(key) ?? key;
  return page.evaluate(`(${action})((${find})(${JSON.stringify(name)}), ${JSON.stringify(argument)}, ${find})`);
}

/** Attacks with the attack dice rigged, and gives the id of the card. */
export async function attack(table, page, [name, weapon, ...targets], dice = [], options = {}) {
  await rig(page, ...dice);
  const id = await withFighter(
    page,
    name,
    async (actor, [weapon, targets, options], find) =>
      (await game.knack.attack(actor, weapon, { targets: targets.map(find), ...options }))?.id,
    [weapon, targets, options],
  );
  await table.settle();
  return id;
}

/** Calls `game.knack.harm`, and gives the id of the card. */
export async function harm(table, page, name, terms) {
  const id = await withFighter(page, name, async (actor, terms) => (await game.knack.harm(actor, terms))?.id, terms);
  await table.settle();
  return id;
}

/** What a fight has made of someone, as their roll data and their token tell it. */
export const stateOf = (page, name) =>
  withFighter(page, name, (actor) => {
    const { locations, actionPoints, luck } = actor.getRollData();
    const hurt = Object.entries(locations).filter(({ 1: { value, max } }) => value < max);
    return {
      wounds: Object.fromEntries(hurt.map(([key, { value, max }]) => [key, max - value])),
      statuses: [...actor.statuses].filter((id) => !id.startsWith("wound-")).sort(),
      points: actionPoints.value,
      luck: luck.value,
    };
  });

export const woundsOf = async (page, name) => (await stateOf(page, name)).wounds;

/** Gives a fighter Items from the compendia, by name, with changes to the `system` of each. */
export const give = (page, name, items) =>
  withFighter(
    page,
    name,
    async (actor, items) => {
      const entries = game.packs.contents.flatMap((pack) => pack.index.contents);
      for (const [name, system] of Object.entries(items)) {
        const source = await fromUuid(entries.find((entry) => entry.name === name).uuid);
        await actor.createEmbeddedDocuments("Item", [foundry.utils.mergeObject(source.toObject(), { system })]);
      }
    },
    items,
  );

/** A card's buttons are in closed folds until someone opens them. */
export async function unfold(card) {
  await card.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  return card;
}

/** Presses a button on a card, wherever it is folded away. */
export async function decide(table, page, id, name, ...dice) {
  await press(table, await unfold(cardOf(page, id)), name, ...dice);
}

/** As `decide`, by a shortcut, for a choice that only leads up to what is tested. */
export const getPast = (table, page, id, text, ...dice) => shortcut(table, cardOf(page, id), text, ...dice);

export const offerOn = async (page, id, name) => button(await unfold(cardOf(page, id)), name);

export async function nextRound(table, gm) {
  await gm.evaluate(async () => void (await game.combat.nextRound()));
  await table.settle();
}

export const setWorld = (gm, key, value) =>
  gm.evaluate(async ([key, value]) => void (await game.settings.set("knack", key, value)), [key, value]);

/** How often each of the actors that were written was. */
export function actorWrites(writes) {
  const ids = writes
    .filter(({ documentName }) => documentName !== "ChatMessage")
    .flatMap(({ parentUuid, entries }) => (parentUuid ? parentUuid : entries.map(({ _id }) => _id)));
  return [...new Set(ids)].map((id) => ids.filter((other) => other === id).length);
}
