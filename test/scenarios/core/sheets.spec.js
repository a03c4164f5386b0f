import { violationsIn, WCAG_22_AA } from "../support/audit.js";
import { cards, detach, drop, expect, openSheet, rig, test, windowTitled } from "../support/index.js";
import {
  button,
  change,
  configure,
  enter,
  expectNotice,
  field,
  openDialog,
  posted,
  press,
  rollFrom,
  row,
  stored,
} from "../support/sheets.js";
import { trigger } from "../support/shortcuts.js";

const packed = (page, pack, name) =>
  page.evaluate(([id, wanted]) => game.packs.get(id).index.find((entry) => entry.name === wanted).uuid, [pack, name]);

test("shift-click and right-click open the dialog, and a setting swaps them with a click", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Ash");
  const dialog = windowTitled(player, "Ash: Athletics");
  const others = [{ modifiers: ["Shift"] }, { button: "right" }];
  const opensDialog = async (how) => {
    expect(await table.writesDuring(() => press(sheet, "Athletics", how))).toEqual([]);
    await trigger(dialog, /^Close/);
    await expect(dialog).toHaveCount(0);
  };
  for (const how of others) await opensDialog(how);
  await configure(player, { "A click opens the roll dialog": true });
  await opensDialog();
  for (const how of others) await posted(player, [50], () => press(sheet, "Athletics", how));
  await expect(dialog).toHaveCount(0);
});

test("a sheet is searched, edited and added to by dragging @v13", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openSheet(gm, "Ash");
  await trigger(sheet, "Notes");
  await field(sheet, "Search").pressSequentially("HERB");
  await expect(sheet.locator(".kn-row")).toHaveText([/Lore \(Herbs\)/]);
  await field(sheet, "Search").fill("zzz");
  await expect(sheet).toContainText("Nothing matches that search.");
  await field(sheet, "Search").fill("");

  // A compendium that fails to load once is tried again.
  await gm.evaluate(() => {
    const pack = game.packs.get("knack.skills");
    pack.getDocuments = () => (delete pack.getDocuments, Promise.reject(new Error("Offline")));
  });
  await trigger(sheet, "Add to Professional skills");
  await expectNotice(gm, "could not be loaded. Try again.");
  await press(sheet, "Add to Professional skills");
  const picker = windowTitled(gm, /^Add/);
  await expect(picker.getByRole("option", { name: "Lockpicking" })).toBeAttached();
  await trigger(picker, /^Close/);

  const lockpicking = { type: "Item", uuid: await packed(gm, "knack.skills", "Lockpicking") };
  await drop(sheet, lockpicking);
  await expect(row(sheet, "Lockpicking")).toContainText(/GM · DEX×2\s+32%/);
  await drop(sheet, lockpicking);
  await expectNotice(gm, "Ash already has Lockpicking.");
  await drop(sheet, { type: "Item", uuid: await packed(gm, "knack.skills", "Lore") });
  await field(windowTitled(gm, "Ash: Lore"), "Speciality").fill("Tides");
  await press(windowTitled(gm, "Ash: Lore"), "Add");
  await expect(row(sheet, "Lore (Tides)")).toContainText("24%");
  await expect(row(sheet, "Lore (Herbs)")).toContainText("50%");

  await expect(field(sheet, "DEX")).toHaveCount(0);
  await trigger(sheet, "Edit");
  await enter(sheet, "DEX", "18");
  await enter(sheet, "Training in Lockpicking", "-6");
  await expect(row(sheet, "Lockpicking")).toContainText("30%");
  await press(sheet, "Change the picture");
  await field(windowTitled(gm, "Image Browser"), "Image path").fill("systems/knack/assets/portraits/corin.svg");
  await gm.keyboard.press("Enter");
  await expect.poll(() => stored(table, "Ash").img).toContain("corin");
  await press(sheet, "Delete Lockpicking");
  await press(gm, "Yes");
  await expect(row(sheet, "Lockpicking")).toHaveCount(0);

  const dataTransfer = await gm.evaluateHandle(() => new DataTransfer());
  await row(sheet, "Track").dispatchEvent("dragstart", { dataTransfer });
  expect(await table.writesDuring(() => sheet.dispatchEvent("drop", { dataTransfer }))).toEqual([]);
  const bryn = await openSheet(gm, "Bryn");
  await bryn.dispatchEvent("drop", { dataTransfer });
  await expect(row(bryn, "Track")).toBeVisible();
});

test("a bad number is refused with a reason, and the rest of the sheet is kept", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Ash");
  await trigger(sheet, "Edit");
  await enter(sheet, "STR", "14");
  const bad = [
    ["DEX", ["", "1.5", "-1", "1e9"], "16", "DEX must be a whole number from 0 to 999."],
    ["Agility", ["-3"], "16", "Agility must be a whole number from 0 to 999."],
    ["Luck", ["", "-1"], "2", "Luck must be a whole number"],
    ["Training in Ride", ["", "0.5", "10000"], "29", "must be a whole number from -9999 to 9999."],
    ["Level of Climbing", ["", "IIX", "1000"], "V", "is not a level."],
    ["Name", [" "], "Ash", "That needs a name."],
  ];
  const writes = await table.writesDuring(async () => {
    for (const [name, texts, kept, message] of bad) {
      for (const text of texts) {
        await enter(sheet, name, text);
        await expectNotice(player, message);
        await expect(field(sheet, name)).toHaveValue(kept);
      }
    }
  });
  expect(writes).toEqual([]);
  await expect(field(sheet, "STR")).toHaveValue("14");
  for (const [typed, shown] of Object.entries({ 7: "VII", 0: "–" })) {
    await enter(sheet, "Level of Climbing", typed);
    await expect(field(sheet, "Level of Climbing")).toHaveValue(shown);
  }

  // A pool has no maximum that a person cannot pass.
  await table.writesDuring(() => enter(sheet, "Luck", "7"));
  expect(await player.evaluate(() => game.actors.getName("Ash").system.luck.value)).toBe(7);

  table.expectProblem("The server refused this write.");
  table.faults.refuse();
  await enter(sheet, "STR", "3");
  await expectNotice(player, "The change was not saved");
  await expect(field(sheet, "STR")).toHaveValue("14");
});

test("a limited user sees the portrait and description, and an observer cannot roll or edit", async ({ table }) => {
  table.edit(({ actors }) => actors.forEach(({ name, ownership }) => (ownership.default = name === "Ash" ? 1 : 2)));
  const player = await table.join("player3");
  const limited = await openSheet(player, "Ash");
  await expect(limited.locator(".window-content")).toHaveText(
    /^\s*Ash\s+Description\s+A hill-country scout[^.]*\.\s*$/,
  );
  await expect(limited.locator(".window-content").locator("button, input, select")).toHaveCount(0);
  await expect(limited.locator("img")).toHaveAttribute("src", /ash\.svg/);

  const sheet = await openSheet(player, "Bryn");
  await field(sheet, "Search").fill("magic");
  await expect(sheet.locator(".kn-row")).toHaveText([/Magic[^]*75%/]);
  await expect(sheet.locator(".window-content button:enabled")).toHaveText([
    "Skills",
    "Combat",
    "Health",
    "Gear",
    "Effects",
    "Log",
    "Notes",
    "",
  ]);
  for (const name of ["Luck", "Fatigue"]) await expect(field(sheet, name)).toBeDisabled();
  const writes = await table.writesDuring(async () => {
    await player.evaluate(() => game.knack.roll(game.actors.getName("Bryn"), "Magic"));
    await drop(sheet, { type: "Item", uuid: await packed(player, "knack.proficiencies", "Climbing") });
  });
  expect(writes).toEqual([]);
  await expectNotice(player, "You do not own Bryn.");
  await trigger(sheet, "Notes");
  await expect(sheet).toContainText("never told a lie");
  await expect(button(sheet, "Edit text")).toHaveCount(0);

  const gm = await table.join("gm");
  await change(gm, "Bryn", { "ownership.default": 3 });
  await trigger(sheet, "Skills");
  await expect(await rollFrom(sheet, "Magic", 50)).toContainText("Success");
});

test("what one user is typing survives another's changes, and neither edit is lost", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const sheet = await openSheet(player, "Ash");
  await press(sheet, "Edit");
  await field(sheet, "Training in Swim").fill("4");
  await change(gm, "Ash", { "system.characteristics.str": 17, "system.skills.ride.training": 1 });
  await expect(field(sheet, "STR")).toHaveValue("17");
  await player.keyboard.type("2");
  await player.keyboard.press("Tab");

  // Rows come and go above the one that is being typed in.
  await field(sheet, "Training in Track").fill("1");
  await gm.evaluate(async () => {
    const acting = { name: "Acting", type: "professionalSkill" };
    await game.actors.getName("Ash").createEmbeddedDocuments("Item", [acting]);
  });
  await expect(row(sheet, "Acting")).toBeAttached();
  await player.keyboard.type("2");
  await gm.evaluate(async () => void (await game.actors.getName("Ash").items.getName("Acting").delete()));
  await expect(row(sheet, "Acting")).toHaveCount(0);
  await player.keyboard.type("3");
  const [write, ...more] = await table.writesDuring(() => player.keyboard.press("Tab"));
  expect([write.documentName, more]).toEqual(["Item", []]);
  expect(stored(table, "Ash").items.find(({ name }) => name === "Track").system.training).toBe(123);

  await press(sheet, "Notes");
  const notes = sheet.getByRole("region", { name: "Notes" });
  await press(notes, "Edit text");
  await notes.getByRole("textbox").fill("Owes Bryn a favour.");
  await change(gm, "Ash", { "system.description": "<p>Wanted in three towns.</p>" });
  await expect(sheet).toContainText("Wanted in three towns.");
  await press(sheet, "Skills");
  await expect(notes).toBeHidden();
  await press(sheet, "Notes");
  await press(notes, "Save text");
  await table.settle();
  expect(stored(table, "Ash").system).toMatchObject({
    characteristics: { str: 17 },
    skills: { swim: { training: 42 }, ride: { training: 1 } },
    description: "<p>Wanted in three towns.</p>",
    notes: expect.stringContaining("Owes Bryn a favour."),
  });

  // Closing keeps what was typed, and an editor that was only opened undoes nobody's work.
  await press(sheet.getByRole("region", { name: "Description" }), "Edit text");
  await press(notes, "Edit text");
  await notes.getByRole("textbox").fill("Paid in full.");
  await change(gm, "Ash", { "system.description": "<p>Pardoned.</p>" });
  await table.writesDuring(() => sheet.getByRole("button", { name: /^Close/ }).click());
  expect(stored(table, "Ash").system).toMatchObject({
    description: "<p>Pardoned.</p>",
    notes: expect.stringContaining("Paid in full."),
  });
});

test("a very long name with markup in it stays text, and the layout holds", async ({ table }) => {
  const name = `${"W".repeat(200)} <b>Ash</b> & "Co" [[1d6]] @UUID[x]`;
  const gm = await table.join("gm");
  await change(gm, "Ash", { name }, "Track");
  await change(gm, "Ash", { name }, "Love");
  await change(gm, "Ash", { name, "system.culture": name });
  await gm.evaluate(async (text) => {
    const actor = game.actors.getName(text);
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: text }]);
  }, name);
  const sheet = await openSheet(gm, name);
  const expectTidy = async (place) => {
    await table.settle();
    await expect(place).toContainText(name);
    await expect(place.locator("b:text-is('Ash'), .inline-roll, .content-link")).toHaveCount(0);
    const overflowing = await place.evaluate((root) =>
      [root, ...root.querySelectorAll(".kn-body, .kn-scroll, .kn-card, .kn-banner, .kn-row, footer")]
        .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
        .map(({ className }) => className),
    );
    expect(overflowing).toEqual([]);
  };
  await expectTidy(sheet);
  const dialog = await openDialog(sheet, "Woodland Hunter");
  await field(dialog, "Cap").fill("track");
  await field(dialog, "Passion").selectOption({ label: `${name} (Family) 59%` });
  await expectTidy(dialog);
  const card = await posted(gm, [90], () => press(dialog, "Roll"));
  await card.getByText("Working").click();
  await expectTidy(card.locator(".message-content"));
  await expectTidy((await rollFrom(sheet, name, 90)).locator(".message-content"));
  await trigger(sheet, "Effects");
  await expectTidy(sheet);
  await trigger(sheet, "Skills");
  await trigger(sheet, "Edit");
  await expect(field(sheet, "Name")).toHaveValue(name);
  await press(sheet, `Edit ${name}`);
  await expectTidy(windowTitled(gm, "Professional Skill:"));
});

test("a roll is made by keyboard alone, focus survives each redraw, and everything is labelled", async ({ table }) => {
  const player = await table.join("player1", { theme: "dark" });
  const sheet = await openSheet(player, "Ash");
  const tabTo = async (target, key = "Tab") => {
    for (let presses = 0; presses < 20 && !(await target.evaluate((it) => it.matches(":focus"))); presses++)
      await player.keyboard.press(key);
    await expect(target).toBeFocused();
  };
  await field(sheet, "Search").focus();
  await player.keyboard.type("steal");
  await expect(sheet.locator(".kn-row")).toHaveCount(1);
  await tabTo(button(sheet, "Stealth"));
  await posted(player, [99], () => player.keyboard.press("Enter"));
  await expect(row(sheet, "Stealth").getByRole("img", { name: /^Fumbled/ })).toBeVisible();
  await expect(button(sheet, "Stealth")).toBeFocused();

  await tabTo(button(sheet, "Options for Stealth"));
  await player.keyboard.press("Space");
  const dialog = windowTitled(player, "Ash: Stealth");
  await expect(button(dialog, "Roll")).toBeFocused();
  await tabTo(button(dialog, "Hard 40%"), "Shift+Tab");
  await expect(dialog.getByRole("status")).toHaveText("40%");
  expect(await violationsIn(player.locator(".knack"), WCAG_22_AA)).toEqual([]);
  const card = await posted(player, [90], () => player.keyboard.press("Enter"));
  await expect(button(sheet, "Options for Stealth")).toBeFocused();

  await rig(player, 10);
  await card.getByRole("button", { name: /^Try again/ }).press("Enter");
  await expect(cards(player).last()).toContainText("Success");
  await expect(card.locator(".kn-card")).toBeFocused();
});

test("what a detached sheet opens appears beside it, and gives the focus back", async ({ table, generation }) => {
  test.skip(generation < 14, "Only v14 detaches windows.");
  const gm = await table.join("gm");
  const popup = await detach(await openSheet(gm, "Ash"));
  const sheet = windowTitled(popup, "Character: Ash");
  const dialog = windowTitled(popup, "Ash: Stealth");
  await button(sheet, "Options for Stealth").press("Enter");
  await expect(button(dialog, "Roll")).toBeFocused();
  await posted(gm, [50], () => popup.keyboard.press("Enter"));
  await expect(button(sheet, "Options for Stealth")).toBeFocused();

  // One dialog hands over to the next.
  await press(await openDialog(sheet, "Stealth"), /^Request/);
  await expect(dialog).toHaveCount(0);
  await windowTitled(popup, "Request a roll")
    .getByRole("button", { name: /^Close/ })
    .click();

  await press(sheet, "Edit");
  await field(sheet, "Training in Swim").fill("4");
  await change(gm, "Ash", { "system.characteristics.str": 17 });
  await expect(field(sheet, "STR")).toHaveValue("17");
  await popup.keyboard.type("2");
  await press(sheet, "Delete Track");
  await press(popup, "Yes");
  await expect(row(sheet, "Track")).toHaveCount(0);
  await press(sheet, "Edit Wrestling");
  await expect(windowTitled(popup, "Wrestling")).toBeVisible();
  await expect(gm.getByRole("dialog")).toHaveCount(0);
  expect(stored(table, "Ash").system.skills.swim.training).toBe(42);
});
