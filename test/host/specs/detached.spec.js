import { detach, expect, inVersions, openSheet, test, windowTitled } from "./toy.js";

test("a detached sheet saves, takes its children along, and leaves other windows behind", async ({ table }) => {
  const page = await table.join("player1");
  await openSheet(page, "Ash");
  const opened = page.waitForEvent("popup");
  const sheet = await page.evaluateHandle(async () => {
    const { sheet } = game.user.character;
    window.moves = [];
    sheet._onDetach = (from, to) => window.moves.push(["detach", from === document, to === document]);
    sheet._onAttach = (from, to) => window.moves.push(["attach", from === document, to === document]);
    await sheet.detachWindow();
    const dialog = (title) =>
      new foundry.applications.api.DialogV2({ window: { title }, buttons: [{ label: "Fine" }] });
    await dialog("Stray").render({ force: true });
    await sheet.renderChild(dialog("Child"), { position: { left: 0, top: 0 } });
    return sheet;
  });
  const popup = await opened;
  await expect(page.locator(".window-title")).toHaveText(["Stray"]);
  await expect(popup.locator(".window-title")).toHaveText([/Ash/, "Child"]);
  await expect(popup.locator(".window-shell").first()).toHaveCSS("position", "fixed");
  await popup.getByRole("spinbutton").fill("12");
  const focus = await sheet.evaluate(({ element, window }) => [
    element.contains(document.activeElement),
    element.contains(element.ownerDocument.activeElement),
    typeof window.windowId,
  ]);
  expect(focus).toEqual([false, true, "string"]);
  expect(await table.writesDuring(() => popup.keyboard.press("Tab"))).toHaveLength(1);

  await Promise.all([popup.waitForEvent("close"), sheet.evaluate(async (app) => void (await app.attachWindow()))]);
  await expect(windowTitled(page, "Child")).toBeVisible();
  expect(await page.evaluate(() => window.moves)).toEqual([
    ["detach", true, false],
    ["attach", false, true],
  ]);
  await sheet.evaluate(async (app) => void (await app.close()));
  await expect(page.locator(".window-title")).toHaveText(["Stray"]);
});

test("closing a detached window closes its sheet", async ({ table }) => {
  const page = await table.join("player1");
  const popup = await detach(await openSheet(page, "Ash"));
  await popup.close({ runBeforeUnload: true });
  await expect.poll(() => page.evaluate(() => game.user.character.sheet.rendered)).toBe(false);
  await expect(await openSheet(page, "Ash")).toBeVisible();
});

inVersions([13], () => {
  test("nothing detaches", async ({ table }) => {
    const page = await table.join("player1");
    const found = await page.evaluate(() => {
      const { sheet } = game.user.character;
      return ["detachWindow", "attachWindow", "renderChild", "parent"].filter((name) => name in sheet || sheet[name]);
    });
    expect(found).toEqual([]);
  });
});
