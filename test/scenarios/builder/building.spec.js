import { cards, expect, openSheet, openTab, rig, test, windowTitled } from "../support/index.js";
import {
  button,
  choose,
  closeWindows,
  enter,
  field,
  itemsOf,
  newCharacter,
  numbersOf,
  openBuilderAlone,
  press,
  row,
  storeCharacter,
  told,
} from "../support/life.js";

const stored = (page, name) => page.evaluate((key) => game.actors.getName(key).toObject().system, name);
const trainingOf = (entries) => Object.values(entries).reduce((sum, { training = 0 }) => sum + training, 0);

const gearOf = (page, name) =>
  page.evaluate(
    (key) =>
      game.actors
        .getName(key)
        .items.filter(({ type }) => ["weapon", "armour"].includes(type))
        .map((item) => `${item.name}${item.system.isStowed ? " (stowed)" : ""}`),
    name,
  );

/** Every point that the pools gave a character. */
async function pointsOf(page, name) {
  const skills = Object.values(await itemsOf(page, name)).filter((item) => "gained" in item || "weapons" in item);
  return trainingOf((await stored(page, name)).skills) + trainingOf(skills);
}

async function spread(builder) {
  await choose(builder, "Culture", "Barbarian");
  await choose(builder, "Career", "Hunter");
  await press(builder, "Spread points for me");
  await expect(builder.getByRole("status")).toHaveText("Ready to confirm.");
}

function newcomer(table) {
  storeCharacter(table, "Wren");
  return table.join("player1");
}

test("a blank character is legal in seven clicks, and no skill changes before the last", async ({ table }) => {
  const player = await newcomer(table);
  const blank = await numbersOf(player, "Wren");
  const sheet = await openSheet(player, "Wren");
  // A choice from a list takes two clicks: one to open it, and one to pick.
  await player.evaluate(() => {
    globalThis.clicks = 0;
    document.addEventListener("click", () => globalThis.clicks++, true);
    document.addEventListener("change", () => (globalThis.clicks += 2), true);
  });
  await press(sheet, "Build character");
  const builder = windowTitled(player, "Build Wren");
  await spread(builder);
  await table.settle();
  expect(await numbersOf(player, "Wren")).toEqual(blank);
  const promised = await builder
    .getByRole("row", { name: /^Track/ })
    .getByRole("cell")
    .last()
    .innerText();

  await press(builder, "Confirm");
  await expect(builder).toBeHidden();
  expect(await player.evaluate(() => globalThis.clicks)).toBe(7);
  expect(await pointsOf(player, "Wren")).toBe(100 + 100 + 150);
  expect(await gearOf(player, "Wren")).toEqual(["Bow", "Dagger (stowed)", "Furs"]);
  await expect(sheet).toContainText("Barbarian · Hunter");
  await expect(row(sheet, "Track")).toContainText(promised);
  await expect(row(sheet, "Healing")).toContainText("Culture");
  await expect(row(sheet, "Mechanisms")).toContainText("Career");
  await expect(sheet.getByRole("button", { name: /Build character|Resume building/ })).toHaveCount(0);
});

test("what the rules do not allow is refused with the reason, and builds nothing", async ({ table }) => {
  const player = await newcomer(table);
  const builder = await openBuilderAlone(player, "Wren");
  const refused = async (reason) => {
    await press(builder, "Confirm");
    await told(player, reason);
    await table.settle();
    expect(await pointsOf(player, "Wren")).toBe(0);
  };
  await refused("Choose a culture.");
  await press(builder, "Spread points for me");
  await told(player, "Choose a culture and a career first.");
  await spread(builder);

  await field(builder, "Craft").first().click();
  await told(player, "3 professional skills at most");
  await expect(field(builder, "Craft").first()).not.toBeChecked();

  // Each of these is typed and then confirmed at once, without leaving the field first.
  await field(builder, "Sing: Bonus").fill("12");
  await refused("Bonus points are overspent by 12.");
  await expect(field(builder, "Sing: Bonus")).toHaveValue("12");
  await expect(builder.getByRole("columnheader", { name: /^Bonus/ })).toContainText(/[-−]12 of 150 left/);
  await enter(builder, "Sing: Bonus", "");
  for (const typed of ["500", "2.5", "-1"]) {
    await field(builder, "Sing: Bonus").fill(typed);
    await refused("Sing: Bonus must be a whole number from 0 to 150.");
    await expect(field(builder, "Sing: Bonus")).toHaveValue("");
  }
  await field(builder, "STR").fill("14");
  await refused("The characteristics cost 3 too many.");
  await field(builder, "STR").fill("2");
  await refused("STR is outside the range of its dice.");
  await enter(builder, "STR", 11);

  await choose(builder, "Add a proficiency", "Tumbling");
  await refused("Tumbling requires Balancing III.");
  await choose(builder, "Add a proficiency", "Balancing");
  await field(builder, "Balancing").fill("IIX");
  await refused("“IIX” is not a level.");
  // Balancing I with Agility 14 is effectively III.
  await field(builder, "Agility").fill("14");
  await press(builder, "Confirm");
  await expect(builder).toBeHidden();
  expect((await numbersOf(player, "Wren")).proficiencies).toEqual({ balancing: 3, tumbling: 3 });
});

test("points follow a skill when it is named, and Confirm keeps what was typed last", async ({ table }) => {
  const player = await newcomer(table);
  const builder = await openBuilderAlone(player, "Wren");
  await choose(builder, "Culture", "Barbarian");
  await field(builder, "Lore").check();
  await enter(builder, "Lore: Culture", 15);
  await enter(builder, "Lore: Bonus", 10);
  await expect(builder.getByRole("status")).toHaveText("Lore needs a speciality.");
  await enter(builder, "Speciality of Lore", "Hrebs");
  await enter(builder, "Speciality of Lore", "Herbs");
  await expect(builder.getByRole("row", { name: /^Lore \(Herbs\)/ })).toContainText(`${13 + 13 + 15 + 10}%`);

  await choose(builder, "Career", "Hunter");
  await press(builder, "Spread points for me");
  await table.settle();
  const style = await builder
    .getByRole("row", { name: /^Combat Style/ })
    .getByRole("cell")
    .last()
    .innerText();
  await field(builder, "Name of the combat style").first().fill("Hill Spear");
  await field(builder, "Feeling").first().fill("Love");
  await field(builder, "Towards").first().fill("Home");
  await field(builder, "Name of the combat style").last().fill("Hill Spear");
  await press(builder, "Confirm");
  await expect(builder).toBeHidden();

  const { skills } = await numbersOf(player, "Wren");
  expect(`${skills["hill-spear"]}%`).toBe(style);
  expect(skills).toMatchObject({ "combat-style": 11 + 11, "love-home": 11 + 11 + 40 });
  expect(await pointsOf(player, "Wren")).toBe(350);
});

test("a build survives closing, reloading, a second editor and a failed write", async ({ table }) => {
  storeCharacter(table, "Yew");
  const player = await newcomer(table);
  const builder = await openBuilderAlone(player, "Wren");
  await rig(player, ...[1, 2, 3], ...[4, 4, 4], ...[1, 1], ...[6, 6, 5], ...[6, 3], ...[5, 5, 5], ...[2, 2, 3]);
  await press(builder, "Roll to chat");
  await expect(field(builder, "DEX")).not.toBeEditable();
  await choose(builder, "Culture", "Barbarian");
  // The window is closed from the keyboard, with the cursor still in the field.
  await field(builder, "Brawn: Culture").fill("20");
  await closeWindows(player);
  await table.settle();
  await table.reload(player);
  await openBuilderAlone(player, "Wren", "Resume building");
  await expect(field(builder, "DEX")).toHaveValue("17");
  await expect(field(builder, "Brawn: Culture")).toHaveValue("20");

  const gm = await table.join("gm");
  await expect(cards(gm)).toContainText(/STR 6\s*CON 12\s*SIZ 8\s*DEX 17\s*INT 15\s*POW 15\s*CHA 7/);
  const overShoulder = await openBuilderAlone(gm, "Wren", "Resume building");
  await choose(overShoulder, "Career", "Hunter");
  await table.settle();
  await press(builder, "Spread points for me");
  await expect(overShoulder.getByRole("status")).toHaveText("Ready to confirm.");

  // The items arrive and the actor's own change does not. The next visit finishes it, with no item twice.
  table.expectProblem("The server refused this write.");
  table.faults.refuse(({ entries }) => JSON.stringify(entries).includes('"draft":""'));
  await press(builder, "Confirm");
  await told(player, "The change was not saved");
  await table.reload(player);
  expect(await pointsOf(player, "Wren")).toBe(350);
  expect(await player.evaluate(() => game.actors.getName("Wren").items.size)).toBe(5 + 3);
  expect(await stored(player, "Wren")).toMatchObject({ draft: "", characteristics: { dex: 17 } });
  await press(overShoulder, "Clear points");
  await told(gm, "Wren has already been built.");
  await closeWindows(gm);

  // An edit after such a failure cannot turn the confirmed character into an illegal one.
  await spread(await openBuilderAlone(player, "Yew"));
  table.faults.refuse({ documentName: "Item" });
  await press(windowTitled(player, "Build Yew"), "Confirm");
  await told(player, "The change was not saved");
  await closeWindows(player);
  await enter(await openBuilderAlone(player, "Yew", "Resume building"), "Sing: Bonus", 99);
  await table.settle();
  await table.reload(player);
  expect(await pointsOf(player, "Yew")).toBe(350);
});

test("the builder starts from the sheet, and keeps what is typed there meanwhile", async ({ table }) => {
  const gm = await table.join("gm");
  await newCharacter(gm, "Wren");
  const onSheet = (system) =>
    gm.evaluate(
      (data) =>
        game.actors
          .getName("Wren")
          .update({ system: data })
          .then(() => {}),
      system,
    );
  await onSheet({ characteristics: { str: 17 } });
  const builder = await openBuilderAlone(gm, "Wren");
  await expect(field(builder, "STR")).toHaveValue("17");
  await enter(builder, "DEX", 12);
  await spread(builder);
  await onSheet({ characteristics: { con: 15 }, skills: { sing: { training: 7 }, stealth: { training: 9 } } });
  await expect(field(builder, "CON")).toHaveValue("15");
  const stealth = builder.getByRole("row", { name: /^Stealth \+9 on the sheet/ });
  const promised = await stealth.getByRole("cell").last().innerText();
  await press(builder, "Confirm");
  await expect(builder).toBeHidden();
  const { characteristics, skills } = await numbersOf(gm, "Wren");
  expect(characteristics).toMatchObject({ str: 17, dex: 12, con: 15 });
  expect(`${skills.stealth}%`).toBe(promised);
  expect(await pointsOf(gm, "Wren")).toBe(350 + 7 + 9);
});

test("a GM's own culture is offered, and the builder follows the world's rule sets", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    await game.settings.set("knack", "ruleSets", "percentile");
    const system = { standard: ["swim", "boating"], professional: ["Eel Catching", "Lore", "Trak"] };
    await Item.createDocuments([
      { name: "Fenfolk", type: "culture", system },
      { name: "Eel Catching", type: "professionalSkill", system: { base: { first: "dex", second: "pow" } } },
      { name: "Lore", type: "professionalSkill", system: { speciality: "Tides" } },
    ]);
  });
  await newCharacter(gm, "Wren");
  let builder = await openBuilderAlone(gm, "Wren");
  await choose(builder, "Method", "typed");
  await enter(builder, "DEX", 25);
  await choose(builder, "Culture", "Fenfolk");
  await expect(builder.getByRole("alert")).toContainText("Did you mean Track?");
  await choose(builder, "Career", "Warrior");
  await field(builder, "Lore").check();
  await enter(builder, "Speciality of Lore", "Reeds");
  await expect(builder.getByRole("combobox", { name: "Add a proficiency" })).toHaveCount(0);
  await press(builder, "Spread points for me");
  await press(builder, "Confirm");
  await expect(builder).toBeHidden();
  const { "Eel Catching": eels, "Lore (Reeds)": lore } = await itemsOf(gm, "Wren");
  expect([eels.gained, lore.gained]).toEqual(["culture", "culture"]);
  expect((await numbersOf(gm, "Wren")).skills["eel-catching"]).toBe(25 + 11 + eels.training);

  await closeWindows(gm);
  await newCharacter(gm, "Yew");
  await gm.evaluate(async () => {
    await game.settings.set("knack", "ruleSets", "proficiency");
    await game.actors.getName("Yew").update({ "system.attributes.agility": 16 });
  });
  builder = await openBuilderAlone(gm, "Yew");
  await expect(field(builder, "Agility")).toHaveValue("16");
  await expect(button(builder, "Spread points for me")).toHaveCount(0);
  for (const name of ["Walking", "Tumbling"]) await choose(builder, "Add a proficiency", name);
  await press(builder, "Remove Walking");
  await field(builder, "Tumbling").fill("v");
  await press(builder, "Confirm");
  await expect(builder).toBeHidden();
  expect((await numbersOf(gm, "Yew")).proficiencies).toEqual({ tumbling: 5 + 3 });
});

test("a name, a career and a band make a rollable NPC in one write", async ({ table }) => {
  const gm = await table.join("gm");
  await openTab(gm, "Actors");
  await press(gm.locator("#sidebar"), "Quick NPC");
  const form = windowTitled(gm, "Quick NPC");
  await field(form, "Name").fill("Poacher");
  await choose(form, "Career", "Hunter");
  await choose(form, "Competence in skills", "Expert");
  await choose(form, "Benchmark in proficiencies", "Expert");
  await rig(gm, 1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 11, 12, 13, 14);
  expect(await table.writesDuring(() => press(form, "Create"))).toHaveLength(1);

  const { skills, proficiencies } = await numbersOf(gm, "Poacher");
  const trained = "athletics combat-style endurance locale perception ride stealth track survival mechanisms";
  const rest = ["commerce", "craft", "lore", "navigation"];
  expect(trained.split(" ").map((key) => skills[key])).toEqual([71, 72, 73, 74, 75, 76, 77, 78, 79, 90]);
  expect(rest.map((key) => skills[key])).toEqual([81, 82, 83, 84]);
  expect(skills.sing).toBe(11 + 11);
  expect(await gearOf(gm, "Poacher")).toEqual(["Bow", "Dagger (stowed)", "Furs"]);
  expect(proficiencies).toEqual({ sneaking: 7, foraging: 7, walking: 7, archery: 7 });
  await rig(gm, 78);
  await press(windowTitled(gm, "Poacher"), "Track");
  await expect(cards(gm)).toContainText(/Success\s*78\s*Target 78%/);

  await closeWindows(gm);
  await press(gm.locator("#sidebar"), "Quick NPC");
  await choose(form, "Career", "Magician");
  await choose(form, "Benchmark in proficiencies", "None");
  await field(form, "Name").press("Enter");
  await expect(row(windowTitled(gm, "Magician"), "Magic")).toContainText("Career");
  expect((await numbersOf(gm, "Magician")).proficiencies).toEqual({});
});
