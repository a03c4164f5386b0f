import { target } from "../support/combat.js";
import { button, closeWindows, field, press, told } from "../support/controls.js";
import {
  clicksIn,
  expectStatuses,
  expectWounds,
  expose,
  hoursNow,
  hurt,
  openHealth,
  passHours,
  withActors,
  woundsOf,
} from "../support/health.js";
import { cards, expect, openSheet, openTab, rig, test, windowTitled } from "../support/index.js";
import { shortcut } from "../support/shortcuts.js";

test("a week's rest is shown first, takes three clicks, and is undone whole", async ({ table }) => {
  const gm = await table.join("gm");
  await hurt(gm, "Ash", "chest", 3);
  await hurt(gm, "Wolf", "head", 1);
  await withActors(gm, async ({ Ash, Bryn }) => {
    await Ash.toggleStatusEffect("wearied");
    await Bryn.update({ "system.magic.value": 2 });
  });
  // The guard is ill, and does not rest.
  await rig(gm, 40, 90, 1, 6);
  await expose(gm, ["Gate Guard"], "Red Pox");
  await shortcut(table, cards(gm).last(), "Roll for Gate Guard");
  await gm.evaluate(() => void canvas.tokens.placeables.find(({ name }) => name === "Wolf").control());

  await openTab(gm, "Actors");
  const window = windowTitled(gm, "Rest");
  const clicks = await clicksIn(gm, async () => {
    const writes = await table.writesDuring(async () => {
      await press(gm.locator("#sidebar"), "Rest");
      await press(window, "A week");
      await expect(window).toContainText(/Chest 4 → 7 of 7\s+Wearied → Fresh.*Magic Points 2 → 16 of 16.*Wolf/s);
    });
    expect(writes).toEqual([]);
    await press(window, "Rest");
  });
  expect(clicks).toBe(3);
  await openTab(gm, "Chat");
  await expect(cards(gm).last()).toContainText(/A rest of 7 days.*Chest 4 → 7 of 7 · Wearied → Fresh/s);
  expect([await hoursNow(gm), await woundsOf(gm, "Wolf")]).toEqual([168, {}]);
  await expectStatuses(gm, "Ash", []);
  await expectStatuses(gm, "Gate Guard", ["contagious", "disease", "fever", "incapacitated"]);

  await withActors(gm, async ({ Ash }) => void (await Ash.update({ name: "Ashley" })));
  await table.reload(gm);
  await press(cards(gm).last(), "Undo");
  await expectStatuses(gm, "Ash", ["wearied", "wound-minor"]);
  await expectStatuses(gm, "Gate Guard", []);
  await expectWounds(gm, "Wolf", { head: 1 });
  await expect(button(cards(gm).last(), "Undo")).toHaveCount(0);
  expect([await hoursNow(gm), await withActors(gm, ({ Bryn }) => Bryn.system.magic.value)]).toEqual([0, 2]);
});

test("only a rest heals, once for the same hours, whoever moves the clock", async ({ table }) => {
  const [gm, other] = [await table.join("gm"), await table.join("gm2")];
  const rest = (page, length) => withActors(page, ({ Ash }, given) => game.knack.rest([Ash], given), length);
  await hurt(gm, "Ash", "chest", 6);
  await passHours(gm, 48);
  await expectWounds(gm, "Ash", { chest: 6 });

  const refusals = await table.writesDuring(async () => {
    for (const length of [{ days: -1 }, { days: 2, hours: -1 }, { hours: "soon" }, { days: 1e9 }, {}, null]) {
      expect(await rest(gm, length)).toBeNull();
      await told(gm, "A rest lasts for more than no time, and 100 years at most.");
    }
    await gm.evaluate(() => game.knack.rest([], { days: 1 }));
    await told(gm, "Choose someone to rest.");
  });
  expect(refusals).toEqual([]);

  const release = table.lag("gm2");
  await rest(gm, { hours: 16 });
  const late = rest(other, { hours: 16 });
  await expect.poll(() => table.writes.at(-1).user).toBe("gm2");
  release();
  expect(await late).toBeNull();
  await told(other, "Someone else has just moved time on.");

  await gm.evaluate(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
  await rest(gm, { hours: 8 });
  await expectWounds(other, "Ash", { chest: 4 });
  await passHours(gm, -24);
  await rest(gm, { days: 1 });
  await expect(cards(gm).last()).toContainText("Has already rested for some of these hours");
  expect([await hoursNow(gm), await woundsOf(gm, "Ash")]).toEqual([72, { chest: 4 }]);
});

test("First Aid on a friend takes one click and no GM, and luck, Undo and the Heal spell follow", async ({ table }) => {
  const [ash, bryn] = [await table.join("player1"), await table.join("player2")];
  await hurt(ash, "Ash", "chest", 5);
  await withActors(ash, ({ Ash }) => game.knack.rest([Ash], { days: 1 }));
  await told(ash, "Only a GM can do that.");
  await target(bryn, "Ash");
  const sheet = await openSheet(bryn, "Bryn");
  await rig(bryn, 90, 20);
  await rig(ash, 2);
  const clicks = await clicksIn(bryn, async () => {
    await press(sheet, "First Aid");
    await expect(cards(bryn).last()).toContainText("Failure");
  });
  expect(clicks).toBe(1);
  await press(cards(bryn).last(), "Luck: re-roll");
  await expectWounds(bryn, "Ash", { chest: 3 });
  await expect(cards(ash).last()).toContainText("Chest: First Aid heals 2, to 4 of 7");
  await expect(cards(bryn).last()).toContainText("Chest has had First Aid");
  await expect(cards(bryn).last().getByText("First Aid", { exact: true })).toHaveCount(1);
  await press(sheet, "First Aid");
  await told(bryn, "Ash’s wounds have all had First Aid.");

  await hurt(ash, "Ash", "head", 1);
  await expect(await openHealth(ash, "Ash")).toContainText(/Chest 4\/7.*Needs 2 days of rest\. Has had First Aid/s);
  await closeWindows(ash);
  await rig(bryn, 1, 20);
  await press(sheet, "Heal");
  const choice = windowTitled(bryn, "Heal: Ash");
  await field(choice, "What to treat").selectOption("head");
  await press(choice, "Roll");
  await expectWounds(ash, "Ash", { chest: 3 });

  await closeWindows(bryn);
  const gm = await table.join("gm");
  await press(cards(gm).last(), "Undo");
  await expectWounds(ash, "Ash", { chest: 3, head: 1 });
});

test("a Major Wound shows its time on the party board, and mends only once it is treated", async ({ table }) => {
  const gm = await table.join("gm");
  await rig(gm, 10);
  await hurt(gm, "Ash", "left arm", 8);
  await openTab(gm, "Actors");
  await press(gm.locator("#sidebar"), "Party board");
  const board = windowTitled(gm, "Party board");
  const column = board.getByRole("columnheader", { name: /Ash/ });
  await expect(column).toContainText(/Armour .*Left arm −4\/4.*Dies untreated in 10 minutes/is);
  await passHours(gm, 0.1);
  await expect(column).toContainText("Dies untreated in 4 minutes");
  await press(board, "Rest");
  await expect(windowTitled(gm, "Rest")).toContainText(/needs Healing first\s+An untreated wound’s time runs out/);
  await field(windowTitled(gm, "Rest"), "Ash").uncheck();
  await expect(windowTitled(gm, "Rest")).toContainText("An untreated wound’s time runs out");
  await closeWindows(gm);

  const sheet = await openSheet(gm, "Ash");
  await press(sheet, "Health");
  await expect(sheet).toContainText("Needs the Healing skill or healing magic");
  await target(gm, "Ash");
  await rig(gm, 20);
  await withActors(gm, async ({ Bryn }) => {
    await Item.create({ type: "professionalSkill", name: "Healing", system: { training: 40 } }, { parent: Bryn });
    return game.knack.roll(Bryn, "Healing", { mode: "blind" });
  });
  // A month to −2, two weeks to 2, and a day to 4.
  await expect(sheet).toContainText("Needs 45 days of rest");
  await expect(sheet).not.toContainText("Dies untreated");
  await withActors(gm, ({ Ash }) => game.knack.rest(Ash, { days: 45 }));
  expect(await woundsOf(gm, "Ash")).toEqual({});
  await expectStatuses(gm, "Ash", ["prone"]);
});
