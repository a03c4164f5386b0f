import { makeCombat } from "../support/combat.js";
import { button } from "../support/controls.js";
import { actorWrites, attack, decide, getPast, give, harm, nextRound, offerOn } from "../support/fights.js";
import { setWorld, stateOf, unfold, withFighter, woundsOf } from "../support/fights.js";
import { cards, expect, rig, test, windowTitled } from "../support/index.js";
import { cardOf, countClicks, field, joinAll, press, target } from "../support/seats.js";
import { openSheetAt } from "../support/shortcuts.js";

// A blow throws its location, then its damage, then the Damage Modifier. A Serious Wound adds turns and Endurance.
const [RIGHT_LEG, CHEST, RIGHT_ARM, HEAD] = [1, 11, 13, 20];
const GUARD = "Gate Guard";
const UNHURT = { wounds: {}, statuses: [], points: 2, luck: 2 };
const ORDER = { Ash: 20, [GUARD]: 10, Bryn: 8, Wolf: 5 };

test("an exchange takes two clicks and one for each Special Effect, and writes each actor twice at most", async ({
  table,
}) => {
  const [gm, ash, bryn] = await joinAll(table, "gm", "player1", "player2");
  await makeCombat(gm, ORDER);
  await target(ash, GUARD);
  const sheet = await openSheetAt(ash, "Ash", "combat");
  const last = (page) => cards(page).last();
  const clicks = await countClicks(gm, ash, bryn);

  // The shield is offered first, and only to whoever decides.
  let writes = await table.writesDuring(async () => {
    await press(table, sheet, "1H Spear", 30);
    await expect(last(gm).getByRole("button")).toContainText(["Parry Viking Shield 60%", "Evade 35%", "No defence"]);
    for (const page of [ash, bryn]) await expect(button(last(page), /^Parry/)).toHaveCount(0);
    await press(table, last(gm), /^Parry Viking/, 40, CHEST, 8);
  });
  await expect(last(bryn)).toContainText("Chest: no wound");
  expect(await clicks()).toEqual([1, 1, 0]);
  expect(actorWrites(writes)).toEqual([1, 2]);

  writes = await table.writesDuring(async () => {
    await press(table, sheet, "1H Spear", 30);
    await press(table, last(gm), /^Parry Viking/, 90);
    await expect(button(last(bryn), "Impale")).toHaveCount(0);
    await expect(button(last(ash), /Maximi[sz]e Damage|Bleed|Enhance Parry/)).toHaveCount(0);
    await rig(gm, CHEST, 2, 8, 2, 90);
    await press(table, last(ash), "Impale");
  });
  expect(await clicks()).toEqual([2, 3, 0]);
  expect(actorWrites(writes)).toEqual([2, 2]);
  await expect(last(gm)).toContainText("Chest: Serious Wound, 7 damage, 0 of 7 left");
  await expect(last(ash)).toContainText("Chest: Serious Wound · Impaled (Chest) · Reeling · Unconscious · Prone");
  await expect(sheet).toContainText("In a wound");
  expect(await stateOf(bryn, GUARD)).toMatchObject({ wounds: { chest: 7 }, points: 0 });
  await expect(cards(bryn)).toHaveCount(2);

  // One Undo takes back the wound, its conditions, the points and the stuck spear.
  await expect(button(last(ash), "Undo")).toHaveCount(0);
  await press(table, last(gm), "Undo");
  for (const name of ["Ash", GUARD]) expect(await stateOf(bryn, name)).toEqual({ ...UNHURT, points: 1 });
  await expect(sheet).not.toContainText("In a wound");
  await expect(last(bryn)).toContainText("The GM has undone this.");

  // Left to itself, the guard parries and picks.
  await setWorld(gm, "npcsDecide", true);
  await rig(gm, 3);
  await press(table, sheet, "1H Spear", 30);
  expect(await clicks()).toEqual([3, 4, 0]);
  await expect(last(bryn)).toContainText(/Parries with Viking Shield.*Gate Guard picks.*no wound/s);
  await expect(last(gm).locator("[data-knack=pick]")).toHaveCount(0);

  // A helpless target is hit without a roll, and is not waited for. A choice is one more click.
  await withFighter(gm, "Wolf", async (actor) => void (await actor.toggleStatusEffect("unconscious")));
  await rig(gm, 5);
  const id = await attack(table, bryn, ["Bryn", "Club", "Wolf"]);
  await expect(cardOf(ash, id)).toContainText(/Hits.*No defence: Unconscious/s);
  await cardOf(bryn, id).getByText("Choose Location").click();
  await press(table, cardOf(bryn, id), "Head");
  await expect(cardOf(ash, id)).toContainText("Head: Minor Wound");
  expect(await clicks()).toEqual([3, 4, 2]);
});

test("luck changes a roll, the damage or a wound, once for each fighter, and Undo gives it back", async ({ table }) => {
  const [gm, ash] = await joinAll(table, "gm", "player1");
  await makeCombat(gm, ORDER);
  const luck = (name) => new RegExp(`^Ash · Luck:? ${name}`);
  const undo = async (id) => {
    await getPast(table, gm, id, "Undo");
    for (const name of ["Ash", GUARD]) expect(await stateOf(ash, name)).toEqual(UNHURT);
  };
  /** The guard hits Ash, whose browser throws `dice`. */
  async function struck(...dice) {
    const id = await attack(table, gm, [GUARD, "1H Spear", "Ash"], [30]);
    await getPast(table, ash, id, "No defence");
    await rig(ash, ...dice);
    await getPast(table, gm, id, "No effect");
    return id;
  }

  // Her own attack, before the defence; and the guard's parry, after the wound.
  let id = await attack(table, ash, ["Ash", "1H Spear", GUARD], [81]);
  await decide(table, ash, id, luck("swap to 18"));
  await getPast(table, gm, id, "Parry Viking", 90);
  await rig(gm, CHEST, 4);
  await getPast(table, ash, id, "No effect");
  expect(await woundsOf(ash, GUARD)).toEqual({ chest: 3 });
  await expect(await offerOn(ash, id, /Luck/)).toHaveCount(0);
  await decide(table, gm, id, "Gate Guard · Luck: re-roll", 50);
  await expect(cardOf(ash, id)).toContainText("Chest: no wound");
  expect(await stateOf(ash, GUARD)).toEqual({ ...UNHURT, points: 1, luck: 1 });
  await undo(id);

  // Her damage is thrown again, and its location is not.
  id = await attack(table, ash, ["Ash", "1H Spear", GUARD], [30]);
  await getPast(table, gm, id, "No defence");
  await rig(gm, RIGHT_LEG, 2, 5);
  await getPast(table, ash, id, "No effect");
  await decide(table, ash, id, luck("re-roll the damage"));
  expect(await woundsOf(ash, GUARD)).toEqual({ "right-leg": 4 });
  await undo(id);

  // A wound that has landed is withdrawn when the foe's new roll misses, and stays so after a reload.
  id = await struck(RIGHT_ARM, 3, 1, 2, 90);
  expect(await stateOf(gm, "Ash")).toMatchObject({ wounds: { "right-arm": 4 }, statuses: ["reeling", "useless"] });
  await rig(gm, 95);
  await decide(table, ash, id, luck("the foe re-rolls the attack"));
  await table.reload(ash);
  await expect(cardOf(ash, id)).toContainText("The attack misses.");
  expect(await stateOf(gm, "Ash")).toEqual({ ...UNHURT, luck: 1 });
  await undo(id);

  id = await struck(RIGHT_ARM, 3, 1, 2, 90);
  await decide(table, ash, id, luck("the foe re-rolls the damage"), 1, 1);
  expect(await stateOf(gm, "Ash")).toEqual({ ...UNHURT, wounds: { "right-arm": 2 }, luck: 1 });
  await undo(id);

  // Endurance 50 beats the attack's 30 on a 47.
  for (const [use, ...dice] of [["re-roll Endurance", 47], ["swap Endurance to 47"]]) {
    id = await struck(RIGHT_ARM, 3, 1, 2, 74);
    await decide(table, ash, id, luck(use), ...dice);
    expect(await stateOf(gm, "Ash")).toMatchObject({ wounds: { "right-arm": 4 }, statuses: ["reeling"], luck: 1 });
    await undo(id);
  }

  // Even death gives way, to one point short of a Major Wound. The first 90 is for her footing, as she is knocked back.
  id = await struck(HEAD, 8, 2, 90, 90);
  expect((await stateOf(gm, "Ash")).statuses).toContain("dead");
  await decide(table, ash, id, luck("make the Major Wound Serious"));
  expect(await stateOf(gm, "Ash")).toMatchObject({
    wounds: { head: 9 },
    statuses: ["prone", "reeling", "unconscious"],
  });
  await undo(id);

  // Out of Action Points, she buys one to evade with.
  for (const die of [90, 91]) await attack(table, ash, ["Ash", "unarmed"], [die]);
  id = await attack(table, gm, [GUARD, "1H Spear", "Ash"], [30]);
  await expect(cardOf(ash, id)).toContainText("Ash has no Action Point left.");
  await decide(table, ash, id, luck("for an Action Point"));
  await decide(table, ash, id, /^Evade/, 40);
  await expect(cardOf(gm, id)).toContainText("The blow is evaded.");
  expect(await stateOf(gm, "Ash")).toEqual({ wounds: {}, statuses: ["prone"], points: 0, luck: 1 });

  await nextRound(table, gm);
  await expect(await offerOn(gm, id, /Luck|Undo/)).toHaveCount(0);
});

test("the working names each step, and the GM moves a blow or changes its damage", async ({ table }) => {
  const gm = await table.join("gm");
  const bless = (name, key, value) =>
    withFighter(
      gm,
      name,
      async (actor, [key, value]) => {
        const changes =
          game.release.generation < 14
            ? { changes: [{ key, value, mode: 0 }] }
            : { system: { changes: [{ key, value, type: "custom" }] } };
        await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Charm", ...changes }]);
      },
      [`flags.knack.bonus.${key}`, value],
    );
  await give(gm, "Bryn", { "2H Spear": {} });
  await give(gm, "Wolf", { "Formidable Natural Weapons": {} });
  await bless("Bryn", "body/damage", "6");
  await bless("Wolf", "body/armour", "2");

  const id = await attack(table, gm, ["Bryn", "2H Spear", "Wolf"], [20]);
  await decide(table, gm, id, /^Parry Bite/, 30, 11, 4, 1);
  const steps = (await unfold(cardOf(gm, id))).locator(".kn-steps li");
  await expect(steps).toContainText([
    "Location 11: Forequarters",
    "2H Spear 1d10+1: 5",
    "Damage Modifier −1d2 rolls −1: 4",
    "Charm adds 6: 10",
    "Bite stops 5: 5",
    "Natural armour stops 1: 4",
    "Charm stops 2: 2",
  ]);
  expect(await woundsOf(gm, "Wolf")).toEqual({ forequarters: 2 });
  // Each player is shown the steps of the fighters whom they may know.
  const [ash, bryn] = await joinAll(table, "player1", "player2");
  await expect(await unfold(cardOf(bryn, id))).toContainText("Charm adds 6: 10");
  await expect(cardOf(bryn, id)).not.toContainText("Charm stops");
  await expect(cardOf(ash, id)).not.toContainText("Charm");

  // The same dice find Ash, who did not parry. A die thrown again would show 1.
  await rig(ash, 1, 1, 1);
  await target(gm, "Ash");
  await decide(table, gm, id, "Move the blow");
  expect([await woundsOf(gm, "Wolf"), await woundsOf(gm, "Ash")]).toEqual([{}, { chest: 9 }]);
  await decide(table, gm, id, "Change the damage");
  const dialog = windowTitled(gm, "Change the damage");
  await dialog.getByLabel("Damage taken").fill("3");
  await field(dialog, "Location").selectOption("Head");
  await press(table, dialog, "Change the damage");
  expect(await stateOf(gm, "Ash")).toEqual({ ...UNHURT, wounds: { head: 3 } });
  await expect(await offerOn(ash, id, /re-rolls the damage/)).toHaveCount(0);
  await getPast(table, gm, id, "Undo");
  expect(await stateOf(gm, "Ash")).toEqual(UNHURT);

  // One location, 500 damage, and armour below 0.
  const body = { name: "Blob", type: "body", system: { locations: [{ key: "mass", name: "Mass", from: 1, to: 20 }] } };
  await withFighter(gm, GUARD, async (actor, item) => void (await actor.createEmbeddedDocuments("Item", [item])), body);
  await bless(GUARD, "body/armour", "-9");
  await harm(table, gm, GUARD, { damage: 2 });
  expect(await woundsOf(gm, GUARD)).toEqual({ mass: 2 });
  await expect(cardOf(ash, await harm(table, gm, GUARD, { damage: 500 }))).toContainText("Mass: Major Wound");
  expect(await woundsOf(gm, GUARD)).toEqual({ mass: 502 });
});

test("odds show before the swing and for each defence, as far as the gate allows", async ({ table }) => {
  const [gm, ash] = await joinAll(table, "gm", "player1");
  const odds = (within) => within.locator(".kn-odds-key");
  await target(ash, GUARD);
  await withFighter(ash, "Ash", (actor) => void game.knack.attack(actor, "1H Spear", { dialog: true }));
  const dialog = windowTitled(ash, "Ash: 1H Spear");
  await expect(dialog).toContainText("72% to succeed");
  await expect(dialog).not.toContainText("No wound");
  const theirs = await attack(table, gm, [GUARD, "1H Spear", "Ash"], [30]);
  await expect(odds(cardOf(ash, theirs))).toHaveCount(0);

  await setWorld(gm, "openOdds", true);
  await expect(odds(cardOf(ash, theirs)).first()).toContainText("No wound");
  await dialog.getByLabel("Dim light").check();
  await expect(dialog).toContainText(/36% to succeed.*Gate Guard: if they parry.*No wound/s);
  await dialog.getByLabel("Dim light").uncheck();
  await press(table, dialog, "Roll", 30);
  // Undefended, only a 1 on the d8 fails to get through 2 points of armour. The shield stops 60% of the rest.
  await expect(odds(cards(gm).last())).toContainText([/^\s*No wound 65%/, /^\s*No wound 20%/, /^\s*No wound 13%/]);

  // The setting opens nothing of another player's character.
  await target(ash, "Bryn");
  await withFighter(ash, "Ash", (actor) => void game.knack.attack(actor, "1H Spear", { dialog: true }));
  await expect(dialog).toContainText("72% to succeed");
  await expect(dialog).not.toContainText("No wound");
  await button(dialog, /^Close/).click();

  // A defence can be given terms, and a blind attack shows its victim no die.
  await decide(table, ash, theirs, "Defend with options");
  await field(windowTitled(ash, "Ash defends"), "Grade").selectOption({ label: "Hard" });
  await press(table, windowTitled(ash, "Ash defends"), "Roll", 90);
  await expect(cardOf(ash, theirs)).toContainText("Parries with 1H Spear 48%");
  const blind = await attack(table, gm, [GUARD, "1H Spear", "Ash"], [37], { mode: "blind" });
  await decide(table, ash, blind, /^Parry 1H/, 88);
  await rig(ash, CHEST, 1, 1);
  await getPast(table, gm, blind, "No effect");
  expect(await woundsOf(ash, "Ash")).toEqual({ chest: 2 });
  await expect(cardOf(ash, blind)).not.toContainText(/37|88|Success|Failure|Luck|Chest/);
  await decide(table, gm, blind, "Reveal the rolls");
  await expect(cardOf(ash, blind)).toContainText(/37.*88.*Chest: Minor Wound, 2 damage/s);
});
