import { installPlayer, readTable } from "../support/chaos.js";
import { closeWindows } from "../support/controls.js";
import { expect, test } from "../support/index.js";
import { ACTIONS as ROLLING } from "../support/random-actions.js";
import { expectSameGoods, stockTraders, TRADING } from "../support/random-trade.js";
import { act, cardOf, changeActor, joinAll, postContest, seeded, share } from "../support/seats.js";
import { blowsIn } from "../support/wounds.js";

// The seed fixes who acts, the faults and the dice. The machine decides races, so two runs may still part ways.
const SEED = Number(process.env.KNACK_SEED ?? 2027);
const ACTIONS = [...ROLLING, ...TRADING];
const USERS = ["gm", "gm2", "player1", "player2"];
/** Actions that overlap under one fault, bursts between one audit and the next, and audits. */
const [BURST, SESSION, SESSIONS] = [10, 5, Number(process.env.KNACK_SESSIONS ?? 3)];

const isLucky = ({ system }) => ["reroll", "swap"].includes(system.because);
const isCast = ({ system }) => system.carried?.kind === "spell" && !system.follows;
/** The card or the first roll that a message belongs to. */
const familyOf = ({ _id, system }) => system.card || system.origin || _id;

/** The entries of the writes of one kind to the chat. */
const chatEntries = (writes, kind) =>
  writes.flatMap(({ action, documentName, entries }) =>
    action === kind && documentName === "ChatMessage" ? entries : [],
  );
/** Each message that was posted, once, however often it was brought back. */
const postedIn = (writes) => [...new Map(chatEntries(writes, "create").map((one) => [one._id, one])).values()];
/** The UUIDs of the actors that were restored from a backup. */
const restoredIn = (writes) =>
  writes
    .flatMap(({ documentName, entries }) => (documentName === "Actor" ? entries : []))
    .flatMap((entry) => (entry.name || entry["==name"] ? `Actor.${entry._id}` : []));

/** Every client holds the same actors, and its log shows what it would draw now, with the same public results. */
function expectAgreement(views, messages) {
  const [gm] = views;
  for (const { actors, cards } of views) {
    expect(actors).toEqual(gm.actors);
    const stale = Object.values(cards).filter(({ shown, text }) => shown !== null && shown !== text);
    expect(stale, "cards that were not drawn again").toEqual([]);
    expect(Object.values(cards).filter(({ text }) => text.includes("damaged"))).toEqual([]);
    const open = messages.filter(({ _id, whisper }) => !whisper.length && !/hidden/i.test(cards[_id].text));
    expect(open.map(({ _id }) => cards[_id].dice)).toEqual(open.map(({ _id }) => gm.cards[_id].dice));
  }
}

function expectSoundActors({ actors }) {
  for (const { luck, magic, rolls, lines, copied } of Object.values(actors)) {
    if (copied) expect({ luck, magic }, "a copy keeps the numbers that it started from").toEqual(copied);
    const gains = lines.filter(({ kind, undone }) => kind === "improve" && !undone);
    expect(new Set(gains.map(({ ability, award }) => `${ability} ${award}`)).size).toBe(gains.length);
    expect(rolls, "Experience Rolls left").toBeGreaterThanOrEqual(0);
  }
}

/**
 * In their present moment, the actors have paid what the GM's cards say. Cards that have lost a message are left out,
 * since a deletion changes what they say and nothing else. Gives how many payments were checked.
 */
function expectAccounts({ actors, cards }, messages, writes) {
  const posted = new Map(postedIn(writes).map((message) => [message._id, message]));
  const broken = new Set(chatEntries(writes, "delete").map((id) => familyOf(posted.get(id))));
  for (const { _id, system } of posted.values())
    if (system.seats?.some(({ adopted }) => broken.has(adopted))) broken.add(_id);
  const rolls = messages.filter((message) => message.type === "check" && !broken.has(familyOf(message)));
  const counts = ({ _id }) => !cards[_id].text.includes("Does not count");
  const places = rolls
    .filter(counts)
    .map(({ _id, system }) => system.follows || `${system.card || _id} ${system.seat}`);
  expect(places, "one roll counts for each seat, and one follows each roll").toEqual([...new Set(places)]);

  const steps = Object.values(actors).flatMap(({ open }) => Object.values(open).filter(({ action }) => action));
  expect(
    steps.filter(({ roll }) => roll.split(" ").some((stamp) => !posted.has(stamp.split("@")[0]))),
    "costs that have had no card",
  ).toEqual([]);

  const isPresent = ({ system }) => actors[system.subject.actor].moment === system.moment;
  // The Undo of an exchange or of a spell's effect gives back what its rolls cost.
  const isUndone = ({ _id, system }) =>
    Object.values(actors[system.subject.actor].open).some(({ price, undoes }) => price.landed && undoes.includes(_id));
  const priced = rolls.filter((roll) => isPresent(roll) && !isUndone(roll) && (isLucky(roll) || isCast(roll)));
  for (const roll of priced) {
    const { _id, system } = roll;
    const step = actors[system.subject.actor].open[_id];
    expect(step?.price[isLucky(roll) ? "luck" : "magic"].take, cards[_id].text).toBe(counts(roll) ? 1 : undefined);
    if (!step || !isCast(roll)) continue;
    const last = steps.findLast(({ action }) => action === _id);
    const { text = "" } = cards[system.card || last.roll] ?? {};
    const [, cost] = /Magic Points spent: (\d)/.exec(text) ?? [];
    if (cost) expect(1 + (last.outcome.magic?.take ?? 0), text).toBe(Number(cost));
  }
  return priced.length;
}

/**
 * Since the last audit, each actor has been wounded by exactly the blows that were not undone. A copy brings its wounds
 * with it, and a backup brings old ones back. Gives how many blows were checked.
 */
function expectWounds(before, { actors }, writes, earlierWrites) {
  const isPast = (card, uuid) => {
    const { states, open } = actors[uuid];
    return states.landed.recent.includes(card) && Object.values(open).every(({ action }) => action !== card);
  };
  // The record of an earlier session's blow may have been brought back, and is no new blow.
  const earlier = new Set(postedIn(earlierWrites).map(({ _id }) => _id));
  const messages = postedIn(writes).filter(({ _id, type }) => type !== "landing" || !earlier.has(_id));
  const blows = blowsIn(messages, isPast);
  const woundsOf = ({ states }) => Object.entries(states.body?.damage ?? {}).filter(([, damage]) => damage);
  for (const [uuid, actor] of Object.entries(actors)) {
    if (actor.copied || restoredIn(writes).includes(uuid)) continue;
    const expected = Object.fromEntries(before ? woundsOf(before.actors[uuid]) : []);
    for (const { location, damage } of blows.filter((blow) => blow.actor === uuid))
      expected[location] = (expected[location] ?? 0) + damage;
    expect(Object.fromEntries(woundsOf(actor)), `the wounds of ${uuid}`).toEqual(expected);
  }
  return blows.length;
}

test("random actions under faults lose no point or wound, overdraw no pool, and leave every client agreeing", async ({
  table,
}) => {
  test.setTimeout(SESSIONS * 25_000);
  // A page that reloads while its message is on the way sends it again, and the server turns the second down.
  table.expectProblem(
    /The server refused this write|already exists within the (ChatMessage|Item)|Item "\w+" does not exist/,
  );
  // All four own Ash, who has luck enough to race for. The others often have none left.
  share(table, "Ash", "Player 2");
  const pages = await joinAll(table, ...USERS);
  const [gm] = pages;
  await changeActor(gm, "Ash", { "system.characteristics.pow": 48 });
  // Over 100%, he changes the level of a spell that he resists.
  await changeActor(gm, "Gate Guard", { "system.skills.willpower.training": 110 });
  // Only the wolf can be put out of action.
  for (const name of ["Ash", "Bryn", "Gate Guard"]) await changeActor(gm, name, { "system.characteristics.con": 400 });
  await changeActor(gm, "Bryn", { "system.body": "health", "system.stated.health": 800 });
  const goods = await stockTraders(table, gm);
  await gm.evaluate(async () => void (await (await Combat.create({ active: true })).startCombat()));
  await table.settle();

  const random = seeded(SEED);
  const below = (count) => Math.floor(random() * count);
  async function install(index) {
    // Nothing here depends on how the page looks, and laying it out is much of the cost.
    await pages[index].addStyleTag({ content: "body { display: none !important }" });
    await installPlayer(pages[index], USERS[index], below(2 ** 31), ACTIONS);
  }
  for (const index of pages.keys()) await install(index);
  const untried = new Set(ACTIONS.map(({ name }) => name));

  /** Runs `action` while each of the GM's percentile dice shows `die`. */
  async function rolling(die, action) {
    const dice = await gm.evaluateHandle(() => CONFIG.Dice.randomUniform);
    await gm.evaluate((die) => void (CONFIG.Dice.randomUniform = () => (100.5 - die) / 100), die);
    await action();
    await table.settle();
    await dice.evaluate((seededDice) => void (CONFIG.Dice.randomUniform = seededDice));
  }
  const failing = (action) => rolling(97, action);
  const failRoll = () => failing(() => act(gm, "roll", "Ash", "swim"));

  async function failContest() {
    const seats = ["Ash", "Bryn"].map((name) => [name, "swim"]);
    const id = await postContest(gm, seats);
    await failing(() => cardOf(gm, id).locator("[data-knack=rollAll]").dispatchEvent("click"));
  }

  async function hitUndefended() {
    const attack = async () => {
      const [guard, ash] = ["Gate Guard", "Ash"].map((name) => game.actors.getName(name));
      return (await game.knack.attack(guard, "Unarmed", { targets: ash }))?.id;
    };
    await rolling(5, async () => {
      const id = await gm.evaluate(attack);
      if (id) await cardOf(gm, id).locator("button", { hasText: "No defence" }).dispatchEvent("click");
    });
  }

  async function burst(reloads) {
    // Chance alone may never bring what these follow.
    if (untried.has("retry")) await failRoll();
    if (untried.has("sequel")) await failContest();
    if (untried.has("pick") || untried.has("luck in a fight")) await hitUndefended();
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
      untried.delete(await pages[below(pages.length)].evaluate((names) => globalThis.play(names), [...untried]));
    if (reloads) {
      await pages[victim].reload();
      await pages[victim].evaluate(() => globalThis.standIn.booted);
      await install(victim);
    }
    end();
    await table.settle();
  }

  /** Chance alone seldom brings two users to one button at once. */
  async function race() {
    await changeActor(gm, "Ash", { "system.luck.value": 7 });
    await changeActor(gm, "Bryn", { "system.magic.value": 9 });
    await failRoll();
    for (const { name } of ACTIONS.filter(({ together }) => together)) {
      const { release } = table.faults.hold();
      for (const page of pages) untried.delete(await page.evaluate((names) => globalThis.play(names), [name]));
      release();
      await table.settle();
    }
  }

  /** Any message has each client try again what was turned down, and a change to the combat has it look at everyone. */
  async function catchUp() {
    await gm.evaluate(async () => {
      await game.knack.roll(game.actors.getName("Ash"), "climbing");
      await game.combat.update({ "flags.world.nudge": foundry.utils.randomID() });
    });
    await table.settle();
  }

  /** The writes that the server has taken, from the `start`th that reached it. */
  const takenSince = (start) => table.writes.slice(start).filter((write) => !table.faults.refused.has(write));

  /** By UUID, what is stored of each actor and token. */
  function stored() {
    const { actors, scenes } = table.dump();
    const tokens = scenes.flatMap(({ _id, tokens }) =>
      tokens.map((token) => [`Scene.${_id}.Token.${token._id}.Actor.${token.actorId}`, token]),
    );
    return Object.fromEntries([...actors.map((actor) => [`Actor.${actor._id}`, actor]), ...tokens]);
  }

  /** Deletes some messages, restores them, and clears the chat. */
  async function expectChatToBeOnlyARecord() {
    const before = stored();
    const bin = table.dump().messages.filter(() => random() < 0.3);
    await gm.evaluate(
      async (ids) => void (await ChatMessage.deleteDocuments(ids)),
      bin.map(({ _id }) => _id),
    );
    await catchUp();
    await gm.evaluate(async (data) => {
      await ChatMessage.createDocuments(data, { keepId: true });
      await ChatMessage.deleteDocuments([], { deleteAll: true });
    }, bin);
    await catchUp();
    expect(stored(), "no deletion changes an actor").toEqual(before);
  }

  let payments = 0;
  let blows = 0;
  let audited;
  for (let session = 0; session < SESSIONS; session++) {
    const { length: start } = table.writes;
    for (let count = 0; count < SESSION; count++) await burst(session % 2 && count === 2);
    await race();
    await catchUp();
    const views = await Promise.all(pages.map(async (page) => JSON.parse(await page.evaluate(readTable))));
    const { messages } = table.dump();
    expectAgreement(views, messages);
    expectSoundActors(views[0]);
    payments += expectAccounts(views[0], messages, takenSince(0));
    blows += expectWounds(audited, views[0], takenSince(start), table.writes.slice(0, start));
    await expectSameGoods(pages, goods);
    await Promise.all(pages.map(closeWindows));
    await expectChatToBeOnlyARecord();
    audited = JSON.parse(await gm.evaluate(readTable));
  }

  expect([...untried], "kinds of action that were never tried").toEqual([]);
  expect(payments).toBeGreaterThan(SESSIONS);
  expect(blows).toBeGreaterThan(SESSIONS);
});
