import { setWorld } from "../support/fights.js";
import { expect, openSheet, test, windowTitled } from "../support/index.js";
import {
  button,
  configure,
  enter,
  expectNotice,
  field,
  openDialog,
  press,
  rollAs,
  row,
  stored,
  working,
} from "../support/sheets.js";
import { showTab, trigger } from "../support/shortcuts.js";

test("a setting reaches open sheets and dialogs at once, and hiding a rule set deletes nothing", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const before = stored(table, "Ash");
  const sheet = await openSheet(player, "Ash");
  const headings = sheet.getByRole("heading", { level: 3 });

  await trigger(sheet, "Log");
  await configure(gm, { "Rule sets": "Proficiencies only" });
  await trigger(sheet, "Skills");
  await expect(headings).toHaveText(["Proficiencies"]);
  await expect(sheet).not.toContainText(/DEX|Luck|Fatigue/);
  await player.evaluate(() => game.knack.roll(game.actors.getName("Ash"), "Athletics"));
  await expectNotice(player, "Athletics belongs to a rule set that this world does not use.");
  await configure(gm, { "Rule sets": "Percentile skills only" });
  await expect(sheet).not.toContainText(/Agility|Climbing/);
  await configure(gm, { "Rule sets": "Both" });
  await trigger(sheet, "Skills");
  await expect(headings).toHaveCount(6);
  expect(stored(table, "Ash")).toEqual(before);

  const balancing = await openDialog(sheet, "Balancing");
  await configure(gm, { "Proficiency dice": "2d10" });
  await expect(balancing).toContainText(/Added to 2d10, against 10\s*94% to succeed/);
  await expect(balancing.locator(".kn-curve small")).toHaveCount(19);
  await trigger(balancing, /^Close/);
  const lore = await openDialog(sheet, "Lore (Herbs)");
  await configure(gm, { "Grade method": "Simplified (Hard is −20)" });
  await expect(lore.locator(".kn-ladder b")).toHaveText(["–", "90%", "70%", "50%", "30%", "10%", "0%", "–"]);

  await setWorld(gm, "ruleSets", "proficiency");
  await expect(lore.getByRole("alert")).toContainText("a rule set that this world does not use");
  await showTab(player, "Settings");
  await expect(field(player, "Proficiency notation")).toBeVisible();
  await expect(field(player, "Rule sets")).toHaveCount(0);
  await expect(button(player, "Edit attributes")).toHaveCount(0);
});

test("attributes are renamed, added and removed, and nobody's score is lost", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const sheet = await openSheet(player, "Ash");
  const scores = sheet.locator(".kn-scores").last().getByRole("listitem");
  const sidebar = gm.locator("#sidebar");
  const editor = windowTitled(gm, "Attributes");
  await showTab(gm, "Settings");

  await press(sidebar, "Edit attributes");
  await enter(editor, "Attribute 3", "Grit");
  await press(editor, "Remove Agility");
  await press(editor, "Add an attribute");
  await expect(field(editor, "Attribute 7")).toBeFocused();
  await gm.keyboard.type("grit");
  await press(editor, "Save");
  await expectNotice(gm, "grit is in the list twice.");
  await enter(editor, "Attribute 7", "Sang-froid");
  await press(editor, "Save");
  await expect(scores).toContainText(["Strength", /Grit\s+14/, "Intellect", /Sang-froid\s+10/]);
  await expect(working(await rollAs(player, "Ash", "Walking", {}, 1))).toContainText(["Grit 14: +2"]);
  await expect(row(sheet, "Climbing")).toContainText("V (5)");
  await expect((await rollAs(player, "Ash", "Climbing", {}, 9)).locator(".kn-note")).toHaveText(
    "Agility is missing, and was left out",
  );

  await trigger(sheet, "Edit");
  await enter(sheet, "Sang-froid", "15");
  await trigger(sidebar, "Edit attributes");
  await trigger(editor, "Add an attribute");
  await enter(editor, "Attribute 8", "Agility");
  await trigger(editor, "Save");
  await expect(row(sheet, "Climbing")).toContainText("V (8)");
  expect(stored(table, "Ash").system.attributes).toMatchObject({ agility: 16, stamina: 14, "sang-froid": 15 });

  // Agility is last in the list. Each of these is one visit to the editor.
  const edit = async (steps) => {
    await expect(editor).toHaveCount(0);
    await trigger(sidebar, "Edit attributes");
    await steps();
    await table.writesDuring(() => trigger(editor, "Save"));
  };
  const add = async (number, name) => {
    await trigger(editor, "Add an attribute");
    await enter(editor, `Attribute ${number}`, name);
  };
  await edit(() => enter(editor, "Attribute 8", "Dexterity"));
  await edit(() => trigger(editor, "Remove Dexterity"));
  await expect(row(sheet, "Climbing")).toContainText("V (5)");
  await edit(async () => {
    for (const [index, name] of ["Agility", "Dexterity", "None"].entries()) await add(8 + index, name);
  });
  for (const [name, score] of Object.entries({ Dexterity: "16", Agility: "10", None: "10" }))
    await expect(field(sheet, name)).toHaveValue(score);
  await expect(row(sheet, "Climbing")).toContainText("V (8)");
  await enter(sheet, "None", "18");
  await trigger(sheet, "Edit");
  const dialog = await openDialog(sheet, "Climbing");
  await field(dialog, "Attribute").selectOption({ label: "None" });
  await expect(working(dialog)).toContainText(["None 18: +4"]);
});
