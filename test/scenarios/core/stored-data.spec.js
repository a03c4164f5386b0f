import { documentsOf } from "../../../tools/documents.js";
import { readJson } from "../../../tools/project.js";
import { cards, expect, notices, openSheet, test } from "../support/index.js";
import { enter, press, rollFrom, row } from "../support/sheets.js";

const manifest = readJson("system.json");
const formatOne = () => readJson("test/fixtures/format-1.json");
const named = (records, name) => records.find((record) => record.name === name);

/** What is ours in a document. Foundry may migrate the rest, effects included. */
const ours = ({ name, type, system, items = [] }) => ({ name, type, system, items: items.map(ours) });

const HARMS = {
  "from a later version": (system) => Object.assign(system, { format: 3, novelty: [1] }),
  damaged: (system) => Object.assign(system, { format: -1e15 }),
};

for (const [state, harm] of Object.entries(HARMS)) {
  test(`documents that are ${state} are set aside unchanged, and the rest still play`, async ({ table }) => {
    const world = formatOne();
    const ash = named(world.actors, "Ash");
    const request = world.messages.find(({ type }) => type === "request");
    const harmed = [named(world.actors, "Wolf"), named(ash.items, "Track"), world.items[0], request, world.messages[2]];
    for (const { system } of harmed) harm(system);
    for (const { _id } of harmed) table.expectProblem(`[${_id}]`);
    table.load(world);
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await expect(notices(gm)).toContainText([
      "were saved by a later version of Knack: 5. They are set aside unchanged",
    ]);
    const shown = world.messages.filter(({ system }) => !system.card);
    await expect(cards(gm)).toHaveCount(shown.length - 2);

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

test("damaged fields, rolls, drafts and settings are reported, and never rewritten", async ({ table }) => {
  const world = formatOne();
  const ash = named(world.actors, "Ash");
  const invalid = [named(world.actors, "Gate Guard"), named(ash.items, "Wrestling"), named(ash.items, "Track")];
  invalid[0].system.characteristics.dex = "nimble";
  invalid[1].system.category = "culinary";
  invalid[2].type = "vehicle";
  invalid.push(named(world.actors, "Bryn"));
  invalid[3].system.magic.spent = { cast: "much" };
  table.expectProblem("A pool is damaged");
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
  await expect(notices(gm)).toContainText([": 4.", "Rule sets", "Grade method", "Proficiency dice", "Attributes"]);
  for (const index of [0, 1, 5]) await expect(cards(gm).nth(index)).toContainText("This card is damaged");
  await expect(cards(gm).getByText("This card is damaged")).toHaveCount(3);
  await expect(await openSheet(gm, "Newcomer")).toContainText("Athletics");
  const { actors, messages } = table.dump();
  const now = [...actors, ...named(actors, "Ash").items];
  for (const record of invalid) expect(now.find(({ _id }) => _id === record._id)).toEqual(record);
  expect(named(actors, "Newcomer").system.draft).toBe('{"culture":');
  for (const index of [0, 1, 5]) expect(messages[index].rolls).toEqual(world.messages[index].rolls);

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
