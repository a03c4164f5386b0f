import { closeWindows, told } from "../support/controls.js";
import { cards, expect, openSheet, rig, test, tokenActor } from "../support/index.js";
import {
  act,
  button,
  cardOf,
  changeActor,
  joinAll,
  markupOf,
  pointsOf,
  postContest,
  postRequest,
  press,
  rowOf,
  target,
} from "../support/seats.js";
import { rollRest, rollSeat, trigger } from "../support/shortcuts.js";

const reveal = (gm) =>
  gm.evaluate(async () => {
    for (const message of game.messages.filter(({ blind }) => blind))
      await message.update({ whisper: [], blind: false });
  });

test("a spell costs what its level says, and a resisted one opens a contest", async ({ table }) => {
  const [gm, bryn] = await joinAll(table, "gm", "player2");
  // Each cast rolls the d3 of a Fumble's cost, and then the d100.
  async function cast(spell, ...dice) {
    await rig(bryn, ...dice);
    await act(bryn, "cast", "Bryn", spell);
    await table.settle();
  }
  async function castFromSheet(spell, ...dice) {
    await press(table, await openSheet(bryn, "Bryn"), spell, ...dice);
    await closeWindows(bryn);
  }
  for (const [way, die, fate, cost, magic] of [
    [cast, 8, "takes effect", 0, 16],
    [castFromSheet, 50, "takes effect", 1, 15],
    [cast, 90, "fails", 1, 14],
    [cast, 99, "fails", 3, 11],
  ]) {
    await way("Light", 3, die);
    await expect(cards(gm).last().locator(".kn-note")).toContainText([`Light ${fate}`, `Magic Points spent: ${cost}.`]);
    expect((await pointsOf(gm, "Bryn")).magic).toBe(magic);
  }
  expect((await pointsOf(gm, "Bryn")).fumbled).toHaveLength(1);
  await press(table, cards(bryn).last(), "Luck: re-roll", 1);
  expect(await pointsOf(gm, "Bryn")).toEqual({ luck: 2, magic: 14, fumbled: [] });
  const clearing = await table.writesDuring(() =>
    gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true }))),
  );
  expect(clearing).toHaveLength(1);
  expect(await pointsOf(gm, "Bryn")).toEqual({ luck: 2, magic: 14, fumbled: [] });

  await target(bryn, "Gate Guard");
  await castFromSheet("Befuddle", 3, 30);
  const card = (page) => cards(page).first();
  await expect(rowOf(card(gm), "Gate Guard")).toContainText("Willpower 40%");
  await rollSeat(table, card(gm), "Gate Guard", 31);
  await expect(card(bryn)).toContainText("Befuddle is resisted. Magic Points spent: 1.");
  expect((await pointsOf(gm, "Bryn")).magic).toBe(13);

  // With the cast deleted, the seat casts the same spell anew and pays anew. A draw does not resist.
  await press(table, card(gm), "Delete the answer of Bryn");
  expect((await pointsOf(gm, "Bryn")).magic).toBe(13);
  await rollSeat(table, card(bryn), "Bryn", 31);
  await expect(card(gm)).toContainText("Befuddle takes effect. Magic Points spent: 1.");
  expect((await pointsOf(gm, "Bryn")).magic).toBe(12);

  // One cast meets each target.
  await target(bryn, "Gate Guard", "Wolf");
  await cast("Disruption", 3, 50);
  await expect(cards(gm).filter({ hasText: /Opposed roll.*Disruption.*Endurance/s })).toHaveCount(2);
  expect((await pointsOf(gm, "Bryn")).magic).toBe(11);

  // With that cast deleted, a seat casts the same spell anew, and pays anew.
  const first = cards(gm).filter({ hasText: /Opposed roll.*Disruption.*Gate Guard/s });
  await gm.evaluate(
    async () => void (await game.messages.find(({ system }) => system.carried?.name.text === "Disruption").delete()),
  );
  await rollSeat(table, first, "Bryn", 50);
  await rollSeat(table, first, "Gate Guard", 90);
  await expect(first).toContainText("Disruption takes effect. Magic Points spent: 1.");
  await expect(button(first, "Delete the answer of Bryn")).toBeVisible();
  expect((await pointsOf(gm, "Bryn")).magic).toBe(10);

  // A spell that nobody answers has its true cost and mark.
  await target(bryn, "Wolf");
  await cast("Befuddle", 2, 100);
  expect(await pointsOf(gm, "Bryn")).toMatchObject({ magic: 8, fumbled: [expect.any(String)] });

  // Against Willpower 130, her 75 is 45, and 7 no Critical. The GM settles that for a caster who has left.
  await changeActor(gm, await tokenActor(gm, "Gate Guard"), { "system.skills.willpower.training": 110 });
  await target(bryn, "Gate Guard");
  await cast("Befuddle", 2, 7);
  expect((await pointsOf(gm, "Bryn")).magic).toBe(8);
  await table.leave(bryn);
  await rollSeat(table, cards(gm).last(), "Gate Guard", 97);
  await expect(cards(gm).last()).toContainText("Befuddle takes effect. Magic Points spent: 1.");
  expect((await pointsOf(gm, "Bryn")).magic).toBe(7);

  // The GM's undoing gives back all that a cast did.
  const log = await openSheet(gm, "Bryn");
  await trigger(log, "Log");
  await button(log, "Undo: Befuddle: paid for with Magic Points").nth(1).click();
  await expect(cards(gm).filter({ hasText: /Befuddle.*Wolf/s })).toContainText(
    "The GM has undone what this roll cost.",
  );
  expect(await pointsOf(gm, "Bryn")).toMatchObject({ magic: 9, fumbled: [] });
});

test("a cast is paid for or not made, keeps the pool in range, and claims no effect that may be resisted", async ({
  table,
}) => {
  const bryn = await table.join("player2");
  const magicAfter = async (...dice) => {
    await rig(bryn, ...dice);
    await act(bryn, "cast", "Bryn", "Light");
    return (await pointsOf(bryn, "Bryn")).magic;
  };
  await changeActor(bryn, "Bryn", { "system.magic.value": 19 });
  expect([await magicAfter(3, 1), await magicAfter(3, 50)]).toEqual([19, 18]);

  await changeActor(bryn, "Bryn", { "system.magic.value": "1" });
  table.expectProblem("The server refused this write.");
  table.faults.refuse({ documentName: "Actor" });
  expect(await magicAfter(1, 50)).toBe(1);
  await told(bryn, "The change was not saved");

  // A Fumble that costs 3 takes the last point, and nothing from a later rise in POW.
  expect(await magicAfter(3, 100)).toBe(0);
  expect(await act(bryn, "cast", "Bryn", "Light")).toBeUndefined();
  await told(bryn, "Bryn has no Magic Points left to cast Light.");
  await changeActor(bryn, "Bryn", { "system.characteristics.pow": 18 });
  expect((await pointsOf(bryn, "Bryn")).magic).toBe(2);
  await expect(cards(bryn)).toHaveCount(3);

  await changeActor(bryn, "Bryn", {
    "system.characteristics.pow": 20,
    "system.magic.value": 20,
    "system.luck.value": 1,
  });
  expect(await pointsOf(bryn, "Bryn")).toMatchObject({ magic: 20, luck: 1 });

  await rig(bryn, 1, 20);
  const unopposed = cardOf(bryn, await act(bryn, "cast", "Bryn", "Befuddle"));
  await expect(unopposed).toContainText("Befuddle is cast. A target may resist with Willpower.");
  await expect(unopposed).not.toContainText("takes effect");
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
  await rollRest(table, race, 35, 35);
  await expect(race).toContainText(/Athletics 40%.*Athletics 34%.*Gate Guard wins: Success beats Failure./s);
  await press(table, rowOf(race, "Slow Guard"), "Luck: re-roll", 2);
  await expect(race).toContainText("Slow Guard wins: Critical beats Success.");
  await rig(gm, 2, 100);
  await act(gm, "cast", slow, "Glow");
  await table.settle();

  expect(await pointsOf(gm, slow)).toEqual({ luck: 1, magic: 8, fumbled: [] });
  expect(await pointsOf(gm, quick)).toEqual({ luck: 2, magic: 10, fumbled: [] });
  expect(table.dump().actors).toEqual(stored);

  // A token's moment passes like any other's, and leaves only totals.
  await changeActor(gm, slow, { "system.luck.value": 2 });
  await table.settle();
  expect(await pointsOf(gm, slow)).toEqual({ luck: 2, magic: 8, fumbled: [] });
  expect(table.dump().scenes[0].tokens.at(-1).delta.system.ledger.token.entries).toEqual({});

  // What the sidebar's guard spends is not taken from his tokens.
  await rig(gm, 90);
  await press(table, cardOf(gm, await act(gm, "roll", "Gate Guard", "swim")), "Luck: re-roll", 90);
  const luck = await Promise.all(["Gate Guard", quick, slow].map(async (who) => (await pointsOf(gm, who)).luck));
  expect(luck).toEqual([1, 2, 2]);
});

test("a viewer is given the same page and sheet whatever a hidden roll showed", async ({ table }) => {
  const [gm, bryn, bystander] = await joinAll(table, "gm", "player2", "player1");
  const sheet = await openSheet(bryn, "Bryn");
  await button(sheet, "Befuddle").waitFor();

  /** Bryn casts alone, casts at another, and answers a request. Gives what each player then has before them. */
  async function play(mode, die) {
    await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
    await changeActor(gm, "Bryn", { "system.magic.value": 16 });
    await table.settle();
    await rig(bryn, 3, die, 3, die, die);
    // Those who take part in a private contest do see how it went.
    const [foe, theirs] = mode === "blind" ? ["Ash", bystander] : ["Wolf", gm];
    await target(bryn, foe);
    await act(bryn, "cast", "Bryn", "Light", { mode });
    const contest = await act(bryn, "cast", "Bryn", "Befuddle", { mode });
    await rollSeat(table, cardOf(theirs, contest), foe, 20);
    await rollSeat(table, cardOf(bryn, await postRequest(gm, ["Bryn", "Ash"], "insight", { mode })), "Bryn");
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
