import { violationsIn, WCAG_22_AA } from "../support/audit.js";
import { weaponRow } from "../support/bodies.js";
import { makeCombat, openHud, openTracker, token, tokenIcons, turnNow } from "../support/combat.js";
import { button, choose, closeWindows, enter, told } from "../support/controls.js";
import { actorWrites, attack, getPast, harm, setWorld, stateOf, unfold, withFighter } from "../support/fights.js";
import { give, woundsOf } from "../support/fights.js";
import { cards, expect, openSheet, openTab, rig, say, test, windowTitled } from "../support/index.js";
import { PERCENTILE } from "../support/percentile.js";
import { act, cardOf, countClicks, joinAll, press, target } from "../support/seats.js";
import { openSheetAt, shortcut } from "../support/shortcuts.js";

const GUARD = "Gate Guard";

/** The words of the percentile fight in some part of a page, hidden ones and labels too. */
async function percentileIn(within) {
  const markup = await within.evaluateAll((all) => all.map(({ outerHTML }) => outerHTML).join());
  expect(markup).not.toBe("");
  return markup.replace(/ (class|name|data-[\w-]+)="[^"]*"/g, "").match(PERCENTILE) ?? [];
}

const healthOf = (page, name) => withFighter(page, name, (actor) => actor.getRollData().health);

test("a fight with proficiencies alone takes two clicks a blow, and shows nothing percentile", async ({ table }) => {
  const [gm, ash] = await joinAll(table, "gm", "player1");
  await harm(table, gm, "Ash", { damage: 1, location: "head", ignoreArmour: true });
  await setWorld(gm, "ruleSets", "proficiency");
  await makeCombat(gm, { Ash: 20, [GUARD]: 10 });
  await setWorld(gm, "openOdds", true);
  await target(ash, GUARD);
  const sheet = await openSheetAt(ash, "Ash", "combat");
  const last = (page) => cards(page).last();

  // Polearms III misses a parry at +4 on 209 of 400 pairs of dice.
  await expect(weaponRow(sheet, "1H Spear")).toContainText(/1d8\+1\s+\+3.*Polearms III.*if they parry.*Miss 52%/s);
  const clicks = await countClicks(gm, ash);
  const writes = await table.writesDuring(async () => {
    await press(table, sheet, "1H Spear", 15);
    await expect(last(gm).getByRole("button")).toContainText(["Parry 1H Spear +4", "Dodge Dodging +2", "No defence"]);
    await press(table, last(gm), /^Parry 1H/, 9, 6);
  });
  expect(await clicks()).toEqual([1, 1]);
  expect(actorWrites(writes)).toEqual([1]);
  await expect(last(gm)).toContainText(/Total 18.*Total 13.*by a margin of 5.*7 damage, 17 of 24 Health left/s);
  await expect(last(gm)).toContainText(
    /1H Spear 1d8\+1: 7\s*The proficiency adds 2 at a margin of 5: 9\s*Gambeson stops 2: 7/,
  );
  await expect(last(ash)).toContainText(/It hits\..*Hurt/s);
  await expect(last(ash)).not.toContainText(/margin|Total 13|Gambeson/);
  await shortcut(table, last(gm), "Undo");
  expect(await healthOf(gm, GUARD)).toEqual({ value: 24, max: 24 });
  await closeWindows(ash);

  // A stowed bow is drawn and shot at once, and the guard does not risk a roll against a total under 10.
  await setWorld(gm, "npcsDecide", true);
  await rig(ash, 4);
  await say(ash, "/attack Bow modifier=2");
  await expect(last(ash)).toContainText(/Total 9.*No defence.*The attack misses\. The arrow is lost/s);
  await say(ash, "/attack Bow grade=hard");
  await told(ash, "Bow takes no grade.");

  // One roll meets two foes. A critical success has its dice at their highest, and an equal total hits.
  await withFighter(gm, GUARD, async (actor) => void (await actor.update({ "system.hitPoints.value": 5 })));
  await rig(gm, 19, 19);
  await attack(table, ash, ["Ash", "1H Spear", GUARD, "Wolf"], [20]);
  expect(await stateOf(gm, GUARD)).toMatchObject({ wounds: { health: 26 }, statuses: ["down"] });
  expect(await woundsOf(gm, "Wolf")).toEqual({ health: 8 });
  expect(await tokenIcons(gm, GUARD)).toEqual(["Down"]);
  await attack(table, gm, [GUARD, "1H Spear", "Ash"]);
  await told(gm, "Gate Guard cannot attack: Down.");

  // With no target the damage is rolled for the table: 2 + 1, and 4 for a margin of 8.
  await target(ash);
  await attack(table, ash, ["Ash", "1H Spear"], [15]);
  await press(table, last(ash), "Roll damage", 2);
  await expect(last(ash)).toContainText(/Damage\s*7/);

  // What a margin earns lands with the blow.
  await rig(gm, 2, 1);
  await attack(table, ash, ["Ash", "grapple", "Wolf"], [10]);
  expect((await stateOf(gm, "Wolf")).statuses).toContain("prone");

  // Whoever is down has no turn.
  const tracker = await openTracker(gm);
  await press(table, tracker, "Next turn");
  expect(await turnNow(gm)).toEqual({ round: 2, name: "Ash" });

  // Typed harm, care and rest. Stamina 14 restores 3 a day.
  await openSheetAt(ash, "Ash", "combat");
  await enter(sheet, "Health", 18);
  await table.settle();
  await expect(token(gm, "Ash").getByRole("meter")).toHaveCount(1);
  await target(gm, "Ash");
  await rig(gm, 15, 2);
  await rig(ash, 2);
  await act(gm, "roll", "Bryn", "bandaging");
  await expect(last(ash)).toContainText("Regains 2 Health, to 20 of 28");
  await withFighter(gm, "Ash", async (actor) => void (await game.knack.rest(actor, { days: 2 })));
  await expect(last(ash)).toContainText("Health 20 → 26 of 28");
  await setWorld(gm, "health", 3);
  await expect(sheet.locator(".kn-gauge")).toContainText("/42");
  expect(await violationsIn(ash.locator(".knack"), WCAG_22_AA)).toEqual([]);

  await press(table, sheet, "Options for 1H Spear");
  await expect(windowTitled(ash, "Ash: 1H Spear")).toContainText("Polearms");
  for (const name of ["1H Spear", "Furs"])
    await openSheet(ash, await withFighter(ash, "Ash", (actor, key) => actor.items.getName(key).uuid, name));
  expect(await percentileIn(ash.locator(".application.knack"))).toEqual([]);
  const hud = await openHud(gm, "Ash");
  const later = cards(gm).filter({ hasNotText: "Head: Minor Wound" });
  for (const part of [later, tracker, hud]) expect(await percentileIn(part)).toEqual([]);
  await openTab(gm, "Settings");
  const settings = gm.locator("#sidebar").getByRole("tabpanel");
  await expect(settings).toContainText("Health for each point of Stamina");
  expect(await percentileIn(settings)).toEqual([]);

  // Nor do Foundry's own lists offer them, or an effect tell of them.
  await closeWindows(ash);
  await give(gm, "Ash", { "Cold-Blooded": {}, "Soft Shoes": {} });
  await openSheetAt(ash, "Ash", "effects");
  await expect(sheet).toContainText("Sneaking +1");
  await expect(sheet).not.toContainText(/Stealth|Action Point/);
  await openTab(gm, "Items");
  await press(table, gm.locator("#sidebar"), "Create Item");
  const types = ["Proficiency", "Career", "Weapon", "Armour", "Goods", "Hazard"];
  await expect(windowTitled(gm, "Create Item").getByRole("option")).toHaveText(types);
  const packs = gm.locator("#compendium");
  await expect(packs).toContainText("Proficiencies");
  await expect(packs).not.toContainText(/Skills|Styles|Passions|Spells|Effects|Bodies|Traits|Cultures/);

  // The other body has kept its wound.
  for (const page of [gm, ash]) await closeWindows(page);
  await setWorld(gm, "ruleSets", "both");
  await table.settle();
  await expect(packs).toContainText("Special Effects");
  expect(await woundsOf(ash, "Ash")).toEqual({ head: 1 });
});

test("with both rule sets, either attack strikes either body", async ({ table }) => {
  const gm = await table.join("gm");
  await makeCombat(gm, { Ash: 20, [GUARD]: 10 });
  const sheet = await openSheetAt(gm, "Ash", "combat");
  await target(gm, GUARD);

  // 8 + 1, and 4 for the margin, less 2 of armour. Endurance is unopposed, and no Action Point is spent.
  await press(table, sheet, "Attack with 1H Spear, by Polearms", 15);
  const card = cards(gm).last();
  await press(table, card, "No defence", 11, 8, 1, 10);
  await expect(card).toContainText("Chest: Serious Wound, 11 damage");
  await expect(await unfold(card)).toContainText(/Endurance \d+% rolls 10, and holds/);
  await expect(button(card, /Luck/)).toHaveCount(0);
  for (const name of ["Ash", GUARD]) expect((await stateOf(gm, name)).points).toBe(2);
  await shortcut(table, card, "Undo");

  await press(table, sheet, "Edit");
  const changeBody = async (label) => {
    await press(table, sheet, "Change body");
    await choose(windowTitled(gm, "Change body"), "Body", { label });
    await press(table, windowTitled(gm, "Change body"), "Change body");
  };
  await changeBody("Health");
  const id = await attack(table, gm, [GUARD, "1H Spear", "Ash"], [30]);
  await getPast(table, gm, id, "No defence");
  await getPast(table, gm, id, "No effect", 4, 1);
  await expect(cardOf(gm, id)).toContainText("5 damage, 23 of 28 Health left");
  await changeBody("Hit locations: Humanoid");
  expect(await woundsOf(gm, "Ash")).toEqual({});
  await changeBody("Health");
  expect(await woundsOf(gm, "Ash")).toEqual({ health: 5 });

  // The dialog changes rule set, and drops the other's terms.
  await closeWindows(gm);
  await withFighter(gm, "Ash", (actor) => void game.knack.attack(actor, "1H Spear", { dialog: true, grade: "hard" }));
  const dialog = windowTitled(gm, "Ash: 1H Spear");
  await choose(dialog, "Approach", { label: "Charge" });
  await choose(dialog, "Rolled with", { label: "Polearms (proficiency)" });
  await press(table, dialog, "Roll", 12);
  await expect(cards(gm).last()).toContainText("Total 15");
  await expect(cards(gm).last()).not.toContainText("Charge");
});
