import { cards, expect, notices, openSheet, rig, test, tokenActor } from "../support/index.js";
import {
  act,
  button,
  cardOf,
  changeActor,
  deleteMessage,
  joinAll,
  lastMessage,
  markupOf,
  pointsOf,
  postContest,
  postRequest,
  press,
  pressTogether,
  rowOf,
  share,
  target,
} from "../support/seats.js";

const reveal = (gm) =>
  gm.evaluate(async () => {
    for (const message of game.messages.filter(({ blind }) => blind))
      await message.update({ whisper: [], blind: false });
  });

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
  await expect(cards(gm).filter({ hasText: "Does not count" })).toHaveCount(1);
  await press(table, cardOf(gm, id), "Roll for Wolf", 50);
  await expect(cardOf(one, id)).toContainText("Wolf wins: Success beats Failure.");

  // The re-roll is against the 60 that was rolled for, though the skill has dropped since.
  await changeActor(gm, "Ash", { "system.skills.stealth.training": 0 });
  await pressTogether(
    table,
    ["player1", button(row(one), "Luck: swap to 57 (Success)")],
    ["player2", button(row(two), "Luck: re-roll"), 57],
  );
  for (const page of [gm, one, two]) {
    await expect(cardOf(page, id)).toContainText("Ash wins: the higher Success, on 57.");
    await expect(row(page)).toContainText("Stealth 60%");
    await expect(row(page).getByRole("button")).toHaveCount(0);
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
    await expect(request.locator(".die")).toHaveText(String(die));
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
  await press(table, cards(gm).filter({ hasText: /Swim|Ride/ }), "Luck: re-roll");
  await expect(notices(gm)).toContainText(["Ash has no Luck Points left."]);
});

test("deleting a link of a chain reopens the roll before it, and cuts off those after it", async ({ table }) => {
  const [gm, ash] = await joinAll(table, "gm", "player1");
  await rig(ash, 90, 91, 92, 10);
  const chain = [await act(ash, "roll", "Ash", "athletics")];
  for (const name of ["Luck: re-roll", /^Try again/, "Luck: re-roll"]) {
    await press(table, cardOf(ash, chain.at(-1)), name);
    chain.push(await lastMessage(ash));
  }
  const [first, lucky, retry, last] = chain;
  expect((await pointsOf(ash, "Ash")).luck).toBe(0);
  expect(await table.writesDuring(() => deleteMessage(ash, lucky))).toEqual([]);
  await expect(notices(ash)).toContainText(["Only a GM can do that."]);

  await deleteMessage(gm, lucky);
  await table.settle();
  for (const id of [retry, last]) await expect(cardOf(ash, id)).toContainText("Does not count");
  // The point for the roll that no longer counts is back, and the first re-roll is still paid for.
  await press(table, cardOf(ash, first), "Luck: re-roll", 30);
  await expect(cards(gm).last()).toContainText(/Success\s+30/);
  expect((await pointsOf(ash, "Ash")).luck).toBe(1);

  // Tidying away a replaced roll leaves its replacement as it was.
  await rig(ash, 90, 31);
  const replaced = await act(ash, "roll", "Ash", "ride");
  await press(table, cardOf(ash, replaced), "Luck: re-roll");
  await deleteMessage(gm, replaced);
  await table.settle();
  await expect(cards(ash).last()).toContainText(/Success\s+31/);
  expect((await pointsOf(ash, "Ash")).luck).toBe(0);
});

test("luck that a reload interrupted is finished for nothing, or given back once it is too late", async ({ table }) => {
  const [gm, ash] = await joinAll(table, "gm", "player1");
  async function interrupt() {
    const id = await postContest(gm, [["Ash", "stealth"], ["Wolf"]]);
    await press(table, cardOf(gm, id), "Roll for all that remain", 90, 90);
    const { arrived, release } = table.faults.hold({ user: "player1" });
    await button(cardOf(ash, id), "Luck: re-roll").click();
    await arrived;
    await table.reload(ash);
    await table.writesDuring(release);
    return id;
  }

  await press(table, cardOf(ash, await interrupt()), "Luck: re-roll", 10);
  await expect(cards(gm).first()).toContainText("Ash wins");
  expect((await pointsOf(gm, "Ash")).luck).toBe(1);

  const late = await interrupt();
  expect((await pointsOf(gm, "Ash")).luck).toBe(0);
  await press(table, cardOf(gm, late), "Mutual setback");
  expect((await pointsOf(gm, "Ash")).luck).toBe(1);
});

test("a spell costs what its level says, and a resisted one opens a contest", async ({ table }) => {
  const [gm, bryn] = await joinAll(table, "gm", "player2");
  const sheet = await openSheet(bryn, "Bryn");
  // Each cast rolls the d3 of a Fumble's cost, and then the d100.
  for (const [die, fate, cost, magic] of [
    [8, "takes effect", 0, 16],
    [50, "takes effect", 1, 15],
    [90, "fails", 1, 14],
    [99, "fails", 3, 11],
  ]) {
    await press(table, sheet, "Light", 3, die);
    await expect(cards(gm).last().locator(".note")).toContainText([`Light ${fate}`, `Magic Points spent: ${cost}.`]);
    expect((await pointsOf(gm, "Bryn")).magic).toBe(magic);
  }
  expect((await pointsOf(gm, "Bryn")).fumbled).toHaveLength(1);
  await press(table, cards(bryn).last(), "Luck: re-roll", 1);
  expect(await pointsOf(gm, "Bryn")).toEqual({ luck: 2, magic: 14, fumbled: [] });
  const clearing = await table.writesDuring(() =>
    gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true }))),
  );
  expect(clearing).toHaveLength(1);

  await target(bryn, "Gate Guard");
  await press(table, sheet, "Befuddle", 3, 30);
  const answer = await lastMessage(gm);
  const card = (page) => cards(page).first();
  await expect(rowOf(card(gm), "Gate Guard")).toContainText("Willpower 40%");
  await press(table, card(gm), "Roll for Gate Guard", 31);
  await expect(card(bryn)).toContainText("Befuddle is resisted. Magic Points spent: 1.");
  expect((await pointsOf(gm, "Bryn")).magic).toBe(13);

  // With the cast deleted, the seat casts the same spell anew and pays once. A draw does not resist.
  await deleteMessage(gm, answer);
  await press(table, card(bryn), "Roll for Bryn", 31);
  await expect(card(gm)).toContainText("Befuddle takes effect. Magic Points spent: 1.");
  expect((await pointsOf(gm, "Bryn")).magic).toBe(13);

  // One cast meets each target. The GM settles the cost of a caster who has left.
  await target(bryn, "Gate Guard", "Wolf");
  await press(table, sheet, "Disruption", 3, 50);
  await expect(cards(gm).filter({ hasText: /Opposed roll.*Disruption.*Endurance/s })).toHaveCount(2);
  await target(bryn, "Wolf");
  await press(table, sheet, "Befuddle", 2, 100);
  await table.leave(bryn);
  await press(table, cards(gm).filter({ hasText: /Befuddle.*Wolf/s }), "Roll for Wolf", 90);
  expect((await pointsOf(gm, "Bryn")).magic).toBe(10);
});

test("a cast whose payment was turned down is paid for before the next", async ({ table }) => {
  const bryn = await table.join("player2");
  await changeActor(bryn, "Bryn", { "system.magic.value": 1 });
  table.expectProblem("The server refused this write.");
  table.faults.refuse({ documentName: "Actor" });
  await rig(bryn, 1, 50);
  await act(bryn, "cast", "Bryn", "Light");
  await table.settle();
  expect(await act(bryn, "cast", "Bryn", "Light")).toBeUndefined();
  await expect(notices(bryn).filter({ hasText: "Bryn has no Magic Points left to cast Light." })).toHaveCount(1);
});

test("each unlinked token answers and spends as itself @v13", async ({ table }) => {
  table.edit(({ scenes: [{ tokens }] }) => {
    const guard = tokens.find(({ name }) => name === "Gate Guard");
    const delta = { system: { characteristics: { dex: 5 } } };
    tokens.push({ ...guard, _id: "tokenSecondGuard", name: "Slow Guard", y: 100, delta });
  });
  const gm = await table.join("gm");
  const stored = table.dump().actors;
  const [quick, slow] = [await tokenActor(gm, "Gate Guard"), await tokenActor(gm, "Slow Guard")];
  await gm.evaluate(async (uuid) => {
    const skills = ["Lore (Herbs)", "Magic"].map((name) => ({ name, type: "professionalSkill" }));
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", [...skills, { name: "Glow", type: "spell" }]);
  }, slow);

  const lore = cardOf(gm, await postRequest(gm, [quick, slow], "Lore (Herbs)"));
  await expect(rowOf(lore, "Gate Guard")).toContainText("Unable: untrained");
  await expect(button(lore, "Roll for Slow Guard")).toBeVisible();
  const race = cardOf(gm, await postContest(gm, [[quick, "athletics"], [slow]]));
  await press(table, race, "Roll for all that remain", 35, 35);
  await expect(race).toContainText(/Athletics 40%.*Athletics 34%.*Gate Guard wins: Success beats Failure./s);
  await press(table, rowOf(race, "Slow Guard"), "Luck: re-roll", 2);
  await expect(race).toContainText("Slow Guard wins: Critical beats Success.");
  await rig(gm, 2, 100);
  await act(gm, "cast", slow, "Glow");
  await table.settle();

  expect(await pointsOf(gm, slow)).toEqual({ luck: 1, magic: 8, fumbled: [] });
  expect(await pointsOf(gm, quick)).toEqual({ luck: 2, magic: 10, fumbled: [] });
  expect(table.dump().actors).toEqual(stored);
});

test("a viewer is given the same page and sheet whatever a hidden roll showed @v13", async ({ table }) => {
  const [gm, bryn, bystander] = await joinAll(table, "gm", "player2", "player1");
  const sheet = await openSheet(bryn, "Bryn");
  await sheet.getByRole("button", { name: "Befuddle", exact: true }).waitFor();

  /** Bryn casts alone, casts at Ash, and answers a request. Gives what each player then has before them. */
  async function play(mode, die) {
    await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
    await changeActor(gm, "Bryn", { "system.magic.value": 16 });
    await table.settle();
    await rig(bryn, 3, die, 3, die, die);
    await target(bryn, "Ash");
    await act(bryn, "cast", "Bryn", "Light", { mode });
    const contest = await act(bryn, "cast", "Bryn", "Befuddle", { mode });
    await press(table, cardOf(bystander, contest), "Roll for Ash", 20);
    await press(table, cardOf(bryn, await postRequest(gm, ["Bryn", "Ash"], "insight", { mode })), "Roll for Bryn");
    await expect(cardOf(gm, contest)).toContainText(die > 75 ? "Befuddle fails" : "Befuddle takes effect");
    return { roller: await markupOf(cards(bryn).or(sheet)), bystander: await markupOf(cards(bystander)) };
  }

  for (const mode of ["gm", "self"]) {
    const [critical, failure] = [await play(mode, 1), await play(mode, 90)];
    expect(failure.bystander).toBe(critical.bystander);
    expect(failure.roller).not.toBe(critical.roller);
  }
  const critical = await play("blind", 1);
  for (const die of [90, 100]) expect(await play("blind", die)).toEqual(critical);
  expect(await pointsOf(bryn, "Bryn")).toEqual({ luck: 3, magic: 14, fumbled: [] });

  await reveal(gm);
  await table.settle();
  const { magic, fumbled } = await pointsOf(bryn, "Bryn");
  expect([magic, fumbled.length]).toEqual([10, 2]);
  await expect(cards(bystander).filter({ hasText: "Opposed roll" })).toContainText("Befuddle fails");
});
