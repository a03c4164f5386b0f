import { cards, expect, openTab, rig, test, windowTitled } from "../support/index.js";
import { button, choose, press, told } from "../support/life.js";

async function openBoard(gm) {
  await openTab(gm, "Actors");
  await press(gm, "Party board");
  const board = windowTitled(gm, "Party board");
  return { board, search: (text) => board.getByRole("searchbox").fill(text) };
}

const cellsOf = (board) => board.getByRole("cell").getByRole("button");
const namesOf = (board) => () => cellsOf(board).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

test("the board says who is best and who can attempt, and stays live", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const { board, search } = await openBoard(gm);
  await expect(board.getByRole("columnheader")).toHaveText([
    /Ash\s*Armour 1\s*Luck 2\/2/,
    /Bryn\s*Armour 0\s*Luck 3\/3/,
  ]);
  await search("track");
  await expect.poll(namesOf(board)).toEqual(["Ash: Track 62%, best"]);
  await search("Climbing VIII");
  await expect
    .poll(namesOf(board))
    .toEqual(["Ash: Climbing V (8), best, meets it", "Bryn: Climbing – (0), falls short"]);
  await search("Combat Style");
  await expect.poll(namesOf(board)).toEqual(["Ash: Combat Style 72%, best", "Bryn: Combat Style 35%"]);
  await search("Hauling");
  await expect.poll(namesOf(board)).toEqual([expect.stringMatching(/^Ash: Hauling –/), expect.stringMatching(/^Bryn/)]);
  await search("Juggling");
  await expect(board).toContainText("Nothing matches that search.");
  await search("perception 58");
  await expect
    .poll(namesOf(board))
    .toEqual(["Ash: Perception 60%, best, meets it", "Bryn: Perception 55%, falls short"]);

  const toggleExhausted = () =>
    player.evaluate(async () => void (await game.user.character.toggleStatusEffect("exhausted")));
  await toggleExhausted();
  await expect
    .poll(namesOf(board))
    .toEqual(["Ash: Perception 30%, falls short", "Bryn: Perception 55%, best, falls short"]);
  await toggleExhausted();

  await player.evaluate(async () => {
    await game.user.character.update({ "system.skills.perception.training": 30, "system.luck.value": 0 });
    await game.user.character.toggleStatusEffect("tired");
  });
  await expect
    .poll(namesOf(board))
    .toEqual(["Ash: Perception 35%, falls short", "Bryn: Perception 55%, best, falls short"]);
  await expect(board.getByRole("columnheader").first()).toContainText(/Tired\s*Armour 1\s*Luck 0\/2/);
  await expect(board.getByRole("searchbox")).toBeFocused();
  // One write refills the whole party, and a second sums up the moment that has passed.
  expect(await table.writesDuring(() => press(board, "Refill luck"))).toHaveLength(2);
  await expect(board.getByRole("columnheader").first()).toContainText("Luck 2/2");
  // Rows are drawn in slices, and those that a redraw leaves alone keep their cells.
  await expect(board.locator("tbody tr:not(:has(th))")).toHaveCount(0);

  const name = `<b>Ash</b> & "Co" [[1d6]] @UUID[x] ${"long".repeat(50)}`;
  await player.evaluate((text) => game.user.character.update({ name: text }).then(() => {}), name);
  await expect(button(board, name)).toBeVisible();
  await expect(button(board, "Bryn")).toBeInViewport({ ratio: 1 });

  await openTab(player, "Actors");
  await expect(player.getByRole("button", { name: /^(Party board|Import|Quick NPC)$/ })).toHaveCount(0);
  await gm.evaluate(() => Actor.deleteDocuments(game.actors.map(({ id }) => id)).then(() => {}));
  await expect(board).toContainText("There are none yet.");
  await press(board, "Refill luck");
  await told(gm, "No player owns a character yet.");
});

test("a cell rolls, and a row is requested openly or in secret", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  // A proficiency that is in no compendium, and shares its name with a skill.
  await gm.evaluate(async () => {
    const data = { name: "Dance", type: "proficiency", system: { level: 4 } };
    await game.actors.getName("Ash").createEmbeddedDocuments("Item", [data]);
  });
  const { board, search } = await openBoard(gm);
  await rig(gm, 55, 12);
  await press(board, "Bryn: Perception 55%");
  await expect(cards(gm).last()).toContainText(/Bryn.*Success\s*55\s*Target 55%/s);
  await press(board, "Bryn: Dance – (0)");
  await expect(cards(gm).last()).toContainText(/Bryn.*Dance.*\+0 = 12 vs 10/s);
  await button(board, "Request Dance").last().click();
  await expect(cards(player).last()).toContainText(/Request: Dance.*Ash.*\+4/s);

  await search("Climbing VIII");
  await press(board, "Request Climbing");
  await expect(cards(gm).last()).toContainText(/Requires VIII.*Bryn.*Unable: level too low/s);
  await expect(button(cards(player).last(), "Roll for Ash")).toBeVisible();

  await search("Perception");
  await rig(gm, 60, 56);
  await press(board, "Roll Perception in secret");
  await expect(cards(gm).last()).toContainText("1 of 2 passed: Ash.");
  await table.settle();
  await expect(cards(player)).toHaveCount(4);
  await press(board, "Request Perception", { modifiers: ["Shift"] });
  await expect(windowTitled(gm, "Request a roll").getByRole("combobox", { name: "Ability" })).toHaveValue(
    "percentile/perception",
  );
});

test("the odds page compares the dice and the grade methods, for a player too", async ({ table }) => {
  const player = await table.join("player1");
  await openTab(player, "Settings");
  await press(player, "Compare the odds");
  const page = windowTitled(player, "Compare the odds");
  const figures = (name) => page.getByRole("row", { name: new RegExp(`^${name}`) }).getByRole("cell");
  const percents = (numbers) => numbers.map((number) => `${number}%`);
  const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
  const totals = { "1d20": upTo(20), "2d10": upTo(10).flatMap((first) => upTo(10).map((second) => first + second)) };

  for (const target of [10, 15]) {
    await choose(page, "Target", String(target));
    for (const [dice, all] of Object.entries(totals)) {
      const chance = (modifier) => (100 * all.filter((total) => total + modifier >= target).length) / all.length;
      await expect(figures(dice)).toHaveText(percents([-6, -3, 0, 3, 6, 9, 12, 15].map(chance)));
    }
  }
  // Ratings of 0 to 140. A roll of 01 to 05 always succeeds, and 96 or more never does.
  await expect(figures("Scaling")).toHaveText(percents([5, 14, 27, 40, 54, 67, 80, 94]));
  await expect(figures("Simplified")).toHaveText(percents([5, 5, 20, 40, 60, 80, 95, 95]));
  await choose(page, "Grade", "Herculean");
  await expect(figures("Scaling")).toHaveText(percents([5, 5, 8, 12, 16, 20, 24, 28]));
  await expect(figures("Simplified")).toHaveText(percents([5, 5, 5, 5, 5, 20, 40, 60]));
  await expect(page.getByRole("img").locator("polyline")).toHaveCount(4);
});
