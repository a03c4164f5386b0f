import { setWorld } from "../support/fights.js";
import { cards, expect, openSheet, test } from "../support/index.js";
import {
  button,
  change,
  configure,
  expectNotice,
  field,
  openDialog,
  posted,
  press,
  rollAs,
  rollFrom,
  row,
  working,
} from "../support/sheets.js";

const retry = (card) => card.getByRole("button", { name: /^Try again/ });
const ladder = (dialog) => dialog.getByRole("group", { name: "Roll at a grade" }).locator("b");

test("one click rolls with one write, and the sheet says what each skill is", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Ash");
  await expect(sheet.locator(".kn-standard .kn-row")).toHaveCount(23);
  await expect(row(sheet, "Customs")).toContainText(/INT×2\+40\s+64%/);
  await expect(row(sheet, "Lore (Herbs)")).toContainText(/Culture · INT×2\s+50%/);
  await expect(row(sheet, "Lore (Herbs)").getByTitle("Competent")).toBeVisible();
  await expect(button(sheet, "Athletics")).toHaveAttribute("title", /\w/);

  expect(await table.writesDuring(() => rollFrom(sheet, "Athletics", 7))).toHaveLength(1);
  await expect(cards(player)).toContainText(/Athletics\s+Critical\s+07\s+Target 65%/);
  await expect(working(cards(player)).first()).toBeHidden();
  await cards(player).getByText("Working").click();
  await expect(working(cards(player)).first()).toBeVisible();
  await expect(working(cards(player))).toHaveText([
    "STR+DEX: 27",
    "Training +38",
    "Rating 65",
    "Critical on 07 or less",
  ]);
  await expect(await rollFrom(sheet, "Love (Family)", 59)).toContainText(/Success\s+59\s+Target 59%/);
  await expect(await rollFrom(sheet, "Woodland Hunter", 100)).toContainText(/Fumble\s+00\s+Target 72%/);

  await player.evaluate(() => game.knack.roll(game.actors.getName("Ash"), "Lockpicking"));
  await expectNotice(player, "Ash has not learnt Lockpicking.");
});

test("the dialog shows each grade's value and the exact odds, and one click on a grade rolls", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Ash");
  const dialog = await openDialog(sheet, "Lore (Herbs)");
  const odds = dialog.getByRole("group", { name: "Odds" });
  await expect(ladder(dialog)).toHaveText(["–", "100%", "75%", "50%", "34%", "25%", "10%", "–"]);
  await expect(odds).toContainText(/Critical 5%\s*Success 45%\s*Failure 48%\s*Fumble 2%/);
  await button(dialog, "Hard 34%").hover();
  await expect(dialog.getByRole("status")).toHaveText("34%");
  await expect(odds).toContainText(/Critical 4%\s*Success 30%\s*Failure 64%\s*Fumble 2%/);

  expect(await table.writesDuring(() => press(dialog, "Hopeless –"))).toEqual([]);
  await expectNotice(player, "Ash cannot attempt Lore (Herbs): it is Hopeless.");
  await field(dialog, "Cap").fill("30");
  await field(dialog, "Stacking").selectOption({ label: "Grades harder: 1" });
  await expect(ladder(dialog)).toHaveText(["60%", "45%", "30%", "20%", "15%", "6%", "–", "–"]);
  const card = await posted(player, [20], () => press(dialog, "Standard 20%"));
  await expect(working(card)).toContainText(["A limit caps 50 to 30", "Grades harder: 1", "Hard: 20"]);
  await expect(dialog).toHaveCount(0);

  await expect(await rollAs(player, "Ash", "Lore", { grade: "easy" }, 75)).toContainText(/Success\s+75\s+Target 75%/);
  const automatic = await rollAs(player, "Ash", "Lore", { grade: "automatic" });
  await expect(automatic.locator(".kn-strip")).toHaveText("Success");
  await expect(automatic.locator(".kn-card").getByRole("button")).toHaveCount(0);
});

test("the extreme values roll as the rules say", async ({ table }) => {
  const gm = await table.join("gm");
  // The unit tests have every die against every value. These show that no rating is clamped on its way there.
  for (const [rating, die, level] of [
    [0, 1, "Success"],
    [1, 1, "Critical"],
    [100, 99, "Fumble"],
    [101, 99, "Failure"],
    [200, 20, "Critical"],
  ]) {
    await change(gm, "Ash", { "system.skills.athletics.training": rating - 27 });
    const card = await rollAs(gm, "Ash", "athletics", {}, die);
    await expect(card).toContainText(new RegExp(`${level}\\s+\\d\\d\\s+Target ${rating}%`));
  }
  await change(gm, "Ash", { "system.skills": { athletics: { training: 13 }, swim: { training: -500 } } });
  await setWorld(gm, "method", "simplified");
  await table.settle();
  await expect(await rollAs(gm, "Ash", "athletics", { grade: "herculean" }, 3)).toContainText(
    /Success\s+03\s+Target 0%/,
  );
  await expect(await rollAs(gm, "Ash", "swim", {}, 50)).toContainText("Target 0%");
});

test("a Failure has one retry, a grade harder, as the GM's setting and ruling allow", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const fail = (options, die = 90) => rollAs(player, "Ash", "Woodland Hunter", options, die);
  const first = await fail({ cap: "ride" });
  const second = await posted(player, [90], () => press(first, "Try again at Hard (37%)"));
  await expect(working(second)).toContainText(["Ride caps 72 to 55", "Hard: 37", "Critical on 04 or less"]);
  await fail({ grade: "herculean" });
  await fail({}, 99);
  await expect(retry(cards(player))).toHaveCount(0);

  const card = await fail({});
  await table.settle();
  await press(cards(gm).last(), "Withdraw retry");
  await expect(retry(card)).toHaveCount(0);
  await press(cards(gm).last(), "Allow retry");
  await expect(retry(card)).toHaveCount(1);

  const later = await fail({});
  await expect(retry(later)).toHaveCount(1);
  await configure(gm, { "Percentile retries": "Only once the GM allows it" });
  await expect(retry(later)).toHaveCount(0);
  await press(cards(gm).last(), "Allow retry");
  await expect(retry(later)).toHaveCount(1);
  await configure(gm, { "Percentile retries": "Never" });
  await expect(retry(cards(player))).toHaveCount(0);
  await expect(retry(cards(gm))).toHaveCount(0);
});

test("a dialog keeps its fields after a bad number, and follows what is deleted under it", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Ash");
  const remove = (name) =>
    player.evaluate(async (item) => void (await game.actors.getName("Ash").items.getName(item).delete()), name);

  const climbing = await openDialog(sheet, "Climbing");
  await field(climbing, "Target").fill("15");
  for (const [name, text, message] of [
    ["Modifier", "1.5", "Modifier must be a whole number from -999 to 999."],
    ["Modifier", "1e9", "Modifier must be a whole number"],
    ["Required level", "-2", "“-2” is not a level."],
  ]) {
    await field(climbing, name).fill(text);
    await expect(climbing.getByRole("alert")).toContainText(message);
    expect(await table.writesDuring(() => press(climbing, "Roll"))).toEqual([]);
    await expectNotice(player, message);
    await field(climbing, name).fill("");
  }
  await expect(field(climbing, "Target")).toHaveValue("15");
  await remove("Climbing");
  await expect(climbing.getByRole("alert")).toHaveText("Ash no longer has Climbing.");
  expect(await table.writesDuring(() => press(climbing, "Roll"))).toEqual([]);
  await climbing.getByRole("button", { name: /^Close/ }).click();

  const dialog = await openDialog(sheet, "Athletics");
  await field(dialog, "Cap").fill("-5");
  await expect(dialog.getByRole("alert")).toHaveText("Cap must be a whole number from 0 to 9999.");
  await field(dialog, "Cap").fill("Track");
  await field(dialog, "Passion").selectOption({ label: "Love (Family) 59%" });
  await remove("Track");
  await remove("Love");
  const card = await posted(player, [65], () => press(dialog, "Roll"));
  await expect(card).toContainText(/Success\s+65\s+Target 65%/);
  await expect(card.locator(".kn-note")).toHaveText([
    "Track is missing, and was left out",
    "Love (Family) is missing, and was left out",
  ]);

  const last = await openDialog(sheet, "Swim");
  const gm = await table.join("gm");
  await gm.evaluate(async () => void (await game.actors.getName("Ash").delete()));
  await expect(last.getByRole("alert")).toHaveText("Ash has been deleted.");
});
