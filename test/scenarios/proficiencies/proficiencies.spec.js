import { makeCombat } from "../support/combat.js";
import { cards, drop, expect, openSheet, test, windowTitled } from "../support/index.js";
import { awardPoints } from "../support/life.js";
import {
  button,
  change,
  closeWindows,
  configure,
  enter,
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
import { trigger } from "../support/shortcuts.js";

const retry = (card) => card.getByRole("button", { name: /^Try again/ });

test("each category adds its own bonus, and a roll may use another attribute or none", async ({ table }) => {
  const gm = await table.join("gm");
  await change(gm, "Bryn", { "system.attributes": { presence: 16, intellect: 16 } });
  const bryn = await openSheet(gm, "Bryn");
  await expect(row(bryn, "Teaching")).toContainText(/Legendary\s+V \(11\)/);
  await expect(row(bryn, "Telekinesis")).toContainText(/Professional\s+III \(5\)/);
  await expect(row(bryn, "Telekinesis").getByTitle("Journeyman")).toBeVisible();
  await expect(await rollFrom(bryn, "Telekinesis", 10)).toContainText(/Success\s+10\s+\+5 = 15 vs 15\s+Margin \+0/);
  await closeWindows(gm);

  const sheet = await openSheet(gm, "Ash");
  await expect(row(sheet, "Climbing")).toContainText(/Expert\s+V \(8\)/);
  await expect(row(sheet, "Walking")).toContainText("III (5)");
  await configure(gm, { "Proficiency notation": "Walking III/5" });
  await expect(row(sheet, "Walking")).toContainText("III/5");
  await configure(gm, { "Proficiency notation": "Walking 3+2" });
  await expect(row(sheet, "Walking")).toContainText("3+2");

  const dialog = await openDialog(sheet, "Balancing");
  await expect(dialog).toContainText("80% to succeed");
  await expect(dialog.getByRole("img", { name: "The results of 1d20. It takes 5 or more to succeed." })).toBeVisible();
  await expect(dialog.locator(".kn-needed")).toHaveText("5");
  await field(dialog, "Attribute").selectOption({ label: "Stamina" });
  await expect(working(dialog)).toHaveText(["Level II: +2", "Stamina 14: +2"]);
  await field(dialog, "Attribute").selectOption({ label: "None" });
  await field(dialog, "Modifier").fill("-3");
  await expect(dialog.getByRole("status")).toHaveText("−1");
  await expect(dialog.getByRole("group", { name: "Odds" })).toContainText(/Success 50%\s*Failure 50%/);
  const card = await posted(gm, [20], () => press(dialog, "Roll"));
  await expect(card.locator(".kn-outcome")).toHaveText("Success");
  await expect(card).toContainText(/−1 = 19 vs 10\s+Margin \+9/);

  await expect(await rollAs(gm, "Ash", "Foraging", {}, 9)).toContainText("+1 = 10 vs 10");
  await gm.evaluate(() => game.knack.roll(game.actors.getName("Ash"), "Telekinesis"));
  await expectNotice(gm, "Ash has not learnt Telekinesis.");
});

test("requirements go by effective level, and perks by actual level", async ({ table }) => {
  const system = { key: "ice-climbing", requirements: [{ name: "Climbing", level: 9 }] };
  const item = { _id: "itemIceClimbing0", name: "Ice Climbing", type: "proficiency", system };
  table.edit(({ items }) => items.push({ ...item, ownership: { default: 2 } }));
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Ash");
  const dialog = await openDialog(sheet, "Climbing");
  await field(dialog, "Required level").fill("ix");
  await field(dialog, "Modifier").fill("5");
  const reason = "it requires Climbing IX, and their effective level is VIII.";
  await expect(dialog.getByRole("alert")).toContainText(reason);
  expect(await table.writesDuring(() => press(dialog, "Roll"))).toEqual([]);
  await expectNotice(player, reason);
  await field(dialog, "Required level").fill("8");
  const card = await posted(player, [], () => press(dialog, "Roll"));
  await expect(working(card)).toContainText(["Requires VIII, met by 8"]);

  await expect(row(sheet, "Wrestling")).toContainText("Throw a foe that you hold.");
  await expect(row(sheet, "Wrestling")).not.toContainText("Pin a foe");
  await trigger(sheet, "Edit");
  await enter(sheet, "Level of Wrestling", "v");
  await expect(row(sheet, "Wrestling")).toContainText("Pin a foe");

  const uuid = `Item.${item._id}`;
  await drop(sheet, { type: "Item", uuid });
  await expectNotice(player, "Ash cannot learn Ice Climbing yet: it requires Climbing IX.");
  await enter(sheet, "Agility", "18");
  await awardPoints(player, "Ash", 1);
  await table.settle();
  await drop(sheet, { type: "Item", uuid });
  await press(windowTitled(player, "Ash: Ice Climbing"), "Learn");
  await expect(row(sheet, "Ice Climbing")).toBeVisible();
});

test("only an attack has criticals, and a roll that cannot fail is spared", async ({ table }) => {
  const player = await table.join("player1");
  const outcome = async (...roll) => (await rollAs(player, "Ash", ...roll)).locator(".kn-outcome");
  await expect(await outcome("Wrestling", { target: 40 }, 20)).toHaveText("Critical success");
  await expect(await outcome("Wrestling", { target: 2 }, 1)).toHaveText("Critical failure");
  await expect(await outcome("Wrestling", { target: 40, stance: "defence" }, 20)).toHaveText("Failure");
  await expect(await outcome("Wrestling", { stance: "defence" }, 1)).toHaveText("Failure");
  await expect(await outcome("Climbing", {}, 20)).toHaveText("Success");

  await change(player, "Ash", { "system.marginEffects": [{ over: 2, every: true, text: "+1 damage" }] }, "Crossbow");
  await expect(await rollAs(player, "Ash", "Crossbow", {}, 16)).toContainText("3 × +1 damage");
  await expect(await rollAs(player, "Ash", "Wrestling", {}, 12)).toContainText("Your hold lasts");
  await expect(await rollAs(player, "Ash", "Wrestling", {}, 11)).not.toContainText("Your hold lasts");

  const spared = await rollAs(player, "Ash", "Climbing", { target: 9 });
  await expect(spared).toContainText(/No need to roll\s+\+8 vs 9/);
  await expect(await posted(player, [1], () => press(spared, "Roll anyway"))).toContainText("Margin +0");
  await expect(button(spared, "Roll anyway")).toHaveCount(0);
  await rollAs(player, "Ash", "Climbing", { target: 9, mode: "blind" }, 7);
  expect(await player.evaluate(() => game.messages.contents.at(-1).rolls[0].die)).toBe(7);

  await change(player, "Ash", { "system.retry": false }, "Balancing");
  const fall = await rollAs(player, "Ash", "Balancing", {}, 1);
  await expect(fall).toContainText("You fall.");
  await expect(retry(fall)).toHaveCount(0);
});

test("another try costs −2 each time under repeat effort and waits a round in combat, until the GM lifts that", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const [theirs, sheet] = [await openSheet(gm, "Ash"), await openSheet(player, "Ash")];
  await expect(button(sheet, "Start repeat effort for Climbing")).toHaveCount(0);
  await press(theirs, "Start repeat effort for Climbing");
  await expect(row(sheet, "Climbing")).toContainText("Effort −2");
  const failed = await rollFrom(sheet, "Climbing", 1);
  await expect(failed).toContainText("+6 = 7");
  await expect(row(sheet, "Climbing")).toContainText("Effort −4");
  await expect(await rollFrom(sheet, "Climbing", 19)).toContainText("+4 = 23");
  await expect(row(sheet, "Climbing")).toContainText("Effort −6");
  await expect(retry(failed)).toHaveText("Try again at −6 (65%)");
  await expect(await posted(player, [8], () => retry(failed).click())).toContainText("+2 = 10");
  await expect(row(sheet, "Climbing")).toContainText("Effort −8");
  await press(theirs, "Clear repeat effort for Climbing");
  await expect(row(sheet, "Climbing")).not.toContainText("Effort");
  await expect(await rollFrom(sheet, "Climbing", 2)).toContainText("+8 = 10");
  await expect(windowTitled(player, "Ash: Climbing")).toHaveCount(0);
  for (const page of [gm, player]) await closeWindows(page);

  await makeCombat(gm, { Ash: 10 });
  await table.settle();
  const first = await rollAs(player, "Ash", "Balancing", {}, 1);
  await expect(first).toContainText("another attempt waits for round 2");
  await retry(first).click();
  await expectNotice(player, "has to wait for round 2");
  await gm.evaluate(async () => void (await game.combat.nextRound()));
  await table.settle();
  const second = await posted(player, [1], () => retry(first).click());
  await expect(second).toContainText(/You fall\.[^]*round 3/);
  await press(cards(gm).last(), "Allow retry");
  await expect(second).not.toContainText("round 3");
  await expect(await posted(player, [9], () => retry(second).click())).toContainText("+1 = 10 vs 10");
});
