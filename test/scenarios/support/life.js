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

/** Stores a blank character that every player owns. Call it before `join`. */
export function storeCharacter(table, name) {
  const blank = { type: "character", system: { format: 2 }, items: [], effects: [], ownership: { default: 3 } };
  table.edit(({ actors }) => actors.push({ ...blank, _id: name.padEnd(16, "0"), name }));
}

/** An open sheet is drawn again at every write to its actor. */
export const closeSheet = (page, name) =>
  page.evaluate(async (key) => void (await game.actors.getName(key).sheet.close()), name);

export async function openBuilder(page, name, label = "Build character") {
  await press(await openSheet(page, name), label);
  return windowTitled(page, `Build ${name}`);
}

/** Opens the builder, and closes the sheet behind it. */
export async function openBuilderAlone(page, name, label) {
  const builder = await openBuilder(page, name, label);
  await builder.waitFor();
  await closeSheet(page, name);
  return builder;
}

const writeInLog = (gm, name, entry) =>
  gm.evaluate(
    async ([key, line]) => {
      const blank = {
        award: 0,
        ability: "",
        gain: 0,
        rolls: 0,
        points: 0,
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
    [name, entry],
  );

/** Writes an award of points of advancement into one character's log. */
export const awardPoints = (gm, name, points) => writeInLog(gm, name, { kind: "grant", points });

/** Writes a first award of Experience Rolls into one character's log. */
export const awardRolls = (gm, name, rolls) => writeInLog(gm, name, { kind: "award", award: 1, rolls });
