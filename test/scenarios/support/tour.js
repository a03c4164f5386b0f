import { expect } from "@playwright/test";
import { makeCombat, openTracker, target } from "./combat.js";
import { choose, closeWindows, press } from "./controls.js";
import { setWorld, withFighter } from "./fights.js";
import { cards, openSheet, openTab, rig, windowTitled } from "./page.js";

const STAT_BLOCK = `Marsh Bandit
STR 12 CON 11 SIZ 13 DEX 14 INT 11 POW 9 CHA 8
Skills: Athletics 52%, Evade 48%, Perception 41%, Stealth 63%, Eel Catching 55%
Combat Style: Reed Cutter (Sickle, Sling) 58%
Passions: Hate (Tax Collectors) 70%
Proficiencies: Walking III (5), Climbing II`;

async function* playerViews(page, gm) {
  const sheet = await openSheet(page, "Ash");
  await rig(page, 4, 88, 1);
  await press(sheet, "Athletics");
  yield ["roll", cards(page).filter({ hasText: "Critical" })];
  await press(sheet, "Perception");
  yield ["table", page.locator("body")];
  yield ["sheet", sheet];
  await cards(page).last().getByText("Working").click();
  yield ["card", cards(page).last()];
  await press(sheet, "Climbing");
  yield ["proficiency-card", cards(page).last()];

  await press(sheet, "Options for Woodland Hunter");
  const dialog = windowTitled(page, "Ash: Woodland Hunter");
  await dialog.getByRole("combobox", { name: "Cap" }).fill("Ride");
  await dialog.getByRole("button", { name: /^Hard/ }).hover();
  yield ["roll-dialog", dialog];
  await dialog.getByRole("button", { name: /^Hard/ }).click();
  await press(sheet, "Options for Balancing");
  yield ["proficiency-dialog", windowTitled(page, "Ash: Balancing")];
  await press(windowTitled(page, "Ash: Balancing"), "Roll");

  await press(sheet, "Contest with Stealth");
  const contest = windowTitled(page, "Contest");
  yield ["contest-dialog", contest];
  await press(contest, "Post");
  const card = cards(page).filter({ hasText: "Opposed roll" });
  yield ["contest-waiting", card];
  await rig(page, 41);
  await press(card, "Roll for Ash");
  await rig(gm, 23);
  await press(cards(gm), "Roll for Bryn");
  yield ["contest", card];

  await press(sheet, "Edit");
  yield ["sheet-edit", sheet];
  await press(sheet, "Edit Wrestling");
  const item = windowTitled(page, "Wrestling");
  yield ["item", item];
  await press(item, "Edit");
  yield ["item-edit", item];
  await closeWindows(page);
}

/** Runs in the page. Makes its stopwatch run fast, until the returned function is called. */
function hurry() {
  const now = performance.now.bind(performance);
  const start = now();
  performance.now = () => start + 30 * (now() - start);
  return () => delete performance.now;
}

async function* gmViews(gm, hurried) {
  const sidebar = gm.locator("#sidebar");
  await openTab(gm, "Actors");
  yield ["sidebar", sidebar];
  await press(sidebar, "Request a roll");
  const request = windowTitled(gm, "Request a roll");
  await choose(request, "Grade", "hard");
  yield ["request-dialog", request];
  await press(request, "Request");

  await press(sidebar, "Extended task");
  const task = windowTitled(gm, "Extended task");
  await task.getByRole("textbox", { name: "Name" }).fill("Cross the marsh");
  for (const ability of ["Athletics", "Track"]) await choose(task, "Add an ability", ability);
  await task.getByRole("group", { name: "Track" }).waitFor();
  yield ["task-dialog", task];
  await press(task, "Begin");

  await press(sidebar, "Party board");
  const board = windowTitled(gm, "Party board");
  yield ["party-board", board];
  await press(board, "Award Experience Rolls");
  await press(windowTitled(gm, "Award"), "Award");
  await press(board, "Award points");
  await press(windowTitled(gm, "Award points"), "Award");
  await closeWindows(gm);

  for (const name of ["Rest", "Hazard"]) {
    await press(sidebar, name);
    yield [name.toLowerCase(), windowTitled(gm, name)];
    await closeWindows(gm);
  }

  // A forecast that runs out of time stops early, and shows the same figures with wider margins.
  const haste = hurried ? await gm.evaluateHandle(hurry) : undefined;
  await press(sidebar, "Forecast");
  const forecast = windowTitled(gm, "Forecast");
  await choose(forecast, "Add a foe…", { label: "Bandit (Competent)" });
  await press(forecast, /^One more Bandit/);
  // Until the second bandit is shown, finished figures may be those for one.
  await expect(forecast.getByRole("textbox", { name: /^Number of Bandit/ })).toHaveValue("2", { timeout: 10_000 });
  await forecast.locator(".kn-body:not(.kn-stale) [aria-busy=false]").waitFor();
  await haste?.evaluate((end) => end());
  yield ["forecast", forecast];
  await closeWindows(gm);

  await press(sidebar, "Import");
  const importer = windowTitled(gm, "Import");
  await importer.getByRole("textbox").fill(STAT_BLOCK);
  yield ["import", importer];
  await press(importer, "Create");
  const npc = windowTitled(gm, "Marsh Bandit");
  yield ["npc-sheet", npc];
  await press(npc, "Effects");
  await press(npc, "Add an effect");
  yield ["effect", windowTitled(gm, "Add an effect")];
  await closeWindows(gm);

  await press(sidebar, "Quick NPC");
  yield ["quick-npc", windowTitled(gm, "Quick NPC")];
  await closeWindows(gm);
  for (const [name, key, title] of [
    ["odds", "oddsMenu", "Compare the odds"],
    ["attributes", "attributesMenu", "Attributes"],
  ]) {
    await gm.evaluate(
      (menu) => void new (game.settings.menus.get(menu).type)().render({ force: true }),
      `knack.${key}`,
    );
    yield [name, windowTitled(gm, title)];
    await closeWindows(gm);
  }

  await openTab(gm, "Chat");
  const card = cards(gm).filter({ hasText: "Request: Perception" });
  await rig(gm, 17);
  await press(card, "Roll for Ash");
  yield ["request", card];
  const marsh = cards(gm).filter({ hasText: "Cross the marsh" });
  await rig(gm, 23);
  await press(marsh, /^Roll Athletics .* for Ash/);
  await marsh.getByText("Round 1 waits for Bryn.").waitFor();
  yield ["task", marsh];

  await gm.evaluate(() => Actor.create({ name: "Newcomer", type: "character" }).then(() => {}));
  const blank = await openSheet(gm, "Newcomer");
  yield ["sheet-blank", blank];
  await press(blank, "Build character");
  const builder = windowTitled(gm, "Build Newcomer");
  await choose(builder, "Culture", { index: 1 });
  await choose(builder, "Career", "Hunter");
  await press(builder, "Spread points for me");
  yield ["builder", builder];
  await builder.getByRole("spinbutton", { name: "Stealth: Bonus" }).scrollIntoViewIfNeeded();
  yield ["builder-points", builder];
  await closeWindows(gm);
}

async function* growthViews(page) {
  const sheet = await openSheet(page, "Ash");
  await press(sheet, "Spend");
  const window = windowTitled(page, "Experience Rolls");
  await rig(page, 90, 3);
  await press(window, "Improve Athletics");
  yield ["experience", window];
  await closeWindows(page);
  await press(await openSheet(page, "Ash"), "Advance");
  yield ["advancement", windowTitled(page, "Advancement")];
  await closeWindows(page);
  await openSheet(page, "Ash");
  await press(sheet, "Log");
  yield ["sheet-log", sheet];
  await press(sheet, "Notes");
  yield ["sheet-notes", sheet];
  await closeWindows(page);
  await page.evaluate(() => void game.journal.contents[0].sheet.render({ force: true }));
  yield ["links", windowTitled(page, "How to play")];
}

async function* fightViews(page, gm) {
  await closeWindows(page);
  await setWorld(gm, "openOdds", true);
  await makeCombat(gm, { Ash: 20, Bryn: 18, "Gate Guard": 16, Wolf: 14 });
  await target(page, "Gate Guard");
  const sheet = await openSheet(page, "Ash");
  // The sheet is still being edited, as an earlier stop left it.
  await press(sheet, "Edit");
  await press(sheet, "Combat");
  yield ["combat-page", sheet];
  await press(sheet, "Options for 1H Spear");
  const dialog = windowTitled(page, "Ash: 1H Spear");
  yield ["attack-dialog", dialog];

  const exchangeOn = (viewer) => cards(viewer).filter({ hasText: "Ash attacks Gate Guard" });
  await rig(page, 30);
  await press(dialog, "Roll");
  yield ["defence", exchangeOn(gm)];
  await rig(gm, 83);
  await press(exchangeOn(gm), /^Parry Viking Shield/);
  yield ["picks", exchangeOn(page)];
  // The location, Impale's two rolls of the damage, the turns of reeling, and Endurance.
  await rig(gm, 11, 2, 8, 2, 41);
  await press(exchangeOn(page), "Impale");
  await exchangeOn(gm).getByText("Working").click();
  yield ["exchange", exchangeOn(gm)];
  yield ["tracker", (await openTracker(gm)).locator(".combat-tracker")];
}

async function* healthViews(page, gm) {
  await setWorld(gm, "ruleSets", "proficiency");
  await openTab(gm, "Chat");
  await withFighter(gm, "Ash", async (actor) => void (await actor.update({ "system.hitPoints.value": 21 })));
  await target(page, "Wolf");
  const sheet = await openSheet(page, "Ash");
  yield ["health-page", sheet];
  await rig(page, 16);
  await press(sheet, "Unarmed");
  const blow = cards(gm).filter({ hasText: "Ash attacks Wolf" });
  await rig(gm, 5, 3);
  await press(blow, /^Dodge/);
  await blow.getByText("Working").click();
  yield ["blow", blow];
}

/**
 * Visits every window and card, and yields the name and the locator of each. A `hurried` tour does not wait for all of
 * the forecast's fights. The other options are for `join`.
 */
export async function* tour(table, { hurried = false, ...look }) {
  const gm = await table.join("gm", look);
  const player = await table.join("player1", look);
  const fights = [fightViews(player, gm), healthViews(player, gm)];
  for (const views of [playerViews(player, gm), gmViews(gm, hurried), growthViews(player), ...fights]) {
    for await (const [name, locator] of views) {
      await locator.waitFor();
      await table.settle();
      await locator.page().evaluate(() => document.getElementById("notifications").replaceChildren());
      yield [name, locator];
    }
  }
}

/** Runs `look` while every label in a window or card is 40% longer, and a window that can be resized is narrow. */
export async function strained(locator, look) {
  const undo = await locator.evaluateHandle((root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode())
      if (/\p{L}{3}/u.test(walker.currentNode.data)) texts.push([walker.currentNode, walker.currentNode.data]);
    for (const [node, text] of texts)
      node.data = `${text.trim()} ${text.trim().slice(0, Math.ceil(text.trim().length * 0.4) - 1)} `;
    const app = foundry.applications.instances.get(root.id);
    const width = app?.options.window.resizable && app.position.width;
    if (width) app.setPosition({ width: 420 });
    return () => {
      for (const [node, text] of texts) node.data = text;
      if (width) app.setPosition({ width });
    };
  });
  await look();
  await undo.evaluate((restore) => restore());
}
