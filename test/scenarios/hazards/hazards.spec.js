import { target, token } from "../support/combat.js";
import { button, closeWindows, enter, field, press, told } from "../support/controls.js";
import {
  clicksIn,
  expectStatuses,
  expectWounds,
  expose,
  openHealth,
  passHours,
  withActors,
  woundsOf,
} from "../support/health.js";
import { cards, drop, expect, openSheet, openTab, rig, say, test, windowTitled } from "../support/index.js";
import { shortcut } from "../support/shortcuts.js";

const select = (page, ...names) =>
  page.evaluate((chosen) => {
    canvas.tokens.releaseAll();
    for (const one of canvas.tokens.placeables) if (chosen.includes(one.name)) one.control({ releaseOthers: false });
  }, names);

/** Drops a hazard of the compendium on a point of the scene, which is 1,000 by 800. */
function dropAt(page, name, point) {
  return page.evaluate(
    ([wanted, { x, y }]) => {
      const { uuid } = game.packs.get("knack.hazards").index.getName(wanted);
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      const board = document.getElementById("board");
      const { left, top, width, height } = board.getBoundingClientRect();
      const place = { clientX: left + (x / 1000) * width, clientY: top + (y / 800) * height };
      board.dispatchEvent(new DragEvent("drop", { dataTransfer, ...place }));
    },
    [name, point],
  );
}

test("a hazard comes from its window, a drop, a link or a command, as one card", async ({ table }) => {
  const gm = await table.join("gm");
  const fallers = ["Ash", "Bryn", "Gate Guard"];
  await select(gm, ...fallers);
  await openTab(gm, "Actors");
  // Each die shows its middle face.
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.51));
  const window = windowTitled(gm, "Hazard");
  const clicks = await clicksIn(gm, async () => {
    await press(gm.locator("#sidebar"), "Hazard");
    await expect(field(window, "Metres")).toBeFocused();
    await gm.keyboard.type("6");
    await press(window, "Apply");
  });
  expect(clicks).toBe(2);
  await openTab(gm, "Chat");
  await table.settle();
  await expect(cards(gm)).toHaveText([/Fall\s+6 m.*Ash.*Chest.*Bryn.*Chest.*Gate Guard.*Chest/s]);
  for (const name of fallers) expect(Object.keys(await woundsOf(gm, name))).toHaveLength(2);
  await press(cards(gm), "Undo");
  for (const name of fallers) await expectWounds(gm, name, {});

  await dropAt(gm, "Effort", { x: 750, y: 550 });
  await rig(gm, 97);
  await press(cards(gm).last(), "Roll for Wolf");
  await expectStatuses(gm, "Wolf", ["winded"]);
  await dropAt(gm, "Effort", { x: 250, y: 350 });
  await expect(button(cards(gm).last(), /^Roll for [A-Z]/)).toHaveCount(3);
  await dropAt(gm, "Lava", { x: 10, y: 10 });
  await expect(window.getByRole("checkbox", { checked: true })).toHaveCount(3);
  await closeWindows(gm);

  await select(gm, "Wolf");
  const journal = await gm.evaluate(async () => {
    const pages = [{ name: "Ford", type: "text", text: { content: "<p>[[/hazard Drowning]]{Swept away}</p>" } }];
    return (await JournalEntry.create({ name: "River", pages })).uuid;
  });
  await press(await openSheet(gm, journal), "Swept away");
  await expect(cards(gm).last()).toContainText("Drowning");
  await closeWindows(gm);
  await shortcut(table, cards(gm).last(), "Roll for Wolf", 97, 2);
  await expectStatuses(gm, "Wolf", ["wearied"]);
  expect(
    await withActors(gm, ({ Wolf }) => Wolf.getRollData().move - game.actors.getName("Wolf").getRollData().move),
  ).toBe(-2);
  await press(cards(gm).last(), "Another round");
  await expect(button(cards(gm).last(), "Roll for Wolf")).toBeVisible();
  await say(gm, "/hazard Fall 1 m");
  await expect(cards(gm).last()).toContainText(/Fall\s+1 m.*Too low to hurt/s);

  await gm.evaluate(async () => {
    await Item.create({ type: "hazard", name: "Bad Air", system: { kind: "poison", fatigue: "1" } });
  });
  const refusals = await table.writesDuring(async () => {
    for (const [command, cause] of [
      ["/hazard Bad Air", "Bad Air: Nothing resists it."],
      ["/hazard Red Pux", "Did you mean Red Pox?"],
      ["/hazard Fall metres=-3", "Metres"],
    ]) {
      await say(gm, command);
      await told(gm, cause);
    }
  });
  expect(refusals).toEqual([]);
  const uuid = await gm.evaluate(() => game.items.getName("Bad Air").uuid);
  const sheet = await openSheet(gm, uuid);
  await enter(sheet, "Resisted by", "willpower");
  await press(sheet, "Add to Stages");
  await enter(sheet, "Conditions", "sleep");
  await enter(sheet, "Duration", "2 hours");
  await table.settle();
  await closeWindows(gm);
  await drop(await openSheet(gm, "Bryn"), { type: "Item", uuid });
  await press(cards(gm).last(), "Do not resist: Bryn");
  await expectStatuses(gm, "Bryn", ["poison", "sleep", "winded"]);
  await passHours(gm, 2);
  await expectStatuses(gm, "Bryn", ["winded"]);
});

test("a disease leaves no trace until it shows, then runs by the clock until it is cured", async ({ table }) => {
  const [gm, ash] = [await table.join("gm"), await table.join("player1")];
  const sheet = await openHealth(ash, "Ash");
  const seen = async () => {
    await table.settle();
    const parts = [sheet, token(ash, "Ash"), cards(ash).last().locator(".kn-card")];
    const html = await Promise.all(parts.map((part) => part.innerHTML()));
    const sounds = await ash.evaluate(() => globalThis.standIn.sounds.splice(0));
    return [...html.map((text) => text.replace(/\b\w{16}\b/g, "id")), sounds];
  };
  const resist = async (die) => {
    await rig(gm, 40);
    await expose(gm, ["Ash"], "Red Pox");
    await table.settle();
    await shortcut(table, cards(ash).last(), "Roll for Ash", die, 2, 3);
    return seen();
  };
  const healthy = await resist(45);
  await expect(cards(gm).last()).toContainText("Resists");
  expect(await resist(90)).toEqual(healthy);
  await expect(cards(gm).last()).toContainText("Succumbs");
  await withActors(gm, ({ Ash }) => game.knack.rest(Ash, { hours: 7 }));
  await table.settle();
  expect(await ash.content()).not.toMatch(/Pox|Diseased/);
  expect(await ash.evaluate(() => game.messages.map((message) => message.export()).join())).not.toMatch(/Pox|hold/);
  await expect(await openHealth(gm, "Ash")).toContainText(/Red Pox\s+Hidden from the victim\s+Shows in 1 hour/);
  await closeWindows(gm);

  await gm.evaluate(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
  await passHours(gm, 1);
  await expect(sheet).toContainText(/Red Pox\s+Ends in 6 days/);
  await passHours(gm, 48);
  await expectStatuses(ash, "Ash", ["contagious", "disease", "fever", "tired"]);
  await table.reload(ash);
  await passHours(gm, -24);
  await passHours(gm, 24);
  await table.settle();
  await expectStatuses(gm, "Ash", ["contagious", "disease", "fever", "tired"]);

  await target(gm, "Ash");
  await rig(gm, 20);
  await withActors(gm, async ({ Bryn }) => {
    await Item.create({ type: "professionalSkill", name: "Healing", system: { training: 40 } }, { parent: Bryn });
    return game.knack.roll(Bryn, "Healing");
  });
  await expectStatuses(ash, "Ash", ["tired"]);
});

test("a venom follows its wound, and luck and Undo take its tolls back", async ({ table }) => {
  const [gm, ash] = [await table.join("gm"), await table.join("player1")];
  await withActors(gm, async ({ Wolf }) => {
    const bite = await fromUuid(game.packs.get("knack.weapons").index.getName("Venomous Bite").uuid);
    await Item.create(bite.toObject(), { parent: Wolf });
    // The world's own replaces ours, under any name.
    const stages = [{ conditions: ["agony"], fatigue: 2 }];
    const system = { key: "viper-venom", kind: "poison", resist: ["endurance"], potency: 90, stages };
    await Item.create({ type: "hazard", name: "Adder Spit", system });
  });
  await rig(gm, 15);
  // The bite rolls high, and so gets through the furs.
  await ash.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.2));
  await withActors(gm, ({ Wolf, Ash }) => game.knack.attack(Wolf, "Venomous Bite", { targets: [Ash] }));
  await shortcut(table, cards(ash).first(), "No defence");
  await shortcut(table, cards(gm).first(), "No effect");
  await expect(cards(ash).last()).toContainText("Adder Spit");

  await table.disconnect("gm");
  await rig(ash, 90, 2);
  await press(cards(ash).last(), "Roll for Ash");
  await expectStatuses(ash, "Ash", ["agony", "poison", "tired", "wound-minor"]);
  await press(cards(ash).last(), "Luck: re-roll");
  await expectStatuses(ash, "Ash", ["wound-minor"]);
  await table.reload(gm);
  await press(cards(gm).first(), "Undo");
  await expectStatuses(ash, "Ash", []);
});
