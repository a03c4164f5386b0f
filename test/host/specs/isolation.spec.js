import { cpSync, rmSync } from "node:fs";
import { WarmBrowsers } from "../../scenarios/support/browsers.js";
import { Table } from "../../scenarios/support/table.js";
import { expect, say, test } from "./toy.js";

/** Plays each session at a table of its own, as tests that follow each other in one worker do. */
async function inTurn(browser, ...sessions) {
  const before = browser.contexts();
  const browsers = new WarmBrowsers(browser);
  for (const [system, play] of sessions) {
    const table = new Table(browser, await browsers.startTable({ system }), { browsers });
    await play(table);
    expect(await table.close()).toEqual([]);
  }
  const kept = browser.contexts().filter((context) => !before.includes(context));
  await Promise.all(kept.map((context) => context.close()));
  return kept;
}

const traces = (page) =>
  page.evaluate(async () => ({
    messages: game.messages.size,
    global: "left" in window,
    stored: localStorage.length + sessionStorage.length + (await indexedDB.databases()).length,
    cookie: document.cookie,
    width: innerWidth,
    year: new Date().getFullYear(),
  }));

const clean = () => ({
  messages: 0,
  global: false,
  stored: 0,
  cookie: "",
  width: 1440,
  year: new Date().getFullYear(),
});
const expectClean = async (table) => expect(await traces(await table.join("gm"))).toEqual(clean());

test("a browser that is used again keeps nothing of the last test", async ({ browser, system }) => {
  async function litter(table) {
    const page = await table.join("gm", { noCanvas: true });
    await table.writesDuring(() => say(page, "Left"));
    await page.setViewportSize({ width: 900, height: 600 });
    await page.addInitScript(() => (window.left = true));
    await page.evaluate(async () => {
      window.left = localStorage.left = sessionStorage.left = document.cookie = "left=1";
      await new Promise((resolve) => (indexedDB.open("left").onsuccess = resolve));
    });
  }
  expect(await inTurn(browser, [system, litter], [system, expectClean])).toHaveLength(1);
});

test("a tab that is used again keeps nothing of the last test", async ({ browser, system }) => {
  let tab;
  const heard = [];
  async function litter(table) {
    tab = await table.join("gm");
    await table.writesDuring(() => say(tab, "Left"));
    await tab.getByRole("textbox", { name: "Chat message" }).hover();
    tab.on("load", () => heard.push("load"));
    await tab.evaluate(() => {
      window.left = window.name = localStorage.left = sessionStorage.left = document.cookie = "left=1";
      addEventListener("pagehide", () => (localStorage.late = sessionStorage.late = "1"));
      setInterval(() => (localStorage.again = sessionStorage.again = "1"));
    });
  }
  async function holdKey(table) {
    await expectClean(table);
    expect(await tab.evaluate(() => [game.ready, window.name])).toEqual([true, ""]);
    await expect(tab.locator("#sidebar:hover")).toHaveCount(0);
    await tab.keyboard.down("Shift");
  }
  await inTurn(browser, [system, litter], [system, holdKey], [system, () => expect(tab.isClosed()).toBe(true)]);
  expect(heard).toEqual([]);
});

test("a browser whose context or clock was changed is not used again", async ({ browser, system }) => {
  async function change(table) {
    await (await table.join("gm")).context().addInitScript(() => (window.left = true));
    await (await table.join("player1")).clock.setFixedTime(0);
  }
  expect(await inTurn(browser, [system, change])).toEqual([]);
});

test("the cache does not hide a file that another system folder lacks", async ({ browser, system }, { outputDir }) => {
  cpSync(system, outputDir, { recursive: true });
  rmSync(`${outputDir}/toy.css`);
  async function missStyles(table) {
    table.expectProblem(/404.*toy\.css/);
    await table.join("gm");
  }
  await inTurn(browser, [system, expectClean], [outputDir, missStyles]);
});
