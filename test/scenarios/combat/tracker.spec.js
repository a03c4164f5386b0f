import { addToken, give, hurt, openCombatPage, pointsOf, rollData, setStatus, statuses } from "../support/bodies.js";
import { combatantRow, combatants, makeCombat, openTracker, tokenIcons, turnNow } from "../support/combat.js";
import { withFighter } from "../support/fights.js";
import { expect, rig, test } from "../support/index.js";
import { button, closeWindows, press, told } from "../support/sheets.js";

const endCombat = (gm) => gm.evaluate(async () => void (await game.combat.delete()));

test("turns cycle by Action Points, with two GMs or none", async ({ table }) => {
  const [gm, one, two] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  await setStatus(gm, "Wolf", "sleep");
  await setStatus(gm, "Ash", "bleeding");
  await makeCombat(gm, { Bryn: 12, Ash: 12, Wolf: 15 });
  for (const page of [gm, one, two]) await openTracker(page);
  await expect(combatants(two).locator(".name")).toHaveText(["Wolf", "Ash", "Bryn"]);
  const pips = (page) => page.locator("#combat .kn-points").getByRole("img");
  await expect(pips(gm)).toHaveCount(3);
  await expect(pips(one)).toHaveAccessibleName("Ash has 2 of 2 Action Points");

  const step = async (page, label, round, name) => {
    await press(page.locator("#combat"), label);
    await table.settle();
    expect(await turnNow(two)).toEqual({ round, name });
  };
  const act = async (sheet, label) => {
    await press(sheet, label);
    await table.settle();
  };
  expect(await turnNow(two)).toEqual({ round: 1, name: "Ash" });
  // Bryn reels for her next two turns.
  await rig(two, 2, 2);
  await hurt(gm, "Bryn", "left arm", 3);
  await table.disconnect("gm");

  const ash = await openCombatPage(one, "Ash");
  await act(ash, "Dither");
  await step(one, "End turn", 1, "Bryn");
  await step(two, "End turn", 1, "Ash");
  await act(ash, "Brace");
  await expect(pips(one)).toHaveAccessibleName("Ash has 0 of 2 Action Points");
  await press(ash, "Dither");
  await told(one, "Ash has no Action Point left.");
  await step(one, "End turn", 1, "Bryn");
  await expect(button(ash, "Hold magic")).toHaveCount(0);
  await closeWindows(one);
  const bryn = await openCombatPage(two, "Bryn");
  await press(bryn, "Hold magic");
  await told(two, "Bryn cannot cast");
  await act(bryn, "Dither");
  expect(await tokenIcons(one, "Bryn")).toContain("Reeling");
  await step(two, "End turn", 1, "Bryn");
  expect(await tokenIcons(one, "Bryn")).toEqual(["Serious Wound"]);
  await act(bryn, "Delay");
  await closeWindows(two);
  await step(two, "End turn", 2, "Ash");
  expect(await pointsOf(one, "Ash")).toBe(2);
  expect(await statuses(two, "Ash")).toEqual(["bleeding", "braced", "tired"]);

  await table.leave(one);
  await table.reload(gm);
  const gm2 = await table.join("gm2");
  for (const page of [gm, gm2]) await openTracker(page);
  await step(gm, "Previous turn", 2, "Wolf");
  await step(gm2, "Previous turn", 1, "Bryn");
  expect(await pointsOf(gm, "Ash")).toBe(0);
  await press(combatantRow(gm, "Ash"), "Give Ash an Action Point");
  await expect.poll(() => pointsOf(gm2, "Ash")).toBe(1);
  await step(gm, "Next round", 2, "Ash");
  await step(gm2, "Next round", 3, "Ash");
  expect(await statuses(two, "Ash")).toEqual(["bleeding", "braced", "wearied"]);
  expect(table.dump().combats[0].combatants.map(({ initiative }) => initiative)).toEqual([12, 12, 15]);

  await act(await openCombatPage(two, "Bryn"), "Hold magic");
  await closeWindows(two);
  expect(await pointsOf(two, "Bryn")).toBe(1);

  // The count of passes outlives the combatant that it was noted on.
  await gm.evaluate(async () => void (await game.combat.combatants.getName("Bryn").delete()));
  await table.settle();
  expect(table.dump().combats[0].flags.knack.restarts.byRound).toEqual({ r1: 2 });
  await endCombat(gm2);
  await table.settle();
  expect(await statuses(two, "Ash")).toEqual(["bleeding", "wearied"]);
});

test("creatures rage, regenerate and do not bleed as their traits say", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, "Wolf", "traits", "Frenzy", "Regeneration");
  await give(gm, "Gate Guard", "traits", "Undead", "Multi-Headed");
  await withFighter(gm, "Wolf", async (actor) => void (await actor.update({ "system.characteristics.con": 2 })));
  await setStatus(gm, "Gate Guard", "bleeding");
  await addToken(gm, "Corin");
  await setStatus(gm, "Corin", "prone");
  await makeCombat(gm, { Wolf: 15, "Gate Guard": 10, Corin: 5 });
  const nextRound = async () => {
    await gm.evaluate(async () => void (await game.combat.nextRound()));
    await table.settle();
  };
  await rig(gm, 99);
  await hurt(gm, "Wolf", "forequarters", 4);
  await expect.poll(() => statuses(gm, "Wolf")).toEqual(["frenzied", "wound-serious"]);
  await nextRound();
  await expect.poll(() => statuses(gm, "Wolf")).toEqual(["frenzied", "wound-minor"]);
  await nextRound();
  await expect.poll(() => statuses(gm, "Wolf")).toEqual(["exhausted", "wound-minor"]);
  expect(await rollData(gm, "Wolf", "locations.forequarters")).toMatchObject({ value: 2, max: 4 });

  await hurt(gm, "Gate Guard", "left arm", 8);
  await expect.poll(() => statuses(gm, "Gate Guard")).toEqual(["bleeding", "useless", "wound-major"]);
  await withFighter(gm, "Gate Guard", async (actor) => {
    const locations = ["One", "Two", "Three"].map((name) => ({ name, kind: "head" }));
    await actor.createEmbeddedDocuments("Item", [{ name: "Hydra", type: "body", system: { locations } }]);
  });
  expect(await pointsOf(gm, "Gate Guard")).toBe(4);
  await hurt(gm, "Gate Guard", "two", 5);
  expect(await pointsOf(gm, "Gate Guard")).toBe(3);

  // A sleep that ends with the round does not cost the first turn of the next.
  await withFighter(gm, "Gate Guard", async (actor) => {
    await game.combat.combatants.getName("Gate Guard").update({ initiative: 20 });
    const impose = { id: "sleep", until: { combat: game.combat.id, round: game.combat.round } };
    const last = Object.values(actor.toObject().system.ledger.token.entries).at(-1);
    const entry = { ...last, action: "", outcome: {}, price: { body: [{ impose }] } };
    await actor.update({ "system.ledger.token.entries.sleep": entry });
  });
  expect(await pointsOf(gm, "Gate Guard")).toBe(0);
  await nextRound();
  expect(await turnNow(gm)).toEqual({ round: 4, name: "Gate Guard" });

  // Whoever leaves a combat is out of the fight.
  await setStatus(gm, "Corin", "frenzied");
  await gm.evaluate(async () => void (await game.combat.combatants.getName("Corin").delete()));
  await table.settle();
  await expect.poll(() => statuses(gm, "Corin")).toEqual(["exhausted"]);
});
