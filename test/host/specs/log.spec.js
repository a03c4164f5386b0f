import { readFile } from "node:fs/promises";
import { cards, expect, rig, say, setMode, test } from "./toy.js";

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
