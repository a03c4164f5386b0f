import { test as base, expect } from "@playwright/test";
import { WarmBrowsers } from "./browsers.js";
import { Table } from "./table.js";

export { expect };
export * from "./page.js";

// Playwright takes a stack at every call, and mapping each to its source is slow. Our tests run as they are written.
Error.prepareStackTrace = undefined;

export const test = base.extend({
  /** The Foundry version. */
  generation: [14, { option: true }],
  /** The system folder; by default `KNACK_SYSTEM`, or else this checkout. */
  system: [undefined, { option: true }],

  browsers: [({ browser }, use) => use(new WarmBrowsers(browser)), { scope: "worker" }],

  /** A fresh world. Any problem that a page logs fails the test, unless the test has declared it. */
  table: async ({ browser, browsers, generation, system, _combinedContextOptions }, use) => {
    // The last holds what `test.use` asks of new contexts, so that one made with other options is not used again.
    const start = () => browsers.startTable({ generation, system }, _combinedContextOptions);
    const table = process.env.FOUNDRY_URL
      ? new Table(browser)
      : new Table(browser, await start(), { browsers, flat: true });
    await use(table);
    const problems = await table.close();
    expect(problems, "problems logged by the pages").toEqual([]);
  },
});
