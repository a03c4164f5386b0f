import { button, closeWindows, enter, field, press, row, told } from "../support/controls.js";
import { answer, dropOnGear, dropOnToken, goodsOf, held, openGear, purse, stock, ware } from "../support/goods.js";
import { drop, expect, openSheet, openTab, test, tokenActor, windowTitled } from "../support/index.js";
import { changeActor } from "../support/seats.js";

const expectGoods = (page, who, lines) => expect.poll(() => goodsOf(page, who)).toEqual(lines);
const expectPurse = (sheet, coins) => expect.poll(() => purse(sheet)).toBe(coins);
const call = (page, name, who, ...rest) =>
  page.evaluate(([name, who, rest]) => game.knack[name](game.actors.getName(who) ?? who, ...rest), [name, who, rest]);
const uuidOf = (page, name) => page.evaluate((name) => game.actors.getName(name).uuid, name);

test("a player buys, packs, splits and uses gear, and bad input changes nothing", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Ash");
  await press(sheet, "Gear");
  async function expectRefusal(action, text) {
    expect(await table.writesDuring(action)).toEqual([]);
    await told(player, text);
  }
  await enter(sheet, "Gold", 1);
  await expectRefusal(() => enter(sheet, "Silver", -1), "Silver must be a whole number");

  await dropOnGear(sheet, await ware(player, "goods", "Torch"));
  await expect(field(windowTitled(player, "Buy Torch"), "Take it for free")).toHaveCount(0);
  await expectRefusal(
    () => answer(player, "Buy Torch", { "How many": 51 }),
    "Ash has too little money: it takes 1 Gold, 2 Copper, and they have 1 Gold.",
  );
  await answer(player, "Buy Torch", { "How many": 3 });
  await expectPurse(sheet, "0 Gold, 9 Silver, 4 Copper");
  await press(sheet, "Buy or add gear");
  await answer(player, "Buy or add gear", { What: "Torch (2 Copper)", "How many": 2 });
  await expectGoods(player, "Ash", ["5 Torch"]);
  await expectRefusal(() => call(player, "buy", "Ash", "Rope", { free: true }), "Only the GM can let you");

  for (const name of ["Sack", "Belt Pouch", "Soft Shoes"]) await call(player, "buy", "Ash", name);
  await press(sheet, "Split Torch");
  await answer(player, "Split Torch", { "How many": 1 });
  await expectGoods(player, "Ash", ["1 Belt Pouch", "1 Sack", "1 Soft Shoes", "1 Torch", "4 Torch"]);
  await drop(row(sheet, "Sack"), await held(player, "Ash", "Belt Pouch"));
  await drop(row(sheet, "Belt Pouch"), await held(player, "Ash", "Torch"));
  await expectGoods(player, "Ash", [
    "1 Belt Pouch in Sack",
    "1 Sack",
    "1 Soft Shoes",
    "1 Torch",
    "4 Torch in Belt Pouch",
  ]);
  await button(sheet, "Move Torch").last().click();
  await answer(player, "Move Torch", { Into: "Belt Pouch" });
  await expectGoods(player, "Ash", ["1 Belt Pouch in Sack", "1 Sack", "1 Soft Shoes", "5 Torch in Belt Pouch"]);
  await expect(row(sheet, "Sack")).toContainText("2.8 kg");
  const sack = await held(player, "Ash", "Sack");
  await expectRefusal(() => drop(row(sheet, "Sack"), sack), "Sack cannot be put inside itself.");
  await expectRefusal(() => drop(row(sheet, "Belt Pouch"), sack), "inside Belt Pouch, which is inside it.");

  const stealth = () =>
    player.evaluate(() => game.actors.getName("Ash").system.abilities.find(({ id }) => id === "stealth").rating);
  const plain = await stealth();
  await press(sheet, "Use Soft Shoes");
  await expect.poll(stealth).toBe(plain + 5);
  await press(sheet, "Pay");
  await answer(player, /^Pay$/, { Copper: 9 });
  await expectPurse(sheet, "0 Gold, 0 Silver, 8 Copper");

  // Armour has its price on every page.
  const buying = windowTitled(player, "Buy Helmet");
  async function expectPrice() {
    await expect(button(buying, "Buy for 8 Gold")).toBeVisible();
    await buying.getByRole("button", { name: /^Close/ }).click();
    await expect(buying).toHaveCount(0);
  }
  await dropOnGear(sheet, await ware(player, "armour", "Helmet"));
  await expectPrice();
  await press(sheet, "Combat");
  await drop(sheet, await ware(player, "armour", "Helmet"));
  await expectPrice();
  await press(sheet, "Add a weapon");
  await answer(player, /^Add.*Weapon/, { Weapon: "Mace" });
  await expect(button(windowTitled(player, "Buy Mace"), /^Buy for/)).toBeVisible();
});

test("a gift waits on its giver for whoever can receive it, and arrives once", async ({ table }) => {
  table.expectProblem(/The server refused this write/);
  const giver = await table.join("player1");
  await stock(giver, "Ash", { Sack: { isContainer: true }, Rope: { container: "Sack" }, Torch: { quantity: 5 } });
  const sheet = await openGear(giver, "Ash");
  await enter(sheet, "Silver", 1);
  await dropOnGear(sheet, await ware(giver, "weapons", "Stone"));
  await expect(row(sheet, "Stone")).toBeVisible();
  await giver.evaluate(async () => {
    const ash = game.actors.getName("Ash");
    const price = { gear: [{ item: ash.items.getName("Stone").id, set: { hold: "wielded", spent: 1 } }] };
    await ash.update({ "system.ledger.actor.entries.thrown": { price } });
  });

  // With neither Bryn's player nor a GM, and a reload before the Item has been taken off the sheet.
  const stop = table.faults.refuse({ documentName: "Item" }, { times: 99 });
  await dropOnToken(giver, "Bryn", await held(giver, "Ash", "Sack"));
  await expect(sheet).toContainText(/Sack, to Bryn\s*Waits for Player 2 or a GM/);
  await expect(row(sheet, "Rope")).toHaveCount(0);
  await table.settle();
  stop();
  await table.reload(giver);
  await openGear(giver, "Ash");
  await press(sheet, "Give Torch");
  await answer(giver, "Give Torch", { To: "Bryn", "How many": 2 });
  await press(sheet, "Give coins");
  await answer(giver, "Give coins", { Copper: 3 });
  await press(sheet, "Give Stone");
  await answer(giver, "Give Stone");
  await expectGoods(giver, "Ash", ["3 Torch"]);
  await expectPurse(sheet, "0 Gold, 0 Silver, 7 Copper");

  const receiver = await table.join("player2");
  await expectGoods(receiver, "Bryn", ["1 Rope in Sack", "1 Sack", "2 Torch"]);
  await expect(sheet).not.toContainText("On the way");
  await expectPurse(await openGear(receiver, "Bryn"), "0 Gold, 0 Silver, 3 Copper");
  const stone = await receiver.evaluate(() => {
    const { items, system } = game.actors.getName("Bryn");
    const { id, system: weapon } = items.getName("Stone");
    return [weapon.isStowed, system.balance.states.gear[id]];
  });
  expect(stone).toEqual([true, { spent: 1 }]);

  // Each of two gifts takes more than half of what there is, and neither has heard of the other.
  for (const page of [giver, receiver]) await closeWindows(page);
  const bryn = await uuidOf(giver, "Bryn");
  const gifts = giver.evaluate(
    (to) =>
      Promise.all([2, 2].map((quantity) => game.knack.give(game.user.character, to, { item: "torch", quantity }))),
    bryn,
  );
  expect((await gifts).toSorted()).toEqual([null, true]);
  await expectGoods(receiver, "Bryn", ["1 Rope in Sack", "1 Sack", "4 Torch"]);
  await expectGoods(giver, "Ash", ["1 Torch"]);
});

test("players take from a token that the GM has opened, in coins that the GM names", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await stock(gm, "Gate Guard", { Torch: { quantity: 5, description: "<p>Secret</p>" }, Key: {} });
  await changeActor(gm, "Gate Guard", { "system.coins.silver": 4 });
  await gm.evaluate(() =>
    game.scenes.active.tokens
      .getName("Gate Guard")
      .update({ name: "Stranger" })
      .then(() => {}),
  );
  const guard = await tokenActor(gm, "Stranger");
  const sheet = await openGear(player, "Ash");
  await expect(sheet).not.toContainText("Take from");
  const theirs = await openGear(gm, guard);
  await press(theirs, "Let players take");
  await expect(sheet.getByRole("heading", { name: "Take from Stranger" })).toBeVisible();

  await press(sheet, "Take 5 × Torch");
  await answer(player, "Take Torch", { "How many": 2 });
  await press(sheet, "Take 4 Silver");
  await expectPurse(sheet, "0 Gold, 4 Silver, 0 Copper");
  await expectPurse(theirs, "0 Gold, 0 Silver, 0 Copper");
  await closeWindows(gm);
  await expectGoods(gm, guard, ["1 Key", "3 Torch"]);
  await expectGoods(gm, "Gate Guard", ["1 Key", "5 Torch"]);
  await expect(player.locator("body")).not.toContainText(/Gate Guard|Secret/);

  // The GM gives the key away while the player, who has not heard, asks for it.
  const catchUp = table.lag("player1");
  await drop(await openSheet(gm, "Bryn"), await held(gm, guard, "Key"));
  await expectGoods(gm, "Bryn", ["1 Key"]);
  await closeWindows(gm);
  await press(sheet, "Take Key");
  catchUp();
  await told(player, "Ash could not take Key");
  await expectGoods(player, "Ash", ["2 Torch"]);

  // A gift to a token that is deleted before it can be received comes back.
  await closeWindows(player);
  table.expectProblem(/The server refused this write/);
  const stop = table.faults.refuse(({ parentUuid }) => parentUuid?.includes("Token"), { times: 99 });
  await call(player, "give", "Ash", await tokenActor(gm, "Wolf"), { item: "Torch", coins: { silver: 1 } });
  await expectGoods(player, "Ash", []);
  await table.settle();
  stop();
  await gm.evaluate(() =>
    game.scenes.active.tokens
      .getName("Wolf")
      .delete()
      .then(() => {}),
  );
  await told(player, "Ash has 2 × Torch and 1 Silver back");
  await expectGoods(player, "Ash", ["2 Torch"]);

  // A giver cannot be deleted while it holds what has yet to arrive.
  const resume = table.faults.refuse({ user: "player1" }, { times: 99 });
  await call(gm, "give", guard, await uuidOf(gm, "Ash"), { item: "Torch" });
  await gm.evaluate(() =>
    game.actors
      .getName("Gate Guard")
      .delete()
      .then(() => {}),
  );
  await told(gm, "Stranger is in the middle of a handover");
  await table.settle();
  resume();
  await table.reload(player);
  await expectGoods(player, "Ash", ["5 Torch"]);
  await openGear(player, "Ash");

  await openTab(gm, "Settings");
  await press(gm.locator("#sidebar"), /Edit coins/);
  await press(windowTitled(gm, "Coins"), "Remove Gold");
  await windowTitled(gm, "Coins").getByLabel("Coin 1", { exact: true }).fill("Shilling");
  await answer(gm, "Coins", { "Worth of coin 1": 12, "Worth of coin 2": 2 });
  await told(gm, "One coin must be worth 1");
  await answer(gm, "Coins", { "Worth of coin 2": 1 });
  await expectPurse(sheet, "4 Shilling, 0 Copper");
  await call(player, "buy", "Ash", "Candle");
  await expectPurse(sheet, "3 Shilling, 11 Copper");
});
