import { openCombatPage, packed } from "../support/bodies.js";
import { target, token } from "../support/combat.js";
import { closeWindows } from "../support/controls.js";
import { attack, getPast, harm, setWorld, woundsOf } from "../support/fights.js";
import { cards, drop, expect, openSheet, rig, test, windowTitled } from "../support/index.js";
import { joinAll, press } from "../support/seats.js";
import { shortcut } from "../support/shortcuts.js";

const select = (page, name) =>
  page.evaluate((key) => void canvas.tokens.placeables.find((one) => one.name === key).control(), name);

const openEdition = async (gm, edition) =>
  openSheet(gm, (await packed(gm, "adventure", `The Silent Bell (${edition})`)).uuid);

test("the adventure's links roll and open, and its creatures fight in either rule set", async ({ table }) => {
  const [gm, ash] = await joinAll(table, "gm", "player1");
  const last = () => cards(gm).last();
  const hidden = () => game.packs.filter(({ visible }) => !visible).map(({ metadata }) => metadata.name);
  expect(await ash.evaluate(hidden)).toEqual(["creatures", "people", "cast", "adventure"]);

  const journal = await openEdition(gm, "percentile skills");
  await expect(journal.locator(".broken")).toHaveCount(0);
  await select(gm, "Ash");
  await press(table, journal, "Track · Easy", 30);
  await expect(last()).toContainText(/Track.*Success/s);
  await press(table, journal, "Request Perception · Hard");
  await expect(cards(ash).last().getByRole("button", { name: "Roll for Ash" })).toBeVisible();
  await rig(ash, 19, 2);
  await press(table, journal, "a fall of 2 m");
  expect(await woundsOf(gm, "Ash")).toEqual({ head: 2 });

  const link = journal.locator(".content-link", { hasText: "The spider" });
  await link.click();
  await expect(windowTitled(gm, "NPC: Giant Spider")).toContainText("Stealth");
  await drop(gm.locator("#board"), { type: "Actor", uuid: await link.getAttribute("data-uuid") });
  await expect(token(gm, "Giant Spider").getByRole("meter")).toHaveAccessibleName("Giant Spider: hitPoints 35 of 35");
  await closeWindows(gm);

  // A bite of 3, less 1 for her furs, wounds Ash and so brings its venom.
  const sheet = await openCombatPage(gm, "Giant Spider");
  await target(gm, "Ash");
  await press(table, sheet, "Venomous Bite", 40);
  await closeWindows(gm);
  await press(table, cards(ash).last(), "No defence");
  await rig(ash, 10, 3, 50, 90);
  await press(table, last(), /^Trip/);
  expect(await woundsOf(gm, "Ash")).toEqual({ head: 2, chest: 2 });
  await expect(cards(ash).last()).toContainText(/Spider Venom.*Endurance 50%/s);
  await shortcut(table, cards(ash).last(), "Roll for Ash", 80);
  await expect(cards(ash).last()).toContainText(/Failure.*Resists.*Its Potency rolled 90, and failed too/s);

  await setWorld(gm, "ruleSets", "proficiency");
  const other = await openEdition(gm, "proficiencies");
  await press(table, other, "Balancing · Target 12", 7);
  await expect(last()).toContainText("+5 = 12 vs 12");
  const skeletons = other.locator(".content-link", { hasText: "skeletons" });
  await drop(gm.locator("#board"), { type: "Actor", uuid: await skeletons.getAttribute("data-uuid") });
  await expect(token(gm, "Skeleton").getByRole("meter")).toHaveAccessibleName("Skeleton: hitPoints 28 of 28");
  await closeWindows(gm);

  // A spear's 1d8+1 slips between its ribs, and a margin of 7 adds 3.
  await harm(table, gm, "Skeleton", { damage: 20 });
  const blow = await attack(table, ash, ["Ash", "1H Spear", "Skeleton"], [14]);
  await expect(last()).toContainText(/No defence.*Down 25%/s);
  await getPast(table, gm, blow, "No defence", 4);
  await expect(last()).toContainText("Against bare bone, 1d8+1 becomes 1d4+1");
  expect(await woundsOf(gm, "Skeleton")).toEqual({ health: 28 });
});
