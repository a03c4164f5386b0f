import { told } from "../support/controls.js";
import { setWorld, withFighter } from "../support/fights.js";
import { dropOnToken, goodsOf, held, stock } from "../support/goods.js";
import { expect, test } from "../support/index.js";

test("Item Piles finds gear and coins, and what it moves keeps its count and its wear @v13", async ({ table }) => {
  table.edit((world) => (world.modules = ["item-piles"]));
  const gm = await table.join("gm");
  const change = async (name, action, argument) => {
    const result = await withFighter(gm, name, action, argument);
    await table.settle();
    return result;
  };
  const move = (from, to, ...what) =>
    change(
      from,
      (actor, [to, name, count = 1], find) =>
        globalThis.standIn.itemPiles.transfer(actor.items.getName(name), find(to), count),
      [to, ...what],
    );
  await change("Wolf", (wolf) => wolf.update({ "flags.item-piles.data.enabled": true }).then(() => {}));
  const loot = (name) => change(name, (actor) => globalThis.standIn.itemPiles.loot(actor).map(({ type }) => type));
  expect(await loot("Wolf")).toEqual([]);
  expect(new Set(await loot("Ash"))).toEqual(new Set(["weapon", "armour"]));

  // Coins are set as any number is, and go into the ledger.
  await setWorld(gm, "coins", [
    { key: "silver", label: "Mark", value: 12 },
    { key: "copper", label: "", value: 1 },
  ]);
  const [mark, copper] = await gm.evaluate(() => globalThis.standIn.itemPiles.settings.CURRENCIES);
  expect([mark, copper]).toMatchObject([{ abbreviation: "{#} Mark", exchangeRate: 12 }, { primary: true }]);
  const setCoins = (name, count) =>
    change(
      name,
      async (actor, [path, count]) => {
        await actor.update({ [path]: count });
        return [foundry.utils.getProperty(actor, path), actor.toObject().system.coins];
      },
      [mark.data.path, count],
    );
  for (const name of ["Ash", "Wolf"]) expect(await setCoins(name, 7)).toEqual([7, {}]);
  expect(await setCoins("Ash", -1)).toEqual([7, {}]);
  await told(gm, "The coins of Ash were left as they were.");

  // A stack that has been dealt from, or given away, comes back under its old id.
  await stock(gm, "Ash", { Nail: { quantity: 10 } });
  const nails = async () => (await goodsOf(gm, "Ash")).filter((line) => line.includes("Nail"));
  const give = (quantity) =>
    change("Ash", (ash, quantity, find) => game.knack.give(ash, find("Bryn"), { item: "Nail", quantity }), quantity);
  await give(2);
  await move("Ash", "Wolf", "Nail", 8);
  await move("Wolf", "Ash", "Nail", 5);
  expect(await nails()).toEqual(["5 Nail"]);
  await give(5);
  await move("Wolf", "Ash", "Nail", 3);
  expect(await nails()).toEqual(["3 Nail"]);
  await give(3);
  expect(await nails()).toEqual([]);

  await change("Ash", async (ash) => {
    const gear = [{ item: ash.items.getName("1H Spear").id, damage: 3 }];
    const [entry] = Object.values(ash.system.ledger.actor.entries);
    await ash.update({ "system.ledger.actor.entries.blow": { ...entry, price: { gear } } });
  });
  await move("Ash", "Wolf", "1H Spear");
  await move("Wolf", "Bryn", "1H Spear");
  const wear = await change("Bryn", (bryn) => bryn.system.balance.states.gear[bryn.items.getName("1H Spear").id]);
  expect(wear).toMatchObject({ damage: 3, hold: "stowed" });

  // A drop is ours or the module's, and never both.
  const dagger = await held(gm, "Ash", "Dagger");
  expect(await table.writesDuring(() => dropOnToken(gm, "Wolf", dagger))).toEqual([]);
  expect(await table.writesDuring(() => dropOnToken(gm, "Bryn", dagger))).not.toEqual([]);
  expect(await gm.evaluate(() => globalThis.standIn.itemPiles.drops)).toEqual([dagger.uuid]);
});
