import { readFile } from "node:fs/promises";
import { cards, expect, inVersions, openTab, rig, say, setMode, soundsPlayed, test } from "./toy.js";

test("the exported log has stored content and rolls, private ones too, and the GM can clear it", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await player.evaluate(async () => void (await ChatMessage.create({ content: "<p>A &amp; B</p>", flavor: "Spice" })));
  await setMode(player, "self");
  await rig(player, 42);
  await table.writesDuring(() => say(player, "/r 1d100"));
  const saved = gm.waitForEvent("download");
  await gm.getByRole("button", { name: "Export chat log" }).click();
  const log = await readFile(await (await saved).path(), "utf8");
  expect(log).toMatch(/^\[.+\] .+\nA & B\n-+\n.*1d100 = 42$/s);
  expect(log).not.toContain("Spice");

  await expect(player.getByRole("button", { name: "Clear chat log" })).toHaveCount(0);
  await gm.getByRole("button", { name: "Clear chat log" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(cards(player)).toHaveCount(0);
  expect(table.dump().messages).toEqual([]);
});

inVersions([13, 14], () => {
  test("a message that is not visible has no card, pop-up or sound, yet its content is visible", async ({ table }) => {
    const page = await table.join("player1");
    await openTab(page, "Actors");
    const isContentVisible = await page.evaluate(async () => {
      CONFIG.ChatMessage.documentClass = class extends ChatMessage {
        get visible() {
          return false;
        }
      };
      return (await ChatMessage.create({ rolls: [await new Roll("1d6").evaluate()] })).isContentVisible;
    });
    await table.settle();
    expect(isContentVisible).toBe(true);
    await expect(page.locator(".chat-message")).toHaveCount(0);
    await page.evaluate(() => foundry.audio.AudioHelper.play({ src: CONFIG.sounds.notification }));
    expect(await soundsPlayed(page)).toEqual(["sounds/notify.wav"]);
  });
});

test("a sound plays here, and also for those it is sent to", async ({ table }) => {
  const pages = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  await pages[0].evaluate(async () => {
    const { AudioHelper } = foundry.audio;
    await AudioHelper.play({ src: "own" });
    await AudioHelper.play({ src: "all" }, true);
    await AudioHelper.play({ src: "one" }, { recipients: [game.users.getName("Player 1").id] });
  });
  await table.settle();
  expect(await Promise.all(pages.map(soundsPlayed))).toEqual([["own", "all", "one"], ["all", "one"], ["all"]]);
});
