import { makeCombat } from "../support/combat.js";
import { button, closeWindows, row, told } from "../support/controls.js";
import { attack, decide, getPast, give, harm, nextRound, offerOn } from "../support/fights.js";
import { stateOf, withFighter, woundsOf } from "../support/fights.js";
import { cards, expect, rig, say, test, windowTitled } from "../support/index.js";
import { cardOf, field, joinAll, lastMessage, press, pressTogether, target } from "../support/seats.js";
import { openSheetAt, send, shortcut } from "../support/shortcuts.js";

const [RIGHT_LEG, CHEST] = [1, 11];
const GUARD = "Gate Guard";

const changeItem = (page, name, item, system) =>
  withFighter(page, name, async (actor, [item, system]) => void (await actor.items.getName(item).update({ system })), [
    item,
    system,
  ]);

test("missiles have range, loading and ammunition, and automatic weapons fire bursts", async ({ table }) => {
  const [gm, ash] = await joinAll(table, "gm", "player1");

  // Outside a combat the bow is drawn and loaded for nothing. The guard is 4 m away.
  await changeItem(gm, "Ash", "Bow", { range: { close: 1, effective: 2, long: 4 } });
  let id = await attack(table, ash, ["Ash", "Bow", GUARD], [30]);
  await expect(cardOf(gm, id)).toContainText("Long range");
  await expect(await offerOn(gm, id, /^Parry/)).toHaveText([/Viking Shield/]);
  await getPast(table, gm, id, "No defence");
  await rig(gm, CHEST, 7);
  await getPast(table, ash, id, "No effect");
  expect(await woundsOf(gm, GUARD)).toEqual({ chest: 2 });
  const sheet = await openSheetAt(ash, "Ash", "combat");
  const arrows = sheet.getByLabel("Ammunition of Bow");
  await expect(arrows).toHaveValue("19");
  await attack(table, ash, ["Ash", "Bow", "Wolf"]);
  await told(ash, "and Bow reaches 4 m.");

  await makeCombat(gm, { Ash: 20, [GUARD]: 10 });
  await attack(table, ash, ["Ash", "Bow", GUARD]);
  await told(ash, "Ash’s Bow is not loaded.");
  await press(table, sheet, "Reload Bow");
  id = await attack(table, ash, ["Ash", "Bow", GUARD], [90]);
  await expect(arrows).toHaveValue("18");
  await getPast(table, gm, id, "Undo");
  await expect(arrows).toHaveValue("19");
  await closeWindows(ash);

  // The range to a target that is chosen after the roll is measured too.
  id = await attack(table, ash, ["Ash", "Bow"], [90]);
  await target(ash, "Wolf");
  await decide(table, ash, id, "Choose a target");
  await told(ash, "and Bow reaches 4 m.");
  await target(ash, GUARD);
  await decide(table, ash, id, "Choose a target");
  await expect(cards(gm).last()).toContainText(/Ash attacks Gate Guard.*Long range/s);
  await target(ash);
  await shortcut(table, cards(gm).last(), "Undo");
  expect((await stateOf(gm, "Ash")).points).toBe(1);

  // Two of a burst's three rounds hit, and nothing parries them.
  await give(gm, "Bryn", { Rifle: { damage: "1d4", traits: ["firearm", "automatic"], magazine: 9, ammunition: 9 } });
  id = await attack(table, gm, ["Bryn", "Rifle", GUARD], [5], { fire: "burst" });
  await expect(await offerOn(gm, id, /^Parry/)).toHaveCount(0);
  await getPast(table, gm, id, "No defence");
  await getPast(table, gm, id, "No effect", 2, RIGHT_LEG, 3, CHEST, 4);
  expect(await woundsOf(gm, GUARD)).toEqual({ chest: 4, "right-leg": 1 });
  await attack(table, gm, ["Bryn", "Rifle", GUARD, "Wolf"], [90, 91], { fire: "auto", rounds: 4 });
  await expect(cards(ash).locator(".kn-die").last()).toHaveText("91");
  await attack(table, gm, ["Bryn", "Rifle", GUARD], [], { fire: "burst" });
  await told(gm, "Bryn’s Rifle has too few shots left: 2.");
});

test("an attack takes several targets or none, from the hotbar, a link or a command, with or without a scene", async ({
  table,
}) => {
  const [gm, ash] = await joinAll(table, "gm", "player1");
  await makeCombat(gm, { Ash: 20, [GUARD]: 10 });

  // One roll and one point sweep two foes, and one Undo takes both wounds back.
  await target(ash, GUARD, "Wolf");
  await rig(ash, 30);
  await say(ash, "/attack 1H Spear circumstances=dim");
  await expect(cards(ash)).toContainText([/Gate Guard.*36%.*30/s, /Wolf.*36%.*30/s]);
  for (const index of [0, 1]) {
    await shortcut(table, cards(gm).nth(index), "No defence");
    await rig(gm, CHEST, 3);
    await shortcut(table, cards(ash).nth(index), "No effect");
  }
  expect([await woundsOf(gm, GUARD), await woundsOf(gm, "Wolf")]).toEqual([{ chest: 2 }, { forequarters: 3 }]);
  expect((await stateOf(gm, "Ash")).points).toBe(1);
  await shortcut(table, cards(gm).last(), "Undo");
  expect([await woundsOf(gm, GUARD), await woundsOf(gm, "Wolf")]).toEqual([{}, {}]);

  // A macro outlives a renaming. Its attack has no target, until two people give it one at once.
  const sheet = await openSheetAt(ash, "Ash", "combat");
  const slot = ash.locator("#hotbar [data-slot='1']");
  await row(sheet, "1H Spear").dragTo(slot);
  await closeWindows(ash);
  await withFighter(
    ash,
    "Ash",
    async (actor) => void (await actor.items.getName("1H Spear").update({ name: "Thorn" })),
  );
  await target(ash);
  await rig(ash, 30, 6, CHEST);
  await slot.click();
  await expect(cards(gm).last()).toContainText(/Ash attacks\s.*Thorn 72%/s);
  const id = await cards(gm).last().getAttribute("data-message-id");
  await decide(table, ash, id, "Roll damage");
  await expect(cards(gm).last()).toContainText(/Thorn.*7.*11/s);
  for (const page of [gm, ash]) await target(page, GUARD);
  const aim = (page) => button(cardOf(page, id), "Choose a target");
  await pressTogether(table, ["gm", aim(gm)], ["player1", aim(ash)]);
  // Of two cards from the same millisecond, either may be the one that counts.
  for (const page of [gm, ash])
    await expect(cards(page).filter({ hasText: "That attack had already been given a target." })).toHaveCount(1);
  await expect(button(cards(gm), "No defence")).toHaveCount(1);

  // A module halves a trap's damage and hears of the wound, and then calls the next one off.
  await gm.evaluate(() => {
    Hooks.once("knack.preHarm", (_, harm) => void (harm.damage /= 2));
    Hooks.on("knack.harm", (actor, harm) => (globalThis.heard ??= []).push([actor.name, harm]));
  });
  await say(ash, "[[/harm 6 location=left leg armour=ignore]] [[/attack Unarmed]]");
  const links = cardOf(ash, await table.settle().then(() => lastMessage(ash)));
  await press(table, links, "6 damage · left leg");
  await gm.evaluate(() => void Hooks.once("knack.preHarm", () => false));
  await expect(cardOf(ash, await harm(table, ash, GUARD, { damage: "2d6+2" }))).toContainText("The harm is prevented");
  const wound = { damage: 3, location: "left-leg", wound: "minor" };
  expect(await gm.evaluate(() => globalThis.heard)).toEqual([[GUARD, wound]]);
  const formula = "@locations.left-leg.value * 1000 + @locations.head.max * 100 + @locations.head.armour * 10";
  const total = async (actor, text) => (await new Roll(text, actor.getRollData()).evaluate()).total;
  expect(await withFighter(gm, GUARD, total, `${formula} + @actionPoints.value`)).toBe(2522);
  await press(table, links, "Unarmed", 90);
  await expect(cards(gm).last()).toContainText(/Ash attacks Gate Guard.*27%/s);

  // With no scene, the dialog offers the sidebar's actors.
  await gm.evaluate(async () => void (await game.combat.delete()));
  await table.settle();
  await gm.evaluate(async () => void (await game.scenes.active.delete()));
  await withFighter(gm, "Wolf", (actor) => void game.knack.attack(actor, "Bite", { dialog: true }));
  const dialog = windowTitled(gm, "Wolf: Bite");
  await field(dialog, "Target").selectOption("Ash");
  await press(table, dialog, "Roll", 30);
  await press(table, cards(ash).last(), /^Parry Thorn/, 40);
  await expect(cards(ash).last()).toContainText("no wound");
});

test("bad input is told its cause, and costs nothing", async ({ table }) => {
  const ash = await table.join("player1");
  async function refused(page, action, message) {
    expect(await table.writesDuring(action), message).toEqual([]);
    await told(page, message);
  }
  const swing = (names, options) => () => attack(table, ash, ["Ash", ...names], [], options);
  const sent = (text) => () => send(ash, text);

  await changeItem(ash, "Ash", "Dagger", { damage: "1d4 or so" });
  await refused(ash, swing(["Dagger", GUARD]), "Dagger: “1d4 or so” is not a damage formula.");
  await refused(ash, swing(["Flail", GUARD]), "Ash has no weapon called “Flail”. There are: 1H Spear");
  await refused(ash, swing(["1H Spear", "Ash"]), "Ash cannot be their own target.");
  await refused(ash, swing(["1H Spear", "Actor.gone"]), "There is no such target");
  await refused(ash, swing(["1H Spear", ...Array(51).fill(GUARD)]), "50");
  await refused(ash, swing(["1H Spear", GUARD], { fire: "burst" }), "1H Spear fires only single shots.");
  await refused(ash, swing(["1H Spear", GUARD, "Wolf"], { approach: "throw" }), "has one target");
  await refused(ash, swing(["Bow", GUARD, "Wolf"]), "One shot of Bow has one target.");
  await refused(ash, () => attack(table, ash, ["Bryn", "Club", GUARD]), "You do not own Bryn.");
  await refused(ash, () => say(ash, "/attack"), "Name a weapon");
  await refused(ash, sent("/attack Unarmed circumstances=rain"), "“rain” is not one of");
  await refused(ash, () => say(ash, "/harm"), "Name the damage");
  for (const damage of ["lots", "-3", "101d6", "1.5"])
    await refused(ash, sent(`/harm ${damage}`), `“${damage}” is not a damage formula.`);
  await target(ash, GUARD, "Wolf");
  await refused(ash, sent("/harm 3 location=chest"), "Wolf has no location called “chest”.");
  await target(ash, GUARD, "Bryn");
  await refused(ash, sent("/harm 3"), "You do not own Bryn.");

  await changeItem(ash, "Ash", "Bow", { ammunition: 1 });
  await swing(["Bow"])();
  await refused(ash, swing(["Bow", GUARD]), "Ash has no ammunition left for Bow.");
  const gm = await table.join("gm");
  const body = { name: "Mist", type: "body", system: { locations: [] } };
  await withFighter(
    gm,
    "Wolf",
    async (actor, item) => void (await actor.createEmbeddedDocuments("Item", [item])),
    body,
  );
  await refused(ash, swing(["1H Spear", GUARD, "Wolf"]), "Wolf’s body has no hit locations.");

  // A token may outlive its actor, and a card its target.
  await target(ash, "Bryn");
  const id = await swing(["1H Spear", "Bryn"])();
  await withFighter(gm, "Bryn", async (actor) => void (await actor.delete()));
  await expect(cardOf(ash, id)).toContainText("Bryn has been deleted.");
  await refused(ash, sent("/attack 1H Spear"), "There is no such target");

  await makeCombat(gm, { Ash: 20, [GUARD]: 10 });
  await refused(ash, swing(["Dagger", GUARD]), "Ash’s Dagger is stowed.");
  await swing(["unarmed"])();
  await swing(["unarmed"])();
  await refused(ash, swing(["1H Spear", GUARD]), "Ash has no Action Point left.");

  // Her spear falls from a useless arm. Then she has no arm to take it in, and then she is dead.
  await nextRound(table, gm);
  await rig(ash, 1, 99);
  await harm(table, gm, "Ash", { damage: 5, location: "right arm" });
  await refused(ash, swing(["unarmed", GUARD]), "Ash cannot attack: Reeling.");
  await gm.evaluate(async () => void (await game.combat.delete()));
  await refused(ash, swing(["Bow", GUARD]), "Ash has no working hand for Bow.");
  await withFighter(gm, "Ash", async (actor) => void (await actor.toggleStatusEffect("dead")));
  await refused(ash, swing(["unarmed", GUARD]), "Ash cannot attack: Dead.");
});
