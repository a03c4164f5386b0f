import { setWorld } from "../support/fights.js";
import { cards, expect, notices, openSheet, rig, setMode, soundsPlayed, test, windowTitled } from "../support/index.js";
import {
  change,
  enter,
  expectNotice,
  field,
  openDialog,
  posted,
  press,
  rollAs,
  rollFrom,
  row,
  stored,
} from "../support/sheets.js";
import { showTab, trigger } from "../support/shortcuts.js";

const retry = (card) => card.getByRole("button", { name: /^Try again/ });
const markup = (card) => card.locator(".message-content").innerHTML();
const lastTwo = (page) =>
  cards(page)
    .locator(".message-content")
    .evaluateAll((all) => all.slice(-2).map(({ textContent, innerHTML }) => ({ text: textContent, html: innerHTML })));

test("each visibility mode shows a result only to those who may see it @v13", async ({ table }) => {
  const pages = { roller: await table.join("player1"), other: await table.join("player2"), gm: await table.join("gm") };
  const sheet = await openSheet(pages.roller, "Ash");
  const readers = { public: ["roller", "other", "gm"], gm: ["roller", "gm"], blind: ["gm"], self: ["roller"] };
  const hidden = new Set();
  for (const [mode, allowed] of Object.entries(readers)) {
    await setMode(pages.roller, mode);
    await posted(pages.roller, [87], () => trigger(sheet, "Athletics"));
    await rollAs(pages.roller, "Ash", "Balancing", {}, 19);
    await table.settle();
    for (const [who, page] of Object.entries(pages)) {
      const shown = await lastTwo(page);
      if (allowed.includes(who)) {
        expect(shown[0].text).toMatch(/Failure\s+87/);
        expect(shown[1].text).toMatch(/Success\s+19/);
        await expect(retry(cards(page).nth(-2))).toHaveCount(who === "other" ? 0 : 1);
      } else for (const { html } of shown) hidden.add(html);
    }
  }
  // Whatever was rolled, a hidden card is the same markup.
  expect([...hidden]).toEqual([expect.stringContaining("This roll is hidden from you.")]);

  const dialog = await openDialog(sheet, "Stealth");
  await expect(field(dialog, "Visibility")).toHaveValue("self");
  await field(dialog, "Visibility").selectOption({ label: "Private to GM" });
  const card = await posted(pages.roller, [90], () => press(dialog, "Roll"));
  await setMode(pages.roller, "public");
  await posted(pages.roller, [12], () => retry(card).click());
  await table.settle();
  await expect(cards(pages.gm).last()).toContainText(/Success\s+12/);
  expect(hidden).toContain(await markup(cards(pages.other).last()));
});

test("a blind Fumble leaves no trace for the player until the GM reveals it", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  const sheet = await openSheet(player, "Bryn");
  await setMode(player, "blind");
  await rollFrom(sheet, "Athletics", 100);
  await rollFrom(sheet, "Light", 3, 100);
  await table.settle();
  await expect(cards(gm)).toContainText([/Fumble/, /Fumble[^]*Magic Points spent: 3/]);
  await expect(field(sheet, "Magic Points")).toHaveValue("15");
  expect(stored(table, "Bryn").system.log).toBeUndefined();
  await expect(cards(player).locator(".message-content").getByRole("button")).toHaveCount(0);

  await press(cards(gm).first(), "Reveal to everyone");
  await expect(cards(player).first()).toContainText("Fumble");
  await expect(row(sheet, "Athletics").getByRole("img", { name: /^Fumbled/ })).toBeVisible();

  // The GM's leave is the one thing that a blind card tells, and the retry is blind too.
  const failed = await rollAs(player, "Bryn", "Swim", {}, 90);
  await table.settle();
  await expect(retry(failed)).toHaveCount(0);
  await press(cards(gm).last(), "Allow retry");
  const again = await posted(player, [5], () => press(failed, "Try again"));
  await expect(again).toContainText("This roll is hidden from you.");
  await expect(cards(gm).last()).toContainText(/Attempt 2.*Success\s+05/s);
  await expect(retry(failed)).toHaveCount(0);
});

test("double clicks, and two owners at once, give one result and cost one point", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const sheet = await openSheet(player, "Ash");
  const first = await posted(player, [90], () => sheet.getByRole("button", { name: /^Athletics/ }).dblclick());
  const second = await posted(player, [91], () => retry(first).dblclick());
  await posted(player, [20], () => second.getByRole("button", { name: "Luck: re-roll" }).dblclick());
  await table.settle();
  await expect(cards(player)).toHaveCount(3);
  await expect(field(sheet, "Luck")).toHaveValue("1");

  await enter(sheet, "Luck", "2");
  await table.settle();
  await rollAs(player, "Ash", "Perception", {}, 81);
  await table.settle();
  const hold = table.faults.hold();
  await rig(gm, 70);
  await press(cards(player).last(), "Luck: swap to 18 (Success)");
  await press(cards(gm).last(), "Luck: re-roll");
  hold.release();
  await table.settle();
  await expect(field(sheet, "Luck")).toHaveValue("1");
  for (const page of [gm, player]) await expect(cards(page)).toHaveCount(5);
  const warnings = await Promise.all([gm, player].map((page) => notices(page).allInnerTexts()));
  expect(warnings.flat()).toEqual([expect.stringContaining("Ash has already spent")]);
});

test("a card reads the same after its skill, the settings or its actor have changed or gone", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const track = await rollAs(player, "Ash", "Track", { grade: "hard", cap: "ride" }, 90);
  const climb = await rollAs(player, "Ash", "Climbing", {}, 1);
  const before = await cards(player).allTextContents();
  const expectSame = async () => {
    await table.settle();
    expect(await cards(player).allTextContents()).toEqual(before);
    await table.reload(player);
    expect(await cards(player).allTextContents()).toEqual(before);
  };

  await change(gm, "Ash", { name: "Ember", "system.skills.ride.training": 0, "system.attributes.agility": 3 });
  await change(gm, "Ember", { "system.training": 80 }, "Track");
  await setWorld(gm, "dice", "2d10");
  await setWorld(gm, "method", "simplified");
  await gm.evaluate(async () => void (await game.actors.getName("Ember").items.getName("Track").delete()));
  await expectSame();
  await retry(track).click();
  await expectNotice(player, "Ash no longer has Track.");

  await gm.evaluate(async () => void (await game.actors.getName("Ember").delete()));
  await expectSame();
  expect(await table.writesDuring(() => retry(climb).click())).toEqual([]);
  await expectNotice(player, "Ash has been deleted.");
});

test("drawing a card again rolls, plays and writes nothing, and its buttons work in each place", async ({ table }) => {
  const player = await table.join("player1");
  await rollAs(player, "Ash", "Balancing", {}, 1);
  table.seedMessages(await player.evaluate(() => CONFIG.ChatMessage.batchSize));
  const popout = windowTitled(player, "Chat pop-out");
  const redraws = await table.writesDuring(async () => {
    await table.reload(player);
    await player.evaluate(() => {
      CONFIG.Dice.randomUniform = () => console.error("A die was rolled.");
    });
    await trigger(player.locator("#sidebar"), "Show earlier messages");
    await trigger(player.locator("#sidebar"), "Pop out chat");
  });
  expect(redraws).toEqual([]);
  expect(await soundsPlayed(player)).toEqual([]);

  await rig(player, 1, 1, 1, 1);
  await retry(cards(player).first()).click();
  await table.settle();
  await showTab(player, "Actors");
  await press(popout, "Try again at −4 (60%)");
  await press(player.getByRole("list", { name: "Chat notifications" }), "Try again at −6 (50%)");
  await expect(retry(popout)).toHaveText(["Try again at −8 (40%)"]);
  expect(await soundsPlayed(player)).toHaveLength(3);
});
