import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { release } from "../../../tools/release.js";
import { attack, decide, woundsOf } from "../support/fights.js";
import { cards, expect, openTab, rig, test, windowTitled } from "../support/index.js";
import { button, configure, field, openDialog, posted, press, working } from "../support/sheets.js";

test.use({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  system: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "knack-unpacked-"));
    const { zip } = await release({ folder });
    for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
      const path = join(folder, "knack", name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, bytes);
    }
    await use(join(folder, "knack"));
    rmSync(folder, { recursive: true });
  },
});

test("the unpacked release plays both rule sets and a fight, and its cards survive a reload", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await configure(gm, { "Proficiency dice": "2d10", "Grade method": "Simplified (Hard is −20)" });
  await table.settle();
  await press(player, "Open sheet of Ash");
  const sheet = windowTitled(player, "Character: Ash");

  const climbing = await openDialog(sheet, "Climbing");
  await field(climbing, "Target").fill("15");
  const first = await posted(player, [2, 3], () => press(climbing, "Roll"));
  await expect(first).toContainText(/Failure\s+5\s+\+8 = 13 vs 15\s+Margin −2/);
  const second = await posted(player, [4, 4], () => press(first, "Try again at −2 (72%)"));
  await expect(second).toContainText(/Failure\s+8\s+\+6 = 14 vs 15/);
  const third = await posted(player, [5, 6], () => press(second, "Try again at −4 (55%)"));
  await expect(third).toContainText(/Success\s+11\s+\+4 = 15 vs 15/);
  await expect(working(third)).toHaveText(["Level V: +5", "Agility 16: +3", "Attempt 3: −4"]);

  const style = await openDialog(sheet, "Woodland Hunter");
  await field(style, "Cap").fill("Ride");
  await field(style, "Passion").selectOption({ label: "Love (Family) 59%" });
  const fourth = await posted(player, [47], () => button(style, "Hard 47%").click());
  await expect(fourth).toContainText(/Success\s+47\s+Target 47%/);
  await expect(working(fourth)).toContainText([
    "Ride caps 72 to 55",
    "Love (Family) adds 12: 67",
    "Hard: 47",
    "Critical on 05 or less",
  ]);

  for (const page of [player, gm]) {
    await table.settle();
    const before = await cards(page).allTextContents();
    expect(before).toHaveLength(4);
    await table.reload(page);
    expect(await cards(page).allTextContents()).toEqual(before);
  }
  const rolls = await player.evaluate(() =>
    game.messages.map(({ rolls: [roll] }) => [roll.constructor.name, roll.formula, roll.level]),
  );
  expect(rolls).toEqual([
    ["ProficiencyRoll", "2d10 + 8", "failure"],
    ["ProficiencyRoll", "2d10 + 6", "failure"],
    ["ProficiencyRoll", "2d10 + 4", "success"],
    ["PercentileRoll", "1d100", "success"],
  ]);

  const thrust = await attack(table, player, ["Ash", "1H Spear", "Wolf"], [30]);
  await decide(table, gm, thrust, /^No defence/);
  await rig(gm, 11, 3);
  await decide(table, player, thrust, "No effect");
  expect(await woundsOf(gm, "Wolf")).toEqual({ forequarters: 3 });

  // The rare windows are fetched on first use.
  const chunks = () =>
    gm.evaluate(() =>
      performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/(?<=chunks\/)[\w-]+(?=\.js$)/) ?? []),
    );
  const rare = { Import: "import-window", "Quick NPC": "quick-npc-prompt", "Party board": "board" };
  expect((await chunks()).filter((name) => [...Object.values(rare), "builder"].includes(name))).toEqual([]);
  await openTab(gm, "Actors");
  for (const [name, chunk] of Object.entries(rare)) {
    await press(gm.locator("#sidebar"), name);
    await expect(windowTitled(gm, name)).toBeVisible();
    expect(await chunks()).toContain(chunk);
  }
  // The importer's worker is a script of its own.
  const importer = windowTitled(gm, "Import");
  await field(importer, "Text to import").fill("Otter\nSTR 5");
  await expect(importer).toContainText("Characters found: 1");
});
