import { cards, diceShown, enableDice3d, expect, landDice, rig, say, setMode, soundsPlayed, test } from "./toy.js";

test("a card is hidden until its dice land, which a hook tells of", async ({ table }) => {
  const [page, plain] = [await table.join("player1"), await table.join("gm")];
  await page.evaluate(() => Hooks.on("createChatMessage", (message) => (window.early = message._dice3danimating)));
  await enableDice3d(page);
  await rig(page, 42);
  await table.writesDuring(() => say(page, "/r 1d100"));
  await expect(cards(plain)).toBeVisible();
  await expect(cards(page)).toBeHidden();
  expect(await diceShown(page)).toMatchObject([{ faces: [[42, 100]] }]);
  expect(await soundsPlayed(page)).toEqual([]);
  const seen = await page.evaluate(() => {
    const [message] = game.messages;
    const flags = [window.early, message._dice3danimating];
    Hooks.on("diceSoNiceRollComplete", (id) => flags.push(id === message.id, message._dice3danimating));
    globalThis.standIn.diceSoNice.land();
    return flags;
  });
  expect(seen).toEqual([undefined, true, true, undefined]);
  await expect(cards(page)).toBeVisible();
});

test("no dice are shown for a roll that is private or that a hook declines", async ({ table }) => {
  const page = await table.join("player1");
  await enableDice3d(page);
  await setMode(page, "blind");
  await table.writesDuring(() => say(page, "/r 1d6"));
  await setMode(page, "public");
  await page.evaluate(() => Hooks.on("diceSoNiceMessagePreProcess", (_, plan) => (plan.willTrigger3DRoll = false)));
  await table.writesDuring(() => say(page, "/r 1d6"));
  await expect(cards(page).filter({ visible: true })).toHaveCount(2);
  expect(await diceShown(page)).toEqual([]);
});

test("a roll that an update adds is thrown by itself", async ({ table }) => {
  const page = await table.join("player1");
  await enableDice3d(page);
  await rig(page, 2, 5);
  await table.writesDuring(() => say(page, "/r 1d6"));
  await landDice(page);
  await page.evaluate(async () => {
    const [message] = game.messages;
    await message.update({ rolls: [...message.rolls, await new Roll("1d8").evaluate()] });
  });
  expect(await diceShown(page)).toMatchObject([{ faces: [[2, 6]] }, { faces: [[5, 8]] }]);
});
