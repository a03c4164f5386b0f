import { makeCombat } from "../support/combat.js";
import { button, choose, enter, field, press, told } from "../support/controls.js";
import { harm, setWorld } from "../support/fights.js";
import { drop, expect, openTab, test, windowTitled } from "../support/index.js";
import { placeFighters, replay } from "../support/replay.js";
import { joinAll } from "../support/seats.js";

const rowOf = (window, name) => window.getByRole("row").filter({ has: window.page().getByRole("rowheader", { name }) });
const fightersOn = (window, side) => window.getByRole("region", { name: side }).getByRole("rowheader");

/** The party's chance in a hundred, once there are figures for the sides as they stand. */
async function partyWins(window) {
  const wins = window.locator(".kn-body:not(.kn-stale)").getByRole("listitem").filter({ hasText: "The party" });
  await expect(wins).toContainText(/\d+% ±\d+%/);
  return Number(/\d+/.exec(await wins.textContent()));
}

test("the GM alone sees how a fight will go, and nothing is written", async ({ table }) => {
  const [gm, ash] = await joinAll(table, "gm", "player1");
  await openTab(ash, "Actors");
  await expect(button(ash, "Forecast")).toHaveCount(0);
  expect(await ash.evaluate(() => game.knack.forecast(game.user.character, game.user.character))).toBeNull();
  await told(ash, "Only a GM can do that.");

  await makeCombat(gm, { Ash: 20, Wolf: 10 });
  await openTab(gm, "Actors");
  const window = windowTitled(gm, "Forecast");
  const writes = await table.writesDuring(async () => {
    await press(gm.locator("#sidebar"), "Forecast");
    await expect(fightersOn(window, "The party")).toHaveText([/Ash/]);
    expect(await partyWins(window)).toBeGreaterThan(20);
    await expect(rowOf(window, "Ash").getByRole("cell")).toHaveText(Array(4).fill(/\d+% ±\d+%/));
    await expect(window).toContainText(/About \d+ rounds?\..*Left out: position/s);

    await enter(window, "Number of Wolf", 51);
    await told(gm, "50");
    await enter(window, "Number of Wolf", 6);
    await expect.poll(() => partyWins(window)).toBeLessThan(5);
    await press(window, "Make an even fight with Wolf");
    await expect(window.getByRole("status").last()).toHaveText(/^The most even fight has [12] × Wolf\.$/, {
      timeout: 15_000,
    });
    await expect(field(window, "Number of Wolf")).toHaveValue(/^[12]$/);

    await press(window, "Remove Wolf");
    await expect(window).toContainText("There are no foes yet.");
    await drop(window, {
      type: "Item",
      uuid: await gm.evaluate(() => game.actors.getName("Ash").items.contents[0].uuid),
    });
    await told(gm, "Only a character or an NPC can join a side.");
    await choose(window, "Add a foe…", { label: "Villager (Competent)" });
    await expect.poll(() => partyWins(window)).toBeGreaterThan(60);
  });
  expect(writes).toEqual([]);

  // It follows her wounds, and then the rule set, which gives her another body. So it does for a compendium's actor.
  await harm(table, gm, "Ash", { damage: 12, location: "right leg", ignoreArmour: true });
  await expect.poll(() => partyWins(window)).toBe(1);
  await setWorld(gm, "ruleSets", "proficiency");
  await expect(window.getByRole("columnheader")).toHaveText([
    "The party",
    "Out of the fight",
    "The foes",
    "Out of the fight",
  ]);
});

for (const [rules, seed, deeds] of [
  ["percentile", 515, ["attack", "ready", "reload", "rise"]],
  ["proficiency", 269, ["attack", "ready"]],
]) {
  test(`a forecast's fight ends the same at the table, with the same dice: ${rules}`, async ({ table }) => {
    const gm = await table.join("gm");
    await setWorld(gm, "ruleSets", rules);
    await placeFighters(gm, { Bowman: "Archer (Expert)", Sentry: "Guard (Proficient)", Bones: "Skeleton" });
    const done = await replay(table, gm, [["Bowman", "Sentry"], ["Bones"]], seed);
    expect([...new Set(done)].sort()).toEqual(deeds);
  });
}
