import { give } from "../support/fights.js";
import { cards, expect, openSheet, openTab, rig, test, windowTitled } from "../support/index.js";
import {
  choose,
  enter,
  field,
  newCharacter,
  numbersOf,
  openBuilder,
  closeWindows,
  press,
  row,
} from "../support/life.js";

const SCORES = { STR: 8, CON: 10, SIZ: 9, DEX: 12, INT: 15, POW: 14, CHA: 12 };
const { STR, CON, DEX, INT, POW, CHA } = SCORES;

const POINTS = {
  Culture: { Willpower: 30, Insight: 30, Influence: 25, Streetwise: 15 },
  Career: { Magic: 45, Perception: 30, "Lore (Stars)": 25 },
  Bonus: { Magic: 20, Stealth: 50, Athletics: 41, Endurance: 39 },
};

const RATINGS = {
  athletics: STR + DEX + 41,
  customs: 2 * INT + 40,
  endurance: 2 * CON + 39,
  influence: 2 * CHA + 25,
  insight: INT + POW + 30,
  perception: INT + POW + 30,
  stealth: DEX + INT + 50,
  willpower: 2 * POW + 30,
  streetwise: POW + CHA + 15,
  magic: POW + CHA + 45 + 20,
  "lore-stars": 2 * INT + 25,
  "loyalty-the-college": POW + INT + 40,
};

/** The Gate Guard's ratings, from the demo world. */
const GUARD = { perception: 10 + 10 + 30, willpower: 2 * 10 + 20 };

const hard = (rating) => Math.ceil((rating * 2) / 3);

test("a character is built, tires, fumbles, spends luck, casts a resisted spell and grows", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const sheet = await test.step("build", async () => {
    await newCharacter(gm, "Wren");
    await table.settle();
    const builder = await openBuilder(player, "Wren");
    for (const [name, score] of Object.entries(SCORES)) await enter(builder, name, score);
    await expect(builder).toContainText("Points left: 0");
    await choose(builder, "Culture", "Civilized");
    await choose(builder, "Career", "Magician");
    for (const name of ["Streetwise", "Magic"]) await field(builder, name).check();
    await field(builder, "Lore").last().check();
    await enter(builder, "Speciality of Lore", "Stars");
    for (const [pool, skills] of Object.entries(POINTS))
      for (const [name, points] of Object.entries(skills)) await enter(builder, `${name}: ${pool}`, points);
    await field(builder, "Feeling").first().fill("Loyalty");
    await field(builder, "Towards").first().fill("the College");
    await builder.getByRole("combobox", { name: "Which is" }).first().selectOption("A group");
    await press(builder, "Confirm");
    await expect(builder).toBeHidden();
    expect(await numbersOf(player, "Wren")).toMatchObject({
      skills: RATINGS,
      luck: { value: Math.ceil(POW / 6) },
      magic: { value: POW },
    });
    await give(gm, "Wren", { Befuddle: {} });
    return openSheet(player, "Wren");
  });

  await test.step("roll while Tired, and fumble", async () => {
    await choose(sheet, "Fatigue", "Tired");
    await table.settle();
    const value = hard(RATINGS.athletics);
    await rig(player, value, 99);
    await press(sheet, "Athletics");
    await expect(cards(gm).last()).toContainText(new RegExp(`Success\\s*${value}\\s*Target ${value}%`));
    await expect(cards(gm).last()).toContainText("Tired: Hard");
    await press(sheet, "Athletics");
    await expect(cards(gm).last()).toContainText(new RegExp(`Fumble\\s*99\\s*Target ${value}%`));
    await expect(row(sheet, "Athletics").getByRole("img", { name: /^Fumbled/ })).toBeVisible();
  });

  await player.getByRole("button", { name: "Target Gate Guard" }).dispatchEvent("click");
  const contest = (page) => cards(page).filter({ hasText: "Opposed roll" }).last();
  const seat = (name) => contest(gm).getByRole("listitem").filter({ hasText: name }).first();

  await test.step("spend luck in a contest", async () => {
    await press(sheet, "Contest with Stealth");
    await press(windowTitled(player, "Contest"), "Post");
    await rig(player, 84);
    await press(contest(player), "Roll for Wren");
    await rig(gm, 31);
    await press(contest(gm), "Roll for Gate Guard");
    await expect(seat("Wren")).toContainText(new RegExp(`Stealth ${hard(RATINGS.stealth)}%.*Failure\\s*84`, "s"));
    await expect(seat("Guard")).toContainText(new RegExp(`Perception ${GUARD.perception}%.*Success\\s*31`, "s"));
    await expect(contest(player)).toContainText("Gate Guard wins");
    await press(contest(player), "Luck: swap to 48");
    await expect(contest(gm)).toContainText("Wren wins: the higher Success, on 48.");
    await expect(field(sheet, "Luck")).toHaveValue(String(Math.ceil(POW / 6) - 1));
  });

  await test.step("cast a resisted spell", async () => {
    const value = hard(RATINGS.magic);
    // The d3 that a Fumble would cost is thrown first. Then the lowest die that is not a Critical.
    const die = Math.ceil(value / 10) + 1;
    await rig(player, 3, die);
    await press(sheet, "Befuddle");
    await expect(contest(gm)).toContainText("Befuddle");
    await rig(gm, GUARD.willpower + 1);
    await press(contest(gm), "Roll for Gate Guard");
    await expect(seat("Wren")).toContainText(new RegExp(`${value}%.*Success\\s*0?${die}`, "s"));
    await expect(seat("Guard")).toContainText(new RegExp(`Willpower ${GUARD.willpower}%.*Failure`, "s"));
    await expect(contest(player)).toContainText("Befuddle takes effect.");
    await expect(field(sheet, "Magic Points")).toHaveValue(String(POW - 1));
  });

  await test.step("improve two skills", async () => {
    await openTab(gm, "Actors");
    await press(gm.locator("#sidebar"), "Party board");
    const board = windowTitled(gm, "Party board");
    await press(board, "Refill luck");
    await press(board, "Award Experience Rolls");
    await press(windowTitled(gm, "Award"), "Award");
    await table.settle();
    await closeWindows(gm);
    await press(sheet, "Spend");
    const window = windowTitled(player, "Wren: Experience Rolls");
    // The fumble's point comes first, and the test is against the rating with it.
    const athletics = RATINGS.athletics + 1;
    const needed = athletics - INT;
    await expect(window.getByRole("row", { name: /^Athletics/ })).toContainText(
      new RegExp(`${athletics}%\\s*${101 - needed}%`),
    );
    await rig(player, needed, 3, RATINGS.magic - INT - 1, 4);
    await press(window, "Improve Athletics");
    await table.settle();
    await press(window, "Improve Magic");
    await expect(window.getByRole("status")).toHaveText(`Experience Rolls to spend: ${3 - 2}`);

    await table.reload(gm);
    expect(await numbersOf(gm, "Wren")).toMatchObject({
      skills: { ...RATINGS, athletics: athletics + 3 + 1, magic: RATINGS.magic + 1 },
      luck: { value: Math.ceil(POW / 6) },
      magic: { value: POW - 1 },
    });
  });
});
