import { expect, inVersions, rig, test } from "./toy.js";

/** Runs a script macro, and returns what it returns. */
const run = (page, command) =>
  page.evaluate(
    async (text) => (await Macro.create({ name: "Probe", type: "script", command: text })).execute(),
    command,
  );

inVersions([13, 14], () => {
  test("what a macro can read", async ({ table }) => {
    table.edit(({ actors }) => (actors[0].items = [{ _id: "belt000000000000", name: "Belt", type: "gear" }]));
    const page = await table.join("player1");

    await test.step("a macro reads every kind of collection", async () => {
      const found = await run(
        page,
        `const read = (collection, name) => {
        const entry = collection.getName(name);
        const same = [collection.get(entry._id), collection.find((one) => one.name === name)];
        const misses = [collection.get("nothing"), collection.getName("Nothing"), collection.find(() => false)];
        return [
          collection.size,
          collection.contents.length,
          same.every((one) => one === entry) && misses.every((one) => one === undefined),
        ];
      };
      return {
        ready: game.ready,
        actors: read(game.actors, "Bryn"),
        users: read(game.users, "Gamemaster"),
        items: read(actor.items, "Belt"),
        tokens: read(game.scenes.active.tokens, "Ash"),
        index: read(game.packs.get("toy.gear").index, "Rope"),
      };`,
      );
      const of = (size) => [size, size, true];
      expect(found).toEqual({ ready: true, actors: of(3), users: of(6), items: of(1), tokens: of(3), index: of(2) });
    });

    await test.step("fromUuid finds documents anywhere, and fromUuidSync only a pack's index entry", async () => {
      const found = await run(
        page,
        `const rope = "Compendium.toy.gear.Item.Rope000000000000";
      const isLoaded = fromUuidSync(rope) instanceof Item;
      const guard = game.scenes.active.tokens.getName("Gate Guard").actor.uuid;
      const uuids = [actor.uuid, guard, rope, "Actor.nothing000000000", "nonsense"];
      return [isLoaded, ...(await Promise.all(uuids.map((uuid) => fromUuid(uuid)))).map((one) => one && one.name)];`,
      );
      expect(found).toEqual([false, "Ash", "Gate Guard", "Rope", null, null]);
    });
  });
});

test("a formula may use roll data and Math's functions", async ({ table }) => {
  const page = await table.join("player1");
  await rig(page, 7);
  const roll = await run(
    page,
    `const { formula, total } = await new Roll("1d20+max(1,ceil(@might/4))", actor.getRollData()).evaluate();
    return { formula, total };`,
  );
  expect(roll).toEqual({ formula: "1d20 + max(1, ceil(10 / 4))", total: 10 });
});
