/** Steps that the scenarios of building, growth and the GM's tools share. */

import { press } from "./controls.js";
import { openSheet, windowTitled } from "./page.js";

export * from "./controls.js";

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

/** Writes an award of points of advancement into one character's log. */
export const awardPoints = (gm, name, points) =>
  gm.evaluate(
    async ([key, line]) => {
      const blank = {
        award: 0,
        ability: "",
        gain: 0,
        rolls: 0,
        subject: "",
        step: 0,
        time: 0,
        label: "",
        shipped: "",
        before: "",
      };
      const path = `system.log.${foundry.utils.randomID()}`;
      await game.actors.getName(key).update({ [path]: { ...blank, undone: false, ...line } });
    },
    [name, { kind: "grant", points }],
  );
