import { expect, inVersions, test } from "./toy.js";

const [hero, rope] = ["hero", "rope"].map((name) => name.padEnd(16, "0"));
const items = [{ _id: rope, name: "Rope", type: "gear", system: { weight: 2 } }];
const documents = [{ _id: hero, name: "Old", type: "hero", system: { might: "7", retired: true }, items }];

inVersions([13, 14], () => {
  test("a world's pack is read raw through its index, and written only while unlocked", async ({ table }) => {
    table.edit(({ packs }) => packs.push({ name: "cast", label: "Cast", type: "Actor", locked: true, documents }));
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    const pack = await gm.evaluateHandle(() => game.packs.get("world.cast"));
    const rename = () =>
      pack.evaluate(async (cast) => void (await (await cast.getDocuments())[0].update({ name: "New" })));
    const raw = await pack.evaluate(async (cast) => (await cast.getIndex({ fields: ["system"] })).contents[0].system);
    expect(raw).toEqual(documents[0].system);
    await expect(rename()).rejects.toThrow("locked compendium");
    const unlock = (page) => page.evaluate(() => game.packs.get("world.cast").configure({ locked: false }));
    await expect(unlock(player)).rejects.toThrow("lacks permission");

    await unlock(gm);
    await rename();
    const weight = await pack.evaluate(async (cast) => {
      const [actor] = await cast.getDocuments();
      await actor.items.contents[0].update({ "system.weight": 5 });
      await Actor.create({ name: "Extra", type: "hero" }, { pack: cast.collection });
      await cast.configure({ locked: true });
      return actor.items.contents[0].system.weight;
    });
    expect(weight).toBe(5);
    const written = [{ name: "New", items: [{ system: { weight: 5 } }] }, { name: "Extra" }];
    expect(table.dump().packs).toMatchObject([{ locked: true, documents: written }]);
    await table.settle();
    expect(await player.evaluate(() => game.packs.get("world.cast").index.map(({ name }) => name))).toEqual([
      "New",
      "Extra",
    ]);
    expect(await player.evaluate(() => game.actors.size)).toBe(3);
  });
});
