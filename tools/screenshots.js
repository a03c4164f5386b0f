// @ts-check
// Retakes the manual's screenshots. With --all FOLDER, takes every window and card in every look, to be judged by eye.
import path from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { startTable } from "../test/host/table.js";
import { Table } from "../test/scenarios/support/table.js";
import { strained, tour } from "../test/scenarios/support/tour.js";
import { findBrowser } from "./browser.js";
import { inProject } from "./project.js";

const LOOKS = { light: { theme: "light" }, dark: { theme: "dark" }, pushy: { theme: "light", pushy: true } };

const FIGHT = ["combat-page", "attack-dialog", "defence", "picks", "exchange", "tracker", "health-page", "blow"];

/** @type {Record<string, string[]>} */
const IN_MANUAL = {
  light: ["table", "card", "roll-dialog", "contest", "contest-dialog", "request", "builder", "experience", ...FIGHT],
  dark: ["proficiency-dialog", "party-board", "import", "odds", "task", "advancement", "forecast"],
};

const { all } = parseArgs({ options: { all: { type: "string" } } }).values;
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  for (const [look, options] of Object.entries(LOOKS)) {
    if (!all && !IN_MANUAL[look]) continue;
    const table = new Table(browser, await startTable({ generation: 14 }));
    try {
      for await (const [name, locator] of tour(table, { ...options, viewport: { width: 1440, height: 900 } })) {
        const shoot = (/** @type {string} */ file) => locator.screenshot({ path: file });
        if (all) await shoot(path.join(all, `${look}-${name}.png`));
        else if (IN_MANUAL[look].includes(name)) await shoot(inProject(`docs/images/${name}.png`));
        if (all && look === "pushy") await strained(locator, () => shoot(path.join(all, `strained-${name}.png`)));
      }
    } finally {
      for (const problem of await table.close()) {
        console.error(problem);
        process.exitCode = 1;
      }
    }
  }
} finally {
  await browser.close();
}
