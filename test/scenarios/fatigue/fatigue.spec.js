import { expect, openSheet, test } from "../support/index.js";

test("three quick presses of Down on Fatigue go down three levels", async ({ table }) => {
  const player = await table.join("player1");
  const fatigue = (await openSheet(player, "Ash")).getByRole("combobox", { name: "Fatigue" });
  const statuses = () => player.evaluate(() => game.user.character.effects.map(({ statuses }) => [...statuses]));

  const { arrived, release } = table.faults.hold();
  for (let presses = 0; presses < 3; presses++) await fatigue.press("ArrowDown");
  await arrived;
  release();
  await expect.poll(statuses).toEqual([["wearied"]]);
  await table.settle();
  await expect(fatigue).toHaveValue("wearied");

  // Nor does a level that is saved between two presses set the list back.
  for (let presses = 0; presses < 3; presses++) await fatigue.press("ArrowUp");
  await expect.poll(statuses).toEqual([]);
  await expect(fatigue).toHaveValue("fresh");
});
