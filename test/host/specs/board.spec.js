import { openHud, token, tokenIcons } from "../../scenarios/support/combat.js";
import { expect, inVersions, test } from "./toy.js";

inVersions([14], () => {
  test("a status is listed once", async ({ table }) => {
    const page = await table.join("player1");
    table.expectProblem(/"prone" is in CONFIG.statusEffects already/);
    await expect(page.evaluate(() => CONFIG.statusEffects.push({ id: "prone" }))).rejects.toThrow("already");
  });
});

inVersions([13, 14], (generation) => {
  test("icons come from each version's own list, and are redrawn only when asked", async ({ table }) => {
    const page = await table.join("player1");
    const after = async (action) => {
      await table.writesDuring(() => page.evaluate(action));
      return tokenIcons(page, "Ash");
    };
    const derive = async () => {
      const ash = game.user.character;
      for (const list of ["temporaryEffects", "appliedEffects"]) {
        const made = new ActiveEffect.implementation({ name: list, statuses: ["stun"], showIcon: 2 }, { parent: ash });
        Object.defineProperty(ash, list, { get: () => [...ash.effects, made] });
      }
      await ash.update({ "system.might": 3 });
    };
    const ask = (flag) => `game.user.character.getActiveTokens()[0].renderFlags.set({ ${flag}: true })`;
    const derived = generation === 13 ? "temporaryEffects" : "appliedEffects";
    expect(await after(derive)).toEqual([]);
    expect(await after(ask("refreshEffects"))).toEqual([]);
    expect(await after(ask("redrawEffects"))).toEqual([derived]);

    const hud = await openHud(page, "Ash");
    await table.writesDuring(() => hud.getByRole("button", { name: "Prone" }).click());
    expect(await tokenIcons(page, "Ash")).toEqual(["Prone", derived]);
    // A status that is only derived is not lit.
    await expect(hud.locator(".effect-control.active")).toHaveAttribute("data-status-id", "prone");
    await hud.getByLabel("health").fill("-9");
    await table.writesDuring(() => hud.getByLabel("health").press("Enter"));
    await expect(hud.getByLabel("health")).toHaveValue("0");
  });

  test("in v14 a status without a duration has no icon by default", async ({ table }) => {
    const page = await table.join("gm");
    await page.evaluate(async () => {
      const effects = [
        { name: "Lasting", statuses: ["prone"] },
        { name: "Brief", duration: { rounds: 1 } },
      ];
      await game.actors.getName("Gate Guard").createEmbeddedDocuments("ActiveEffect", effects);
    });
    expect(await tokenIcons(page, "Gate Guard")).toEqual(generation === 13 ? ["Lasting", "Brief"] : ["Brief"]);
  });
});

test("tokens and models", async ({ table }) => {
  const page = await table.join("gm");

  await test.step("tokens hide their bars until told, are numbered as placed, and are measured and targeted", async () => {
    await expect(token(page, "Ash").getByRole("meter")).toHaveCount(0);
    const seen = await page.evaluate(async () => {
      const [guard, scene] = [game.actors.getName("Gate Guard"), game.scenes.active];
      await guard.update({ prototypeToken: { appendNumber: true, displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER } });
      const place = async (...places) =>
        scene.createEmbeddedDocuments("Token", await Promise.all(places.map((at) => guard.getTokenDocument(at))));
      const tokens = [...(await place({ x: 100, y: 100 })), ...(await place({ x: 400, y: 300 }, { x: 900 }))];
      const targets = [];
      Hooks.on("targetToken", (_, { name }, isTargeted) => targets.push(`${name} ${isTargeted}`));
      for (const { object } of tokens.slice(0, 2)) object.setTarget();
      const centres = tokens.slice(0, 2).map((one) => one.getCenterPoint());
      return { names: tokens.map(({ name }) => name), targets, from: centres[0], ...scene.grid.measurePath(centres) };
    });
    expect(seen).toMatchObject({
      names: ["Gate Guard (1)", "Gate Guard (2)", "Gate Guard (2)"],
      targets: ["Gate Guard (1) true", "Gate Guard (1) false", "Gate Guard (2) true"],
      from: { x: 150, y: 150, elevation: 0 },
      distance: 3,
    });
    await expect(token(page, "Gate Guard (1)").getByRole("meter")).toHaveCount(1);
  });

  await test.step("a model can change or veto its document's writes, and dice can be subtracted", async () => {
    const seen = await page.evaluate(async () => {
      Object.assign(CONFIG.Item.dataModels.gear.prototype, {
        async _preCreate() {
          this.parent.updateSource({ "system.weight": 7 });
        },
        _preUpdate: async (changes) => changes.system.weight < 9,
      });
      const item = await Item.create({ name: "Anvil", type: "gear" });
      await item.update({ "system.weight": 9 });
      return [item.system.weight, (await new Roll("1d8 + 1 - 1d4 + 2d10").evaluate({ maximize: true })).total];
    });
    expect(seen).toEqual([7, 8 + 1 - 4 + 20]);
  });
});

test("settling waits for an import that is under way", async ({ table }) => {
  const page = await table.join("gm");
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/late.js", async (route) => {
    await released;
    await route.fulfill({ contentType: "text/javascript", body: "export const name = 'Late';" });
  });
  await page.evaluate(() => {
    const chunk = "/systems/toy/late.js";
    import(chunk).then(({ name }) => Item.create({ name, type: "gear" }));
  });
  const settled = table.settle().then(() => table.writes.length);
  for (let trip = 0; trip < 5; trip++) await page.evaluate(() => {});
  release();
  expect(await settled).toBe(1);
});
