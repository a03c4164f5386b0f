import { readFileSync } from "node:fs";
import { documentsOf } from "../../../tools/documents.js";
import { readJson } from "../../../tools/project.js";
import { cards, expect, notices, openSheet, test, tokenActor } from "../support/index.js";
import { enter, field, press, rollFrom, row } from "../support/sheets.js";

const manifest = readJson("system.json");
const formatOne = () => JSON.parse(readFileSync(new URL("../../fixtures/format-1.json", import.meta.url), "utf8"));
const named = (records, name) => records.find((record) => record.name === name);

/** What is ours in a document. Foundry may migrate the rest, effects included. */
const ours = ({ name, type, system, items = [] }) => ({ name, type, system, items: items.map(ours) });

test("a world of format 1 opens whole, and nothing in it is changed @v13", async ({ table }) => {
  const world = formatOne();
  table.load(world);
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const opened = await gm.evaluate(() => ({
    Actor: game.actors.map((actor) => actor.toObject()),
    Item: game.items.map((item) => item.toObject()),
    ChatMessage: game.messages.map((message) => message.toObject()),
  }));
  for (const [name, records] of Object.entries({
    Actor: world.actors,
    Item: world.items,
    ChatMessage: world.messages,
  })) {
    expect(new Set(records.map(({ type }) => type))).toEqual(new Set(Object.keys(manifest.documentTypes[name])));
    expect(opened[name].map(ours)).toMatchObject(records.map(ours));
  }
  const settings = await gm.evaluate(() =>
    [...game.settings.settings.values()]
      .filter(({ namespace }) => namespace === "knack")
      .map(({ key }) => [`knack.${key}`, game.settings.get("knack", key)]),
  );
  expect(Object.fromEntries(settings)).toEqual(
    Object.fromEntries(world.settings.map(({ key, value }) => [key, JSON.parse(value)])),
  );

  await expect(cards(gm)).toContainText([
    /Wolf[^]*Success\s+12[^]*Tired: Hard/,
    /Stealth\s+Fumble\s+00/,
    /Failure\s+90[^]*Ride \(Mounted\) caps 74 to 55 Love \(Family\) adds 12: 67/,
    /Failure\s+82[^]*A later roll stands/,
    /Success\s+28[^]*47%/,
    /Walking[^]*\+3 = 12 vs 10/,
    /No need to roll/,
    /Success\s+33[^]*Dusk: Hard/,
    /Light takes effect/,
    /1 of 1 passed/,
    /Insight/,
    /Ash gains 1 Special Effect[^]*Picked/,
    /Unarmed/,
    /Unarmed/,
    /Special Effects/,
    /Experience Rolls awarded/,
    /Athletics improves/,
  ]);
  await expect(cards(player).nth(7)).toContainText("This roll is hidden from you.");

  const sheet = await openSheet(gm, "Ash");
  await expect(row(sheet, "Athletics")).toContainText(`${65 + 10 + 2 + 4}%`);
  await expect(row(sheet, "Walking")).toContainText(/Effort −4[^]*III\/5/);
  await expect(sheet).toContainText(/Grit\s+14/);
  await expect(field(sheet, "Luck")).toHaveValue("1");
  await press(sheet, "Effects");
  await expect(sheet.getByRole("switch", { checked: true })).toHaveText(["Blessing", "Draught", "Dusk", "Mounted"]);
  await press(sheet, "Log");
  await expect(sheet.locator(".row")).toContainText(["Athletics improved by +4", "awarded", "Stealth fumbled"]);
  await expect(field(await openSheet(gm, "Bryn"), "Magic Points")).toHaveValue("15");
  await expect(field(await openSheet(gm, await tokenActor(gm, "Wolf")), "Fatigue")).toHaveValue("tired");
  await (await openSheet(gm, "Newcomer")).locator(".callout").getByRole("button").click();
  await expect(gm.getByRole("combobox", { name: "Career", exact: true }).locator(":checked")).toHaveText("Hunter");
  for (const { _id, name } of world.items) await expect(await openSheet(gm, `Item.${_id}`)).toContainText(name);

  await table.settle();
  await expect(notices(gm)).toHaveCount(0);
  expect(table.writes).toEqual([]);
});

const HARMS = {
  "from a later version": (system) => Object.assign(system, { format: 2, novelty: [1] }),
  damaged: (system) => Object.assign(system, { format: -1e15 }),
};

for (const [state, harm] of Object.entries(HARMS)) {
  test(`documents that are ${state} are set aside unchanged, and the rest still play @v13`, async ({ table }) => {
    const world = formatOne();
    const ash = named(world.actors, "Ash");
    const request = world.messages.find(({ type }) => type === "request");
    const harmed = [named(world.actors, "Wolf"), named(ash.items, "Track"), world.items[0], request, world.messages[2]];
    for (const { system } of harmed) harm(system);
    for (const { _id } of harmed) table.expectProblem(`[${_id}]`);
    table.load(world);
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await expect(notices(gm)).toContainText("were saved by a later version of Knack: 5. They are set aside unchanged");
    await expect(cards(gm)).toHaveCount(world.messages.length - 2);

    const sheet = await openSheet(player, "Ash");
    await expect(sheet).toContainText("were saved by a later version of Knack: 1.");
    await expect(row(sheet, "Track")).toHaveCount(0);
    await expect(await rollFrom(sheet, "Lore (Herbs)", 100)).toContainText("Fumble");
    await press(sheet, "Edit");
    await enter(sheet, "DEX", "17");
    await enter(sheet, "Level of Climbing", "6");
    await expect(row(sheet, "Climbing")).toContainText("VI (9)");
    await table.settle();
    const { actors, items, messages } = table.dump();
    const now = [...actors, ...named(actors, "Ash").items, ...items, ...messages];
    for (const record of harmed) expect(now.find(({ _id }) => _id === record._id)).toEqual(record);
  });
}

test("damaged fields, rolls, drafts and settings are reported, and never rewritten @v13", async ({ table }) => {
  const world = formatOne();
  const ash = named(world.actors, "Ash");
  const invalid = [named(world.actors, "Gate Guard"), named(ash.items, "Wrestling"), named(ash.items, "Track")];
  invalid[0].system.characteristics.dex = "nimble";
  invalid[1].system.category = "culinary";
  invalid[2].type = "weapon";
  for (const { _id } of invalid) table.expectProblem(`[${_id}]`);
  named(world.actors, "Newcomer").system.draft = '{"culture":';

  const spoil = (message, change) => {
    const roll = JSON.parse(message.rolls[0]);
    change(roll.options);
    message.rolls = [JSON.stringify(roll)];
  };
  world.messages[0].rolls = [];
  spoil(world.messages[1], (options) => (options.check = { rules: "percentile" }));
  spoil(world.messages[5], (options) => delete options.check);
  const values = { dice: "3d6", method: "logarithmic", ruleSets: "pools", attributes: { version: 2 } };
  for (const [key, value] of Object.entries(values))
    world.settings.find((setting) => setting.key === `knack.${key}`).value = JSON.stringify(value);
  table.load(world);

  const gm = await table.join("gm");
  await expect(notices(gm)).toContainText([": 3.", "Rule sets", "Proficiency dice", "Grade method", "Attributes"]);
  for (const index of [0, 1, 5]) await expect(cards(gm).nth(index)).toContainText("This card is damaged");
  await expect(cards(gm).getByText("This card is damaged")).toHaveCount(3);
  await expect(await openSheet(gm, "Newcomer")).toContainText("Athletics");
  expect(table.writes).toEqual([]);

  await notices(gm).evaluateAll((all) => all.forEach((notice) => notice.remove()));
  const sheet = await openSheet(gm, "Ash");
  await expect(await rollFrom(sheet, "Climbing", 17)).toContainText("+8 = 25");
  await expect(await rollFrom(sheet, "Perception", 17)).toContainText("Hard: 40");
  expect(table.dump().settings).toEqual(world.settings);
});

test("every Actor and Item in the compendia fits its schema, with nothing dropped or changed @v13", async ({
  table,
}) => {
  const player = await table.join("player1");
  for (const { name } of manifest.packs.filter(({ type }) => ["Actor", "Item"].includes(type))) {
    const written = documentsOf(name);
    const cleaned = await player.evaluate(
      async ([id, ids]) => {
        const pack = game.packs.get(id);
        await pack.getDocuments();
        return ids.map((key) => pack.get(key).toObject());
      },
      [`knack.${name}`, written.map(({ _id }) => _id)],
    );
    expect(written.length).toBeGreaterThan(0);
    expect(cleaned.map(ours)).toMatchObject(written.map(ours));
  }
});
