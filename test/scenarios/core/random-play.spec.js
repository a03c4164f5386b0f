import { installPlayer, readTable } from "../support/chaos.js";
import { expect, test } from "../support/index.js";
import { seeded, share } from "../support/seats.js";

// The seed fixes who acts, the faults and the dice. The machine decides races, so two runs may still part ways.
const SEED = Number(process.env.KNACK_SEED ?? 2027);
const USERS = ["gm", "player1", "player2"];
const ACTIONS = 1000;
/** Actions that overlap under one fault, and between one audit and the next. */
const [BURST, SESSION] = [10, 200];
const WEIGHTS = {
  roll: 8,
  cast: 8,
  contest: 4,
  request: 3,
  answer: 12,
  retry: 3,
  luck: 7,
  race: 14,
  sequel: 5,
  refill: 8,
  award: 2,
  improve: 4,
  delete: 6,
};
const KINDS = Object.entries(WEIGHTS).flatMap(([kind, weight]) => Array(weight).fill(kind));

const isLucky = ({ system }) => ["reroll", "swap"].includes(system.because);
const balanceOf = ({ max, adjustment, spent }) => Object.values(spent).reduce((a, b) => a - b, max + adjustment);

/** Every client holds the same actors, and its log shows what it would draw now, with the same public results. */
function expectAgreement(views, messages) {
  const [gm] = views;
  for (const { actors, cards } of views) {
    expect(actors).toEqual(gm.actors);
    expect(Object.values(cards).filter(({ shown, text }) => shown !== null && shown !== text)).toEqual([]);
    expect(Object.values(cards).filter(({ text }) => text.includes("damaged"))).toEqual([]);
    const open = messages.filter(({ _id, whisper }) => !whisper.length && !/hidden from you/.test(cards[_id].text));
    expect(open.map(({ _id }) => cards[_id].result)).toEqual(open.map(({ _id }) => gm.cards[_id].result));
  }
}

/** What the actors have paid is what the GM's cards say. Gives how many payments were checked. */
function expectAccounts({ actors, cards }, messages, posted) {
  const rolls = messages.filter(({ type }) => type === "check");
  const standing = rolls.filter(({ _id }) => !cards[_id].text.includes("Does not count"));
  const places = standing.map(({ _id, system }) => system.follows || `${system.card || _id} ${system.seat}`);
  expect(places, "one roll counts for each seat, and one follows each roll").toEqual([...new Set(places)]);

  const lucky = standing.filter(isLucky);
  for (const { system } of lucky) expect(actors[system.subject.actor].luck.spent[system.follows], "paid").toBe(1);
  // Deleting a roll gives nothing back.
  const deleted = posted.filter(({ _id }) => !cards[_id]);
  const earned = new Set([...lucky, ...deleted.filter(isLucky)].map(({ system }) => system.follows));
  for (const { luck, log, rolls: inHand } of Object.values(actors)) {
    const lost = Object.keys(luck.spent).filter((id) => luck.spent[id] && cards[id] && !earned.has(id));
    expect(
      lost.map((id) => cards[id].text),
      "Luck Points that bought nothing",
    ).toEqual([]);
    expect(balanceOf(luck), "Luck Points left").toBeGreaterThanOrEqual(0);
    const gains = Object.values(log).filter(({ kind, undone }) => kind === "improve" && !undone);
    expect(new Set(gains.map(({ ability, award }) => `${ability} ${award}`)).size).toBe(gains.length);
    expect(inHand, "Experience Rolls left").toBeGreaterThanOrEqual(0);
  }

  const casts = standing.filter(({ system }) => system.spell && !system.follows);
  for (const { _id, system, whisper } of casts) {
    const paid = actors[system.subject.actor].magic.spent[system.card || _id];
    const last = lucky.find((roll) => roll.system.follows === _id)?._id ?? _id;
    const [, cost] = /Magic Points spent: (\d)/.exec(cards[system.card || last]?.text) ?? [];
    expect(paid, "a cast is paid for").toBeDefined();
    if (cost && !whisper.length) expect(paid, cards[system.card || last].text).toBe(Number(cost));
  }
  return lucky.length + casts.length;
}

test("a thousand random actions under faults lose no point, and leave every client agreeing", async ({ table }) => {
  test.setTimeout(300_000);
  table.expectProblem("The server refused this write.");
  // All three own Ash, who has luck enough to race for. The others often have none left.
  share(table, "Ash", "Player 2");
  table.edit(({ actors }) => (actors.find(({ name }) => name === "Ash").system.characteristics.pow = 48));
  const pages = await Promise.all(USERS.map((user) => table.join(user, { viewport: { width: 640, height: 360 } })));
  const random = seeded(SEED);
  const below = (count) => Math.floor(random() * count);
  const install = (page) => page.evaluate(installPlayer, { seed: below(2 ** 31), kinds: KINDS });
  for (const page of pages) await install(page);
  const done = Object.fromEntries(KINDS.map((kind) => [kind, 0]));

  async function reload(page) {
    await page.reload();
    await page.evaluate(() => globalThis.standIn.booted);
    await install(page);
  }

  async function burst(number) {
    const victim = below(USERS.length);
    const user = USERS[victim];
    const faults = [
      () => table.faults.hold({ user }).release,
      () => table.faults.hold().release,
      () => table.faults.delay(5 + below(20), { user }),
      () => table.faults.refuse({ user }, { times: 2 }),
      () => table.faults.refuse({ documentName: "Actor" }, { times: 2 }),
      () => table.faults.refuse({ documentName: "ChatMessage" }, { times: 2 }),
      () => table.lag(user),
    ];
    const end = faults[below(faults.length)]();
    for (let count = 0; count < BURST; count++)
      done[await pages[below(pages.length)].evaluate(() => globalThis.play())]++;
    if (number % 12 === 5) await reload(pages[victim]);
    end();
    await table.settle();
  }

  /** A point that was paid for a roll that never came still buys that roll, from the same button. */
  async function finishLuck() {
    await pages[0].evaluate(async () => {
      for (const message of game.messages) {
        for (const button of (await message.renderHTML()).querySelectorAll("[data-knack=reroll]")) {
          const { id, system } = game.messages.get(button.dataset.message);
          if (fromUuidSync(system.subject.actor).system.luck.spent[id]) button.click();
        }
      }
    });
    await table.settle();
  }

  let payments = 0;
  for (let number = 1; number <= ACTIONS / BURST; number++) {
    await burst(number);
    if (number % (SESSION / BURST)) continue;
    // Any message has each client try again the payments that were turned down.
    await pages[0].evaluate(async () => void (await game.knack.request({ ability: "swim" })));
    await table.settle();
    await finishLuck();

    const views = await Promise.all(pages.map((page) => page.evaluate(readTable)));
    const { messages } = table.dump();
    const posted = table.writes.flatMap(({ action, entries }) => (action === "create" ? entries : []));
    const removed = new Set(table.writes.flatMap(({ action, entries }) => (action === "delete" ? entries : [])));
    expectAgreement(views, messages);
    payments += expectAccounts(
      views[0],
      messages,
      posted.filter(({ _id }) => removed.has(_id)),
    );

    const clear = () =>
      pages[0].evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
    expect(await table.writesDuring(clear), "clearing the chat changes no actor").toHaveLength(1);
  }

  expect(Math.min(...Object.values(done)), "every kind of action was tried").toBeGreaterThan(0);
  expect(payments).toBeGreaterThan(40);
});
