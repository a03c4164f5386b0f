import { cards, drop, expect, openSheet, openTab, rig, test, windowTitled } from "../support/index.js";
import {
  awardPoints,
  awardRolls,
  button,
  choose,
  closeSheet,
  closeWindows,
  field,
  itemsOf,
  numbersOf,
  packed,
  press,
  row,
  told,
} from "../support/life.js";
import { act, joinAll, pressTogether } from "../support/seats.js";
import { openSheetAt } from "../support/shortcuts.js";

const rollsOf = (page, name) => page.evaluate((key) => game.actors.getName(key).system.growth.rolls, name);
const ratingOf = async (page, key) => (await numbersOf(page, "Ash")).skills[key];

async function openBoard(gm) {
  await openTab(gm, "Actors");
  await press(gm.locator("#sidebar"), "Party board");
}

/** Fills in an award from the open party board, and gives the button that makes it. */
async function openAward(gm, count) {
  await press(windowTitled(gm, "Party board"), "Award Experience Rolls");
  await field(windowTitled(gm, "Award"), "Experience Rolls").fill(String(count));
  return button(windowTitled(gm, "Award"), "Award");
}

/** Opens Ash's sheet at its log, and nothing else. */
async function openLog(page) {
  await closeWindows(page);
  return openSheetAt(page, "Ash", "log");
}

test("the GM awards, a player improves, and the GM undoes each step from the log", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.evaluate(async () => {
    await game.actors
      .getName("Ash")
      .createEmbeddedDocuments("ActiveEffect", [
        game.release.generation < 14
          ? { name: "Blessed", changes: [{ key: "system.characteristics.int", mode: 2, value: "10" }] }
          : { name: "Blessed", system: { changes: [{ key: "system.characteristics.int", type: "add", value: "10" }] } },
      ]);
  });
  await rig(player, 100, 99);
  for (let times = 0; times < 2; times++) await table.writesDuring(() => act(player, "roll", "Ash", "swim"));
  const sheet = await openSheet(player, "Ash");
  await expect(row(sheet, "Swim").getByRole("img", { name: /^Fumbled/ })).toBeVisible();

  await openBoard(gm);
  const give = await openAward(gm, 0);
  expect(await table.writesDuring(() => give.click())).toEqual([]);
  await told(gm, "Experience Rolls must be a whole number from 1 to 99.");
  await field(windowTitled(gm, "Award"), "Experience Rolls").fill("2");
  // One write pays the whole party, and another sums up the moment that has passed.
  const written = (await table.writesDuring(() => give.click())).map(({ documentName }) => documentName);
  expect(written.sort()).toEqual(["Actor", "Actor", "ChatMessage"]);
  // Bryn's CHA of 13 earns one more.
  await expect(cards(player).last()).toContainText(/Ash 2\s*Bryn 3/);
  await closeWindows(gm);

  await press(sheet, "Spend");
  const window = windowTitled(player, "Ash: Experience Rolls");
  const line = (name) => window.getByRole("row", { name: new RegExp(`^${name}`) });
  // Fumbled twice, it gains 1 once. With INT 12, a rating of 34 needs 22 or more.
  await expect(line("Swim")).toContainText(/Gained 1 for a fumble\s*34%\s*79%/);
  await closeSheet(player, "Ash");
  // Neither the rating nor INT counts the effect: 60 needs 48 or more.
  await expect(line("Perception")).toContainText(/60%\s*53%/);
  await rig(player, 47, 4, 53, 4);
  await press(window, "Improve Perception");
  await expect(line("Perception")).toContainText(/61%.*Gained \+1/s);
  await press(line("Perception"), "Gained +1");
  await told(player, "Perception has had its roll for this award.");
  await button(window, "Improve Athletics").dblclick();
  await expect(line("Athletics")).toContainText(/70%.*Gained \+5/s);
  await expect(cards(gm).last()).toContainText(/d100 \(53\) \+ INT 12, against 65 65.*Athletics 70%/s);
  expect(await table.writesDuring(() => press(window, "Improve Brawn"))).toEqual([]);
  await told(player, "Ash has no Experience Rolls to spend.");
  expect(await ratingOf(player, "perception")).toBe(61 + 10);

  await press(await openSheet(player, "Ash"), "Log");
  await expect(sheet).toContainText("Athletics improved by +5");
  await expect(sheet.getByRole("button", { name: /^Undo/ })).toHaveCount(0);
  await closeSheet(player, "Ash");
  const log = await openLog(gm);
  await press(log, "Undo: Experience Rolls awarded: 2");
  await told(gm, "Undo what they bought first.");
  await press(log, "Undo: Athletics improved by +5");
  await table.settle();
  expect([await ratingOf(player, "athletics"), await rollsOf(player, "Ash")]).toEqual([65, 1]);

  // The roll that was given back can be spent on the same skill, and the undone one stays in the log.
  await rig(player, 100, 1);
  await press(window, "Improve Athletics");
  await press(log, "Undo: Athletics improved by +2");
  await closeWindows(player);
  await press(log, "Undo: Perception improved by +1");
  await table.settle();
  await press(log, "Undo: Experience Rolls awarded: 2");
  await expect(log.getByText("Undone")).toHaveCount(4);
  const announced = cards(player).filter({ hasText: "Experience Rolls awarded" });
  await expect(announced).toContainText(/Ash Undone 2\s*Bryn 3/);
  await table.reload(player);
  expect((await numbersOf(player, "Ash")).skills).toMatchObject({ athletics: 65, perception: 70, swim: 33 });
  expect([await rollsOf(player, "Ash"), await rollsOf(player, "Bryn")]).toEqual([0, 3]);
});

test("awards and improvements that race or fail are each counted once, and a gain goes with its Item", async ({
  table,
}) => {
  const [gm, other] = await joinAll(table, "gm", "gm2");
  table.expectProblem("The server refused this write.");
  table.faults.refuse({ documentName: "ChatMessage" });
  await openBoard(gm);
  await (await openAward(gm, 1)).click();
  await told(gm, "That is saved, but its card could not be posted.");
  await expect(windowTitled(gm, "Award")).toHaveCount(0);
  await closeWindows(gm);

  const spending = (page) => windowTitled(page, "Ash: Experience Rolls");
  for (const page of [gm, other]) {
    await press(await openSheet(page, "Ash"), "Spend");
    await spending(page).waitFor();
    await closeSheet(page, "Ash");
  }
  const track = await ratingOf(gm, "track");
  const swim = await ratingOf(gm, "swim");
  await rig(gm, 100, 4);
  await rig(other, 100, 4);
  const { arrived, release } = table.faults.hold({ user: "gm2" });
  await press(spending(other), "Improve Swim");
  await arrived;
  await press(spending(gm), "Improve Track");
  await expect(cards(gm)).toContainText(["Track improves"]);
  release();
  await told(other, "Ash has no Experience Rolls to spend.");
  expect([await ratingOf(other, "track"), await ratingOf(other, "swim")]).toEqual([track + 5, swim]);

  for (const page of [gm, other]) await closeWindows(page);
  await press(gm.locator("#sidebar"), "Party board");
  await openBoard(other);
  await pressTogether(table, ["gm", await openAward(gm, 3)], ["gm2", await openAward(other, 5)]);
  await expect(cards(gm).filter({ hasText: "Experience Rolls awarded" })).toHaveCount(2);
  expect([await rollsOf(gm, "Ash"), await rollsOf(other, "Ash")]).toEqual([8, 8]);
  for (const page of [gm, other]) await closeWindows(page);

  const copy = await gm.evaluate(async () => {
    const held = game.actors.getName("Ash").items.getName("Track");
    const created = await Item.create(held.toObject());
    await held.delete();
    return created.toDragData();
  });
  const sheet = await openSheet(gm, "Ash");
  await drop(sheet, copy);
  await expect(row(sheet, "Track")).toContainText(`${track + 5}%`);
  await press(await openLog(gm), "Undo: Track improved by +5");
  await table.settle();
  expect(await ratingOf(other, "track")).toBe(track);
});

test("a player studies what they drop, and a failed purchase costs nothing", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const sheet = await openSheet(player, "Ash");
  await drop(sheet, await packed(player, "professionalSkill", "Craft"));
  const offer = windowTitled(player, "Ash: Craft");
  await expect(offer).toContainText("Studying Craft costs 3 Experience Rolls. Ash has 0.");
  for (const typed of ["", "?!"]) {
    await field(offer, "Speciality").fill(typed);
    await press(offer, "Study");
    await told(player, "needs a speciality.");
  }
  await field(offer, "Speciality").fill(" Rope ");
  expect(await table.writesDuring(() => press(offer, "Study"))).toEqual([]);
  await told(player, "Studying Craft (Rope) costs 3 Experience Rolls, and Ash has 0.");

  await awardRolls(gm, "Ash", 7);
  await expect(offer).toContainText("Ash has 7.");
  table.expectProblem("The server refused this write.");
  table.faults.refuse({ documentName: "Item" });
  await press(offer, "Study");
  await told(player, "The change was not saved");
  expect(await rollsOf(player, "Ash")).toBe(7);
  await button(offer, "Study").dblclick();
  await expect(row(sheet, "Craft (Rope)")).toContainText(/Study · DEX\+INT\s*28%/);
  expect(await rollsOf(player, "Ash")).toBe(4);

  // Two purchases at once cannot both be paid from four rolls.
  await drop(sheet, await packed(player, "professionalSkill", "Acting"));
  await drop(sheet, await packed(player, "spell", "Light"));
  const held = table.faults.hold({ user: "player1" });
  for (const name of ["Light", "Acting"]) await button(windowTitled(player, `Ash: ${name}`), "Study").press("Enter");
  held.release();
  await told(player, "Studying Acting costs 3 Experience Rolls, and Ash has 1.");
  await table.settle();
  expect(Object.keys(await itemsOf(player, "Ash")).filter((name) => /Light|Acting/.test(name))).toEqual(["Light"]);

  const log = await openLog(gm);
  await expect(log.getByText(/studied/)).toHaveCount(2);
  await press(log, "Undo: Craft (Rope) studied, for 3 Experience Rolls");
  await expect(row(sheet, "Craft (Rope)")).toHaveCount(0);
  await table.settle();
  expect(await rollsOf(player, "Ash")).toBe(4);

  for (const page of [gm, player]) await closeWindows(page);
  await press(await openSheet(player, "Ash"), "Spend");
  await press(windowTitled(player, "Ash: Experience Rolls"), "Study a skill");
  const picker = windowTitled(player, "Add:");
  await picker.getByRole("combobox").selectOption("Track");
  await press(picker, "Study");
  await told(player, "Ash already has Track.");
  await picker.getByRole("combobox").selectOption("Healing");
  await press(picker, "Study");
  await expect(windowTitled(player, "Ash: Experience Rolls").getByRole("status")).toHaveText(/: 1$/);

  // Only the GM's undo gives the rolls back.
  await table.settle();
  await player.evaluate(() =>
    game.user.character.items
      .getName("Healing")
      .delete()
      .then(() => {}),
  );
  expect(await rollsOf(player, "Ash")).toBe(1);
});

test("the GM's drop is permission, and requirements go by effective level", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const [theirs, sheet] = [await openSheet(gm, "Ash"), await openSheet(player, "Ash")];
  await drop(theirs, await packed(gm, "professionalSkill", "Healing"));
  await expect(row(sheet, "Healing")).toContainText(/GM · INT\+POW\s*22%/);
  await drop(theirs, await packed(gm, "career", "Hunter"));
  await told(gm, "Hunter does not go on a sheet.");

  // Balancing II with Agility 16 meets Balancing III.
  await awardPoints(gm, "Ash", 1);
  await drop(sheet, await packed(player, "proficiency", "Tumbling"));
  await press(windowTitled(player, "Ash: Tumbling"), "Learn");
  await expect(row(sheet, "Tumbling")).toContainText("I (4)");
  const levitation = await packed(player, "proficiency", "Levitation");
  expect(await table.writesDuring(() => drop(sheet, levitation))).toEqual([]);
  await told(player, "Ash cannot learn Levitation yet: it requires Telekinesis V.");
  await drop(theirs, levitation);
  await press(windowTitled(gm, "Ash: Levitation"), "Add anyway");
  await expect(row(sheet, "Levitation")).toBeAttached();
  await closeWindows(gm);

  await gm.evaluate(() => game.settings.set("knack", "freeSkills", true));
  await table.settle();
  await drop(sheet, await packed(player, "professionalSkill", "Acting"));
  await expect(row(sheet, "Acting")).toContainText("18%");
  expect(await rollsOf(player, "Ash")).toBe(0);

  await press(sheet, "Add to Combat Styles");
  const picker = windowTitled(player, "Add:");
  await picker.getByRole("combobox").selectOption("Write a new one…");
  await press(picker, "Add");
  await told(player, "That needs a name.");
  await field(picker, "Name").fill("woodland hunter");
  await press(picker, "Add");
  await told(player, "Ash already has woodland hunter.");
  await field(picker, "Name").fill("Net and Trident");
  await press(picker, "Add");
  await expect(row(sheet, "Net and Trident")).toContainText("27%");
});

test("passions deepen, wane and reverse from the sheet, and the GM can undo each", async ({ table }) => {
  table.edit(({ actors }) => {
    const { items } = actors.find(({ name }) => name === "Ash");
    items.find(({ name }) => name === "Hate").system.training -= 40;
  });
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const sheet = await openSheet(player, "Ash");
  const form = windowTitled(player, "Ash: ");
  const change = async (label, how, by) => {
    await press(sheet, `Change ${label}`);
    await choose(form, "Change", how);
    await (how === "Reverse" ? field(form, "Becomes").fill(by) : choose(form, "By", by));
    await press(form, how);
    await table.settle();
  };
  // POW 10 + CHA 9 + 40.
  await rig(player, 7, 2, 10);
  await change("Love (Family)", "Deepen", "1d10+5");
  await expect(cards(gm).last()).toContainText(`Love (Family) ${59 + 12}%`);
  await change("Love (Family)", "Wane", "1d10");
  await change("Love (Family)", "Reverse", "Hate");
  await expect(row(sheet, "Hate (Family)")).toContainText(`${59 + 12 - 2}%`);
  await change("Hate (Family)", "Reverse", "Envy");
  // 12 wanes by 20, and stops at 0.
  await change("Hate (Slavers)", "Wane", "1d10+10");
  await expect(cards(gm).last()).toContainText(/−12\s*Hate \(Slavers\) 0%/);

  await press(sheet, "Add to Passions");
  const picker = windowTitled(player, "Add:");
  await picker.getByRole("combobox").selectOption("Fear (Wolves)");
  await field(picker, "Towards").fill("Family");
  await press(picker, "Add");
  await change("Fear (Family)", "Reverse", "envy");
  await told(player, "Ash already has envy (Family).");
  await expect(row(sheet, "Fear (Family)")).toBeAttached();
  await drop(sheet, await packed(player, "passion", "Desire"));
  await expect(row(sheet, "Desire (Gold)")).toBeAttached();

  const log = await openLog(gm);
  await press(log, "Undo: Reversed: Love (Family) → Hate (Family)");
  await expect(log.getByText("Undone")).toHaveCount(1);
  await expect(row(sheet, "Envy (Family)")).toBeAttached();
  await press(log, "Undo: Reversed: Hate (Family) → Envy (Family)");
  await press(log, "Undo: Love (Family) changed by +12");
  await expect(row(sheet, "Love (Family)")).toContainText(`${59 - 2}%`);
  expect(await ratingOf(player, "love-family")).toBe(57);
});
