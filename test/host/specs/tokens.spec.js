import { expect, inVersions, test } from "./toy.js";

inVersions([13, 14], (generation) => {
  test("a token on a scene that nobody views builds its actor only when asked", async ({ table }) => {
    const [scene, token] = ["far", "sentry"].map((name) => name.padEnd(16, "0"));
    const delta = { system: { might: 3 } };
    table.edit((world) => {
      const actorId = world.actors.find(({ name }) => name === "Ash")._id;
      world.scenes.push({ _id: scene, name: "Far", tokens: [{ _id: token, name: "Sentry", actorId, delta }] });
      const combatants = [{ _id: token, actorId, tokenId: token, sceneId: scene }];
      world.combats.push({ _id: scene, scene, active: true, combatants });
    });
    table.seedMessages(1, () => ({ content: "<p>Halt</p>", speaker: { scene, token, alias: "Sentry" } }));
    const page = await table.join("gm");
    const seen = await page.evaluate(async () => {
      const [ash, far] = [game.actors.getName("Ash"), game.scenes.getName("Far")];
      const names = (options) => ash.getDependentTokens(options).map(({ name }) => name);
      const [sentry] = far.tokens;
      await ash.update({ "system.motto": "On" });
      return {
        tokens: [names(), names({ linked: true }), names({ scenes: far }), names({ scenes: [far], linked: true })],
        raw: sentry._source.delta,
        before: globalThis.standIn.tokenActorsBuilt,
        system: sentry.delta.system,
        after: globalThis.standIn.tokenActorsBuilt,
        isNull: game.scenes.active.tokens.getName("Ash").delta === null,
      };
    });
    const tokens = [["Ash", "Sentry"], ["Ash"], ["Sentry"], []];
    // The first is the guard on the viewed scene.
    expect(seen).toEqual({ tokens, raw: delta, before: 1, system: delta.system, after: 2, isNull: generation === 14 });
  });
});
