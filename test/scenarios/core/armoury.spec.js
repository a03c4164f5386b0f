import { readJson } from "../../../tools/project.js";
import { documentsOf } from "../../../tools/documents.js";
import { demoWorld } from "../../host/server/demo.js";
import { SEATS } from "../../host/shared/constants.js";
import { expect, test } from "../support/index.js";

test("the preview opens in a fight, and every Item of the compendia is sound", async ({ table }) => {
  const characters = JSON.parse(
    JSON.stringify(documentsOf("characters"), (key, value) => (key === "_key" ? undefined : value)),
  );
  await table.load(demoWorld({ characters }, Object.keys(SEATS), { fight: true }));
  const gm = await table.join("gm");
  const fight = await gm.evaluate(() => {
    const [{ started, turn, turns }] = game.combats.contents;
    return { started, turn, order: turns.map(({ actor }) => actor.name) };
  });
  expect(fight).toEqual({ started: true, turn: 0, order: ["Ash", "Bryn", "Gate Guard", "Wolf"] });

  const packs = readJson("system.json")
    .packs.filter(({ type }) => type === "Item")
    .map(({ name }) => name);
  const found = await gm.evaluate(async (names) => {
    const items = (await Promise.all(names.map((name) => game.packs.get(`knack.${name}`).getDocuments()))).flat();
    const ash = game.actors.getName("Ash");
    const [trait] = await ash.createEmbeddedDocuments("Item", [
      items.find(({ name }) => name === "Cold-Blooded").toObject(),
    ]);
    const bonuses = () =>
      ash.system.modifiers.of("bonus", ["body/initiative", "body/action-points"]).map(({ value }) => Number(value));
    const warm = bonuses();
    await trait.effects.contents[0].update({ disabled: false });
    return {
      count: items.length,
      problems: items.flatMap(({ system }) => system.problems ?? []),
      warm,
      cold: bonuses(),
    };
  }, packs);
  expect(found).toEqual({ count: packs.flatMap(documentsOf).length, problems: [], warm: [], cold: [-6, -1] });
});
