// @ts-check
// Times the built system on the stand-in, and prints the tables of docs/performance.md. An argument picks cases by unit.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { CASES, oddsAgainstCounting } from "../test/bench/cases.js";
import { exchangeAgainstCounting } from "../test/bench/exchanges.js";
import { FIGHTS, measureFight } from "../test/bench/fights.js";
import { FORECASTS, measureForecast } from "../test/bench/forecast.js";
import { install } from "../test/bench/page.js";
import { startTable } from "../test/host/table.js";
import { Table } from "../test/scenarios/support/table.js";
import { countExchange } from "../test/unit/rules/combat/counting.js";
import { findBrowser } from "./browser.js";
import { inProject } from "./project.js";

const browser = await chromium.launch({ executablePath: findBrowser() });

/**
 * @template T
 * @param {(page: import("@playwright/test").Page, table: Table) => Promise<T>} measure
 */
async function inFreshWorld(measure) {
  const table = new Table(browser, await startTable({ generation: 14 }));
  try {
    const page = await table.join("gm");
    await page.setViewportSize({ width: 1440, height: 900 });
    await page.evaluate(install);
    return await measure(page, table);
  } finally {
    for (const problem of await table.close()) {
      console.error(problem);
      process.exitCode = 1;
    }
  }
}

/** @param {number} time */
const figure = (time) =>
  time < 10 ? time.toPrecision(2) : time < 20 ? time.toFixed(1) : Math.round(time).toLocaleString("en");

/** @param {(string | number)[]} cells */
const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string} unit */
const isPicked = (unit) => unit.includes(process.argv[2] ?? "");

async function printFights() {
  /** @type {Record<string, { time: number, cpu: number, writes: number }>[]} */
  const results = [];
  for (const fight of FIGHTS) results.push(await inFreshWorld((page, table) => measureFight(page, table, fight)));
  console.log();
  console.log(`Each cell is for ${FIGHTS.map(({ name }) => name).join(" / ")}.\n`);
  printRow("Step of a fight", "Time (ms)", "All that follows (CPU ms)", "Most writes to one actor");
  printRow("---", "---", "---", "---");
  for (const label of Object.keys(results[0])) {
    const steps = results.map((steps) => steps[label]);
    printRow(
      label,
      steps.map((step) => (step ? figure(step.time) : "–")).join(" / "),
      steps.map((step) => (step ? figure(step.cpu) : "–")).join(" / "),
      steps.map((step) => step?.writes ?? "–").join(" / "),
    );
  }
}

async function printForecasts() {
  console.log();
  printRow(
    "Forecast",
    "Fights timed",
    "Fights a second",
    "The first time",
    "Plain version",
    "µs a fight for each fighter",
    "Longest hold (ms)",
  );
  printRow(...Array(7).fill("---"));
  for (const forecast of FORECASTS) {
    const { rules, each, fights } = forecast;
    const { rate, firstRate, plainRate, longest } = await inFreshWorld((page) => measureForecast(page, forecast));
    const figures = [fights, rate, firstRate, plainRate, 1e6 / rate / (2 * each), longest].map(figure);
    printRow(`${each} against ${each}, ${rules}`, ...figures);
  }
}

try {
  printRow("Action", "Size", "Time (ms)", "With drawing (ms)");
  printRow("---", "---", "---", "---");
  for (const { unit, sizes, run } of CASES.filter(({ unit }) => isPicked(unit))) {
    /** @type {Record<string, number[]>[]} */
    const results = [];
    for (const size of sizes) results.push(await inFreshWorld((page) => page.evaluate(/** @type {any} */ (run), size)));
    const size = `${sizes.map((count) => count.toLocaleString("en")).join(" / ")} ${unit}`;
    for (const label of Object.keys(results[0])) {
      printRow(
        label,
        size,
        ...[0, 1].map((column) => results.map((times) => figure(times[label][column])).join(" / ")),
      );
    }
  }

  if (isPicked("fighters")) await printFights();
  if (isPicked("forecasts")) await printForecasts();

  console.log();
  printRow("Measure", "Result");
  printRow("---", "---");
  await inFreshWorld(async (page, table) => {
    const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    const scripts = fetched.flatMap((url) => url.match(/(?<=systems\/knack\/)dist\/.+\.js$/) ?? []);
    const bytes = scripts.reduce((total, path) => total + gzipSync(readFileSync(inProject(path))).length, 0);
    printRow("Script loaded at the start, gzipped", `${figure(bytes)} bytes`);
    const writes = await table.writesDuring(() =>
      page.evaluate('game.knack.roll(game.actors.getName("Ash"), "Ride").then(() => {})'),
    );
    printRow("Writes for one roll", writes.length);
    printRow(
      "`opposedOdds` against settling all 10,000 pairs",
      `${figure(await page.evaluate(oddsAgainstCounting))} times faster`,
    );
    await page.evaluate(`globalThis.countExchange = ${countExchange}`);
    const ratios = await page.evaluate(exchangeAgainstCounting);
    printRow(
      "`exchangeOdds` against counting every roll of a parried or evaded attack",
      `${figure(Math.min(...ratios))} to ${figure(Math.max(...ratios))} times faster`,
    );
  });
} finally {
  await browser.close();
}
