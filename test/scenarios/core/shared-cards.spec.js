import { cards, expect, notices, rig, soundsPlayed, test, tokenActor } from "../support/index.js";
import {
  act,
  button,
  cardOf,
  changeActor,
  deleteItem,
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
  seeded,
} from "../support/seats.js";
import { rollRest, rollSeat, showTab, trigger } from "../support/shortcuts.js";

/** What a card says, less the buttons, which differ from viewer to viewer. */
const reading = (card) => card.locator(".kn-outcome, .kn-die, .kn-sentence").allInnerTexts();

test("every client shows one result, in whatever order the answers arrive", async ({ table }) => {
  const users = ["gm", "player1", "player2"];
  const pages = await joinAll(table, ...users);
  const [gm] = pages;
  const random = seeded(2027);
  const shuffled = (list) =>
    list
      .map((entry) => ({ entry, place: random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ entry }) => entry);
  const names = ["Wolf", "Ash", "Bryn"];
  const values = [65, 60, 55];

  for (let round = 0; round < 6; round++) {
    const id = await postContest(
      gm,
      names.map((name) => [name, "perception"]),
    );
    // Each answers their own seat, and the GM also rolls for a player.
    const doubled = 1 + (round % 2);
    const answers = [0, 1, 2, doubled].map((seat, index) => ({
      seat,
      user: index % 3,
      die: 1 + Math.floor(random() * 100),
    }));
    const holds = users.map((user) => table.faults.hold({ user }));
    for (const { seat, user, die } of answers.toSorted((a, b) => a.user - b.user)) {
      await rig(pages[user], die);
      await trigger(cardOf(pages[user], id), `Roll for ${names[seat]}`);
    }
    await Promise.all(holds.map(({ arrived }) => arrived));
    const order = shuffled([0, 1, 2]);
    const catchUp = table.lag(users[order[0]]);
    for (const user of order) {
      const stored = table.dump().messages.length + (user ? 1 : 2);
      holds[user].release();
      await expect.poll(() => table.dump().messages.length, { intervals: [5] }).toBe(stored);
    }
    catchUp();
    await table.settle();

    // The server's clock decides a doubled seat, and within one millisecond the id does.
    const stored = table
      .dump()
      .messages.filter(({ system }) => system.card === id)
      .sort((a, b) => a._stats.createdTime - b._stats.createdTime || (a._id < b._id ? -1 : 1));
    const seats = values.map((value, seat) => ({
      value,
      die: JSON.parse(stored.find(({ system }) => system.seat === seat).rolls[0]).total,
    }));
    const { winners } = await gm.evaluate((given) => game.knack.rules.resolveOpposed(given), seats);
    const shown = await reading(cardOf(gm, id));
    expect(shown.filter((text) => /^\d+$/.test(text)).map(Number)).toEqual(seats.map(({ die }) => die % 100));
    expect(shown.at(-1)).toContain([`Nobody`, `${names[winners[0]]} wins`][winners.length] ?? "A draw");
    for (const page of pages.slice(1)) expect(await reading(cardOf(page, id))).toEqual(shown);
  }

  // A client that loads the messages in another order reads the cards alike.
  const shared = (page) => reading(cards(page).filter({ hasText: "Opposed roll" }));
  const before = await shared(gm);
  table.edit((world) => (world.messages = shuffled(world.messages)));
  await table.reload(pages[1]);
  expect((await shared(pages[1])).sort()).toEqual(before.sort());
});

test("only those with the right can answer a seat, allow a retry or delete an answer", async ({ table }) => {
  const [gm, ash, bryn] = await joinAll(table, "gm", "player1", "player2");
  const id = await postContest(gm, [["Ash", "stealth"], ["Bryn"]]);
  await rollSeat(table, cardOf(ash, id), "Ash", 99);
  const answer = await lastMessage(ash);

  // A macro copies the answer into the other seat, and even names its own user as an owner.
  await ash.evaluate(async (id) => {
    const data = game.messages.get(id).toObject();
    const subject = { ...data.system.subject, actor: game.actors.getName("Bryn").uuid, name: "Bryn" };
    await ChatMessage.create({ ...data, system: { ...data.system, subject, seat: 1 } });
  }, answer);
  await table.settle();
  for (const page of [gm, ash, bryn]) {
    await expect(cards(page)).toHaveText([/Waiting for 1 more./]);
  }
  await rollSeat(table, cardOf(bryn, id), "Bryn", 50);
  expect([await pointsOf(gm, "Ash"), await pointsOf(gm, "Bryn")]).toMatchObject([
    { fumbled: ["stealth"] },
    { fumbled: [] },
  ]);

  await expect(button(cardOf(ash, id), /^Delete/)).toHaveCount(0);
  expect(await table.writesDuring(() => deleteMessage(ash, answer))).toEqual([]);
  await expect(notices(ash)).toHaveText([/Only a GM can do that./]);
  await press(table, cardOf(gm, id), "Delete the answer of Ash");
  await expect(cardOf(bryn, id)).toContainText("Waiting for 1 more.");
  await rollSeat(table, cardOf(ash, id), "Ash", 51);
  await expect(cardOf(bryn, id)).toContainText("Ash wins");

  await gm.evaluate(() => game.settings.set("knack", "retries", "allowed"));
  await rig(ash, 90);
  const failed = await act(ash, "roll", "Ash", "athletics");
  await ash.evaluate(async (id) => void (await game.messages.get(id).update({ "system.ruling": "allowed" })), failed);
  await table.settle();
  await expect(button(cardOf(ash, failed), /^Try again/)).toHaveCount(0);
});

test("nothing happens twice with two GMs", async ({ table }) => {
  const [gm, second, ash] = await joinAll(table, "gm", "gm2", "player1");
  const id = await postContest(gm, [["Ash", "stealth"], ["Wolf"]]);
  const both = (name, ...dice) =>
    pressTogether(
      table,
      ["gm", button(cardOf(gm, id), name), ...dice],
      ["gm2", button(cardOf(second, id), name), ...dice],
    );

  await both("Roll for all that remain", 99, 99);
  await expect(cardOf(ash, id).locator(".kn-die")).toHaveText(["99", "99"]);
  expect(await pointsOf(ash, "Ash")).toMatchObject({ fumbled: ["stealth"] });
  const entries = await ash.evaluate(() => [...game.user.character.system.balance.open.values()]);
  expect(entries.filter(({ action }) => action)).toHaveLength(1);
  await both("Roll again");
  await expect(button(cards(ash), "Roll for Ash")).toHaveCount(1);
  await expect(cards(ash).filter({ hasText: "Does not count" })).toHaveCount(1);

  await rig(ash, 100);
  const writes = await table.writesDuring(() => act(ash, "roll", "Ash", "swim"));
  expect(writes.map(({ user, documentName }) => `${user} ${documentName}`)).toEqual([
    "player1 Actor",
    "player1 ChatMessage",
  ]);
  expect(await table.writesDuring(() => table.leave(ash))).toEqual([]);
});

test("a finished card outlasts changes and deletions, and its buttons say why they no longer work", async ({
  table,
}) => {
  const [gm, ash] = await joinAll(table, "gm", "player1");
  const guard = await tokenActor(gm, "Gate Guard");
  const contest = await postContest(gm, [["Ash", "track", { grade: "hard" }], [guard], ["Bryn", "stealth"]]);
  await rollRest(table, cardOf(gm, contest), 41, 90, 80);
  const request = await postRequest(gm, ["Ash", "Bryn"], "perception", { grade: "easy" });
  await rollRest(table, cardOf(gm, request), 89, 84);
  const open = await postContest(gm, [["Ash", "evade"], [guard]]);
  await table.settle();
  const views = () => Promise.all([gm, ash].map((page) => markupOf(cards(page))));
  const before = await views();

  await deleteItem(gm, "Ash", "Track");
  await changeActor(gm, "Ash", { "system.skills.perception.training": 0 });
  await gm.evaluate(async () => {
    await game.settings.set("knack", "method", "simplified");
    await game.settings.set("knack", "onlySuccessWins", true);
    await game.scenes.active.tokens.getName("Gate Guard").delete();
    await game.actors.getName("Bryn").delete();
  });
  await table.reload(ash);
  expect(await views()).toEqual(before);

  const writes = await table.writesDuring(async () => {
    await press(table, rowOf(cardOf(ash, contest), "Ash"), "Luck: re-roll");
    await press(table, rowOf(cardOf(gm, request), "Bryn"), /^Try again/);
    await rollSeat(table, cardOf(gm, open), "Gate Guard");
  });
  expect(writes).toEqual([]);
  await expect(notices(ash)).toHaveText([/Ash no longer has Track./]);
  for (const name of ["Bryn", "Gate Guard"]) {
    await expect(notices(gm).filter({ hasText: `${name} has been deleted.` })).toHaveCount(1);
  }
  await press(table, cardOf(gm, open), "Do not resist: Gate Guard");
  await rollSeat(table, cardOf(ash, open), "Ash", 20);
  await expect(cardOf(gm, open)).toContainText("Ash wins: Success beats Failure.");

  await deleteMessage(gm, open);
  await expect(cards(ash)).toHaveCount(2);
});

test("a card drawn again rolls and writes nothing, and works wherever it is", async ({ table }) => {
  const [gm, ash] = await joinAll(table, "gm", "player1");
  const id = await postContest(gm, [["Ash", "stealth"], ["Wolf"]]);
  await rollSeat(table, cardOf(gm, id), "Wolf", 50);
  await rig(gm, 2, 99);
  await act(gm, "cast", "Bryn", "Light");
  table.seedMessages(await ash.evaluate(() => CONFIG.ChatMessage.batchSize));

  const popout = ash.getByRole("list", { name: "Popped-out chat log" });
  const writes = await table.writesDuring(async () => {
    await Promise.all([table.reload(ash), table.reload(gm)]);
    await press(table, ash.locator("#sidebar"), "Show earlier messages");
    await press(table, ash.locator("#sidebar"), "Pop out chat");
    await press(table, ash.locator("#chat-popout"), "Show earlier messages");
  });
  expect(writes).toEqual([]);
  expect(await soundsPlayed(ash)).toEqual([]);

  await press(table, popout, "Roll for Ash", 75);
  await press(table, cardOf(ash, id), "Luck: swap to 57");
  for (const card of [popout, cardOf(ash, id)]) await expect(card).toContainText("Ash wins: the higher Success");

  await showTab(ash, "Actors");
  await postRequest(gm, ["Ash"], "swim");
  await press(table, ash.getByRole("list", { name: "Chat notifications" }), "Roll for Ash", 10);
  await expect(popout).toContainText("1 of 1 passed: Ash.");
});

test("a card of fifty seats is rolled in one write, and drawing it does not search the log", async ({ table }) => {
  table.seedMessages(500);
  const gm = await table.join("gm");
  const seats = Array.from({ length: 50 }, (_, seat) => [seat < 49 ? "Wolf" : "Ash", "perception"]);
  const id = await postContest(gm, seats);
  await rig(gm, ...Array(49).fill(70), 10);
  const writes = await table.writesDuring(() => button(cardOf(gm, id), "Roll for all that remain").click());
  expect(writes).toHaveLength(1);
  await expect(cardOf(gm, id)).toContainText("Ash wins: Success beats Failure.");

  const searches = await gm.evaluate(async (id) => {
    const { messages } = game;
    let count = 0;
    for (const way of [Symbol.iterator, "values", "keys", "entries"]) {
      const walk = messages[way];
      Object.defineProperty(messages, way, { value: () => (count++, walk.call(messages)) });
    }
    await messages.get(id).renderHTML();
    const drawing = count;
    messages.filter(() => true);
    return { drawing, filtering: count - drawing };
  }, id);
  expect(searches).toEqual({ drawing: 0, filtering: 1 });
});
