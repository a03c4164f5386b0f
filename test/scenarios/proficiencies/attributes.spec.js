import { cards, expect, openSheet, say, test, windowTitled } from "../support/index.js";
import { rowOf } from "../support/seats.js";
import { button, change, closeWindows, field, posted, press, rollFrom, told, working } from "../support/sheets.js";
import { showTab, trigger } from "../support/shortcuts.js";

test("an attribute is checked, saved on and challenged, by every way to roll", async ({ table }) => {
  const gm = await table.join("gm");
  await change(gm, "Ash", { "system.attributes": { agility: 16, strength: 7 } });
  await gm.evaluate(async () => {
    const changes = [{ key: "flags.knack.bonus.all-saves", value: "1" }];
    await game.actors.getName("Ash").createEmbeddedDocuments("ActiveEffect", [{ name: "Charm", changes }]);
    await game.settings.set("knack", "attributes", [{ key: "strength" }, { key: "agility", label: "Grace" }]);
  });
  const sheet = await openSheet(gm, "Ash");

  // A check has no criticals and may be tried again. A saving throw has them, and may not.
  const check = await rollFrom(sheet, "Strength 7", 1);
  await expect(check).toContainText(/Strength\s+Failure\s+1\s+−1 = 0 vs 10.*Try again at −2 \(40%\)/s);
  const save = await rollFrom(sheet, "Grace save +4", 1);
  await expect(save).toContainText(/Grace save\s+Critical failure/);
  await expect(working(save)).toHaveText(["Grace 16: +3", "Charm +1"]);
  await expect(button(save, /^Try again/)).toHaveCount(0);
  await press(sheet, "Grace save +4", { modifiers: ["Shift"] });
  const dialog = windowTitled(gm, "Ash: Grace save");
  await field(dialog, "Target").fill("30");
  await expect(dialog).toContainText("5% to succeed");
  await expect(await posted(gm, [20], () => press(dialog, "Roll"))).toContainText("Critical success");

  await press(sheet, "Contest with Grace");
  const contest = windowTitled(gm, "Contest");
  await expect(field(contest, "Ability").last().locator(":checked")).toHaveText(/^Grace [+−]\d$/);
  await expect(contest.getByRole("group", { name: "Odds" })).toBeVisible();
  await closeWindows(gm);

  const api = () => gm.evaluate(() => void game.knack.save(game.actors.getName("Ash"), "agility", { target: 15 }));
  await expect(await posted(gm, [11], api)).toContainText("+4 = 15 vs 15");
  await say(gm, "/request Grace save target=15");
  await expect(rowOf(cards(gm).last(), "Ash")).toContainText("+4 · 50% to succeed");
  await gm.evaluate(() => void canvas.tokens.placeables.find(({ name }) => name === "Ash").control());
  await expect(await posted(gm, [9], () => say(gm, "/skill Grace"))).toContainText("+3 = 12 vs 10");
  await say(gm, "Gas! [[/save Strength target=12]]");
  const link = button(cards(gm), "Strength save · Target 12");
  await expect(link).toBeVisible();
  await expect(await posted(gm, [12], () => link.click())).toContainText("+0 = 12 vs 12");

  const refused = await table.writesDuring(async () => {
    await say(gm, "/save");
    await told(gm, "A saving throw needs an attribute, as in");
    await say(gm, "/save Spirit");
    await told(gm, "“Spirit” is not an attribute of this world. A saving throw needs Strength or Grace.");
    await gm.evaluate(() => game.knack.save(game.actors.getName("Ash")));
    await told(gm, "A saving throw needs an attribute: Strength or Grace.");
  });
  expect(refused).toEqual([]);

  await showTab(gm, "Actors");
  await trigger(gm.locator("#sidebar"), "Party board");
  await showTab(gm, "Chat");
  const cell = button(windowTitled(gm, "Party board"), /^Ash: Grace save \+4/);
  await expect(await posted(gm, [6], () => cell.click())).toContainText("+4 = 10 vs 10");
});
