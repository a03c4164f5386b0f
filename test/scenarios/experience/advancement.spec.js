import { cards, expect, openSheet, openTab, test, windowTitled } from "../support/index.js";
import {
  button,
  choose,
  closeSheet,
  closeWindows,
  enter,
  field,
  numbersOf,
  openBuilderAlone,
  press,
  storeCharacter,
  told,
} from "../support/life.js";
import { pressTogether } from "../support/seats.js";

const levelsOf = (page) =>
  page.evaluate(() => {
    const { itemTypes, system } = game.actors.getName("Wren");
    const levels = itemTypes.proficiency.map((item) => [item.name, item.system.level]);
    return { points: system.growth.points, ...Object.fromEntries(levels) };
  });

async function openAdvancement(page) {
  await press(await openSheet(page, "Wren"), "Advance");
  const window = windowTitled(page, "Wren: Advancement");
  await window.waitFor();
  await closeSheet(page, "Wren");
  return window;
}

test("with proficiencies alone, a character is built from the GM's points and advances by awards", async ({
  table,
}) => {
  storeCharacter(table, "Wren");
  table.edit(({ settings }) => {
    for (const [key, value] of Object.entries({ ruleSets: "proficiency", proficiencyPoints: 27 }))
      settings.push({ _id: key.padEnd(16, "0").slice(0, 16), key: `knack.${key}`, value: JSON.stringify(value) });
  });
  const player = await table.join("player1");

  const builder = await openBuilderAlone(player, "Wren");
  await choose(builder, "Career", "Hunter");
  await choose(builder, "Add a proficiency", "Sneaking");
  await enter(builder, "Sneaking", "VII");
  await told(player, "Sneaking VII would take 27 more points. Points left: 26.");
  await enter(builder, "Agility", 19);
  await expect(builder.getByRole("status")).toHaveText("Agility must be from 3 to 18.");
  await enter(builder, "Agility", 10);
  await press(builder, "Spend these points for me");
  await expect(builder).toContainText("Points left: 3 of 27");
  await expect(builder).not.toContainText(/%|Characteristics|Culture|Passion/);
  await press(builder, "Confirm");
  await expect(builder).toBeHidden();
  const built = { Sneaking: 3, Foraging: 3, Walking: 3, Archery: 3 };
  expect(await levelsOf(player)).toEqual({ ...built, points: 3 });
  expect((await numbersOf(player, "Wren")).attributes.agility).toBe(14);
  expect(await player.evaluate(() => game.actors.getName("Wren").items.getName("Bow")?.type)).toBe("weapon");

  const own = await openAdvancement(player);
  const refused = await table.writesDuring(async () => {
    await press(own, "Raise to IV: Walking");
    await told(player, "Walking IV costs 4 points, and Wren has 3.");
    await press(own, "Learn Tumbling");
    await told(player, "Wren cannot learn Tumbling yet: it requires Balancing III.");
  });
  expect(refused).toEqual([]);

  const gm = await table.join("gm");
  await openTab(gm, "Actors");
  await press(gm.locator("#sidebar"), "Party board");
  await press(windowTitled(gm, "Party board"), "Award points");
  await field(windowTitled(gm, "Award points"), "Points").fill("12");
  await press(windowTitled(gm, "Award points"), "Award");
  await expect(cards(player).last()).toContainText(/Points awarded.*Wren\s*12/s);
  await closeWindows(gm);
  const theirs = await openAdvancement(gm);
  for (const name of ["Raise to IV: Walking", "Learn Climbing"])
    await pressTogether(table, ["player1", button(own, name)], ["gm", button(theirs, name)]);
  await press(own, "Raise to II: Climbing");
  await expect.poll(() => levelsOf(gm)).toEqual({ ...built, Walking: 4, Climbing: 2, points: 15 - 4 - 1 - 2 });

  // A typed level is the whole level, whatever part of it was bought.
  for (const page of [gm, player]) await closeWindows(page);
  const sheet = await openSheet(gm, "Wren");
  await press(sheet, "Edit");
  await enter(sheet, "Level of Walking", "VI");
  await expect.poll(() => levelsOf(gm)).toMatchObject({ Walking: 6 });

  await press(sheet, "Log");
  await press(sheet, "Undo: Points awarded: 12");
  await told(gm, "Those points have been spent.");
  await press(sheet, "Undo: Climbing learnt, for 1 point");
  await told(gm, "Climbing has been raised since.");
  const lines = ["Climbing raised to II", "Climbing learnt", "Walking raised to IV", "Points awarded"];
  for (const line of lines) await table.writesDuring(() => press(sheet, new RegExp(`^Undo: ${line}`)));
  expect(await levelsOf(player)).toEqual({ ...built, Walking: 5, points: 3 });
});
