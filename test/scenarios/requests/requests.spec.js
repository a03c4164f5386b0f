import { cards, expect, notices, openTab, rig, setMode, soundsPlayed, test, windowTitled } from "../support/index.js";
import { button, cardOf, countClicks, field, joinAll, postRequest, press, rowOf, share } from "../support/seats.js";
import { rollRest, rollSeat, showTab, trigger } from "../support/shortcuts.js";

/** Gives a player a copy of Ash under another name. */
function addCharacter(table, name, userName) {
  table.edit(({ actors }) => {
    actors.push({ ...structuredClone(actors[0]), _id: name.padEnd(16, "0"), name, ownership: { default: 0 } });
  });
  share(table, name, userName);
}

test("Perception from four players takes the GM three clicks, and each of them one", async ({ table }) => {
  addCharacter(table, "Cade", "Player 3");
  addCharacter(table, "Dara", "Player 4");
  const [gm, ...players] = await joinAll(table, "gm", "player1", "player2", "player3", "player4");
  const clicks = await countClicks(gm, ...players);
  await openTab(gm, "Actors");
  await press(table, gm.locator("#sidebar"), "Request a roll");
  const dialog = windowTitled(gm, "Request a roll");
  await expect(dialog.getByRole("listitem")).toHaveText([/Ash\s+60%/, /Bryn\s+55%/, /Cade/, /Dara/]);
  await press(table, dialog, "Request");

  const answers = Object.entries({ Ash: 6, Bryn: 56, Cade: 60, Dara: 99 });
  for (const [index, [name, die]] of answers.entries()) {
    const card = cards(players[index]).first();
    await expect(button(card, /^Roll for/)).toHaveCount(1);
    await press(table, card, `Roll for ${name}`, die);
  }
  expect(await clicks()).toEqual([3, 1, 1, 1, 1]);
  for (const page of [gm, ...players]) {
    const card = cards(page).first();
    await expect(card.locator(".kn-outcome")).toHaveText(["Critical", "Failure", "Success", "Fumble"]);
    await expect(card).toContainText("2 of 4 passed: Ash and Cade.");
  }
});

test("with the canvas off, a player answers for two actors and the GM for the rest", async ({ table }) => {
  addCharacter(table, "Cade", "Player 3");
  addCharacter(table, "Dara", "Player 3");
  const [gm, player] = await Promise.all(["gm", "player3"].map((user) => table.join(user, { noCanvas: true })));
  await showTab(gm, "Actors");
  await trigger(gm.locator("#sidebar"), "Request a roll");
  await showTab(gm, "Chat");
  const dialog = windowTitled(gm, "Request a roll");
  await field(dialog, "Ability").selectOption("Track");
  await field(dialog, "Grade").selectOption("Hard");
  await field(dialog, "Also ask").selectOption("Wolf");
  await press(table, dialog, "Request");

  // Track 62 is 42 at Hard, and 31 on a second attempt.
  const card = (page) => cards(page).first();
  await expect(rowOf(card(gm), "Bryn")).toContainText("Unable: untrained");
  for (const name of ["Ash", "Bryn"]) await expect(rowOf(card(player), name)).toContainText("Has not rolled");
  await expect(card(player)).not.toContainText("Waiting for");
  await rollSeat(table, card(player), "Cade", 42);
  await press(table, card(player), "Options for Dara");
  await expect(button(windowTitled(player, "Dara: Track"), /^Easy/)).toHaveCount(0);
  await press(table, windowTitled(player, "Dara: Track"), "Roll", 43);
  await expect(card(gm)).toContainText("1 of 5 passed: Cade. Waiting for 2 more.");
  await press(table, rowOf(card(player), "Dara"), "Try again at Formidable (31%)", 31);
  await rig(gm, 80, 10);
  expect(await table.writesDuring(() => button(card(gm), "Roll for all that remain").click())).toHaveLength(1);
  await expect(card(player)).toContainText("3 of 5 passed: Cade, Dara, and Wolf.");
  expect(await rowOf(card(player), "Wolf").innerHTML()).not.toMatch(/%|Working/);

  // Climbing V with Agility 16 counts as VIII. Anyone may try it at level 0, but not a mystic proficiency.
  const ask = async (...terms) => cardOf(gm, await postRequest(gm, ["Ash", "Bryn"], ...terms));
  const climb = await ask("climbing", { target: 14 });
  await rollSeat(table, climb, "Ash", 9);
  await rollSeat(table, climb, "Bryn", 9);
  await expect(climb).toContainText(/Target 14.*Margin \+3.*Margin [−-]5.*1 of 2 passed: Ash./s);
  await expect(rowOf(await ask("climbing", { requires: "VIII" }), "Bryn")).toContainText("Unable: level too low");
  await expect(rowOf(await ask("telekinesis"), "Ash")).toContainText("Unable: untrained");

  // A row that waits follows its actor.
  const onAsh = (code) => gm.evaluate(`(async (ash) => void (await ${code}))(game.actors.getName("Ash"))`);
  await onAsh('ash.toggleStatusEffect("comatose")');
  const brawn = await ask("brawn");
  await expect(rowOf(brawn, "Ash")).toContainText("Unable: Hopeless");
  await onAsh('ash.toggleStatusEffect("comatose")');
  await expect(button(brawn, "Roll for Ash")).toBeVisible();
  const fence = await ask("swordplay");
  await expect(rowOf(fence, "Ash")).toContainText("+0");
  await onAsh(`ash.createEmbeddedDocuments("Item", [
    { name: "Swordplay", type: "proficiency", system: { level: 5, category: "martial" } },
  ])`);
  await expect(rowOf(fence, "Ash")).toContainText("+5");
  await rollSeat(table, fence, "Ash", 7);
  await expect(rowOf(fence, "Ash")).toContainText("Margin +2");

  // One seat that can no longer roll does not hold up the others.
  const swim = cardOf(gm, await postRequest(gm, ["Ash", "Cade", "Dara"], "swim"));
  await gm.evaluate(async () => void (await game.actors.getName("Cade").delete()));
  await rollRest(table, swim, 10, 10);
  await expect(notices(gm)).toContainText(["Cade has been deleted."]);
  await expect(swim).toContainText("2 of 3 passed: Ash and Dara.");

  const refused = await table.writesDuring(async () => {
    await postRequest(player, ["Dara"], "swim");
    await postRequest(gm, [], "swim");
  });
  expect(refused).toEqual([]);
  await expect(notices(player)).toContainText(["Only a GM can do that."]);
  await expect(notices(gm).filter({ hasText: "Choose at least one actor" })).toHaveCount(1);
});

test("a secret roll is one action that tells the players nothing, and a blind one is blind @v13", async ({ table }) => {
  const [gm, player] = await joinAll(table, "gm", "player1");
  await gm.evaluate(
    async () => void (await game.actors.getName("Ash").items.getName("Climbing").update({ "system.effort": 1 })),
  );
  await table.settle();
  const before = await player.locator("body").innerHTML();
  await showTab(gm, "Actors");
  await trigger(gm.locator("#sidebar"), "Request a roll");
  await showTab(gm, "Chat");
  const writes = await table.writesDuring(async () => {
    await press(table, windowTitled(gm, "Request a roll"), "Roll in secret", 99, 12);
    await postRequest(gm, ["Ash"], "climbing", { secret: true });
  });
  expect(writes.map(({ documentName }) => documentName)).toEqual(["ChatMessage", "ChatMessage"]);
  await expect(cards(gm).first()).toContainText(/Secret roll: Perception.*Fumble.*1 of 2 passed: Bryn./s);
  expect(await player.locator("body").innerHTML()).toBe(before);
  expect(await soundsPlayed(player)).toEqual([]);

  await setMode(player, "public");
  const id = await postRequest(gm, ["Ash"], "perception", { mode: "blind" });
  await rollSeat(table, cardOf(player, id), "Ash", 37);
  await expect(cardOf(gm, id)).toContainText("1 of 1 passed: Ash.");
  await expect(cardOf(player, id)).toContainText("Some results are hidden from you.");
  await expect(cards(player).filter({ hasText: /37|Success|passed/ })).toHaveCount(0);
  await press(table, cardOf(gm, id), "Reveal the rolls");
  await expect(cardOf(player, id)).toContainText("1 of 1 passed: Ash.");
});
