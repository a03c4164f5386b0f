import {
  addToken,
  conditionRows,
  give,
  hurt,
  openCombatPage,
  pointsOf,
  rollData,
  setStatus,
  statuses,
  weaponRow,
} from "../support/bodies.js";
import { makeCombat, target } from "../support/combat.js";
import { attack, withFighter } from "../support/fights.js";
import { cards, expect, openSheet, rig, test, windowTitled } from "../support/index.js";
import { button, choose, closeWindows, enter, field, press, told } from "../support/sheets.js";
import { shortcut } from "../support/shortcuts.js";

/** A GM alone in a fight, who acts for everyone. */
async function fightOf(table, initiatives) {
  const gm = await table.join("gm");
  if ("Corin" in initiatives) await addToken(gm, "Corin");
  await makeCombat(gm, initiatives);
  const click = async (within, name, ...faces) => {
    await rig(gm, ...faces);
    await button(within, name).first().click();
    await table.settle();
  };
  /** The GM's buttons for someone else's choice are folded away. */
  const onCard = async (name, ...faces) => {
    const card = cards(gm).last();
    await card.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    await click(card, name, ...faces);
  };
  const getPast = async (text, ...faces) => {
    await rig(gm, ...faces);
    await shortcut(table, cards(gm).last(), text);
  };
  const nextRound = async () => {
    await gm.evaluate(async () => void (await game.combat.nextRound()));
    await table.settle();
  };
  const sheetOf = async (name, ...targets) => {
    await closeWindows(gm);
    await target(gm, ...targets);
    return openCombatPage(gm, name);
  };
  return { gm, click, onCard, getPast, nextRound, sheetOf };
}

test("combat actions are a click on the sheet", async ({ table }) => {
  const { gm, click, onCard, getPast, nextRound, sheetOf } = await fightOf(table, {
    Ash: 20,
    "Gate Guard": 10,
    Wolf: 5,
  });
  const sheet = await sheetOf("Ash");
  await click(sheet, "Leap");
  await told(gm, "There is no such target");
  await click(sheet, "Take cover");
  await click(windowTitled(gm, "Take cover"), "Take cover");
  await click(sheet, "Assess", 20);
  await click(sheet, "Aim");
  await expect(conditionRows(sheet)).toHaveText(["In cover Right leg, Left leg, and Abdomen", "Aiming"]);
  expect(await pointsOf(gm, "Ash")).toBe(0);
  await nextRound();
  await click(sheet, "Mount");
  await expect(conditionRows(sheet)).toHaveText(["Mounted"]);
  await expect(weaponRow(sheet, "1H Spear")).toContainText("55%");
  await click(sheet, "Dismount");
  await nextRound();

  await choose(sheet, "Add a condition", { label: "Prone" });
  await target(gm, "Wolf");
  await click(sheet, "Regain footing", 10);
  await onCard(/^Roll/, 30);
  await expect.poll(() => statuses(gm, "Ash")).toEqual(["prone"]);
  await target(gm);
  await click(sheet, "Regain footing");
  await expect.poll(() => statuses(gm, "Ash")).toEqual([]);
  await nextRound();

  await target(gm, "Gate Guard");
  await click(sheet, "Leap", 30);
  await getPast("Roll for Gate Guard", 90);
  await click(sheet, "Outmanoeuvre", 30);
  await getPast("Roll for Gate Guard", 90);
  await expect.poll(() => statuses(gm, "Gate Guard")).toEqual(["outmanoeuvred", "prone"]);
  expect(await pointsOf(gm, "Gate Guard")).toBe(1);
  const guard = await sheetOf("Gate Guard", "Ash");
  await attack(table, gm, ["Gate Guard", "1H Spear", "Ash"]);
  await told(gm, "has been outmanoeuvred");
  // Ash has spent both points, and then has one to spend. One that the GM gives is still hers.
  await click(guard, "Form up");
  await enter(await sheetOf("Ash"), "Action Points", 1);
  await expect.poll(() => pointsOf(gm, "Ash")).toBe(1);
  await closeWindows(gm);
  await nextRound();
  await expect.poll(() => statuses(gm, "Gate Guard")).toEqual(["prone"]);
  expect(await pointsOf(gm, "Ash")).toBe(1);
});

test("a weapon is left in a wound and pulled free, and a bow is loaded", async ({ table }) => {
  const { gm, click, getPast, nextRound, sheetOf } = await fightOf(table, { Ash: 20, Wolf: 5 });
  const impale = async () => {
    await attack(table, gm, ["Ash", "1H Spear", "Wolf"], [30]);
    await getPast("No defence");
    await getPast("Impale", 11, 1, 2);
    return sheetOf("Ash", "Wolf");
  };
  const sheet = await impale();
  await expect(weaponRow(sheet, "1H Spear")).toContainText("In a wound");
  await shortcut(table, sheet, "Drop 1H Spear");
  await click(sheet, "Ready 1H Spear", 20, 3);
  await expect.poll(() => statuses(gm, "Wolf")).toEqual(["wound-minor"]);
  expect(await rollData(gm, "Wolf", "locations.forequarters.value")).toBe(3);
  await expect(button(sheet, "Stow 1H Spear")).toBeVisible();

  await nextRound();
  await shortcut(table, sheet, "Ready Bow");
  await click(sheet, "Bow", 90);
  await expect(weaponRow(sheet, "Bow")).toContainText("1 turn to load");
  await expect(field(sheet, "Ammunition of Bow")).toHaveValue("19");
  await nextRound();
  await click(sheet, "Bow");
  await told(gm, "is not loaded");
  await click(sheet, "Reload Bow");
  await expect(weaponRow(sheet, "Bow")).not.toContainText("to load");
  expect(await pointsOf(gm, "Ash")).toBe(1);

  // Once the combat is over, it comes out with no Brawn roll to fail.
  await closeWindows(gm);
  await gm.evaluate(async () => void (await game.combat.delete()));
  await table.settle();
  await impale();
  await click(sheet, "Pull 1H Spear free");
  await expect(cards(gm).last()).not.toContainText("Brawn");
  await expect(button(sheet, "Stow 1H Spear")).toBeVisible();
});

test("creatures' traits give them attacks and actions", async ({ table }) => {
  const { gm, click, getPast, nextRound, sheetOf } = await fightOf(table, { Wolf: 20, Corin: 10, Ash: 5 });
  await give(gm, "Wolf", "traits", "Breathe Flame", "Grappler", "Vampiric", "Terrifying", "Trample", "Wing Buffet");
  await give(gm, "Ash", "traits", "Immunity");
  await withFighter(gm, "Wolf", async (actor) => void (await actor.update({ "system.stated.damageModifier": "1d2" })));
  const wolf = await sheetOf("Wolf", "Corin");
  await expect(weaponRow(wolf, "Trample")).toContainText(/1d2\+1d2[^]*Athletics/);
  await expect(weaponRow(wolf, "Wing buffet")).toContainText("1d2");
  await click(wolf, "Bite", 30);
  await getPast("No defence");
  await getPast("No effect", 11, 2, 1);
  await expect.poll(() => statuses(gm, "Corin")).toEqual(["bleeding", "gripped", "wound-minor"]);

  await target(gm, "Corin", "Ash");
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.999));
  await press(wolf, "Breathe flame");
  await table.settle();
  await expect.poll(() => statuses(gm, "Ash")).toEqual([]);
  await target(gm, "Ash");
  await click(wolf, "Terrify", 10);
  await expect.poll(() => statuses(gm, "Ash")).toEqual(["shaken"]);
  await closeWindows(gm);
  await nextRound();
  await nextRound();
  await expect.poll(() => statuses(gm, "Ash")).toEqual([]);

  const corin = await sheetOf("Corin");
  await click(corin, "Move");
  await told(gm, "Corin cannot move: Gripped.");
  await click(corin, "Struggle", 99);
  await getPast("Roll for Wolf", 10);
  await expect.poll(() => statuses(gm, "Corin")).toContain("gripped");
  await setStatus(gm, "Wolf", "dead");
  await click(corin, "Struggle");
  await expect.poll(() => statuses(gm, "Corin")).not.toContain("gripped");
});

test("a GM makes a Special Effect without code", async ({ table }) => {
  const { gm, onCard, getPast } = await fightOf(table, { Corin: 20, Wolf: 5 });
  const uuid = await gm.evaluate(async () => (await Item.create({ name: "Wind", type: "specialEffect" })).uuid);
  const editor = await openSheet(gm, uuid);
  await press(editor, /^Add.*What it does/);
  await enter(editor, "What", "reelng");
  await expect(editor.getByRole("alert")).toContainText("“reelng” is not one of");
  await enter(editor, "What", "reeling");
  await enter(editor, "Amount", "1d3");
  await choose(editor, "Lasts", { label: "Turns" });
  await enter(editor, "Resisted by", "Endurance");
  await table.settle();

  await closeWindows(gm);
  await attack(table, gm, ["Corin", "Broadsword", "Wolf"], [30]);
  await getPast("No defence");
  await onCard("Wind", 11, 1, 1, 90, 2);
  await expect(cards(gm).last()).toContainText("Reeling for 2 turns");
  await attack(table, gm, ["Wolf", "Bite", "Corin"]);
  await told(gm, "Wolf cannot attack: Reeling.");
});

test("spells hurt, heal and enchant, and end with the fight", async ({ table }) => {
  const { gm, click, getPast, nextRound, sheetOf } = await fightOf(table, { Bryn: 20, Corin: 10, Wolf: 5 });
  await give(gm, "Bryn", "spells", "Bladesharp", "Fireblade", "Ironhide");
  const cast = async (spell, targets, ...faces) => {
    await target(gm, ...targets);
    await rig(gm, 1, 30, ...faces);
    await withFighter(gm, "Bryn", async (actor, name) => void (await game.knack.cast(actor, name)), spell);
    await table.settle();
  };
  await cast("Disruption", []);
  await cast("Disruption", ["Wolf"]);
  await getPast("Roll for Wolf", 90, 20, 3);
  expect(await rollData(gm, "Wolf", "locations.head")).toMatchObject({ value: 2, max: 5 });
  expect(await pointsOf(gm, "Bryn")).toBe(0);
  await nextRound();
  await hurt(gm, "Corin", "chest", 5);
  await cast("Heal", ["Corin"]);
  await cast("Bladesharp", ["Corin"]);
  await nextRound();
  await cast("Fireblade", ["Corin"]);
  await cast("Ironhide", ["Corin"]);
  expect(await rollData(gm, "Corin", "locations.chest")).toEqual({ value: 8, max: 8, armour: 3 });

  const sheet = await sheetOf("Corin");
  await expect(weaponRow(sheet, "Broadsword")).toContainText("1d10+1d2+1d3");
  await click(sheet, "End Enchanted");
  await expect(conditionRows(sheet)).toHaveText(["Enchanted Fireblade", "Enchanted Ironhide"]);
  await gm.evaluate(async () => void (await game.combat.delete()));
  await expect(conditionRows(sheet)).toHaveCount(0);

  await cast("Ironhide", ["Corin"]);
  await expect(conditionRows(sheet)).toHaveText(["Enchanted Ironhide · 15 minutes left"]);
  await gm.evaluate(async () => void (await game.time.advance(15 * 60)));
  await expect(conditionRows(sheet)).toHaveCount(0);
  expect(await rollData(gm, "Corin", "locations.chest.armour")).toBe(2);

  // An NPC's spells go unnamed. Two that do the same still add up, and a recast replaces the last.
  await closeWindows(gm);
  await withFighter(gm, "Bryn", async (actor) => {
    const spell = actor.items.getName("Ironhide").toObject();
    const copy = { name: "Barkskin", type: "spell", system: { ...spell.system, key: "barkskin" } };
    await actor.createEmbeddedDocuments("Item", [copy]);
    await actor.update({ ownership: { [game.users.getName("Player 2").id]: 0 } });
  });
  for (const spell of ["Ironhide", "Barkskin", "Ironhide"]) await cast(spell, ["Corin"]);
  await sheetOf("Corin");
  await expect(conditionRows(sheet)).toHaveText([/^Enchanted A spell/]);
  expect(await rollData(gm, "Corin", "locations.chest")).toMatchObject({ armour: 4 });

  await expect(button(sheet, "Brace")).toBeVisible();
  await setStatus(gm, "Corin", "unconscious");
  await expect(button(sheet, "Brace")).toHaveCount(0);
});

test("a Combat Style's trait changes what it says", async ({ table }) => {
  const { gm, onCard, nextRound } = await fightOf(table, { "Gate Guard": 1 });
  const card = cards(gm).last();
  const train = (name, trait) =>
    withFighter(
      gm,
      name,
      async ({ itemTypes }, key) => void (await itemTypes.combatStyle[0].update({ "system.trait": key })),
      trait,
    );
  const strike = async (weapon, terms) => {
    await attack(table, gm, ["Ash", weapon, "Gate Guard"], [10], terms);
    return table.dump().messages.findLast(({ type }) => type === "exchange").system;
  };
  const expectValue = async (trait, value, ...how) => {
    await train("Ash", trait);
    await strike(...how);
    await expect(card.locator(".kn-who small").first(), trait).toContainText(`${value}%`);
  };
  await expectValue("blind-fighting", 72, "1H Spear", { circumstances: ["dark"] });
  await expectValue("skirmishing", 72, "Bow", { circumstances: ["moving"] });
  await setStatus(gm, "Ash", "mounted");
  await expectValue("mounted-combat", 72, "1H Spear");
  await expectValue("beast-back-lancer", 55, "1H Spear", { approach: "charge" });
  await setStatus(gm, "Ash", "mounted", false);

  for (const [trait, way, size] of [
    ["defensive-minded", /^Parry.*Viking Shield/, "huge"],
    ["unarmed-prowess", /^Parry.*Unarmed/, "medium"],
  ]) {
    await train("Gate Guard", trait);
    await strike("1H Spear");
    await onCard(way, 99);
    expect(table.dump().messages.at(-1).system.carried.weapon.size, trait).toBe(size);
  }
  await nextRound();
  await train("Gate Guard", "daredevil");
  await strike("1H Spear");
  await onCard(/^Evade/, 90);
  await expect(card).toContainText("Evades");
  expect(await statuses(gm, "Gate Guard")).toEqual([]);

  await train("Ash", "ranged-marksman");
  expect((await strike("Bow", { aim: "chest" })).setting.extras).toMatchObject([{ location: "chest" }]);
  await train("Ash", "throw-weapons");
  expect((await strike("1H Spear", { approach: "throw" })).strike.isHalved).toBe(true);
  await train("Ash", "knockout-blow");
  await setStatus(gm, "Gate Guard", "surprised");
  expect((await strike("Dagger")).setting.attacker.isKnockout).toBe(true);
});
