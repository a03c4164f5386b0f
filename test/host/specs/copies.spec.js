import { readFile } from "node:fs/promises";
import { expect, inVersions, openTab, test } from "./toy.js";

const stored = (table, name) => table.dump().actors.filter((actor) => actor.name === name);
const equip = (page, name, gear, system) =>
  page.evaluate(
    async ([name, gear, system]) => {
      const actor = game.actors.getName(name);
      await actor.update({ system });
      await actor.createEmbeddedDocuments("Item", [{ name: gear, type: "gear" }]);
    },
    [name, gear, system],
  );

inVersions([13, 14], () => {
  test("an import replaces an actor and its items in one write, and keeps its id and owners", async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player2")];
    await equip(gm, "Ash", "Rope", { might: 3 });
    await equip(gm, "Bryn", "Lamp", { marks: { old: 1 } });
    const [{ _id, ownership }] = stored(table, "Bryn");
    const saved = gm.waitForEvent("download");
    await gm.evaluate(() => game.actors.getName("Ash").exportToJSON());
    const json = await readFile(await (await saved).path(), "utf8");
    const writes = await table.writesDuring(() =>
      player.evaluate(async (text) => void (await game.user.character.importFromJSON(text)), json),
    );
    expect(writes).toHaveLength(1);
    const actor = stored(table, "Ash")[1];
    expect(actor).toMatchObject({ _id, ownership, system: { might: 3 }, items: [{ name: "Rope" }] });
    expect(actor.system.marks).toEqual({});
    expect(await gm.evaluate((id) => game.actors.get(id).items.map(({ name }) => name), _id)).toEqual(["Rope"]);
  });
});

test("a duplicate is a new actor whose items keep their ids", async ({ table }) => {
  const gm = await table.join("gm");
  await equip(gm, "Ash", "Rope", { might: 3 });
  await openTab(gm, "Actors");
  await table.writesDuring(() => gm.getByRole("button", { name: "Duplicate Ash" }).click());
  const [[ash], [copy]] = [stored(table, "Ash"), stored(table, "Ash (Copy)")];
  expect(copy._id).not.toBe(ash._id);
  expect(copy).toMatchObject({
    system: ash.system,
    items: [{ _id: ash.items[0]._id }],
    _stats: { duplicateSource: `Actor.${ash._id}` },
  });
});
