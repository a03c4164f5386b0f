import { readFile } from "node:fs/promises";
import { cards, diceShown, enableDice3d, expect, landDice, rig, test } from "../support/index.js";
import { act, button, cardOf, joinAll, postContest, postRequest, rowOf } from "../support/seats.js";
import { rollRest, rollSeat } from "../support/shortcuts.js";

test("what a module adds to a card is there once, however often the card is drawn", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => {
    const note = (text) => Object.assign(document.createElement("aside"), { textContent: text });
    Hooks.on("knack.renderCard", (message, card) => card.append(note(`Inside a ${message.type}`)));
    Hooks.on("renderChatMessageHTML", (_, html) => html.querySelector(".message-content").append(note("Beside")));
  });
  const card = cardOf(gm, await postContest(gm, [["Ash", "stealth"], ["Wolf"]]));
  for (const name of ["Ash", "Wolf"]) {
    await expect(card.locator("aside")).toHaveText(["Inside a contest", "Beside"]);
    await rollSeat(table, card, name, 30);
  }
  await expect(card).toContainText("A draw");
  await expect(card.locator("aside")).toHaveText(["Inside a contest", "Beside"]);
});

test("a card waits for 3D dice, and an exported log reads as the cards do", async ({ table }) => {
  const [gm, player] = await joinAll(table, "gm", "player1");
  await enableDice3d(player);
  const id = await postContest(gm, [["Ash", "stealth"], ["Wolf"]]);
  const card = cardOf(player, id);
  await rollRest(table, cardOf(gm, id), 41, 23);
  await expect(card.locator(".kn-status")).toHaveText(["Rolling…", "Rolling…"]);
  const [first] = await diceShown(player);
  await landDice(player, first.messageId);
  await expect(rowOf(card, "Ash")).toContainText("41");
  await expect(card).not.toContainText(/23|wins|Success/);
  await landDice(player);
  await expect(card).toContainText("Ash wins: the higher Success, on 41.");

  const request = cardOf(player, await postRequest(gm, ["Ash"], "swim"));
  await rollSeat(table, request, "Ash", 90);
  await expect(request).not.toContainText(/90|Failure|passed|Try again/);
  await landDice(player);
  await expect(request).toContainText("Nobody passed.");

  await rig(gm, 77, 12);
  await act(gm, "roll", "Wolf", "Survival", { mode: "blind" });
  await postRequest(gm, ["Ash"], "insight", { secret: true });
  await expect(cards(player)).toHaveCount(3);
  expect(await diceShown(player)).toHaveLength(3);

  const saved = gm.waitForEvent("download");
  await button(gm, "Export chat log").click();
  const log = await readFile(await (await saved).path(), "utf8");
  expect(log).toMatch(/Opposed roll\nAsh Stealth 60%\nSuccess 41\n.*Wolf Perception 65%.*Ash wins: the higher/s);
  expect(log).toMatch(/Wolf\nSurvival\nFailure 77 Target \d+%.*Secret roll: Insight/s);
  expect(log).not.toMatch(/1d100|Luck|\n\n/);
  const theirs = await player.evaluate(() => game.messages.map((message) => message.export()).join("\n"));
  expect(theirs).toMatch(/Ash wins: the higher.*Nobody passed.*This roll is hidden from you./s);
  expect(theirs).not.toMatch(/65%|Survival|\b77\b|Insight/);

  // A screen reader waits too.
  const said = player.locator(".knack[aria-live]");
  await rig(player, 34);
  await expect(cardOf(player, await act(player, "roll", "Ash", "Ride"))).toContainText("34");
  await expect(said).not.toContainText("Ride");
  await landDice(player);
  await expect(said).toContainText("Ride Success 34 Target 55%");
});
