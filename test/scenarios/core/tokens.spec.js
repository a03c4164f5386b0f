import { setWorld } from "../support/fights.js";
import { cards, drop, expect, openSheet, rig, test, tokenActor } from "../support/index.js";
import {
  button,
  closeWindows,
  enter,
  expectNotice,
  field,
  posted,
  press,
  rollFrom,
  row,
  stored,
} from "../support/sheets.js";
import { trigger } from "../support/shortcuts.js";

const sender = (card) => card.locator(".message-sender");

test("two tokens of one NPC each roll, retry and spend as themselves", async ({ table }) => {
  const gm = await table.join("gm");
  const before = stored(table, "Gate Guard");
  await gm.evaluate(async () => {
    const token = await game.actors.getName("Gate Guard").getTokenDocument({ name: "Herbalist", x: 900, y: 100 });
    await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
  });
  const herbalist = await openSheet(gm, await tokenActor(gm, "Herbalist"));
  const uuid = await gm.evaluate(() => game.actors.getName("Ash").items.getName("Lore").uuid);
  await drop(herbalist, { type: "Item", uuid });
  await trigger(herbalist, "Edit");
  await enter(herbalist, "DEX", "5");
  await trigger(herbalist, "Edit");
  await gm.evaluate(() => void canvas.tokens.placeables.find(({ name }) => name === "Gate Guard").control());

  await expect(await rollFrom(herbalist, "Evade", 20)).toContainText("Target 23%");
  const lore = await rollFrom(herbalist, "Lore (Herbs)", 90);
  const again = await posted(gm, [80], () => lore.getByRole("button", { name: /^Try again/ }).click());
  await posted(gm, [70], () => press(again, "Luck: re-roll"));
  await expect(sender(cards(gm))).toHaveText(Array(4).fill("Herbalist"));
  await expect(field(herbalist, "Luck")).toHaveValue("1");

  await closeWindows(gm);
  const guard = await openSheet(gm, await tokenActor(gm, "Gate Guard"));
  await expect(field(guard, "Luck")).toHaveValue("2");
  await expect(row(guard, "Lore (Herbs)")).toHaveCount(0);
  const card = await rollFrom(guard, "Evade", 90);
  await expect(card).toContainText(/Gate Guard[^]*Target 35%/);
  expect(stored(table, "Gate Guard")).toEqual(before);
  const player = await table.join("player1");
  await expect(cards(player).last()).toContainText(/Failure\s+90/);
  expect(await cards(player).last().locator(".message-content").innerHTML()).not.toMatch(/35|Try again|Working/);

  const text = await card.textContent();
  await gm.evaluate(async () => void (await game.scenes.active.tokens.getName("Gate Guard").delete()));
  await card.getByRole("button", { name: /^Try again/ }).click();
  await expectNotice(gm, "Gate Guard has been deleted.");
  expect(await card.textContent()).toBe(text);
});

test("rolls and retries need neither a canvas nor a scene", async ({ table }) => {
  const play = async (page) => {
    const card = await rollFrom(await openSheet(page, "Ash"), "Athletics", 90);
    const again = await posted(page, [10], () => card.getByRole("button", { name: /^Try again/ }).click());
    await expect(again).toContainText(/Ash[^]*Success\s+10\s+Target 44%/);
  };
  await play(await table.join("player1", { noCanvas: true }));
  table.edit((world) => (world.scenes = []));
  await play(await table.join("gm"));
});

test("a new actor can roll at once, only a character's tokens are linked, and a compendium's are alike", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const tokens = await gm.evaluate(async () => {
    const actors = await Actor.createDocuments([
      { name: "Hero", type: "character" },
      { name: "Rat", type: "npc" },
      { name: "Double", type: "character", prototypeToken: { actorLink: false } },
    ]);
    return actors.map((actor) => actor.toObject().prototypeToken);
  });
  expect(tokens).toMatchObject([
    { actorLink: true, disposition: 1, sight: { enabled: true }, bar1: { attribute: "hitPoints" } },
    { actorLink: false, bar2: { attribute: "magic" } },
    { actorLink: false },
  ]);
  await expect(await rollFrom(await openSheet(gm, "Hero"), "Athletics", 20)).toContainText(/Success\s+20\s+Target 20%/);
  const rat = await openSheet(gm, "Rat");
  await expect(rat.getByRole("heading", { level: 3 })).toHaveText(["Standard skills"]);
  await expect(button(rat, "Athletics")).toBeVisible();

  const pairs = await gm.evaluate(async () => {
    const lookOf = (actor) => {
      const { actorLink, disposition, displayBars, bar1, bar2, sight } = actor.toObject().prototypeToken;
      return { actorLink, displayBars, bar1, bar2, sight: sight.enabled, isFriendly: disposition === 1 };
    };
    const ready = await game.packs.get("knack.characters").getDocuments();
    const copies = await Actor.createDocuments(ready.map((actor) => game.actors.fromCompendium(actor)));
    const blanks = await Actor.createDocuments(ready.map(({ type }) => ({ name: "Blank", type })));
    return copies.map((copy, index) => [copy.type, lookOf(copy), lookOf(blanks[index])]);
  });
  for (const [, packed, blank] of pairs) expect(packed).toEqual(blank);
  expect(pairs.find(([type]) => type === "character")[1]).toMatchObject({
    sight: true,
    bar1: { attribute: "hitPoints" },
  });
});

test("token bars show Hit Points, and show and set Luck and Magic Points", async ({ table }) => {
  const player = await table.join("player1");
  const bars = player.getByRole("group", { name: "Ash token" }).getByRole("meter");
  await expect(bars.first()).toHaveAccessibleName("Ash: hitPoints 36 of 36");
  await player.evaluate(async () => {
    await game.scenes.active.tokens.getName("Ash").update({ "bar1.attribute": "luck" });
  });
  await expect(bars.first()).toHaveAccessibleName("Ash: luck 2 of 2");
  const sheet = await openSheet(player, "Ash");
  await player.evaluate(async () => {
    await game.actors.getName("Ash").modifyTokenAttribute("magic", -3, true);
    await game.actors.getName("Ash").modifyTokenAttribute("magic", -1, true);
  });
  await expect(field(sheet, "Magic Points")).toHaveValue("6");
  await enter(sheet, "Luck", "0");
  await table.settle();
  await press(await rollFrom(sheet, "Athletics", 90), "Luck: re-roll");
  await expectNotice(player, "Ash has no Luck Points left.");
  await table.reload(player);
  await expect(bars.first()).toHaveAccessibleName("Ash: luck 0 of 2");
  await expect(bars.last()).toHaveAccessibleName("Ash: magic 6 of 10");
});

test("initiative is 1d10 plus the average of DEX and INT, less armour, or the world's dice without skills @v13", async ({
  table,
}) => {
  const gm = await table.join("gm");
  for (const name of ["Ash", "Wolf"]) await table.writesDuring(() => trigger(gm, `Toggle combat for ${name}`));
  const rollAll = () =>
    gm.evaluate(async () => {
      await game.combat.rollInitiative(game.combat.combatants.map(({ id }) => id));
      return game.combat.combatants.map(({ initiative }) => initiative);
    });
  await rig(gm, 3, 10);
  expect(await rollAll()).toEqual([3 + 14 - 1, 10 + 11]);
  await setWorld(gm, "ruleSets", "proficiency");
  await setWorld(gm, "dice", "2d10");
  await table.settle();
  await rig(gm, 1, 2, 9, 10);
  expect(await rollAll()).toEqual([3, 19]);
});
