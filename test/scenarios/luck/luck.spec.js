import { told } from "../support/controls.js";
import { cards, expect, notices, rig, test } from "../support/index.js";
import {
  act,
  button,
  cardOf,
  changeActor,
  deleteMessage,
  joinAll,
  lastMessage,
  pointsOf,
  postContest,
  postRequest,
  press,
  pressTogether,
  rowOf,
  share,
} from "../support/seats.js";
import { rollRest, rollSeat, step } from "../support/shortcuts.js";

test("luck keeps the value and the contest, and costs one point however it is pressed", async ({ table }) => {
  share(table, "Ash", "Player 2");
  const [gm, one, two] = await joinAll(table, "gm", "player1", "player2");
  await changeActor(gm, "Ash", { "system.luck.value": 5 });
  const id = await postContest(gm, [["Ash", "stealth"], ["Wolf"]]);
  const row = (page) => rowOf(cardOf(page, id), "Ash");

  await pressTogether(
    table,
    ["player1", button(row(one), "Roll for Ash"), 75],
    ["player2", button(row(two), "Roll for Ash"), 75],
  );
  const overtaken = [one, two].map((page) => notices(page).filter({ hasText: "Another roll got in first." }).count());
  expect(await Promise.all(overtaken)).toContain(1);
  await rollSeat(table, cardOf(gm, id), "Wolf", 50);
  await expect(cardOf(one, id)).toContainText("Wolf wins: Success beats Failure.");

  // The re-roll is against the 60 that was rolled for, though the skill has dropped since.
  await changeActor(gm, "Ash", { "system.skills.stealth.training": 0 });
  await pressTogether(
    table,
    ["player1", button(row(one), "Luck: swap to 57")],
    ["player2", button(row(two), "Luck: re-roll"), 57],
  );
  for (const page of [gm, one, two]) {
    await expect(cardOf(page, id)).toContainText("Ash wins: the higher Success, on 57.");
    await expect(row(page)).toContainText("Stealth 60%");
    await expect(button(row(page), /^(Luck|Roll|Try)/)).toHaveCount(0);
  }
  expect((await pointsOf(gm, "Ash")).luck).toBe(4);

  const request = cardOf(one, await postRequest(gm, ["Ash"], "athletics"));
  for (const [name, die, writes] of [
    ["Roll for Ash", 90, 1],
    ["Luck: re-roll", 91, 2],
    [/^Try again/, 92, 1],
  ]) {
    await rig(one, die);
    expect(await table.writesDuring(() => button(request, name).dblclick())).toHaveLength(writes);
    await expect(request.locator(".kn-die")).toHaveText(String(die));
  }
  expect((await pointsOf(gm, "Ash")).luck).toBe(3);

  // A retry gets in while the luck is being paid for, so the point comes back.
  await rig(one, 90);
  const climb = await act(one, "roll", "Ash", "athletics");
  await pressTogether(
    table,
    ["player1", button(cardOf(one, climb), "Luck: re-roll"), 10],
    ["player2", button(cardOf(two, climb), /^Try again/), 20],
  );
  await expect(cards(gm).last()).toContainText("Does not count");
  expect((await pointsOf(gm, "Ash")).luck).toBe(3);

  // Two owners reach for the last point, for different rolls.
  await changeActor(gm, "Ash", { "system.luck.value": 1 });
  await rig(gm, 90, 90);
  const [swim, ride] = [await act(gm, "roll", "Ash", "swim"), await act(gm, "roll", "Ash", "ride")];
  await pressTogether(
    table,
    ["player1", button(cardOf(one, swim), "Luck: re-roll"), 10],
    ["player2", button(cardOf(two, ride), "Luck: re-roll"), 10],
  );
  await expect(cards(gm).filter({ hasText: "A later roll stands" })).toHaveCount(1);
  expect((await pointsOf(one, "Ash")).luck).toBe(0);
  const refused = [one, two].map((page) => notices(page).filter({ hasText: "Ash has no Luck Points left." }).count());
  expect((await Promise.all(refused)).sort()).toEqual([0, 1]);
  await press(table, cards(gm).filter({ hasText: /Swim|Ride/ }), "Luck: re-roll");
  await expect(notices(gm)).toContainText(["Ash has no Luck Points left."]);
});

test("deleting a link of a chain cuts off the rolls after it, and gives no point back", async ({ table }) => {
  const [gm, ash] = await joinAll(table, "gm", "player1");
  await rig(ash, 90, 91, 92, 10);
  const chain = [await act(ash, "roll", "Ash", "athletics")];
  for (const name of ["Luck: re-roll", /^Try again/, "Luck: re-roll"]) {
    await step(table, cardOf(ash, chain.at(-1)), name);
    chain.push(await lastMessage(ash));
  }
  const [first, lucky, retry, last] = chain;
  expect((await pointsOf(ash, "Ash")).luck).toBe(0);
  expect(await table.writesDuring(() => deleteMessage(ash, lucky))).toEqual([]);
  await expect(notices(ash)).toContainText(["Only a GM can do that."]);

  await deleteMessage(gm, lucky);
  await table.settle();
  for (const id of [retry, last]) await expect(cardOf(ash, id)).toContainText("Does not count");
  expect((await pointsOf(ash, "Ash")).luck).toBe(0);
  // The first roll stands again, and has had its luck.
  await expect(button(cardOf(ash, first), /^Try again/)).toBeVisible();
  await expect(button(cardOf(ash, first), /^Luck/)).toHaveCount(0);

  // Tidying away a replaced roll leaves its replacement as it was.
  await changeActor(gm, "Ash", { "system.luck.value": 1 });
  await table.settle();
  await rig(ash, 90, 31);
  const replaced = await act(ash, "roll", "Ash", "ride");
  await step(table, cardOf(ash, replaced), "Luck: re-roll");
  await deleteMessage(gm, replaced);
  await table.settle();
  await expect(cards(ash).last()).toContainText(/Success\s+31/);
  expect((await pointsOf(ash, "Ash")).luck).toBe(0);
});

test("luck that has been paid for is posted after a reload or a refusal, and one that has not is not", async ({
  table,
}) => {
  const [gm, ash] = await joinAll(table, "gm", "player1");
  const id = await postContest(gm, [["Ash", "stealth"], ["Wolf"]]);
  await rollRest(table, cardOf(gm, id), 90, 90);
  const { arrived, release } = table.faults.hold({ user: "player1" });
  await rig(ash, 10);
  await button(cardOf(ash, id), "Luck: re-roll").click();
  await arrived;
  await table.reload(ash);
  await table.writesDuring(release);
  await expect(cardOf(gm, id)).toContainText("Ash wins");
  expect((await pointsOf(gm, "Ash")).luck).toBe(1);

  await rig(ash, 90, 11, 12);
  const climb = cardOf(ash, await act(ash, "roll", "Ash", "athletics"));
  table.expectProblem("The server refused this write.");
  table.faults.refuse({ documentName: "Actor" });
  await step(table, climb, "Luck: re-roll");
  await told(ash, "The change was not saved");
  expect((await pointsOf(gm, "Ash")).luck).toBe(1);

  table.faults.refuse({ documentName: "ChatMessage" });
  await step(table, climb, "Luck: re-roll");
  await told(ash, "The roll counts, and its card will follow");
  expect((await pointsOf(gm, "Ash")).luck).toBe(0);
  // It follows even though its moment passes first.
  await changeActor(gm, "Ash", { "system.luck.value": 2 });
  await table.settle();
  await expect(cards(gm).filter({ hasText: "Re-rolled by luck" }).last()).toContainText(/Success\s+12/);
  await expect(cards(gm)).toHaveCount(3);
  expect((await pointsOf(gm, "Ash")).luck).toBe(2);
});
