/**
 * Giving, buying and taking, for the random run. The traders are Ash, whom everyone owns; a pedlar, whom one player
 * does; and the two unlinked tokens. Bryn stays out of it, because restoring a backup rightly brings old goods back.
 */

import { expect } from "@playwright/test";

/** The one thing that is bought, and its price. */
const CANDLE = { name: "Candle", price: 1 };

export const TRADING = [
  {
    name: "give",
    together: true,
    weight: 10,
    play: ({ pick, everyone }) => {
      const traders = [...everyone(), game.actors.getName("Pedlar")].filter(({ name }) => name !== "Bryn");
      const from = pick(traders.filter(({ isOwner }) => isOwner));
      const item = pick(from.items.filter(({ system }) => system.isPortable));
      const coins = { [pick(["gold", "silver", "copper"])]: pick([1, 3]) };
      const goods = { item: item?.id, quantity: pick([1, undefined]) };
      const gift = item ? pick([goods, goods, { coins }]) : { coins };
      void game.knack.give(from, pick(traders.filter((other) => other !== from)), gift);
    },
  },
  {
    name: "buy",
    weight: 4,
    play: ({ pick }) => {
      const buyers = ["Ash", "Pedlar"].map((name) => game.actors.getName(name)).filter(({ isOwner }) => isOwner);
      void game.knack.buy(pick(buyers), "Candle", { quantity: pick([1, 7, 60]) });
    },
  },
  {
    name: "take",
    weight: 3,
    by: /^player/,
    play: async ({ pick, click }) => {
      const { sheet } = game.actors.getName("Ash");
      sheet.tabGroups.pages = "gear";
      await sheet.render({ force: true });
      const isClicked = click(pick(sheet.element.querySelectorAll("[data-action=takeGoods]")));
      await sheet.close({ animate: false });
      sheet.tabGroups.pages = "skills";
      return isClicked;
    },
  },
];

/** Runs in the page: all that the traders have, read from their Items, and the deals that are unfinished. */
function countGoods() {
  const tokens = canvas.tokens.placeables.map(({ actor }) => actor).filter(({ name }) => name !== "Bryn");
  const counted = { things: {}, money: 0, unfinished: [] };
  for (const actor of [...tokens, game.actors.getName("Pedlar")]) {
    const { coins, parcels = [], claims = [], arriving = [] } = actor.system.balance.states.goods ?? {};
    const { gold = 0, silver = 0, copper = 0 } = coins ?? actor.system.startingCoins;
    counted.money += 100 * gold + 10 * silver + copper;
    counted.unfinished.push(...parcels, ...claims, ...arriving);
    for (const { name, system } of actor.items.filter((item) => item.system.isPortable))
      counted.things[name] = (counted.things[name] ?? 0) + system.quantity;
  }
  return counted;
}

/** Gives the traders goods and coins, opens the guard to the players, and counts it all. */
export async function stockTraders(table, gm) {
  await gm.evaluate(async () => {
    const ownership = { [game.users.getName("Player 2").id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    await Actor.create({ name: "Pedlar", type: "character", ownership });
    for (const name of ["Ash", "Pedlar", "Gate Guard"]) {
      const actor = game.actors.getName(name);
      const sack = foundry.utils.randomID();
      const items = [
        { _id: sack, name: "Sack", type: "goods", system: { isContainer: true } },
        { name: "Rope", type: "goods", system: { container: sack } },
        { name: "Torch", type: "goods", system: { quantity: 4 } },
      ];
      await actor.createEmbeddedDocuments("Item", items, { keepId: true });
      await actor.update({ "system.startingCoins": { gold: 2, silver: 3, copper: 4 } });
    }
    const { sheet } = game.scenes.active.tokens.getName("Gate Guard").actor;
    sheet.tabGroups.pages = "gear";
    await sheet.render({ force: true });
    sheet.element.querySelector("[data-action=openGoods]").click();
    await sheet.close({ animate: false });
    sheet.tabGroups.pages = "skills";
  });
  await table.settle();
  return gm.evaluate(countGoods);
}

/** On every client there is what there was at the start, but for the money that has become candles. */
export async function expectSameGoods(pages, start) {
  for (const page of pages) {
    const { things, money, unfinished } = await page.evaluate(countGoods);
    const { [CANDLE.name]: bought = 0, ...others } = things;
    expect({ things: others, money: money + bought * CANDLE.price, unfinished }).toEqual(start);
  }
}
