import { makeCombat } from "../support/combat.js";
import { setWorld, withFighter } from "../support/fights.js";
import { cards, expect, openSheet, openTab, test, windowTitled } from "../support/index.js";
import { choose, closeWindows, enter, field, newCharacter, numbersOf, openBuilder } from "../support/life.js";
import { watchForPercentile } from "../support/percentile.js";
import { button, joinAll, press, target } from "../support/seats.js";

/** The faces that make a total, and the chances that differ with the dice. */
const EVENINGS = {
  "1d20": { faces: (total) => [total], retry: "65%", fall: "40%", trance: "45%" },
  "2d10": { faces: (total) => [Math.ceil(total / 2), Math.floor(total / 2)], retry: "79%", fall: "36%", trance: "45%" },
};

for (const [dice, { faces, ...chances }] of Object.entries(EVENINGS)) {
  test(`an evening with proficiencies alone and ${dice}: build, fall, save, fight, rest and advance`, async ({
    table,
  }) => {
    const [gm, player] = await joinAll(table, "gm", "player1");
    await setWorld(gm, "ruleSets", "proficiency");
    await setWorld(gm, "dice", dice);
    await newCharacter(gm, "Wren");
    await gm.evaluate(async () => {
      const token = await game.actors.getName("Wren").getTokenDocument({ x: 300, y: 500, actorLink: true });
      await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    });
    await table.settle();
    const percentileSeen = await watchForPercentile(gm, player);
    const last = (page) => cards(page).last();
    const health = async () => (await numbersOf(gm, "Wren")).health.value;

    const builder = await openBuilder(player, "Wren");
    await choose(builder, "Career", "Hunter");
    for (const [name, level] of Object.entries({ Climbing: "II", Archery: "IV" })) {
      if (!(await field(builder, name).count())) await choose(builder, "Add a proficiency", name);
      await enter(builder, name, level);
    }
    await enter(builder, "Agility", 14);
    await enter(builder, "Stamina", 12);
    await press(table, builder, "Confirm");
    expect(await health()).toBe(24);

    // Climbing II and Agility 14 make +4. A fall of 6 m is 2d6, which the save halves.
    const sheet = await openSheet(player, "Wren");
    await press(table, sheet, "Climbing", ...faces(5));
    await expect(last(player)).toContainText(/Failure.*\+4 = 9 vs 10.*You fall back to the ground/s);
    await expect(button(last(player), `Try again at −2 (${chances.retry})`)).toBeVisible();
    await press(table, last(player), "Suffer it: Fall");
    await field(windowTitled(player, "Fall"), "Metres").fill("6");
    await press(table, windowTitled(player, "Fall"), "Apply");
    await expect(last(player)).toContainText(`Agility save +2 · ${chances.fall} to resist`);
    await press(table, last(player), "Roll for Wren", ...faces(13), 5, 4);
    await expect(last(gm)).toContainText(/Takes half.*5 damage, 19 of 24 Health left/s);

    // Bryn's Hypnosis is at +3, and each 5 of her margin takes 1 from the save.
    await target(gm, "Wren");
    await press(table, await openSheet(gm, "Bryn"), "Hypnosis", ...faces(17));
    await expect(last(player)).toContainText(`Spirit save −2 · ${chances.trance} to resist`);
    await press(table, last(player), "Roll for Wren", ...faces(12));
    await expect(last(gm)).toContainText(/Bryn: Hypnosis.*Resists.*−2 = 10 vs 10/s);
    await closeWindows(gm);

    await makeCombat(gm, { Wren: 20, Wolf: 10 });
    await target(player, "Wolf");
    await press(table, sheet, "Combat");
    await press(table, sheet, "Bow", ...faces(16));
    await press(table, last(gm), /^Dodge/, ...faces(8), 6);
    await expect(last(gm)).toContainText(/by a margin of 8.*Health left/s);
    await withFighter(gm, "Wolf", (wolf) => void wolf.sheet.render({ force: true }));
    const wolf = windowTitled(gm, "Wolf");
    await press(table, wolf, "Combat");
    await press(table, wolf, "Bite", ...faces(9));
    await press(table, last(player), "No defence", 4);
    await expect(last(player)).toContainText("Health left");
    const hurt = await health();
    expect(hurt).toBeLessThan(19);
    await gm.evaluate(async () => void (await game.combat.delete()));
    await closeWindows(gm);

    // Stamina 12 restores 2 a day.
    await press(table, sheet, "Health");
    await openTab(gm, "Actors");
    await press(table, gm, "Party board");
    const board = windowTitled(gm, "Party board");
    await press(table, board, "Rest");
    await press(table, windowTitled(gm, "Rest"), "A day");
    await press(table, windowTitled(gm, "Rest"), "Rest");
    expect(await health()).toBe(hurt + 2);

    await press(table, board, "Award points");
    await press(table, windowTitled(gm, "Award points"), "Award");
    await press(table, sheet, "Advance");
    await press(table, windowTitled(player, "Wren: Advancement"), "Raise to III: Climbing");
    expect((await numbersOf(gm, "Wren")).proficiencies.climbing).toBe(5);
    await closeWindows(player);
    const again = await openSheet(player, "Wren");
    for (const page of ["Gear", "Effects", "Log"]) await press(table, again, page);
    await expect(again).toContainText("Climbing raised to III");

    expect(await percentileSeen()).toEqual([]);
  });
}
