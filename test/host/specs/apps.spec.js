import { violationsIn, WCAG_22_AA } from "../../scenarios/support/audit.js";
import { cards, drop, expect, notices, openSheet, openTab, rig, test, windowTitled } from "./toy.js";

/** Opens Ash in a bare sheet of one template. */
const openWith = (page, template) =>
  page.evaluate(async (name) => {
    const { api, sheets } = foundry.applications;
    class Bare extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
      static PARTS = { main: { template: `systems/toy/templates/${name}.hbs` } };
    }
    await (window.bare = new Bare({ document: game.actors.getName("Ash") })).render({ force: true });
  }, template);

test("a button without a type submits its sheet", async ({ table }) => {
  const page = await table.join("player1");
  await openWith(page, "untyped-button");
  await table.writesDuring(() => page.getByRole("button", { name: "Cheer" }).click());
  expect(table.dump().actors[0].name).toBe("Submitted");
});

test("a sheet does not save on change by default, and a prepared value bakes its effect in", async ({ table }) => {
  table.edit(({ actors }) => {
    actors[0].effects = [{ _id: "strong0000000000", name: "Strong", changes: [{ key: "system.might", value: "5" }] }];
  });
  const page = await table.join("player1");
  await openWith(page, "prepared");
  expect(await table.writesDuring(() => page.getByLabel("Might").dispatchEvent("change"))).toEqual([]);
  await page.evaluate(() => window.bare.submit());
  await expect(page.getByLabel("Might")).toHaveValue("20");
});

test("a sheet opens at limited permission with its buttons disabled, but its links live", async ({ table }) => {
  table.edit(({ actors }) => (actors[0].ownership.default = 1));
  const page = await table.join("player2");
  const sheet = await openSheet(page, "Ash");
  await expect(sheet.getByRole("button", { name: "Cheer" })).toBeDisabled();
  await sheet.getByText("Wave").click();
  await expect(notices(page)).toHaveText("Hooray");
});

test("what templates may hold", async ({ table }) => {
  const page = await table.join("gm");

  await test.step("a field's list offers the keys of its choices", async () => {
    const html = await page.evaluate(() => {
      const field = new foundry.data.fields.StringField({ choices: { rook: { label: "Rook", value: 5 } } });
      return Handlebars.compile('{{formInput field name="piece"}}')({ field });
    });
    expect(html).toMatch(/<option value="rook" ?>Rook</);
  });

  await test.step("a part must render one root element", async () => {
    await expect(openWith(page, "two-roots")).rejects.toThrow("must render a single HTML element");
  });

  await test.step("neither a sheet's part nor a dialog's content may hold a form", async () => {
    table.expectProblem("puts a form inside a form");
    await expect(openWith(page, "inner-form")).rejects.toThrow("form inside a form");
    await expect(
      page.evaluate(() => foundry.applications.api.DialogV2.prompt({ content: "<form></form>" })),
    ).rejects.toThrow("form inside a form");
  });
});

test("focus and dialogs", async ({ table }) => {
  const page = await table.join("player1");

  await test.step("a dialog cleans its content, turns a null answer into its action, and gives null when dismissed", async () => {
    const ask = () =>
      page.evaluate(() => {
        const config = { window: { title: "Ask" }, content: "<p>Well?</p><svg></svg>", ok: { callback: () => null } };
        return foundry.applications.api.DialogV2.prompt(config);
      });
    const dialog = page.getByRole("dialog", { name: "Ask" });
    const answered = ask();
    await expect(dialog.locator(".dialog-content > *")).toHaveCount(1);
    await dialog.getByRole("button", { name: "Confirm" }).click();
    expect(await answered).toBe("ok");
    const dismissed = ask();
    await dialog.press("Escape");
    expect(await dismissed).toBeNull();
  });

  await test.step("a redraw keeps the focus of a named field only", async () => {
    const sheet = await openSheet(page, "Ash");
    const redraw = () => page.evaluate(async () => void (await game.user.character.sheet.render()));
    await sheet.getByLabel("Might").focus();
    await redraw();
    await expect(sheet.getByLabel("Might")).toBeFocused();
    await sheet.getByRole("button", { name: "Cheer" }).focus();
    await redraw();
    await expect(page.locator("body")).toBeFocused();
  });
});

test("a player edits their sheet, drags in an item, and finds it all after a reload", async ({ table }) => {
  const page = await table.join("player1", { welcome: true });
  const sheet = page.getByRole("dialog", { name: "Hero: Ash" });
  await sheet.getByLabel("Might").fill("12");
  await table.writesDuring(() => page.keyboard.press("Tab"));
  await sheet.getByRole("button", { name: "Edit text" }).click();
  await sheet.getByRole("textbox", { name: "Rich text" }).fill("A long road");
  await sheet.getByRole("button", { name: "Save text" }).click();
  await openTab(page, "Compendia");
  await page.getByRole("button", { name: "Gear" }).click();
  await table.writesDuring(() =>
    windowTitled(page, "Gear")
      .getByRole("listitem")
      .last()
      .dragTo(sheet.getByText("Wave"), { targetPosition: { x: 2, y: 2 } }),
  );
  await table.reload(page);
  await expect(sheet.getByLabel("Might")).toHaveValue("12");
  await expect(sheet.getByRole("listitem")).toHaveText("Rope");
  await expect(sheet).toContainText("A long road");
});

test("the GM runs an encounter, sets a status, fills the hotbar, and creates an actor", async ({ table }) => {
  const page = await table.join("gm");
  await page.getByRole("button", { name: "Toggle combat for Gate Guard" }).click();
  await openTab(page, "Combat");
  await rig(page, 7);
  await page.getByRole("button", { name: "Roll all" }).click();
  await expect(page.getByRole("tabpanel").getByLabel("Initiative of Gate Guard")).toHaveValue("17");
  await expect(cards(page)).toContainText("rolls for Initiative");
  await page.getByRole("button", { name: "Select Gate Guard" }).click();
  await page.evaluate(async () => void (await canvas.tokens.controlled[0].actor.toggleStatusEffect("prone")));
  await expect(page.getByRole("group", { name: "Gate Guard token" }).getByAltText("Prone")).toBeVisible();
  await drop(page.getByRole("button", { name: "Slot 2: empty" }), { type: "Actor", uuid: "Actor.Bryn000000000000" });
  await page.getByRole("button", { name: "Slot 2: Display Bryn" }).click();
  await windowTitled(page, "Bryn").getByRole("button", { name: "Close Window" }).click();
  await openTab(page, "Actors");
  await page.getByRole("button", { name: "Create Actor" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Cleo");
  await page.keyboard.press("Enter");
  await expect(windowTitled(page, "Hero: Cleo")).toBeVisible();
  await openTab(page, "Settings");
  await table.writesDuring(() => page.getByLabel("Loud").check());
  expect(table.dump().settings).toMatchObject([{ key: "toy.loud", value: "true" }]);
});

for (const theme of ["light", "dark"]) {
  test(`the table has no accessibility violations when ${theme}`, async ({ table }) => {
    table.seedMessages(1);
    const page = await table.join("gm", { theme });
    await openSheet(page, "Ash");
    for (const tab of ["Chat", "Actors", "Settings"]) {
      await openTab(page, tab);
      expect(await violationsIn(page.locator("html"))).toEqual([]);
    }
  });
}

test("an audit finds a violation, also on a page that has been audited before", async ({ table }) => {
  const page = await table.join("gm");
  await page.evaluate(() => document.getElementById("hotbar").append(document.createElement("input")));
  for (const only of [undefined, WCAG_22_AA, ["label"]])
    expect(await violationsIn(page.locator("#hotbar"), only)).toContain("label: <input>");
});
