import { cards, expect, openSheet, rig, say, test, tokenActor, windowTitled } from "../support/index.js";
import { button, choose, closeWindows, press, row, told } from "../support/life.js";
import { send } from "../support/shortcuts.js";

const slot = (page, number) => page.getByRole("button", { name: new RegExp(`^Slot ${number}:`) });
const select = (page, name) =>
  page.evaluate((key) => void canvas.tokens.placeables.find((token) => token.name === key).control(), name);

async function dragToHotbar(sheet, name, number) {
  const dataTransfer = await sheet.page().evaluateHandle(() => new DataTransfer());
  await row(sheet, name).dispatchEvent("dragstart", { dataTransfer });
  await slot(sheet.page(), number).dispatchEvent("drop", { dataTransfer });
}

/** Has the GM write a journal entry that everyone may read, and gives a function that opens it. */
async function journal(table, gm, content) {
  const pages = [{ name: "Page", type: "text", text: { content: `<p>${content}</p>` } }];
  await gm.evaluate(async (data) => void (await JournalEntry.create(data)), {
    name: "Cliff",
    pages,
    ownership: { default: 2 },
  });
  await table.settle();
  return async (page) => openSheet(page, await page.evaluate(() => game.journal.getName("Cliff").uuid));
}

/** Expects an action to post exactly one more card, and this page to show it. */
async function posts(table, page, action, text) {
  const writes = await table.writesDuring(action);
  expect(writes.filter(({ documentName }) => documentName === "ChatMessage")).toHaveLength(1);
  await expect(cards(page).last()).toContainText(text);
}

test("a link rolls for a player wherever they read it, and the GM can post it as a request", async ({ table }) => {
  const gm = await table.join("gm");
  await say(gm, "Mind the step: [[/skill Evade easy]]");
  const open = await journal(
    table,
    gm,
    `[[/skill Perception hard]] [[/SKILL  lore(herbs)   Formidable blind]]{Sniff it}
    [[/skill Climbing target=15 requires=VIII]] [[/skill Climbing requires=IX]] [[/contest Stealth vs Perception]]
    [[/skill Athletics cap=Ride]]{Vault} [[/skill Perception dc=3]]{Broken} [[/skill Magic]] [[/skill Listening]]`,
  );

  // A message from before the page loaded.
  const player = await table.join("player1");
  await posts(table, gm, () => press(cards(player), "Evade · Easy"), /Ash.*Target 71%/s);

  const entry = await open(player);
  await rig(player, 40, 25, 7, 9);
  await posts(table, gm, () => button(entry, "Perception · Hard").dblclick(), /Ash.*Success\s*40\s*Target 40%/s);
  await posts(table, gm, () => press(entry, "Sniff it"), /Lore \(Herbs\).*Success\s*25\s*Target 25%/s);
  await expect(cards(player).last()).not.toContainText("Success");
  await posts(table, gm, () => press(entry, "Climbing · Target 15 · Requires VIII"), "+8 = 15 vs 15");
  await posts(table, gm, () => press(entry, "Listening"), "+1 = 10 vs 10");
  for (const [link, reason] of [
    ["Climbing · Requires IX", "it requires Climbing IX, and their effective level is VIII"],
    ["Broken", "“dc” is not an option."],
    ["Magic", "Ash has not learnt Magic."],
  ]) {
    expect(await table.writesDuring(() => press(entry, link))).toEqual([]);
    await told(player, reason);
  }
  await expect(entry.getByRole("button", { name: /^Request/ })).toHaveCount(0);
  await press(entry, "Stealth vs Perception");
  await posts(table, gm, () => press(windowTitled(player, "Contest"), "Post"), /Ash\s*Stealth 60%.*Perception 55%/s);
  await closeWindows(player);

  // Sheets that the player cannot edit.
  const flood = await gm.evaluate(async () => {
    const description = "<p>[[/skill Swim]]</p>";
    await game.actors.getName("Wolf").update({ "system.description": description, "ownership.default": 1 });
    return (await Item.create({ name: "Flood", type: "spell", system: { description }, ownership: { default: 2 } }))
      .uuid;
  });
  await table.settle();
  for (const document of [flood, "Wolf"]) {
    const sheet = await openSheet(player, document);
    await posts(table, gm, () => press(sheet, "Swim"), /Ash.*Swim.*Target 33%/s);
    await closeWindows(player);
  }

  const theirs = await open(gm);
  await posts(table, gm, () => press(theirs, "Request Perception · Hard"), /Request: Perception.*Ash.*40%.*Bryn.*37%/s);
  // With no token selected, the GM is asked whom to ask, and the link's terms still hold: Ash's Ride is 55.
  await press(theirs, "Vault");
  await posts(table, gm, () => press(windowTitled(gm, "Request a roll"), "Request"), /Ash[^%]*55%/);
  await select(gm, "Wolf");
  await posts(table, gm, () => press(theirs, "Perception · Hard"), /Wolf.*Target 44%/s);
});

test("chat commands ignore case and spacing, and say what is wrong @v13", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await posts(table, gm, () => say(player, "  /Skill   FIRSTAID  very  easy"), /First Aid.*Target 80%/s);
  await posts(table, gm, () => send(player, "/skill Woodland Hunter cap = Ride passion=Hate (Slavers)"), "Target 66%");
  await posts(table, gm, () => send(player, "/skill climbing attribute=Stamina modifier=-2"), /\+5 = \d+ vs 10/);
  const refusals = [
    ["/skill Lockpiking hard", "Did you mean Lockpicking?"],
    ["/skill <i>Zzz</i> & co", "No ability is called “<i>Zzz</i> & co”."],
    ["/skill", "Name an ability"],
    ["/skill Swim hard easy", "two values for grade"],
    ["/skill Swim grade=tough", "“tough” is not one of"],
    ["/skill Climbing target=high", "Target must be a whole number"],
    [`/skill ${"a".repeat(500)}`, "500 characters at most"],
    ["/request Swim", "Only a GM can do that."],
    ["/contest Stelth vs Perception", "Did you mean Stealth?"],
  ];
  const writes = await table.writesDuring(async () => {
    await say(player, "/skill Percepton");
    await told(player, "No ability is called “Percepton”. Did you mean Perception?");
    for (const [text, reason] of refusals) {
      await send(player, text);
      await told(player, reason);
    }
  });
  expect(writes).toEqual([]);
  await posts(table, gm, () => send(gm, "/request Swim secret"), "Secret roll: Swim");
  await send(gm, "/contest Stealth vs Perception secret");
  await expect(windowTitled(gm, "Contest").getByRole("combobox", { name: "Visibility" })).toHaveValue("blind");

  // With no character of their own, a player is asked which of their actors rolls.
  await gm.evaluate(async () => {
    const user = game.users.find(({ character }) => character?.name === "Ash");
    await user.character.update({ [`ownership.${user.id}`]: 0 });
    await user.update({ character: null });
  });
  await table.settle();
  await send(player, "/skill Swim");
  await told(player, "Select a token, or ask the GM for a character.");
  await gm.evaluate(async () => {
    for (const name of ["Wolf", "Bryn"]) await game.actors.getName(name).update({ "ownership.default": 3 });
  });
  await table.settle();
  await send(player, "/skill Swim");
  await choose(windowTitled(player, "Swim"), "Actor", "Wolf");
  await posts(table, gm, () => press(windowTitled(player, "Swim"), "Roll"), /Wolf.*Target 35%/s);
});

test("whatever is dragged to the hotbar becomes a macro that rolls it", async ({ table }) => {
  const name = `<b>Ash</b> & "Co" [[1d6]] @UUID[x] \${1} ${"long".repeat(50)}`;
  const player = await table.join("player2");
  await player.evaluate(async (text) => {
    await game.user.character.createEmbeddedDocuments("Item", [{ name: text, type: "professionalSkill" }]);
  }, name);
  const sheet = await openSheet(player, "Bryn");
  const dragged = ["Insight", "Lore (History)", "Teaching", "Light", name];
  for (const [index, label] of dragged.entries()) {
    await dragToHotbar(sheet, label, index + 1);
    await expect(slot(player, index + 1)).toHaveAccessibleName(`Slot ${index + 1}: ${label}`);
  }
  await dragToHotbar(sheet, "Insight", 6);
  await expect(slot(player, 6)).toHaveAccessibleName("Slot 6: Insight");
  expect(await player.evaluate(() => game.macros.size)).toBe(dragged.length);
  await player.evaluate(() => void (ui.hotbar.locked = true));
  expect(await table.writesDuring(() => dragToHotbar(sheet, "Swim", 1))).toEqual([]);

  await table.reload(player);
  for (const [index, label] of dragged.entries())
    await posts(table, player, () => slot(player, index + 1).click(), label);
  await player.evaluate(() =>
    game.user.character.items
      .getName("Lore")
      .delete()
      .then(() => {}),
  );
  await slot(player, 2).click();
  await told(player, "Bryn has not learnt Lore (History).");

  // An unlinked token's macro rolls as that token.
  const gm = await table.join("gm");
  const uuid = await tokenActor(gm, "Wolf");
  await gm.evaluate(
    async (key) => void (await (await fromUuid(key)).update({ "system.characteristics.dex": 5 })),
    uuid,
  );
  await dragToHotbar(await openSheet(gm, uuid), "Evade", 1);
  await posts(table, gm, () => slot(gm, 1).click(), /Wolf.*Target 30%/s);
});

test("every way to roll agrees under an effect, after a renaming or a translation", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const open = await journal(table, gm, "[[/skill Evade]] [[/skill Track]]");
  const sheet = await openSheet(player, "Ash");
  await dragToHotbar(sheet, "Evade", 1);
  await table.settle();
  await dragToHotbar(sheet, "Track", 2);
  await table.settle();
  await closeWindows(player);
  for (const page of [gm, player])
    await page.evaluate(() => void (game.i18n.translations.KNACK.Skill.evade = "Esquive"));
  await player.evaluate(async () => {
    const ash = game.user.character;
    await ash.items.getName("Track").update({ name: "Pister" });
    const how = game.release.generation < 14 ? { mode: 0 } : { type: "custom" };
    const changes = ["evade", "track"].map((key) => ({ key: `flags.knack.bonus.${key}`, value: "10", ...how }));
    await ash.createEmbeddedDocuments("ActiveEffect", [
      { name: "Keen", ...(how.type ? { system: { changes } } : { changes }) },
    ]);
  });

  const abilities = [
    { key: "Evade", name: "Esquive", link: "Esquive", rating: 47 + 10 },
    { key: "Track", name: "Pister", link: "Track", rating: 62 + 10 },
  ];
  const rolled = ({ name, rating }) => new RegExp(`${name}.*Target ${rating}%.*Keen \\+10`, "s");
  await openSheet(player, "Ash");
  for (const ability of abilities) await posts(table, gm, () => press(sheet, ability.name), rolled(ability));
  await closeWindows(player);
  const entry = await open(player);
  for (const ability of abilities) await posts(table, gm, () => press(entry, ability.link), rolled(ability));
  await closeWindows(player);
  for (const [index, ability] of abilities.entries()) {
    const { key, name, rating } = ability;
    const seated = new RegExp(`Ash[^%]*${rating}%`);
    await posts(table, gm, () => slot(player, index + 1).click(), rolled(ability));
    await posts(table, gm, () => send(player, `/skill ${name}`), rolled(ability));
    await posts(table, gm, () => send(gm, `/request ${key}`), seated);
    await send(player, `/contest ${key} vs Perception`);
    await posts(table, gm, () => press(windowTitled(player, "Contest"), "Post"), seated);
    await table.writesDuring(() => send(player, `/r @skills.${key.toLowerCase()}`));
    expect(await gm.evaluate(() => game.messages.contents.at(-1).rolls[0].total)).toBe(rating);
  }
});
