import { expect, openSheet, say, test, tokenActor, windowTitled } from "../support/index.js";
import {
  change,
  closeWindows,
  enter,
  expectNotice,
  field,
  makeEffect,
  openDialog,
  posted,
  press,
  rollAs,
  rollFrom,
  row,
  stored,
  working,
} from "../support/sheets.js";
import { addEffect, trigger } from "../support/shortcuts.js";

const toggle = (sheet, name) => sheet.getByRole("switch", { name }).click();
const whatTheyDo = (sheet) =>
  sheet
    .getByRole("listitem")
    .filter({ has: sheet.page().getByRole("switch") })
    .locator("small");

test("a bonus is named in the working, every way in agrees on it, and it is never stored", async ({ table }) => {
  const gm = await table.join("gm");
  await addEffect(gm, "Ash", "Blessing", "flags.knack.bonus.athletics", 10);
  await addEffect(gm, "Ash", "Cat's Grace", "system.attributes.agility", 2);
  const sheet = await openSheet(gm, "Ash");
  await trigger(sheet, "Effects");
  await makeEffect(sheet, "Giant's Draught", "Changes a score", "STR", 4);
  await makeEffect(sheet, "Numb", "Adds to an ability", "All technical proficiencies", -2);
  await expect(whatTheyDo(sheet)).toHaveText([
    "Athletics +10",
    "Agility +2",
    "STR +4",
    "All technical proficiencies −2",
  ]);
  await trigger(sheet, "Skills");
  await expect(row(sheet, "Athletics").locator(".kn-raised")).toHaveText("79%");
  await expect(row(sheet, "Climbing").locator(".kn-lowered")).toHaveText("V (7)");
  await expect(working(await rollFrom(sheet, "Athletics", 50))).toContainText([
    "STR+DEX: 31",
    "Score changed by Giant's Draught",
    "Blessing +10",
    "Rating 79",
  ]);
  await expect(working(await rollFrom(sheet, "Climbing", 5))).toHaveText([
    "Level V: +5",
    "Agility 18: +4",
    "Score changed by Cat's Grace",
    "Numb −2",
  ]);

  await expect(await rollAs(gm, "Ash", "athletics", {}, 50)).toContainText("Target 79%");
  await gm.evaluate(() => void canvas.tokens.placeables.find(({ name }) => name === "Ash").control());
  await expect(await posted(gm, [50], () => say(gm, "/skill Athletics"))).toContainText("Target 79%");
  for (const kind of ["request", "contest"]) {
    const card = await posted(gm, [], () =>
      gm.evaluate(async (call) => {
        const [actors, ability] = [["Ash", "Bryn"].map((name) => game.actors.getName(name)), "athletics"];
        const seats = actors.map((actor) => ({ actor, ability }));
        await game.knack[call](call === "request" ? { actors, ability } : { kind: "opposed", seats });
      }, kind),
    );
    await expect(card).toContainText("79%");
  }
  expect(await gm.evaluate(() => game.actors.getName("Ash").getRollData().skills.athletics)).toBe(79);

  await trigger(sheet, "Edit");
  await expect(field(sheet, "STR")).toHaveValue("11");
  await enter(sheet, "Training in Athletics", "40");
  await enter(sheet, "CON", "13");
  await enter(sheet, "Stamina", "15");
  await table.settle();
  expect(stored(table, "Ash").system).toMatchObject({
    characteristics: { str: 11, con: 13 },
    attributes: { agility: 16, stamina: 15 },
    skills: { athletics: { training: 40 } },
  });
  await trigger(sheet, "Effects");
  await toggle(sheet, "Blessing");
  await press(sheet, "Delete Giant's Draught");
  await press(gm, "Yes");
  await trigger(sheet, "Skills");
  await expect(row(sheet, "Athletics")).toContainText("67%");
});

test("the maker refuses a fraction, the worst standing grade wins, and one that is waived is named", async ({
  table,
}) => {
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Ash");
  await trigger(sheet, "Effects");
  await press(sheet, "Add an effect");
  const maker = windowTitled(player, "Add an effect");
  await field(maker, "Name").fill("Half");
  await field(maker, "Amount").fill("0.5");
  await press(maker, "Create");
  await expectNotice(player, "Amount must be a whole number from -999 to 999.");
  await expect(field(maker, "Name")).toHaveValue("Half");
  await trigger(maker, /^Close/);
  await expect(maker).toHaveCount(0);
  await makeEffect(sheet, "Good Light", "Imposes a grade", "All professional skills", "Very Easy");
  await expect(whatTheyDo(sheet)).toHaveText(["All professional skills: Very Easy"]);
  await trigger(sheet, "Skills");
  await expect(await rollFrom(sheet, "Lore (Herbs)", 50)).toContainText("Target 100%");
  await expect(await rollAs(player, "Ash", "Lore", { grade: "standard" }, 50)).toContainText("Target 50%");

  await field(sheet, "Fatigue").selectOption("Wearied");
  await expect(player.getByRole("group", { name: "Ash token" }).getByRole("img")).toHaveAccessibleName("Wearied");
  await expect(await rollAs(player, "Ash", "Lore", { grade: "hard" }, 50)).toContainText("Target 25%");
  await expect(await rollAs(player, "Ash", "Climbing", {}, 5)).toContainText("+8 = 13");
  const dialog = await openDialog(sheet, "Lore (Herbs)");
  await expect(field(dialog, "Good Light: Very Easy")).toBeChecked();
  await field(dialog, "Wearied: Formidable").uncheck();
  await expect(dialog.getByRole("status")).toHaveText("100%");
  const card = await posted(player, [50], () => press(dialog, "Roll"));
  await expect(card.locator(".kn-note")).toHaveText("Wearied (Formidable) waived");

  await table.writesDuring(() => field(sheet, "Fatigue").selectOption("Comatose"));
  await expect(player.getByRole("group", { name: "Ash token" }).getByRole("img")).toHaveAccessibleName("Comatose");
  await press(sheet, "Athletics");
  await expectNotice(player, "Ash cannot attempt Athletics: it is Hopeless while Comatose.");
});

test("the sheet and the token agree on fatigue, however it was set @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const wolf = game.actors.getName("Wolf");
    await wolf.update({ system: { ...wolf.toObject().system, attributes: {} } }, { recursive: false, diff: false });
  });
  const uuid = await tokenActor(gm, "Wolf");
  const sheet = await openSheet(gm, uuid);
  const statuses = () => gm.evaluate(async (id) => [...(await fromUuid(id)).statuses], uuid);
  await gm.evaluate(async (id) => {
    for (const status of ["exhausted", "winded"]) await (await fromUuid(id)).toggleStatusEffect(status);
  }, uuid);
  await expect(field(sheet, "Fatigue")).toHaveValue("exhausted");
  await table.writesDuring(() => field(sheet, "Fatigue").selectOption("Tired"));
  expect(await statuses()).toEqual(["tired"]);

  await trigger(sheet, "Effects");
  await expect(whatTheyDo(sheet)).toHaveText([/Hard/]);
  await toggle(sheet, "Tired");
  await expect(field(sheet, "Fatigue")).toHaveValue("fresh");
  await table.writesDuring(() => field(sheet, "Fatigue").selectOption("Tired"));
  expect(await statuses()).toEqual(["tired"]);
  await field(sheet, "Fatigue").selectOption("Fresh");
  await expect(sheet.getByRole("switch")).toHaveCount(0);

  // The wolf has no stored attributes at all.
  await makeEffect(sheet, "Frenzy", "Changes a score", "Agility", 4);
  await expect(sheet.getByRole("listitem").filter({ hasText: "Agility" })).toHaveText([
    /Agility\s+14/,
    /Frenzy\s+Agility \+4/,
  ]);
  expect(stored(table, "Wolf").effects).toEqual([]);
});

test("an item's effect reaches its holder, follows a renaming, and goes with the item @v13", async ({ table }) => {
  const player = await table.join("player1");
  const uuid = await player.evaluate(() => game.actors.getName("Ash").items.getName("Crossbow").uuid);
  const item = await openSheet(player, uuid);
  await trigger(item, "Edit");
  await makeEffect(item, "Mounted", "Sets a cap", "All Combat Styles", "Track");
  await makeEffect(item, "Heavy", "Sets a cap", "Evade", 30);
  await addEffect(player, uuid, "Sights", "flags.knack.bonus.track", 5);
  await expect(whatTheyDo(item)).toHaveText(["All Combat Styles: capped by Track", "Evade: capped by 30", "Track +5"]);
  await closeWindows(player);

  await change(player, "Ash", { name: "Pister" }, "Track");
  await player.evaluate(() => {
    game.i18n.translations.KNACK.Skill.evade = "Esquive";
    game.actors.getName("Ash").reset();
  });
  const steps = async (ability) => working(await rollAs(player, "Ash", ability, {}, 50));
  await expect(await steps("Woodland Hunter")).toContainText(["Pister (Mounted) caps 72 to 67"]);
  for (const name of ["track", "Pister"]) await expect(await steps(name)).toContainText(["Sights +5"]);
  for (const name of ["evade", "Esquive"]) await expect(await steps(name)).toContainText(["Heavy caps 47 to 30"]);

  const remove = (name) =>
    player.evaluate(async (own) => void (await game.actors.getName("Ash").items.getName(own).delete()), name);
  await remove("Pister");
  const card = await rollAs(player, "Ash", "Woodland Hunter", {}, 50);
  await expect(card).toContainText(/Target 72%\s+Track is missing, and was left out/);
  await remove("Crossbow");
  await expect(await rollAs(player, "Ash", "evade", {}, 40)).toContainText(/Esquive[^]*Target 47%/);
});
