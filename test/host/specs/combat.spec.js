import { combatantRow, combatants, makeCombat, openTracker, turnNow } from "../../scenarios/support/combat.js";
import { expect, inVersions, test, windowTitled } from "./toy.js";

const CAST = { Ash: 30, "Gate Guard": 20, Bryn: 10 };

/** Notes the hooks and turn events that a page hears. The returned function hands them over, and forgets them. */
async function listen(page) {
  await page.evaluate(() => {
    const heard = (globalThis.heard = []);
    for (const hook of ["combatStart", "combatTurn", "combatRound", "combatTurnChange"])
      Hooks.on(hook, () => heard.push(hook));
    Hooks.on("updateWorldTime", (time, delta) => heard.push(`time ${time} by ${delta}`));
    for (const event of ["EndTurn", "EndRound", "StartRound", "StartTurn"]) {
      Combat.prototype[`_on${event}`] = async (...args) => {
        const { round, skipped } = args.at(-1);
        heard.push(`${event} ${args.length > 1 ? args[0].name : round}${skipped ? " skipped" : ""}`);
      };
    }
    CONFIG.time.roundTime = 5;
  });
  return () =>
    page.evaluate(() => globalThis.heard.splice(0).filter((text) => text !== "combatTurnChange" || !game.user.isGM));
}

test("a step's hook fires where it is taken, its events on one GM, and time rides on it", async ({ table }) => {
  const [gm, gm2, player] = [await table.join("gm"), await table.join("gm2"), await table.join("player2")];
  await makeCombat(gm, CAST);
  await table.settle();
  const ears = [await listen(gm), await listen(gm2), await listen(player)];
  const after = async (action) => {
    await table.writesDuring(action);
    const [first, second, own] = await Promise.all(ears.map((heard) => heard()));
    const [active, other] = (await gm.evaluate(() => game.user.isActiveGM)) ? [first, second] : [second, first];
    const events = (heard) => heard.filter((text) => /^(Start|End)/.test(text));
    expect(events(other)).toEqual([]);
    return { events: events(active), own };
  };
  const end = (await openTracker(player)).getByRole("button", { name: "End turn" });
  await expect(end).toHaveCount(0);

  await gm.evaluate(async () => {
    await game.settings.set("core", "combatTrackerConfig", { resource: "", skipDefeated: true });
    await game.combat.turns[1].actor.toggleStatusEffect("dead");
  });
  const tracker = await openTracker(gm);
  expect(await after(() => tracker.getByRole("button", { name: "Next turn" }).click())).toEqual({
    events: ["EndTurn Ash", "StartTurn Gate Guard skipped", "EndTurn Gate Guard skipped", "StartTurn Bryn"],
    own: ["combatTurnChange"],
  });
  expect(await after(() => end.click())).toEqual({
    events: ["EndTurn Bryn", "EndRound 1", "StartRound 2", "StartTurn Ash"],
    own: ["combatRound", "combatTurnChange", "time 5 by 5"],
  });
  expect(await after(() => tracker.getByRole("button", { name: "Previous turn" }).click())).toEqual({
    events: [],
    own: ["combatTurnChange", "time 0 by -5"],
  });
  const quietly = () => gm.evaluate(async () => void (await game.combat.update({ round: 3 }, { turnEvents: false })));
  expect(await after(quietly)).toEqual({ events: [], own: [] });

  await tracker.getByRole("button", { name: "End combat" }).click();
  await windowTitled(gm, "End combat").getByRole("button", { name: "Yes" }).click();
  await expect(combatants(player)).toHaveCount(0);
});

test("a player writes a combat's round and turn, and their own combatant's flags, and no more", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await makeCombat(gm, CAST);
  await table.settle();
  table.expectProblem(/lacks permission/);
  const outcomes = await player.evaluate(async () => {
    const { combat } = game;
    const [own, other] = combat.turns;
    const tried = (write) => write.then(Boolean, () => false);
    const seen = {
      turn: await tried(combat.update({ turn: 1 })),
      withFlag: await tried(combat.update({ turn: 2, "flags.toy.pass": 2 })),
      ownFlag: await tried(own.setFlag("toy", "spent", 1)),
      ownSystem: await tried(own.update({ "system.spent": 1 })),
      otherFlag: await tried(other.setFlag("toy", "spent", 1)),
      time: await tried(game.time.advance(60)),
    };
    combat._canChangeRound = () => false;
    return { ...seen, barred: await tried(combat.nextRound()) };
  });
  expect(Object.keys(outcomes).filter((key) => outcomes[key])).toEqual(["turn", "ownFlag"]);
  expect(await turnNow(gm)).toEqual({ round: 1, name: "Gate Guard" });
  expect(await gm.evaluate(() => game.time.advance(60).then(() => game.time.worldTime))).toBe(60);
});

test("only a write to a combatant sorts again, without `this`, and the turn stays with its holder", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => {
    CONFIG.Combat.documentClass = class extends Combat {
      _sortCombatants(a, b) {
        globalThis.isBound ||= this !== undefined;
        return (b.actor?.system.might ?? 0) - (a.actor?.system.might ?? 0) || super._sortCombatants(a, b);
      }
    };
  });
  await makeCombat(gm, CAST);
  const seen = await gm.evaluate(async () => {
    const { combat } = game;
    const order = () => combat.turns.map((one) => (one === combat.combatant ? `[${one.name}]` : one.name)).join();
    await game.actors.getName("Bryn").update({ "system.might": 20 });
    await combat.update({ "flags.toy.pass": 1, turn: 1 });
    const stale = order();
    const [bare] = await combat.createEmbeddedDocuments("Combatant", [{ name: "Trap" }]);
    return [stale, order(), globalThis.isBound, bare.actor, bare.token, bare.sceneId];
  });
  expect(seen).toEqual(["Ash,[Gate Guard],Bryn", "Bryn,Ash,[Gate Guard],Trap", false, null, null, null]);
  expect(table.dump().combats[0].turn).toBe(2);
  await table.writesDuring(() =>
    gm.evaluate(async () => void (await game.scenes.active.tokens.getName("Gate Guard").delete())),
  );
  expect(await turnNow(gm)).toEqual({ round: 1, name: "Trap" });
});

inVersions([13, 14], () => {
  test("the tracker hides the hidden, marks the defeated, and ignores a write to an actor", async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await makeCombat(gm, { ...CAST, "Gate Guard": null }, { start: false });
    const tracker = await openTracker(gm);
    for (const name of ["Hide Gate Guard", "Roll all", "Begin combat", "Mark Bryn defeated"])
      await table.writesDuring(() => tracker.getByRole("button", { name }).click());
    await expect(combatants(player).locator(".token-name .name")).toHaveText(["Ash", "Bryn"]);
    await expect(combatants(player).locator(".token-initiative")).toHaveText(["30", "10"]);
    await expect(combatantRow(player, "Bryn")).toHaveClass(/defeated/);
    expect(table.dump().messages[0].whisper).not.toEqual([]);

    await player.evaluate(() => {
      Hooks.on("renderCombatTracker", (app, element) => {
        for (const { id, actor } of app.viewed.turns)
          element.querySelector(`[data-combatant-id="${id}"] .combatant-controls`)?.append(actor.system.might);
      });
    });
    const change = (action) => table.writesDuring(() => player.evaluate(action));
    await change(async () => void (await game.user.character.update({ "system.might": 77 })));
    await expect(combatantRow(player, "Ash")).not.toContainText("77");
    await change(async () => void (await game.user.character.toggleStatusEffect("stun")));
    await expect(combatantRow(player, "Ash")).toContainText("77");
    await expect(combatants(player).locator(".token-effects img")).toHaveAttribute("alt", "Stunned");
  });
});
