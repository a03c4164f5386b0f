import { choose, closeWindows, enter, told } from "../support/controls.js";
import { expect, openSheet, openTab, test, tokenActor, windowTitled } from "../support/index.js";
import { numbersOf } from "../support/life.js";
import { button, joinAll, press, pressTogether, rowOf } from "../support/seats.js";
import { shortcut } from "../support/shortcuts.js";
import { beginTask, clearChat, tally, taskCard } from "../support/tasks.js";

const luckOf = async (page) => (await numbersOf(page, "Ash")).luck.value;

test("a team's task goes on with no GM, outlives the chat, and is undone by the round", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.evaluate(async () => void (await game.actors.getName("Bryn").update({ "ownership.default": 3 })));
  const base = { name: "Marsh", actors: ["Ash"], abilities: ["Athletics"] };
  const writes = await table.writesDuring(async () => {
    for (const [bad, cause] of [
      [{ needed: 0 }, "Successes needed must be a whole number from 1 to 99."],
      [{ retries: "never" }, "“never” is not one of: true, false."],
      [{ abilities: ["Telekinesis", "Acting"] }, "Nobody who takes part is able to roll Telekinesis or Acting."],
      [{ rivals: ["Bryn"], rivalAbilities: "Climbing" }, "cannot meet in one contest"],
    ]) {
      await beginTask(gm, { ...base, ...bad });
      await told(gm, cause);
    }
  });
  expect(writes).toEqual([]);

  await openTab(gm, "Actors");
  await press(table, gm.locator("#sidebar"), "Extended task");
  const dialog = windowTitled(gm, "Extended task");
  await enter(dialog, "Name", "Marsh");
  await enter(dialog, "Successes needed", 4);
  await enter(dialog, "Failures that end it", 2);
  await choose(dialog, "Add an ability", "Athletics");
  await choose(dialog, "Grade", "hard");
  await choose(dialog, "Add an ability", "Climbing");
  await press(table, dialog, "Begin");
  await table.disconnect("gm");

  const card = taskCard(player, "Marsh");
  await expect(card).toContainText("Athletics: Hard");
  await press(table, card, /^Roll Athletics .* for Ash/, 92);
  await expect(tally(card)).toHaveText(["0 of 4", "1 of 2"]);
  await press(table, rowOf(card, "Ash"), /^Luck: swap to 29/);
  await shortcut(table, card, /Roll Climbing .* for Bryn/, 1);
  await expect(tally(card)).toHaveText(["1 of 4", "1 of 2"]);
  await press(table, rowOf(card, "Bryn"), /^Try again/, 19);
  await expect(tally(card)).toHaveText(["2 of 4", "0 of 2"]);
  await expect(card).toContainText("Round 2 waits for Ash and Bryn.");

  await table.reload(gm);
  const saved = await gm.evaluate(() => game.messages.map((message) => message.toObject()));
  await clearChat(gm);
  await table.reload(player);
  await press(table, await openSheet(player, "Ash"), "Post its card");
  await closeWindows(player);
  await expect(tally(card)).toHaveText(["2 of 4", "0 of 2"]);
  await expect(rowOf(card, "Ash")).toContainText(/Success\s*29/);

  // Of two who roll for one seat at once, one counts.
  const theirs = taskCard(gm, "Marsh");
  const roll = /^Roll Athletics .* for Ash/;
  const luck = await luckOf(player);
  await pressTogether(table, ["player1", button(card, roll), 93], ["gm", button(theirs, roll), 93]);
  await expect(tally(card)).toHaveText(["2 of 4", "1 of 2"]);
  await press(table, rowOf(card, "Ash"), "Luck: re-roll", 10);
  await shortcut(table, card, /Roll Climbing .* for Bryn/, 20);
  await expect(card).toContainText("The task is done, in round 2.");

  await press(table, theirs, "Undo round 2");
  await gm.evaluate(async (data) => void (await ChatMessage.createDocuments(data, { keepId: true })), saved);
  await table.settle();
  await expect(tally(card)).toHaveText(["2 of 4", "0 of 2"]);
  expect(await luckOf(player)).toBe(luck);

  await clearChat(gm);
  await openTab(gm, "Actors");
  await press(table, gm.locator("#sidebar"), "Party board");
  const board = windowTitled(gm, "Party board");
  await expect(tally(board)).toHaveText(["2 of 4", "0 of 2"]);
  await press(table, board, "Post the card of Marsh");
  await press(table, board, "End Marsh");
  await expect(board).not.toContainText("Marsh");
  await expect(card).toContainText("The GM has ended this task.");
  await expect(card.getByRole("button")).toHaveCount(0);
});

test("a rival's task is a run of contests, with exact odds for those who may know them @v13", async ({ table }) => {
  const [gm, player] = await joinAll(table, "gm", "player1");
  const wolf = await tokenActor(gm, "Wolf");
  await beginTask(gm, { name: "Chase", actors: ["Ash"], rivals: [wolf], abilities: "Athletics", needed: 2 });
  const [card, theirs] = [taskCard(player, "Chase"), taskCard(gm, "Chase")];
  const oddsAt = (needed, allowed) =>
    gm.evaluate(
      ([uuid, count]) => {
        const ratings = [game.actors.getName("Ash"), fromUuidSync(uuid)].map(
          (one) => one.getRollData().skills.athletics,
        );
        const [success, failure] = game.knack.rules.opposedOdds(ratings).wins;
        return `Victory for Ash ${Math.round(game.knack.rules.taskOdds({ success, failure, ...count }) * 1e4) / 100}%`;
      },
      [wolf, { needed, allowed }],
    );
  await expect(theirs).toContainText(await oddsAt(2, 2));

  await press(table, card, /for Ash$/, 30);
  await expect(card).toContainText("Round 1 waits for Wolf.");
  await press(table, theirs, /for Wolf$/, 97);
  await expect(tally(card)).toHaveText(["1 of 2", "0 of 2"]);
  await expect(theirs).toContainText(await oddsAt(1, 2));
  await expect(card).not.toContainText("Victory");
  await expect(rowOf(card, "Wolf")).not.toContainText("%");

  // Nobody wins this round, and a contest has no retry.
  await press(table, theirs, "Roll for all that remain", 97, 97);
  await expect(card).toContainText("Round 3 waits for Ash and Wolf.");
  await expect(button(card, /^Try again/)).toHaveCount(0);
  await shortcut(table, theirs, "Roll for all that remain", 30, 35);
  await expect(tally(card)).toHaveText(["1 of 2", "1 of 2"]);

  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).token.delete()), wolf);
  await table.settle();
  await expect(tally(card)).toHaveText(["1 of 2", "1 of 2"]);
  await shortcut(table, card, /Roll.*for Ash$/, 30);
  await expect(card).toContainText("Victory for Ash, in round 4.");
});
