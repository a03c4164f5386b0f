import { cards, expect, notices, openSheet, rig, say, test, windowTitled } from "../support/index.js";
import { act, button, cardOf, field, joinAll, postContest, postRequest, press, rowOf } from "../support/seats.js";
import { openDialog, told } from "../support/sheets.js";
import { addEffect, step, trigger } from "../support/shortcuts.js";

test("a term that an ability does not take is refused, never dropped", async ({ table }) => {
  const gm = await table.join("gm");
  const refused = async (action, text) => {
    await gm.evaluate(() => document.getElementById("notifications").replaceChildren());
    expect(await table.writesDuring(action)).toEqual([]);
    await expect(notices(gm)).toContainText([text]);
  };
  const call = (source) => () => gm.evaluate(`{ const ash = game.actors.getName("Ash"); game.knack.${source} }`);

  await refused(() => say(gm, "/skill climbing hard"), "Climbing takes no grade. Its options are: target, modifier");
  await refused(() => say(gm, "/request Ride target=15"), "Ride takes no target.");
  await refused(call('roll(ash, "Ride", { modifier: 2 })'), "Ride takes no modifier.");
  await refused(
    call('contest({ cap: 40, seats: [{ actor: ash, ability: "Climbing" }, { actor: ash }] })'),
    "takes no cap",
  );
  await refused(() => say(gm, "/contest Climbing hard vs Climbing"), "Climbing takes no grade.");
  await refused(() => say(gm, "/skill Climbing stance=defence"), "Climbing takes no stance.");
  await refused(call('roll(ash, "Wrestling", { attribute: "agility" })'), "Wrestling takes no attribute.");
  await refused(call('roll(ash, "Climbing", { cap: 0 })'), "Climbing takes no cap.");
  await refused(() => say(gm, "/skill climb"), "Did you mean Climbing?");
});

test("the GM's terms bind a player, who sets none for an NPC", async ({ table }) => {
  const [gm, player] = await joinAll(table, "gm", "player1");
  const dialog = windowTitled(player, "Ash:");
  const rungs = dialog.getByRole("group", { name: "Roll at a grade" }).getByRole("button");
  const asks = [
    () => postRequest(gm, ["Ash"], "perception", { grade: "formidable", cap: 50 }),
    () => postContest(gm, [["Ash", "perception", { grade: "formidable", cap: 50 }], ["Wolf"]]),
  ];
  for (const ask of asks) {
    const card = cardOf(player, await ask());
    await step(table, card, "Options for Ash");
    await expect(rungs).toHaveText([/^Formidable\s+25%/, /^Herculean/, /^Hopeless/]);
    await expect(field(dialog, "Stacking").locator("option")).toHaveText(["None", /harder/, /harder/, /harder/]);
    await expect(field(dialog, "Cap")).toHaveCount(0);
    await step(table, dialog, "Roll", 26);
    await expect(rowOf(card, "Ash")).toContainText("25% · Formidable");
  }

  const climb = cardOf(player, await postRequest(gm, ["Ash"], "climbing", { target: 15, modifier: -2 }));
  await step(table, climb, "Options for Ash");
  await expect(dialog.getByRole("spinbutton")).toHaveCount(1);
  await expect(field(dialog, "Attribute")).toHaveCount(0);
  await dialog.getByLabel("Modifier").fill("");
  expect(await table.writesDuring(() => button(dialog, "Roll").click())).toEqual([]);
  await told(player, "Modifier cannot be easier than the GM has set.");

  const wolf = await gm.evaluate(() => game.actors.getName("Wolf").uuid);
  for (const terms of [{ grade: "hopeless" }, { cap: 0 }]) {
    const seats = [
      ["Ash", "stealth"],
      [wolf, "perception", terms],
    ];
    expect(await table.writesDuring(() => postContest(player, seats))).toEqual([]);
    await told(player, "Only the GM or an owner sets the terms for Wolf.");
  }
});

test("a dialog rolls what it shows, waives what was chosen, and hands every term to a request", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openSheet(gm, "Ash");
  const last = cards(gm).last();

  let dialog = await openDialog(sheet, "Perception");
  await button(dialog, "Hard 40%").hover();
  await expect(dialog.getByRole("status")).toHaveText("40%");
  await gm.keyboard.press("Enter");
  await expect(last).toContainText("Target 40%");

  dialog = await openDialog(sheet, "Perception");
  await button(dialog, "Easy 90%").focus();
  await dialog.getByRole("status").hover();
  await table.settle();
  await expect(dialog.getByRole("status")).toHaveText("90%");
  await gm.keyboard.press("Enter");
  await expect(last).toContainText("Target 90%");

  // Perception 60 is capped by Ride 55, Love adds 12, and one grade harder leaves two thirds of 67.
  dialog = await openDialog(sheet, "Perception");
  await field(dialog, "Cap").fill("Ride");
  await field(dialog, "Passion").selectOption("Love (Family) 59%");
  await field(dialog, "Stacking").selectOption("Grades harder: 1");
  await field(dialog, "Visibility").selectOption("blind");
  await press(table, dialog, "Request…");
  await press(table, windowTitled(gm, "Request a roll"), "Request");
  await expect(last).toContainText(/Request: Perception\s+Blind/);
  await expect(rowOf(last, "Ash")).toContainText("45% · Hard");
  dialog = await openDialog(sheet, "Climbing");
  await dialog.getByLabel("Modifier").fill("3");
  await press(table, dialog, "Request…");
  const modifier = windowTitled(gm, "Request a roll").getByLabel("Modifier");
  await expect(modifier).toHaveValue("3");
  await modifier.fill("");
  await expect(windowTitled(gm, "Request a roll")).toContainText(/Ash\s+95%/);
  await modifier.fill("2");
  await press(table, windowTitled(gm, "Request a roll"), "Request");
  await expect(rowOf(last, "Ash")).toContainText("+10");

  await addEffect(gm, "Ash", "Darkness", "flags.knack.grade.perception", "formidable");
  dialog = await openDialog(sheet, "Perception");
  await dialog.getByRole("checkbox", { name: /Darkness/ }).uncheck();
  await gm.evaluate(async () => void (await game.actors.getName("Ash").toggleStatusEffect("winded")));
  await expect(dialog.getByRole("checkbox", { name: /Winded/ })).toBeChecked();
  await expect(dialog.getByRole("checkbox", { name: /Darkness/ })).not.toBeChecked();
  await press(table, dialog, "Roll");
  await expect(last).toContainText("Target 40%");
});

test("a new roll is built from now, once, and its follow-ups agree", async ({ table }) => {
  const gm = await table.join("gm");
  const last = cards(gm).last();
  const rolled = async (die, ...what) => (await rig(gm, die), cardOf(gm, await act(gm, "roll", ...what)));
  const toggleWearied = () =>
    gm.evaluate(async () => void (await game.actors.getName("Ash").toggleStatusEffect("wearied")));

  const missed = await rolled(90, "Ash", "perception");
  await toggleWearied();
  await step(table, missed, "Try again at Herculean (12%)", 90);
  await expect(last).toContainText("Target 12%");
  await expect(button(missed, "Oppose")).toHaveCount(0);
  await toggleWearied();

  const opposed = await rolled(90, "Ash", "athletics");
  await expect(button(opposed, /^Try again/)).toHaveCount(1);
  await step(table, opposed, "Oppose");
  await step(table, windowTitled(gm, "Contest"), "Post");
  await expect(button(cards(gm), /^Try again/)).toHaveCount(0);

  // A roll that is tried again while the window is open can no longer be opposed.
  const stale = await rolled(90, "Ash", "swim");
  await step(table, stale, "Oppose");
  await trigger(stale, /^Try again/);
  await expect(last).toContainText("Attempt 2");
  expect(await table.writesDuring(() => button(windowTitled(gm, "Contest"), "Post").click())).toEqual([]);
  await told(gm, "That roll has already been followed up.");
  await trigger(windowTitled(gm, "Contest"), /^Close/);

  await expect(await rolled(20, "Gate Guard", "Dodging")).not.toContainText("Critical");
  await expect(last).toContainText("Defence");
  await expect(await rolled(20, "Gate Guard", "Polearms")).toContainText("Critical");

  await gm.evaluate(async () => {
    await game.actors.getName("Bryn").items.getName("Telekinesis").update({ "system.level": 0 });
  });
  const sheet = await openSheet(gm, "Bryn");
  for (const way of [() => button(sheet, "Telekinesis").click(), () => act(gm, "roll", "Bryn", "Telekinesis")]) {
    expect(await table.writesDuring(way)).toEqual([]);
    await told(gm, "Bryn has not learnt Telekinesis.");
  }

  await gm.evaluate(() => void Hooks.on("knack.preRoll", (_, check) => void (check.harder += 1)));
  const hooked = await rolled(90, "Ash", "stealth");
  await expect(hooked).toContainText("Target 40%");
  await step(table, hooked, /^Try again/, 90);
  await expect(last).toContainText("Target 30%");
  await step(table, last, "Luck: re-roll", 90);
  await expect(last).toContainText(/Re-rolled by luck.*Target 30%/s);
});
