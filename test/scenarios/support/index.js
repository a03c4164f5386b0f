import { test as base, expect } from "@playwright/test";
import { startTable } from "../../host/table.js";
import { Table } from "./table.js";

export { expect };
export * from "./page.js";

export const test = base.extend({
  /** The Foundry version. */
  generation: [14, { option: true }],
  /** The system folder; by default `KNACK_SYSTEM`, or else this checkout. */
  system: [undefined, { option: true }],

  /** A fresh world. Any problem that a page logs fails the test, unless the test has declared it. */
  table: async ({ browser, generation, system }, use) => {
    const server = process.env.FOUNDRY_URL ? undefined : await startTable({ generation, system });
    const table = new Table(browser, server);
    await use(table);
    const problems = await table.close();
    expect(problems, "problems logged by the pages").toEqual([]);
  },
});
