import { combatantRow, makeCombat, token, tokenIcons } from "../support/combat.js";
import { attack, give, withFighter } from "../support/fights.js";
import { cards, diceShown, enableDice3d, expect, landDice, rig, test } from "../support/index.js";
import { cardOf, joinAll } from "../support/seats.js";
import { rollSeat, step } from "../support/shortcuts.js";
import { beginTask, tally, taskCard } from "../support/tasks.js";

const GUARD = "Gate Guard";
const thrown = async (page) =>
  (await diceShown(page)).map(({ faces }) => faces.map(([face, sides]) => `${face}/${sides}`));

test("each die is thrown once, and no card, token or tracker tells before it lands @v13", async ({ table }) => {
  const [gm, ash] = await joinAll(table, "gm", "player1");
  for (const page of [gm, ash]) await enableDice3d(page);
  await makeCombat(gm, { Ash: 20, [GUARD]: 10, Wolf: 5 });
  await table.settle();

  // A blow throws its location and its damage. A Serious Wound adds turns and Endurance.
  const id = await attack(table, ash, ["Ash", "1H Spear", GUARD], [30]);
  const card = cardOf(gm, id);
  await expect(card).not.toContainText(/\b30\b|Success/);
  await landDice(gm);
  await step(table, card, /^Evade/, 90);
  await landDice(ash);
  await rig(gm, 11, 8, 2, 95);
  await step(table, cardOf(ash, id), "No effect");
  const bar = token(gm, GUARD).getByRole("meter").first();
  const before = Number(await bar.getAttribute("max"));
  const expectUntold = async () => {
    await expect(card).not.toContainText(/Wound|Unconscious|Luck: (re-roll|swap) .*damage/);
    await expect(bar).toHaveAttribute("value", String(before));
    expect(await tokenIcons(gm, GUARD)).toEqual([]);
    await expect(combatantRow(gm, GUARD).getByAltText("Serious Wound")).toHaveCount(0);
  };
  await expectUntold();
  await landDice(gm, (await diceShown(gm))[1].messageId);
  await expectUntold();
  await landDice(gm);
  await expect(card).toContainText("Chest: Serious Wound");
  await expect(bar).toHaveAttribute("value", String(before - 7));
  await expect(combatantRow(gm, GUARD).getByAltText("Serious Wound")).toHaveCount(1);
  expect(await tokenIcons(gm, GUARD)).toContain("Serious Wound");
  const blow = [["30/100"], ["90/100"], ["11/20", "8/8", "2/3", "95/100"]];
  expect(await thrown(gm)).toEqual(blow);
  await landDice(ash);

  // That a venom is called for would tell that the bite has gone through.
  await give(gm, "Wolf", { "Venomous Bite": {} });
  const bite = await attack(table, gm, ["Wolf", "Venomous Bite", "Ash"], [15]);
  for (const page of [gm, ash]) await landDice(page);
  await ash.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.2));
  await step(table, cardOf(ash, bite), /^No defence/);
  await step(table, cardOf(gm, bite), "No effect");
  await expect(cards(ash).last()).toContainText("Viper Venom");
  await expect(cards(ash).last()).toBeHidden();
  await landDice(ash);
  await rollSeat(table, cards(ash).last(), "Ash");
  await expect(cards(ash).last()).not.toContainText(/Succumbs|Resists/);
  await landDice(ash);
  await expect(cards(ash).last()).toContainText(/Succumbs|Resists/);

  await beginTask(gm, { name: "Marsh", actors: ["Ash"], abilities: ["Swim"], needed: 1, allowed: 1 });
  await step(table, taskCard(ash, "Marsh"), /^Roll Swim/);
  await expect(tally(taskCard(ash, "Marsh"))).toHaveText(["0 of 1", "0 of 1"]);
  await landDice(ash);
  await expect(tally(taskCard(ash, "Marsh"))).toHaveText(["0 of 1", "1 of 1"]);
  const seen = await thrown(ash);
  expect(seen).toEqual(await thrown(gm));
  expect(seen.slice(blow.length).map((dice) => dice[0])).toEqual(["15/100", "16/20", "80/100", "80/100"]);

  await withFighter(gm, "Wolf", (wolf) => game.knack.harm(wolf, { damage: "1d2", mode: "blind" }).then(() => {}));
  await table.settle();
  expect([(await thrown(gm)).length, (await thrown(ash)).length]).toEqual([seen.length + 1, seen.length]);
});
