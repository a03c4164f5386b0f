import { closeWindows, field } from "../support/controls.js";
import { cards, expect, rig, test, windowTitled } from "../support/index.js";
import { act, button, cardOf, changeActor, pointsOf, postRequest } from "../support/seats.js";
import { rollRest, showTab, step, trigger } from "../support/shortcuts.js";

async function cast(gm, die, options = {}) {
  await rig(gm, 3, die);
  return cardOf(gm, await act(gm, "cast", "Bryn", "Light", options));
}

test("a moment passes at a refill, an award or the end of the round, and takes its luck with it", async ({ table }) => {
  const gm = await table.join("gm");
  await showTab(gm, "Actors");
  await trigger(gm.locator("#sidebar"), "Party board");
  await showTab(gm, "Chat");
  const board = windowTitled(gm, "Party board");
  const endings = {
    typed: () => changeActor(gm, "Bryn", { "system.magic.value": 16 }),
    refill: () => trigger(board, "Refill luck"),
    async award() {
      await trigger(board, "Award Experience Rolls");
      await field(windowTitled(gm, "Award"), "Experience Rolls").press("Enter");
    },
  };
  const magic = [];
  for (const end of Object.values(endings)) {
    const fumble = await cast(gm, 100);
    await expect(button(fumble, "Luck: re-roll")).toBeVisible();
    await end();
    await expect(button(fumble, /^Luck/)).toHaveCount(0);
    magic.push((await pointsOf(gm, "Bryn")).magic);
  }
  expect(magic).toEqual([16, 13, 10]);
  await closeWindows(gm);

  // A blind Fumble is charged to the pool that it was cast from, whenever it is revealed.
  await cast(gm, 100, { mode: "blind" });
  expect(await pointsOf(gm, "Bryn")).toEqual({ luck: 3, magic: 9, fumbled: [] });
  await endings.typed();
  await gm.evaluate(async () => void (await game.messages.contents.at(-1).update({ whisper: [], blind: false })));
  await table.settle();
  expect(await pointsOf(gm, "Bryn")).toEqual({ luck: 3, magic: 16, fumbled: [expect.any(String)] });

  await gm.evaluate(async () => {
    const combat = await Combat.create({ active: true, combatants: [{ actorId: game.actors.getName("Bryn").id }] });
    await combat.startCombat();
  });
  await rig(gm, 90);
  const free = cardOf(gm, await act(gm, "roll", "Ash", "swim"));
  const blind = await cast(gm, 100, { mode: "blind" });
  await expect(button(free.or(blind), "Luck: re-roll")).toHaveCount(2);
  await gm.evaluate(async () => void (await game.combat.nextRound()));
  await table.settle();
  await expect(button(cards(gm), /^Luck/)).toHaveCount(0);
  expect((await pointsOf(gm, "Bryn")).magic).toBe(13);
});

test("a copy and a restored backup start from their numbers, and owe nothing for old rolls", async ({ table }) => {
  const gm = await table.join("gm");
  const backUp = () => gm.evaluate(() => JSON.stringify(game.actors.getName("Bryn")));
  async function restore(backup) {
    await gm.evaluate(async (json) => void (await game.actors.getName("Bryn").importFromJSON(json)), backup);
    await table.reload(gm);
  }
  const rested = await backUp();
  await step(table, await cast(gm, 100), "Luck: re-roll", 1);
  await cast(gm, 50);
  const spent = await backUp();
  const open = await cast(gm, 100);

  await gm.evaluate(async () => void (await game.actors.getName("Bryn").clone({ name: "Twin" }, { save: true })));
  await step(table, open, "Luck: re-roll", 1);
  expect(await pointsOf(gm, "Bryn")).toEqual({ luck: 1, magic: 15, fumbled: [] });
  expect(await pointsOf(gm, "Twin")).toEqual({ luck: 2, magic: 12, fumbled: [expect.any(String)] });
  expect(table.dump().actors.at(-1).system.ledger.actor.entries).toEqual({});

  await rig(gm, 90);
  await act(gm, "roll", "Bryn", "swim");
  for (const [backup, luck, magic] of [
    [rested, 3, 16],
    [spent, 2, 15],
  ]) {
    await restore(backup);
    expect(await pointsOf(gm, "Bryn")).toEqual({ luck, magic, fumbled: [] });
    await expect(cards(gm)).toHaveCount(6);
    await expect(button(cards(gm), /^Luck/)).toHaveCount(0);
    await expect(cards(gm).filter({ hasText: "undone" })).toHaveCount(0);
  }
});

test("of several answers that were interrupted, those that reached their ledgers are posted, and no others", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const request = cardOf(gm, await postRequest(gm, ["Ash", "Bryn"], "swim"));
  // Ash's mark is written. Bryn's is not, and nor is the taking back of his.
  let writes = 0;
  table.expectProblem("The server refused this write.");
  table.faults.refuse(({ documentName }) => documentName === "Actor" && ++writes > 1, { times: 2 });
  await rollRest(table, request, 100, 100);
  await table.reload(gm);
  await expect(request.locator(".kn-outcome")).toHaveText(["Fumble"]);
  await expect(button(request, "Roll for Bryn")).toBeVisible();
  expect([(await pointsOf(gm, "Ash")).fumbled, (await pointsOf(gm, "Bryn")).fumbled]).toEqual([["swim"], []]);
});

test("once their moments have passed, 10,000 spent points leave an actor no larger than 100 do @v13", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await cast(gm, 50);
  await changeActor(gm, "Bryn", { "system.magic.value": 16 });
  const bookIn = ({ system }) => system.ledger.actor;
  const [paid, refill] = table.writes
    .filter(({ documentName }) => documentName === "Actor")
    .map(({ entries: [changes] }) => Object.values(bookIn(changes).entries)[0]);
  const brynIn = ({ actors }) => actors.find(({ name }) => name === "Bryn");

  /** Stores that cast and that refill over and over, as a campaign would have, and lets a GM arrive. */
  async function sizeAfter(points) {
    await table.settle();
    table.edit((world) => {
      const book = bookIn(brynIn(world));
      let [{ moment }] = Object.values(book.totals);
      for (let point = 1; point <= points; point++) {
        const key = `cast${String(point).padStart(12, "0")}`;
        book.entries[key] = { ...paid, action: key, moment };
        if (point % 10 === 0) book.entries[(moment = key.replace("cast", "rest"))] = refill;
      }
    });
    await table.reload(gm);
    expect(bookIn(brynIn(table.dump())).entries).toEqual({});
    return JSON.stringify(brynIn(table.dump())).length;
  }
  const small = await sizeAfter(100);
  expect(await sizeAfter(10_000)).toBe(small);
});
