import { expect, inVersions, openSheet, test } from "./toy.js";

inVersions([13, 14], (generation) => {
  test("an open editor gives its unsaved text, which closing the sheet loses", async ({ table }) => {
    const page = await table.join("player1");
    const story = () => page.evaluate(() => game.user.character.system.story);
    const type = async (text) => {
      const sheet = await openSheet(page, "Ash");
      await sheet.getByRole("button", { name: "Edit text" }).click();
      await sheet.getByRole("textbox", { name: "Rich text" }).fill(text);
      return sheet;
    };
    const sheet = await type("Lost");
    const state = await sheet.locator("prose-mirror").evaluate((box) => [box.open, box.value, box.isDirty?.()]);
    expect(state).toEqual([true, "Lost", generation === 14 || undefined]);
    expect(await table.writesDuring(() => sheet.getByRole("button", { name: "Close Window" }).click())).toEqual([]);

    await type("Kept");
    await page.evaluate(async () => {
      const { sheet } = game.user.character;
      sheet._preClose = () => sheet.submit();
      await sheet.close();
    });
    expect(await story()).toBe("Kept");
  });
});
