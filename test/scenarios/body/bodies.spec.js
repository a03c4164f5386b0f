import {
  addToken,
  conditionRows,
  give,
  hurt,
  location,
  openCombatPage,
  packed,
  rollData,
  setStatus,
  statuses,
  weaponRow,
} from "../support/bodies.js";
import { makeCombat, openHud, token, tokenIcons } from "../support/combat.js";
import { withFighter } from "../support/fights.js";
import { drop, expect, openSheet, rig, test, windowTitled } from "../support/index.js";
import { button, choose, closeWindows, enter, field, press, told } from "../support/sheets.js";
import { shortcut } from "../support/shortcuts.js";

const PLANS = [
  "Quadruped",
  "Single Location",
  "Giant Ant",
  "Bear",
  "Crocodile",
  "Horse",
  "Minotaur",
  "Shark",
  "Skeleton",
  "Xenomorphic Alien",
  "Humanoid",
  "Dragon",
];

/** How many locations a figure draws, and whether any lies over another or is too small for its words. */
const layoutOf = (sheet) =>
  sheet.locator(".kn-location").evaluateAll((parts) => {
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const meets = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const isCramped = parts.some((part) => part.scrollWidth > part.clientWidth);
    return { count: parts.length, isCramped, overlaps: boxes.some((a) => boxes.some((b) => meets(a, b))) };
  });

test("every shipped body has a figure, and the GM can write another", async ({ table }) => {
  const gm = await table.join("gm", { theme: "dark" });
  const sheet = await openCombatPage(gm, "Wolf");
  for (const name of PLANS) {
    await drop(sheet.locator(".kn-figure"), await packed(gm, "bodies", name));
    await table.settle();
    await expect(sheet.getByRole("heading", { name, exact: true })).toBeVisible();
    const counts = await withFighter(gm, "Wolf", ({ itemTypes }) =>
      itemTypes.body.map(({ system }) => system.locations.length),
    );
    expect(counts, name).toHaveLength(1);
    expect(await layoutOf(sheet), name).toEqual({ count: counts[0], isCramped: false, overlaps: false });
  }

  await hurt(gm, "Wolf", "Right Wing", 2);
  await press(sheet, "Edit");
  await press(sheet, "Edit body");
  const editor = windowTitled(gm, "Body: Dragon");
  await expect(editor.getByRole("row", { name: "Tail 1 2 Other limb 8" })).toBeVisible();
  await press(editor, "Edit");
  const rows = editor.locator(".kn-entry");
  await enter(rows.nth(4), "Name", "Stump");
  await enter(rows.nth(4), "To", 11);
  await button(rows.first(), /^Remove/).click();
  await expect(editor.getByRole("alert")).toHaveText([/No location has 1 and 2/, /Several locations have 11/]);
  await expect(location(sheet, "right-wing")).toContainText(/Stump[^]*Minor Wound/);

  await press(editor, /^Add.*Hit locations/);
  await enter(rows.nth(9), "Name", "Barb");
  await enter(rows.nth(9), "To", 2);
  await enter(rows.nth(9), "Hit Points (0: by CON+SIZ)", 30);
  await expect(field(sheet, "Hit Points of Barb")).toHaveValue("30");
  await expect(editor.getByRole("alert")).toHaveText([/Several locations have 11/]);
});

test("each figure is derived or stated, and open to effects", async ({ table }) => {
  const gm = await table.join("gm");
  await addToken(gm, "Corin");
  await hurt(gm, "Corin", "head", 2);
  const sheet = await openCombatPage(gm, "Corin");
  const figures = sheet.locator(".kn-statistics b");
  await expect(figures).toHaveText(["2", "+1d2", "6", "3", "+9"]);
  await withFighter(gm, "Corin", async (actor) => {
    const bonuses = {
      "action-points": 1,
      "damage-modifier": 2,
      move: -2,
      "healing-rate": 1,
      initiative: 4,
      armour: 1,
      "armour-head": -9,
      "hit-points": 1,
      "hit-points-head": 2,
      damage: 3,
    };
    const changes = Object.entries(bonuses).map(([key, value]) => ({
      key: `flags.knack.bonus.body/${key}`,
      value: String(value),
    }));
    const data =
      game.release.generation < 14
        ? { changes: changes.map((change) => ({ ...change, mode: 0 })) }
        : { system: { changes: changes.map((change) => ({ ...change, type: "custom" })) } };
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Might", ...data }]);
  });
  await expect(figures).toHaveText(["3", "+1d6", "4", "4", "+13"]);
  await expect(weaponRow(sheet, "Broadsword")).toContainText("1d8+1d6+3");
  expect(await rollData(gm, "Corin", "locations")).toMatchObject({
    head: { value: 7, max: 9, armour: 0 },
    chest: { value: 9, max: 9, armour: 3 },
  });

  await press(sheet, "Edit");
  await enter(sheet, "Damage Modifier", "lots");
  await told(gm, "“lots” is not a damage formula");
  for (const [label, value] of Object.entries({ "Action Points": 4, "Damage Modifier": "1d8", Move: 12 }))
    await enter(sheet, label, value);
  await press(sheet, "Edit");
  await expect(figures).toHaveText(["5", "+1d12", "10", "4", "+13"]);

  await give(gm, "Corin", "traits", "Cold-Blooded");
  await withFighter(
    gm,
    "Corin",
    ({ items }) => void items.getName("Cold-Blooded").effects.contents[0].update({ disabled: false }),
  );
  await expect(figures).toHaveText(["4", "+1d12", "10", "4", "+7"]);
});

test("typed Hit Points wound and heal as blows do, and tokens show it @v13", async ({ table }) => {
  const [gm, one] = [await table.join("gm"), await table.join("player1")];
  await makeCombat(gm, { Ash: 20, "Gate Guard": 10 });
  const sheet = await openCombatPage(gm, "Ash");
  await rig(one, 2, 99);
  await enter(sheet, "Hit Points of Right arm", 0);
  await expect(conditionRows(sheet)).toHaveText([/Reeling/, /Useless limb Right arm/]);
  await expect(weaponRow(sheet, "1H Spear")).toContainText("Dropped");
  await expect.poll(() => tokenIcons(one, "Ash")).toEqual(["Serious Wound", "Reeling", "Useless limb"]);
  await expect(token(one, "Ash").getByRole("meter", { name: "hitPoints 32 of 36" })).toBeAttached();
  await expect(token(one, "Bryn").getByRole("meter")).toHaveCount(0);

  await enter(sheet, "Hit Points of Right arm", 1);
  await expect(conditionRows(sheet)).toHaveCount(0);
  await expect.poll(() => tokenIcons(one, "Ash")).toEqual(["Minor Wound"]);
  await enter(sheet, "Hit Points of Right arm", 5);
  await told(gm, "must be a whole number");
  await closeWindows(gm);

  // One location of 7, so that the bar goes below 0.
  await give(gm, "Wolf", "bodies", "Single Location");
  await expect(token(gm, "Wolf").getByRole("meter", { name: "hitPoints 7 of 7" })).toBeAttached();
  await expect(token(one, "Wolf").getByRole("meter")).toHaveCount(0);
  const hud = await openHud(gm, "Wolf");
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.9));
  for (const [typed, left] of [
    ["-8", -1],
    ["-2", -3],
    ["+6", 3],
  ]) {
    await enter(hud, "hitPoints", typed);
    await table.settle();
    expect(await rollData(one, "Wolf", "locations.body.value")).toBe(left);
    expect(await tokenIcons(one, "Wolf")).toContain(left > 0 ? "Minor Wound" : "Serious Wound");
  }
  await withFighter(gm, "Wolf", (actor) => void actor.itemTypes.body.at(-1).delete());
  await expect.poll(() => tokenIcons(one, "Wolf")).toEqual([]);
  for (const isBlind of [true, false]) {
    await setStatus(gm, "Wolf", "blind", isBlind);
    await expect.poll(() => one.evaluate(() => canvas.scene.tokens.getName("Wolf").object._isBlind)).toBe(isBlind);
  }

  const prone = hud.locator('[data-status-id="prone"]');
  for (const expected of [["prone"], []]) {
    await prone.dispatchEvent("click");
    await table.settle();
    expect(await statuses(one, "Wolf")).toEqual(expected);
  }
  await setStatus(gm, "Ash", "dead");
  await press(await openCombatPage(one, "Ash"), "End Dead");
  await told(one, "Only a GM can do that.");
});

test("weapons and armour are taken up, worn and put away", async ({ table }) => {
  table.server.write({
    action: "create",
    documentName: "Setting",
    entries: [{ key: "knack.freeGoods", value: "true" }],
  });
  const one = await table.join("player1");
  const sheet = await openCombatPage(one, "Ash");
  const armour = async () =>
    Object.values(await rollData(one, "Ash", "locations"))
      .map(({ armour }) => armour)
      .join("");
  for (const name of ["Brigandine", "Helmet"])
    await drop(sheet.locator(".kn-figure"), await packed(one, "armour", name));
  await expect.poll(armour).toBe("4444445");
  await field(sheet, "Wear Brigandine").uncheck();
  await expect.poll(armour).toBe("1111115");
  await press(sheet, "Where Brigandine is worn");
  const fitting = windowTitled(one, "Where Brigandine is worn");
  await field(fitting, "Left leg").uncheck();
  await press(fitting, "Where Brigandine is worn");
  await expect.poll(armour).toBe("4144445");

  const states = () =>
    sheet.locator(".kn-weapon.kn-away").evaluateAll((rows) => rows.map(({ dataset }) => dataset.label));
  await press(sheet, "Ready Bow");
  await expect.poll(states).toEqual(["1H Spear", "Dagger"]);
  await press(sheet, "Drop Bow");
  await expect(weaponRow(sheet, "Bow")).toContainText("Dropped");
  await press(sheet, "Add a weapon");
  const adding = windowTitled(one, /^Add.*Weapon/);
  await choose(adding, "Weapon", { label: "Mace" });
  await press(adding, "Add");
  await expect(weaponRow(sheet, "Mace")).toContainText(/1d8[^]*Outside every style/);
  for (const name of ["Buckler", "Axe"]) {
    await drop(sheet.locator(".kn-figure"), await packed(one, "weapons", name));
    await table.settle();
  }
  expect(await states()).toEqual(["1H Spear", "Bow", "Dagger", "Axe"]);

  await press(sheet, "Ward with Buckler");
  await press(windowTitled(one, "Ward with Buckler"), "Ward with Buckler");
  await expect(conditionRows(sheet)).toHaveText(["Warding Buckler · Chest and Left arm"]);
  await shortcut(table, sheet, "Ready Bow");
  await expect(conditionRows(sheet)).toHaveCount(0);
  await enter(sheet, "Ammunition of Bow", 0);
  await table.settle();
  await press(sheet, "Bow");
  await told(one, "Ash has no ammunition left for Bow.");
});

test("a world of 0.1.0 has bodies, and its spells and Special Effects their parts", async ({ table }) => {
  table.load("test/fixtures/format-1.json");
  const gm = await table.join("gm");
  const { actors, items } = table.dump();
  const stored = [...items, ...actors.flatMap((actor) => actor.items)];
  const systemOf = (name) => stored.find((item) => item.name === name).system;
  expect(systemOf("Disruption").parts).toMatchObject([{ does: "damage", amount: "1d3" }]);
  expect(systemOf("Stun Location")).toMatchObject({ kinds: ["bludgeoning"], parts: [{ what: ["stun"] }] });
  const sheet = await openSheet(gm, "Bryn");
  await press(sheet, "Combat");
  await expect(sheet.locator(".kn-location")).toHaveCount(7);
  await expect(weaponRow(sheet, "Unarmed")).toContainText("1d3");
});
