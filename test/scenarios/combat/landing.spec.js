import { makeCombat } from "../support/combat.js";
import { button } from "../support/controls.js";
import { actorWrites, attack, decide, getPast, harm, offerOn } from "../support/fights.js";
import { stateOf, withFighter, woundsOf } from "../support/fights.js";
import { cards, expect, notices, rig, say, test } from "../support/index.js";
import { cardOf, joinAll, pressTogether, share, target } from "../support/seats.js";

const CHEST = 11;
const GUARD = "Gate Guard";
const bare = (damage, location) => ({ damage, location, ignoreArmour: true });

test("a blow lands once, whoever clicks, reloads or clears the chat", async ({ table }) => {
  share(table, "Ash", "Player 2");
  const [gm, gm2, ash, other] = await joinAll(table, "gm", "gm2", "player1", "player2");
  await makeCombat(gm, { Ash: 20, [GUARD]: 10 });
  const rigOwners = (...dice) => Promise.all([ash, other].map((page) => rig(page, ...dice)));

  // Two owners defend at once, and two GMs pick at once.
  const id = await attack(table, gm, [GUARD, "1H Spear", "Ash"], [30]);
  const parry = (page) => offerOn(page, id, /^Parry 1H/);
  await pressTogether(table, ["player1", await parry(ash), 90], ["player2", await parry(other), 91]);
  const pass = (page) => offerOn(page, id, "No effect");
  await rigOwners(CHEST, 1, 1);
  await pressTogether(table, ["gm", await pass(gm)], ["gm2", await pass(gm2)]);
  expect(await stateOf(gm2, "Ash")).toMatchObject({ wounds: { chest: 2 }, points: 1 });

  // The GM reloads with the wound on its way to the server, and then with its record.
  for (const action of ["update", "create"]) {
    const { arrived, release } = table.faults.hold({ user: "gm", action });
    await withFighter(ash, "Wolf", (actor, terms) => void game.knack.harm(actor, terms), bare(1, "head"));
    await arrived;
    await expect(cards(ash).last()).not.toContainText("no longer");
    await gm.reload();
    await gm.evaluate(() => globalThis.standIn.booted);
    release();
    await table.settle();
    await expect(cards(gm2).last()).toContainText("Head: Minor Wound, 1 damage");
    await expect(notices(gm).filter({ hasText: "already spent" })).toHaveCount(0);
  }
  table.expectProblem(/The server refused this write|already exists within the ChatMessage/);
  expect(await woundsOf(ash, "Wolf")).toEqual({ head: 2 });

  // A wound that the server turns down lands with the next message.
  table.faults.refuse({ action: "update" }, { times: 1 });
  await harm(table, gm, "Wolf", bare(1, "head"));
  await harm(table, gm, "Wolf", bare(1, "head"));
  expect(await woundsOf(ash, "Wolf")).toEqual({ head: 4 });

  // Two Minor Wounds at one moment are one Serious Wound.
  await rigOwners(2, 99);
  const { release } = table.faults.hold();
  for (const page of [gm, gm2])
    await withFighter(page, "Ash", (actor, terms) => void game.knack.harm(actor, terms), bare(2, "left arm"));
  release();
  await table.settle();
  const state = { wounds: { chest: 2, "left-arm": 4 }, statuses: ["reeling", "useless"], points: 1, luck: 2 };
  expect(await stateOf(gm, "Ash")).toEqual(state);

  // The chat comes back without the records of the landings, to actors with other names.
  const { messages } = table.dump();
  await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
  await withFighter(gm, "Ash", async (actor) => void (await actor.update({ name: "Cinder" })));
  const restored = messages.filter(({ type }) => type !== "landing");
  const writes = await table.writesDuring(() =>
    gm.evaluate(async (data) => void (await ChatMessage.createDocuments(data, { keepId: true })), restored),
  );
  expect(writes).toHaveLength(1);
  expect(await stateOf(other, "Ash")).toEqual(state);
  await decide(table, gm2, id, "Undo");
  expect(await stateOf(other, "Ash")).toEqual({ ...state, wounds: { "left-arm": 4 }, points: 2 });

  // An Undo that her owners hear of only after a refill says so.
  const late = await harm(table, gm, "Ash", bare(1, "head"));
  const ends = ["player1", "player2"].map((user) => table.lag(user));
  await button(cardOf(gm, late), "Undo").click();
  await withFighter(gm, "Ash", async (actor) => void (await actor.update({ "system.luck.value": 1 })));
  await withFighter(gm, "Ash", async (actor) => void (await actor.update({ "system.luck.value": 2 })));
  for (const end of ends) end();
  await expect(cardOf(gm, late)).toContainText("It came too late for Ash");
});

test("a wound waits for a GM, and each token of one NPC has its own", async ({ table }) => {
  const [gm, ash] = await joinAll(table, "gm", "player1");
  await gm.evaluate(async (name) => {
    const data = { ...game.scenes.active.tokens.getName(name).toObject(), _id: undefined };
    await game.scenes.active.createEmbeddedDocuments("Token", [data, data]);
  }, GUARD);
  const guards = [GUARD, `${GUARD} 2`, `${GUARD} 3`];
  await makeCombat(gm, { Ash: 20, [guards[0]]: 9, [guards[1]]: 8, [guards[2]]: 7 });
  const id = await attack(table, ash, ["Ash", "1H Spear", guards[1]], [30]);
  await getPast(table, gm, id, "Parry Viking", 90);
  expect((await stateOf(gm, guards[1])).points).toBe(1);
  await table.disconnect("gm");

  await decide(table, ash, id, "No effect");
  await expect(cardOf(ash, id)).toContainText("Waiting for the GM, or an owner of Gate Guard 2, to come online.");
  await target(ash, guards[0], guards[2]);
  await say(ash, "/harm 3 location=head");
  await expect(cards(ash).last()).toContainText("an owner of Gate Guard 3");
  await table.reload(ash);
  await Promise.all([table.reload(gm), table.join("gm2")]);
  await table.settle();
  await expect(cardOf(ash, id)).toContainText(/Gate Guard 2 · .*(Wound|no wound)/);
  await expect(cardOf(ash, id)).not.toContainText("Waiting");
  expect(table.dump().messages.filter(({ type }) => type === "landing")).toHaveLength(3);
  for (const name of [guards[0], guards[2]])
    expect(await stateOf(gm, name)).toMatchObject({ wounds: { head: 1 }, points: 2 });

  // One command was one action.
  await button(cards(gm).last(), "Undo").click();
  await table.settle();
  for (const name of [guards[0], guards[2]]) expect(await woundsOf(ash, name)).toEqual({});
  expect(await gm.evaluate((name) => game.actors.getName(name).system.balance.open.size, GUARD)).toBe(0);
});

test("outside a combat, a long moment ends within an exchange's two writes, and that can be undone", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const entries = () => withFighter(gm, "Ash", ({ system }) => Object.keys(system.ledger.actor.entries).length);
  await withFighter(gm, "Ash", async (actor) => {
    for (let times = 0; times < 42; times++) await actor.toggleStatusEffect("prone");
  });
  expect(await entries()).toBeGreaterThan(40);

  let id;
  const writes = await table.writesDuring(async () => {
    id = await attack(table, gm, [GUARD, "1H Spear", "Ash"], [30]);
    await getPast(table, gm, id, "Evade", 90);
    await getPast(table, gm, id, "No effect", CHEST, 1, 1);
  });
  expect(actorWrites(writes)).toEqual([2]);
  expect(await stateOf(gm, "Ash")).toMatchObject({ wounds: { chest: 2 }, statuses: ["prone"] });
  expect(await entries()).toBe(2);
  await expect(await offerOn(gm, id, "Ash · Luck: re-roll")).toBeVisible();

  await getPast(table, gm, id, "Undo");
  expect(await stateOf(gm, "Ash")).toMatchObject({ wounds: {}, statuses: [] });
});
