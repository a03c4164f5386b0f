import { readJson } from "../../../tools/project.js";
import { decide, woundsOf } from "../support/fights.js";
import { goodsOf, openGear, purse } from "../support/goods.js";
import { cards, expect, notices, openSheet, rig, test, tokenActor } from "../support/index.js";
import { change, expectNotice, field, press, row } from "../support/sheets.js";
import { actorsShown, cardsShown } from "../support/shown.js";
import { tally, taskCard } from "../support/tasks.js";

const named = (records, name) => records.find((record) => record.name === name);

/** A world that a release saved, and what it showed there. */
function recorded(name) {
  const [world, shown] = [name, `${name}-shown`].map((file) => readJson(`test/fixtures/${file}.json`));
  // A player is no longer told the grade of an NPC's roll, or what its spell cost.
  for (const [id, text] of Object.entries(shown.player1))
    if (name === "format-1-campaign" && world.messages.find(({ _id }) => _id === id).system.subject?.npc)
      shown.player1[id] = text.replace(/ Hard| Magic Points spent: \d\./, "");
  return { world, shown };
}

/** What Knack stores in a world, but for its locked packs. */
function storedIn({ actors, items, messages, scenes, packs = [] }) {
  const deltas = scenes.flatMap(({ tokens }) => tokens.map(({ delta }) => delta));
  const documents = [...actors, ...items, ...packs.flatMap(({ locked, documents: all }) => (locked ? [] : all))];
  const owned = [...documents, ...deltas].flatMap((one) => one?.items ?? []);
  return {
    systems: [...documents, ...owned, ...messages].map(({ system }) => system),
    changes: deltas.flatMap((delta) => delta?.system ?? []),
  };
}

function expectWrittenBack(world) {
  const { systems, changes } = storedIn(world);
  expect(systems.filter(({ format, migratedFrom }) => format !== 2 || migratedFrom)).toEqual([]);
  expect(changes.filter(({ tokenFormat, format }) => tokenFormat !== 2 || format)).toEqual([]);
  expect(JSON.stringify([systems, changes])).not.toMatch(/"adjustment":(?!-?\d+,"spent":\d)|"spent":\{|"spell":/);
}

const typesIn = (records) => new Set(records.map(({ type }) => type)).size;

const settingsOf = (page, { settings }) =>
  page.evaluate((all) => all.map(({ key }) => game.settings.get(...key.split("."))), settings);

const tokenActorsBuilt = (page) => page.evaluate(() => globalThis.standIn.tokenActorsBuilt);

test("a campaign of format 1 reads the same before a GM comes and after, and is written back once", async ({
  table,
}) => {
  const { world, shown } = recorded("format-1-campaign");
  table.load(world);
  const player = await table.join("player1");
  const expectPlayerSame = async () => {
    expect(await actorsShown(player)).toEqual({ Ash: shown.actors.Ash });
    expect(await cardsShown(player)).toEqual(shown.player1);
  };
  await expectPlayerSame();
  expect(storedIn(table.dump()).systems.filter(({ format }) => format !== 1)).toEqual([]);

  const gm = await table.join("gm");
  await expect(notices(gm)).toHaveText(["This world is up to date."]);
  await expect(notices(player)).toHaveCount(0);
  const written = table.dump();
  expectWrittenBack(written);
  for (const key of ["settings", "macros"]) expect(written[key]).toEqual(world[key]);
  expect(named(written.packs, "vault")).toEqual(named(world.packs, "vault"));
  const idle = (scenes) => named(named(scenes, "Keep").tokens, "Idle");
  expect(idle(written.scenes)).toEqual(idle(world.scenes));
  // A margin effect keeps its words, and now acts.
  expect(named(named(written.actors, "Bryn").items, "Hypnosis").system).toMatchObject({
    marginEffects: [{ over: 5, every: true, text: "−1 to the subject's saving throw.", does: "save", amount: 1 }],
    save: { attribute: "spirit", target: 10 },
  });
  // Knack's own words are stored as keys.
  const words = JSON.stringify([written.messages, written.actors.map(({ system }) => system.log)]);
  expect(words).not.toMatch(
    /Athletics|Perception|First Aid|Winded|Agility|A limit|STR\+DEX|Experience Rolls|Gains 1d4/,
  );
  await expectPlayerSame();

  expect(await table.writesDuring(() => table.reload(gm))).toEqual([]);
  await expect(notices(gm)).toHaveCount(0);
  expect(await actorsShown(gm)).toEqual(shown.actors);
  expect(await cardsShown(gm)).toEqual(shown.gm);

  // Play goes on: with an old macro, on old cards, and from a pool that was overdrawn.
  await rig(player, 20, 30);
  await press(player, "Slot 1: Athletics");
  await expect(cards(gm).last()).toContainText(/Athletics\s+Success\s+20/);
  await press(cards(player).filter({ hasText: "Request: Perception" }), "Roll for Ash");
  await expect(cards(gm).filter({ hasText: "Request: Perception" })).toContainText("1 of 2 passed: Ash.");
  await change(gm, "Bryn", { "system.characteristics.pow": 18 });
  await expect(field(await openSheet(gm, "Bryn"), "Magic Points")).toHaveValue("2");
});

test("every type, effect and setting of format 1 is kept @v13", async ({ table }) => {
  const { world, shown } = recorded("format-1");
  expect([world.actors, world.items, world.messages].map(typesIn)).toEqual([2, 8, 5]);
  table.load(world);
  const gm = await table.join("gm");
  expectWrittenBack(table.dump());
  await table.reload(gm);
  expect(await actorsShown(gm)).toEqual(shown.actors);
  expect(await cardsShown(gm)).toEqual(shown.gm);

  const itemsIn = ({ items, actors }) => [...items, ...actors.flatMap((actor) => actor.items)];
  const lessFormat = ({ name, type, system, effects }) => ({ name, type, effects, ...system, format: 0 });
  expect(itemsIn(table.dump()).map(lessFormat)).toMatchObject(itemsIn(world).map(lessFormat));
  expect(await settingsOf(gm, world)).toEqual(world.settings.map(({ value }) => JSON.parse(value)));

  const sheet = await openSheet(gm, "Ash");
  await press(sheet, "Skills");
  await expect(row(sheet, "Walking")).toContainText(/Effort −4[^]*III\/5/);
  await expect(sheet).toContainText(/Grit\s+14/);
  await press(sheet, "Effects");
  await expect(sheet.getByRole("switch", { checked: true })).toHaveText(["Blessing", "Draught", "Dusk", "Mounted"]);
  await expect(field(await openSheet(gm, await tokenActor(gm, "Wolf")), "Fatigue")).toHaveValue("tired");
  await (await openSheet(gm, "Newcomer")).locator(".kn-callout").getByRole("button").click();
  await expect(gm.getByRole("combobox", { name: "Career", exact: true }).locator(":checked")).toHaveText("Hunter");
  for (const { _id, name } of world.items) await expect(await openSheet(gm, `Item.${_id}`)).toContainText(name);
  await expect(notices(gm)).toHaveCount(0);
});

test("every type and setting of format 2 opens whole, and its fight and task go on @v13", async ({ table }) => {
  const { world, shown } = recorded("format-2");
  expect([world.actors, world.items, world.messages].map(typesIn)).toEqual([2, 15, 13]);
  table.load(world);
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  expect(table.writes).toEqual([]);
  expect(await actorsShown(gm)).toEqual(shown.actors);
  expect([await cardsShown(gm), await cardsShown(player)]).toEqual([shown.gm, shown.player1]);
  const read = await gm.evaluate(() => {
    const sources = ["actors", "items", "messages", "scenes"].map((key) => [key, game[key].toJSON()]);
    return JSON.parse(JSON.stringify(Object.fromEntries(sources)));
  });
  expect(storedIn(read)).toMatchObject(storedIn(world));
  expect(await settingsOf(gm, world)).toEqual(world.settings.map(({ value }) => JSON.parse(value)));
  expect(await goodsOf(gm, "Ash")).toContain("3 Torch in Sack");
  expect(await purse(await openGear(gm, "Ash"))).toMatch(/^7 Crown/);

  const waiting = (type) => world.messages.findLast((message) => message.type === type)._id;
  await decide(table, gm, waiting("task"), /^Roll Athletics .* for Bryn/, 10);
  await expect(tally(taskCard(player, "Cross the marsh"))).toHaveText(["2 of 3", "0 of 3"]);
  await decide(table, gm, waiting("exchange"), /^No defence/);
  await decide(table, gm, waiting("exchange"), "No effect", 1, 1, 1);
  expect(await woundsOf(gm, "Bryn")).toEqual({ chest: 3, "right-leg": 3 });
});

test("a run that is cut short is taken up again, and loses nothing that was played meanwhile", async ({ table }) => {
  const { world, shown } = recorded("format-1-campaign");
  named(world.actors, "Gate Guard").ownership.default = 3;
  table.load(world);
  const player = await table.join("player1");
  const guard = await tokenActor(player, "Gate Guard");
  await change(player, "Ash", { "system.luck.value": 2 });
  await change(player, "Ash", { "system.magic.value": 5 });
  await player.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ "system.luck.value": 0 })), guard);
  shown.actors.Ash.pools = ["2/2", "5/12"];
  shown.actors["Gate Guard (token)"].pools = ["0/3", "7/18"];

  // The server turns down the actors, after their Items.
  table.faults.refuse({ user: "gm", documentName: "Actor" });
  table.expectProblem("The server refused this write.");
  const gm = await table.join("gm");
  await expectNotice(gm, "This world is not fully updated yet.");
  expect(await actorsShown(gm)).toEqual(shown.actors);

  // The GM's browser closes between the actors and their tokens, and the other GM goes on.
  const second = await table.join("gm2");
  const held = table.faults.hold(({ user, parentUuid }) => user === "gm" && parentUuid?.startsWith("Scene"));
  await gm.reload();
  await held.arrived;
  await expect(notices(gm).getByRole("progressbar")).toBeVisible();
  await expect(notices(second)).toHaveCount(0);
  await table.leave(gm);
  await expect(notices(second)).toHaveText(["This world is up to date."]);
  held.release();
  await table.settle();
  expectWrittenBack(table.dump());

  expect(await table.writesDuring(() => table.reload(second))).toEqual([]);
  expect(await actorsShown(second)).toEqual(shown.actors);
  expect(await cardsShown(second)).toEqual(shown.gm);
});

test("a GM's login builds only the token actors that it must write, and only once @v13", async ({ table }) => {
  const { world } = recorded("format-1-campaign");
  const { tokens } = named(world.scenes, "Keep");
  for (let index = 10; index < 60; index++) tokens.push({ ...named(tokens, "Idle"), _id: `crowd000000000${index}` });
  // A card in the log asks for its own actor.
  table.load({ ...world, messages: [] });
  const gm = await table.join("gm", { noCanvas: true });
  expect(await tokenActorsBuilt(gm)).toBe(3);
  await gm.evaluate(async () => {
    await game.scenes.getName("Keep").tokens.getName("Idle").actor.update({ "system.notes": "Changed since" });
  });
  expect(await table.writesDuring(() => table.reload(gm))).toEqual([]);
  expect(await tokenActorsBuilt(gm)).toBe(0);
});

test("writing back a long chat adds no card to the log, and gives no player the GM's leave", async ({ table }) => {
  const { world } = recorded("format-1");
  const allowed = world.messages.find(({ system }) => system.ruling === "allowed");
  const lastModifiedBy = world.users.find(({ role }) => role === 1)._id;
  const copy = (_, index) => ({ ...allowed, _id: `copy000000000${100 + index}`, timestamp: allowed.timestamp + index });
  world.messages = Array.from({ length: 250 }, copy);
  world.messages[0]._stats = { ...allowed._stats, lastModifiedBy };
  table.load(world);
  const player = await table.join("player1");
  const drawn = await cards(player).count();
  expect(drawn).toBeLessThan(250);
  await table.join("gm");
  await expect(cards(player)).toHaveCount(drawn);
  expect(table.writes.filter(({ documentName }) => documentName === "ChatMessage")).toHaveLength(3);
  expectWrittenBack(table.dump());
  expect(table.dump().messages.map(({ system }) => system.ruling)).toEqual(["", ...Array(249).fill("allowed")]);
});

test("what arrives later in format 1 is migrated as it is read", async ({ table }) => {
  const { world, shown } = recorded("format-1-campaign");
  table.load({ ...world, messages: [] });
  const gm = await table.join("gm");
  const token = named(world.scenes[0].tokens, "Gate Guard");
  await gm.evaluate(
    async ([ash, late, messages]) => {
      const vault = game.packs.get("world.vault");
      await game.actors.importFromCompendium(vault, vault.index.contents[0]._id, { name: "Imported" });
      const blank = await Actor.create({ name: "Blank", type: "character" });
      await blank.importFromJSON(JSON.stringify({ ...ash, name: "Restored" }));
      await Scene.create({ name: "Old", tokens: [{ ...late, name: "Late" }] });
      await ChatMessage.createDocuments(messages, { keepId: true });
    },
    [named(world.actors, "Ash"), token, world.messages],
  );
  const expectSame = async () => {
    const actors = await actorsShown(gm);
    expect(actors.Imported).toEqual(shown.actors["Gate Guard"]);
    expect(actors.Restored).toEqual(shown.actors.Ash);
    expect(actors["Late (token)"]).toEqual(shown.actors["Gate Guard (token)"]);
    expect(await cardsShown(gm)).toEqual(shown.gm);
  };
  await expectSame();
  await table.reload(gm);
  expectWrittenBack(table.dump());
  await expectSame();
});
