import { expect, inVersions, test } from "./toy.js";

const STRONG = { name: "Strong", changes: [{ key: "system.might", mode: 2, value: "5" }] };

/** Applies each update to Ash in turn, and returns Ash's stored system data. */
const updateAsh = (page, ...updates) =>
  page.evaluate(async (list) => {
    const ash = game.actors.getName("Ash");
    for (const update of list) await ash.update(update);
    return ash.toObject().system;
  }, updates);

test("an invalid update is reported and not sent; invalid stored data hides its document", async ({ table }) => {
  table.expectProblem(/Error notification.*mood: may not be a blank/);
  table.expectProblem(/Failed to initialize Actor/);
  table.expectProblem(/Failed to initialize Item/);
  table.edit(({ actors }) => {
    actors[0].items = [{ _id: "broken0000000000", name: "Broken", type: "unheardOf" }];
    actors[1].system = { mood: "retired" };
  });
  const page = await table.join("gm");
  expect(await table.writesDuring(() => updateAsh(page, { "system.mood": "" }))).toEqual([]);
  const invalid = await page.evaluate(() => [
    ...game.actors.invalidDocumentIds,
    ...game.actors.getName("Ash").items.invalidDocumentIds,
  ]);
  expect(invalid).toEqual(["Bryn000000000000", "broken0000000000"]);
  expect(table.dump().actors[1].system).toEqual({ mood: "retired" });
});

test("writes and their results", async ({ table }) => {
  const page = await table.join("gm");

  await test.step("update resolves undefined when nothing changes, and assignment saves nothing", async () => {
    const result = await page.evaluate(() => {
      game.actors.getName("Ash").system.might = 50;
      return game.actors.getName("Ash").update({ name: "Ash" });
    });
    expect([result, table.writes]).toEqual([undefined, []]);
  });

  await test.step("a vetoed create resolves undefined", async () => {
    const result = await page.evaluate(() => {
      Hooks.on("preCreateActor", () => false);
      return Actor.create({ name: "Cleo", type: "hero" });
    });
    expect([result, table.writes]).toEqual([undefined, []]);
  });

  await test.step("an item may have the base type, which has no model", async () => {
    expect(await page.evaluate(async () => (await Item.create({ name: "Odd", type: "base" })).system)).toEqual({});
  });

  await test.step("fromCompendium keeps the pack's folder unless told to clear it", async () => {
    const folders = await page.evaluate(() => {
      const item = new Item({ name: "Rope", type: "gear", folder: "folder0000000000" });
      return [{}, { clearFolder: true }].map((options) => game.items.fromCompendium(item, options).folder);
    });
    expect(folders).toEqual(["folder0000000000", undefined]);
  });

  await test.step("arrays are replaced whole, objects merge, and cleaning is silent", async () => {
    const system = await updateAsh(
      page,
      { system: { scars: [{ place: "arm", depth: 3 }, { place: "leg" }], marks: { a: 1 } } },
      { "system.scars.0.depth": 4, "system.marks": { b: 2 } },
      { system: { might: "250.6", motto: "  Onward ", stray: 1, bare: null } },
    );
    expect(system.scars).toEqual([{ place: "", depth: 4 }]);
    expect(system).toMatchObject({ marks: { a: 1, b: 2 }, might: 99, motto: "Onward", bare: null });
    expect(system).not.toHaveProperty("stray");
  });

  await test.step("migrateData also runs on update diffs, so filling in a key overwrites stored data", async () => {
    await updateAsh(page, { "system.might": 17 });
    await page.evaluate(() => {
      CONFIG.Actor.dataModels.hero.migrateData = (source) => Object.assign(source, { might: source.might ?? 10 });
    });
    expect(await updateAsh(page, { "system.motto": "Onward" })).toMatchObject({ might: 10 });
  });
});

test("pre-hooks run on the requester, the rest everywhere, and an async hook cannot veto", async ({ table }) => {
  const pages = [await table.join("player1"), await table.join("gm")];
  for (const page of pages) {
    await page.evaluate(() => {
      window.heard = [];
      Hooks.on("preUpdateActor", async () => !window.heard.push("before"));
      Hooks.on("updateActor", () => window.heard.push("after"));
    });
  }
  await table.writesDuring(() => updateAsh(pages[0], { name: "Ashe" }));
  expect(await Promise.all(pages.map((page) => page.evaluate(() => window.heard)))).toEqual([
    ["before", "after"],
    ["after"],
  ]);
});

test("HTML is sanitised only where the manifest lists it", async ({ table }) => {
  const html = '<p onclick="x()">Hi</p><svg></svg>';
  const system = await updateAsh(await table.join("player1"), { system: { story: html, unlisted: html } });
  expect(system).toMatchObject({ story: "<p>Hi</p>", unlisted: html });
});

test("an unlinked token's actor shares its id with the base actor, but not its data", async ({ table }) => {
  const page = await table.join("gm");
  await page.evaluate(async () => {
    const { actor, baseActor } = game.scenes.active.tokens.getName("Gate Guard");
    const [spear] = await baseActor.createEmbeddedDocuments(
      "Item",
      ["Spear", "Horn"].map((name) => ({ name, type: "gear" })),
    );
    await actor.update({ "system.might": 3 });
    await actor.items.get(spear.id).update({ name: "Broken spear" });
    await actor.items.getName("Horn").delete();
    await actor.createEmbeddedDocuments("Item", [{ name: "Key", type: "gear" }]);
    await baseActor.update({ "system.motto": "Halt" });
  });
  const read = () => {
    const { actor } = game.scenes.active.tokens.getName("Gate Guard");
    const facts = ({ system, items }) => [system.might, system.motto, items.map(({ name }) => name)];
    return [facts(fromUuidSync(actor.uuid)), facts(game.actors.get(actor.id))];
  };
  const expected = [
    [3, "Halt", ["Broken spear", "Key"]],
    [10, "Halt", ["Spear", "Horn"]],
  ];
  expect(await page.evaluate(read)).toEqual(expected);
  await table.reload(page);
  expect(await page.evaluate(read)).toEqual(expected);
});

test("unknown members, settings, hooks, helpers, keys and globals throw", async ({ table }) => {
  table.expectProblem(/Stand-in:/);
  const page = await table.join("gm");
  const survivors = await page.evaluate(() => {
    const mistakes = [
      () => game.nothing,
      () => foundry.utils.nothing,
      () => game.actors.getName("Ash").data,
      () => game.settings.get("toy", "nothing"),
      () => Hooks.on("actorChanged", () => {}),
      () => Handlebars.compile("{{add 1 2}}")({}),
      () => game.i18n.localize("TOY.Nothing"),
      () => game.i18n.format("TOY.Greeting", {}),
      () => window.renderTemplate("a.hbs"),
    ];
    return mistakes.flatMap((mistake) => {
      try {
        return (mistake(), String(mistake));
      } catch {
        return [];
      }
    });
  });
  expect(survivors).toEqual([]);
});

inVersions([13, 14], (generation) => {
  test("items prepare before effects, and prepareData without a reset stacks them", async ({ table }) => {
    const page = await table.join("player1");
    const seen = await page.evaluate(async (effect) => {
      const ash = game.user.character;
      const [belt] = await ash.createEmbeddedDocuments("Item", [{ name: "Belt", type: "gear", effects: [effect] }]);
      const first = [ash.effects.size, belt.system.mightSeen, ash.system.might, ash._source.system.might];
      ash.prepareData();
      const stacked = ash.system.might;
      ash.reset();
      return [...first, stacked, ash.system.might];
    }, STRONG);
    expect(seen).toEqual([0, 10, 15, 10, 20, 15]);
  });

  test("what differs in data between versions", async ({ table }) => {
    const page = await table.join("gm");

    await test.step("an applyActiveEffects override runs twice in v14", async () => {
      const phases = await page.evaluate(() => {
        const seen = [];
        class Watchful extends Actor {
          applyActiveEffects(phase) {
            seen.push(phase);
            super.applyActiveEffects(phase);
          }
        }
        new Watchful({ name: "Watchful", type: "hero" });
        return seen;
      });
      expect(phases).toEqual(generation === 14 ? ["initial", "final"] : [undefined]);
    });

    await test.step("a pack entry from a newer core version does not load", async () => {
      const outcome = await page.evaluate(() =>
        fromUuid("Compendium.toy.gear.Item.Future0000000000").then(({ name }) => name, String),
      );
      expect(outcome).toMatch(generation === 13 ? /newer core version/ : /^Future$/);
    });

    await test.step("a deletion key works, and warns in v14, which has an operator", async () => {
      if (generation === 14) table.expectProblem(/Deprecated: the key "-=a"/);
      const { marks } = await updateAsh(page, { "system.marks": { a: 1, b: 2 } }, { "system.marks.-=a": null });
      expect(marks).toEqual({ b: 2 });
      await page.evaluate(() =>
        game.actors.getName("Ash").update(window._del ? { "system.marks.b": window._del } : { "system.==marks": {} }),
      );
      expect(table.dump().actors[0].system.marks).toEqual({});
    });

    await test.step("prepareBaseData without super breaks effects in v14 only", async () => {
      if (generation === 14) table.expectProblem(/Failed data preparation/);
      const might = await page.evaluate((effect) => {
        class Careless extends Actor {
          prepareBaseData() {}
        }
        const actor = new Careless({ name: "Careless", type: "hero", effects: [effect] });
        actor.reset();
        return actor.system.might;
      }, STRONG);
      expect(might).toBe(generation === 14 ? 10 : 15);
    });
  });
});
